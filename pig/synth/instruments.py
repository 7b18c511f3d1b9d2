"""The fairground band, and the things that get knocked about."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from pig.synth.waves import HIGHEST_PARTIAL, RATE, Wave, clock, faded, hertz, mix, noise, phase_of

Instrument = Callable[[float, float], Wave]  # from a pitch and a length in seconds


def struck(pitch: float, seconds: float, modes: Iterable[tuple[float, float, float]], attack: float) -> Wave:
    """Something hit once. Each mode is (multiple of the pitch, strength, how much sooner it dies)."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for multiple, strength, haste in modes:
        if pitch * multiple < HIGHEST_PARTIAL:
            dying = np.exp(-4.5 * haste * time / seconds)
            wave += strength * dying * np.sin(2 * np.pi * pitch * multiple * time)
    return faded(wave, attack, seconds / 4)


def blown(pitch: Wave, harmonics: Sequence[float], vibrato: float) -> Wave:
    """A steady pipe that follows a pitch line. The vibrato grows in, as a player's does."""
    time = clock(len(pitch) / RATE)
    wobble = vibrato * np.minimum(time / 0.25, 1) * np.sin(2 * np.pi * 5.8 * time)
    phase = phase_of(pitch * (1 + wobble))
    wave = np.zeros_like(pitch)
    for number, strength in enumerate(harmonics, start=1):
        if number * pitch.max() < HIGHEST_PARTIAL:
            wave += strength * np.sin(number * phase)
    return wave


def music_box(pitch: float, seconds: float) -> Wave:
    # A steel tooth has one far, quick overtone, at 6.27 times its note: the "ting".
    return struck(pitch, seconds, [(1, 1, 1), (2, 0.22, 1.6), (3, 0.07, 2.5), (6.27, 0.07, 7)], 0.004)


def marimba(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, [(1, 1, 1), (2, 0.12, 2), (4, 0.28, 3.5), (9.8, 0.04, 8)], 0.004)


def bell(pitch: float, seconds: float) -> Wave:
    # Two modes a hair apart beat against each other, which makes the shimmer.
    modes = [(1, 1, 1), (1.004, 0.3, 1), (2, 0.4, 1.3), (3, 0.2, 2), (4.2, 0.12, 3), (5.4, 0.06, 4)]
    return struck(pitch, seconds, modes, 0.004)


def calliope(pitch: float, seconds: float) -> Wave:
    """A steam whistle: it scoops up to its note, and breathes."""
    scooped = pitch * (1 - 0.015 * np.exp(-clock(seconds) / 0.02))
    tone = blown(scooped, [1, 0.22, 0.2, 0.05, 0.04], vibrato=0.006)
    breath = 0.03 * noise(seconds, 2 * pitch, 0.6, seed=round(pitch))
    return faded(tone + breath, 0.022, min(0.09, seconds / 2))


def trumpet(pitch: float, seconds: float) -> Wave:
    """Brass gets brighter as it gets louder, so a dull tone opens into a bright one."""
    time = clock(seconds)
    scooped = pitch * (1 - 0.025 * np.exp(-time / 0.015))
    dull = blown(scooped, [1, 0.35, 0.1], vibrato=0.005)
    bright = blown(scooped, [0, 0.4, 0.45, 0.32, 0.2, 0.12, 0.07, 0.04], vibrato=0.005)
    tone = dull + faded(bright, 0.05, seconds * 0.7)
    return faded(0.6 * tone * np.exp(-0.6 * time), 0.014, seconds * 0.35)


def tuba(pitch: float, seconds: float) -> Wave:
    # Strong overtones let a small speaker suggest a note too low for it to play.
    modes = [(1, 0.8, 0.4), (2, 0.7, 0.5), (3, 0.45, 0.7), (4, 0.22, 1), (5, 0.1, 1.3)]
    return struck(pitch, seconds, modes, 0.018)


def chink(pitch: float, seconds: float) -> Wave:
    """A coin. The modes of a metal disc are not whole multiples, so it rings rather than sings."""
    return struck(pitch, seconds, [(1, 1, 1), (1.73, 0.5, 1.4), (2.33, 0.35, 2), (3.91, 0.15, 3)], 0.002)


def clack(pitch: float, seconds: float, seed: int) -> Wave:
    """Hard things touching: a few short modes, and a puff of noise for the contact."""
    body = struck(pitch, seconds, [(1, 1, 1), (1.58, 0.7, 1.3), (2.41, 0.45, 1.8), (3.3, 0.2, 2.5)], 0.002)
    contact = noise(seconds, 1.6 * pitch, 1.1, seed) * np.exp(-9 * clock(seconds) / seconds)
    return body + faded(contact, 0.002, seconds / 4)


def phrase(instrument: Instrument, score: str, beat: float, ring: float = 0) -> Wave:
    """Play a score such as "C5 E5:2 - C5+G5:0.5": notes, chords and rests, with their beats.

    A struck instrument sounds for `ring` seconds, however short the note is written.
    """
    parts = []
    start = 0.0
    for word in score.replace("|", " ").split():
        chord, _, beats = word.partition(":")
        seconds = float(beats or 1) * beat
        if chord != "-":
            parts += [(start, instrument(hertz(note), ring or seconds)) for note in chord.split("+")]
        start += seconds
    return mix(parts)
