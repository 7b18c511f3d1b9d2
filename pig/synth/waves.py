"""The raw materials: time, pitch, envelopes, noise and mixing."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

# One number for each sample. It may be a sound, or something that changes during one, such as its pitch.
Wave = NDArray[np.float64]
Part = tuple[float, Wave]  # when a sound starts, and the sound

RATE = 24_000  # small files, and exactly half of what most devices run at
HIGHEST_PARTIAL = 10_000.0  # hertz; anything past RATE / 2 would fold back out of tune

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_A4_HERTZ = 440


def samples_in(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """Return the time of each sample in a sound of this length."""
    return np.arange(samples_in(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """Return the pitch of a note such as "C5" or "F#4"."""
    above_c = _SEMITONES[note[0]] + note.count("#")
    octave = int(note[-1])
    above_a4 = above_c - _SEMITONES["A"] + 12 * (octave - 4)
    return float(_A4_HERTZ * 2 ** (above_a4 / 12))


def glide(seconds: float, values: Sequence[float]) -> Wave:
    """Return a line that slides through these values, which are evenly spaced in time."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def held(seconds: float, value: float) -> Wave:
    """Return a line that stays at one value."""
    return glide(seconds, (value, value))


def phase_of(pitch: Wave) -> Wave:
    """Return the angle of an oscillator whose pitch changes as it goes."""
    return 2 * np.pi * np.cumsum(pitch) / RATE


def faded(wave: Wave, *, attack: float, release: float) -> Wave:
    """Ease a sound in and out over these times, because a sudden edge is heard as a click."""
    time = np.arange(len(wave)) / RATE
    time_left = time[::-1]
    rise = np.sin(np.pi / 2 * np.minimum(time / attack, 1)) ** 2
    fall = np.sin(np.pi / 2 * np.minimum(time_left / release, 1)) ** 2
    return np.asarray(wave * rise * fall)


def noise(seconds: float, *, centre: float, octaves: float, seed: int) -> Wave:
    """Return hiss that spreads about `octaves` each side of `centre` hertz, as strong as a full sine wave."""
    # RandomState, unlike the newer generators, gives the same numbers in every numpy.
    white = np.random.RandomState(seed).standard_normal(samples_in(seconds))
    frequencies = np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 1)  # 0 has no logarithm
    octaves_away = np.log2(frequencies / centre)
    share_kept = np.exp(-((octaves_away / octaves) ** 2))
    band = np.fft.irfft(np.fft.rfft(white) * share_kept, len(white))
    return np.asarray(band / band.std() / np.sqrt(2))


def without_rumble(wave: Wave, *, corner: float) -> Wave:
    """Roll off what lies below `corner` hertz. The wave is treated as a loop."""
    ratio = (np.fft.rfftfreq(len(wave), 1 / RATE) / corner) ** 2
    return np.fft.irfft(np.fft.rfft(wave) * ratio / (1 + ratio), len(wave))


def mix(parts: Iterable[Part]) -> Wave:
    """Add waves together, each from its own start time."""
    placed = [(samples_in(start), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def wrapped(wave: Wave, seconds: float) -> Wave:
    """Make a loop of this length. What rings on past the end is heard over the beginning."""
    length = samples_in(seconds)
    shortfall = -len(wave) % length
    laps = np.pad(wave, (0, shortfall)).reshape(-1, length)
    return np.asarray(laps.sum(axis=0))


def with_echo(wave: Wave, *, seconds: float, amount: float) -> Wave:
    """Add the wash of a big tent, by smearing the wave over a dying burst of noise."""
    dying = np.exp(-5 * clock(seconds) / seconds)
    tent = faded(noise(seconds, centre=1200, octaves=2.5, seed=1) * dying, attack=0.03, release=0.05)
    tent *= amount / np.sqrt(np.sum(tent**2))
    tent[0] = 1  # the direct sound
    length = len(wave) + len(tent)
    size = 1 << length.bit_length()  # transforms are quickest at powers of two
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(tent, size))[:length]
