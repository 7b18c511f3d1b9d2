"""The raw materials: time, pitch, envelopes, noise and mixing."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 24_000  # small files, and exactly half of what most devices run at
HIGHEST_PARTIAL = 10_000.0  # hertz; anything past RATE / 2 would fold back out of tune

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def samples_in(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(samples_in(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """The pitch of a note such as "C5" or "F#4"."""
    semitones_from_a4 = _SEMITONES[note[0]] + note.count("#") + 12 * (int(note[-1]) - 4) - 9
    return float(440 * 2 ** (semitones_from_a4 / 12))


def glide(seconds: float, *values: float) -> Wave:
    """A line through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def phase_of(pitch: Wave) -> Wave:
    """The angle of an oscillator whose pitch changes as it goes."""
    return 2 * np.pi * np.cumsum(pitch) / RATE


def faded(wave: Wave, attack: float, release: float) -> Wave:
    """Ease in and out, because a sudden edge is heard as a click."""
    time = np.arange(len(wave)) / RATE
    rise = np.sin(np.pi / 2 * np.minimum(time / attack, 1)) ** 2
    fall = np.sin(np.pi / 2 * np.minimum(time[::-1] / release, 1)) ** 2
    return np.asarray(wave * rise * fall)


def noise(seconds: float, centre: float, octaves: float, seed: int) -> Wave:
    """A band of hiss around `centre` hertz, as strong as a full sine wave."""
    # RandomState, unlike the newer generators, gives the same numbers in every numpy.
    white = np.random.RandomState(seed).standard_normal(samples_in(seconds))
    octaves_away = np.log2(np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 1) / centre)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-((octaves_away / octaves) ** 2)), len(white))
    return np.asarray(band / band.std() / np.sqrt(2))


def without_rumble(wave: Wave, corner: float) -> Wave:
    """Roll off what lies below `corner` hertz. The wave is treated as a loop."""
    ratio = (np.fft.rfftfreq(len(wave), 1 / RATE) / corner) ** 2
    return np.fft.irfft(np.fft.rfft(wave) * ratio / (1 + ratio), len(wave))


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Add waves together, each from its own start time."""
    placed = [(samples_in(start), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def wrapped(wave: Wave, seconds: float) -> Wave:
    """Make a loop: what rings on past the end is heard over the beginning."""
    length = samples_in(seconds)
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))


def with_echo(wave: Wave, seconds: float, amount: float) -> Wave:
    """Add the wash of a big tent: the wave, smeared over a dying burst of noise."""
    tent = faded(noise(seconds, 1200, 2.5, seed=1) * np.exp(-5 * clock(seconds) / seconds), 0.03, 0.05)
    tent *= amount / np.sqrt(np.sum(tent**2))
    tent[0] = 1  # the direct sound
    length = len(wave) + len(tent)
    size = 1 << length.bit_length()  # transforms are quickest at powers of two
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(tent, size))[:length]
