"""The fairground band, and the things that get knocked about."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from pig.synth.waves import HIGHEST_PARTIAL, RATE, Part, Wave, clock, faded, hertz, mix, noise, phase_of

Instrument = Callable[[float, float], Wave]  # from a pitch and a length in seconds

_DECAY = 4.5  # a struck note has fallen to about a hundredth by its end
_VIBRATO_HERTZ = 5.8
_VIBRATO_GROWS_FOR = 0.25


class Mode(NamedTuple):
    """One of the ways in which a struck thing vibrates."""

    multiple: float  # of the pitch
    strength: float = 1
    haste: float = 1  # how many times sooner than usual it dies


def struck(pitch: float, seconds: float, modes: Iterable[Mode], *, attack: float) -> Wave:
    """Return the sound of something hit once, which is the sum of its dying modes."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for mode in modes:
        if pitch * mode.multiple < HIGHEST_PARTIAL:
            dying = np.exp(-_DECAY * mode.haste * time / seconds)
            wave += mode.strength * dying * np.sin(2 * np.pi * pitch * mode.multiple * time)
    return faded(wave, attack=attack, release=seconds / 4)


def blown(pitch: Wave, *, harmonics: Sequence[float], vibrato: float) -> Wave:
    """Return a steady pipe that follows a line of pitch, given the strength of each harmonic in turn.

    `vibrato` is a share of the pitch. It grows in, as a player's does.
    """
    time = clock(len(pitch) / RATE)
    depth = vibrato * np.minimum(time / _VIBRATO_GROWS_FOR, 1)
    wobble = depth * np.sin(2 * np.pi * _VIBRATO_HERTZ * time)
    phase = phase_of(pitch * (1 + wobble))
    wave = np.zeros_like(pitch)
    for number, strength in enumerate(harmonics, start=1):
        if number * pitch.max() < HIGHEST_PARTIAL:
            wave += strength * np.sin(number * phase)
    return wave


def music_box(pitch: float, seconds: float) -> Wave:
    modes = (
        Mode(1),
        Mode(2, strength=0.22, haste=1.6),
        Mode(3, strength=0.07, haste=2.5),
        Mode(6.27, strength=0.07, haste=7),  # a steel tooth has this one far, quick overtone: the "ting"
    )
    return struck(pitch, seconds, modes, attack=0.004)


def marimba(pitch: float, seconds: float) -> Wave:
    modes = (
        Mode(1),
        Mode(2, strength=0.12, haste=2),
        Mode(4, strength=0.28, haste=3.5),
        Mode(9.8, strength=0.04, haste=8),
    )
    return struck(pitch, seconds, modes, attack=0.004)


def bell(pitch: float, seconds: float) -> Wave:
    modes = (
        Mode(1),
        Mode(1.004, strength=0.3),  # two modes a hair apart beat against each other, which makes the shimmer
        Mode(2, strength=0.4, haste=1.3),
        Mode(3, strength=0.2, haste=2),
        Mode(4.2, strength=0.12, haste=3),
        Mode(5.4, strength=0.06, haste=4),
    )
    return struck(pitch, seconds, modes, attack=0.004)


def calliope(pitch: float, seconds: float) -> Wave:
    """Return a note on a steam whistle, which scoops up to its pitch, and breathes."""
    scooped = _scooped(pitch, seconds, flat_by=0.015, settles_in=0.02)
    tone = blown(scooped, harmonics=(1, 0.22, 0.2, 0.05, 0.04), vibrato=0.006)
    breath = 0.03 * noise(seconds, centre=2 * pitch, octaves=0.6, seed=round(pitch))
    return faded(tone + breath, attack=0.022, release=min(0.09, seconds / 2))


def trumpet(pitch: float, seconds: float) -> Wave:
    """Return a dull tone that opens into a bright one, because brass gets brighter as it gets louder."""
    scooped = _scooped(pitch, seconds, flat_by=0.025, settles_in=0.015)
    dull = blown(scooped, harmonics=(1, 0.35, 0.1), vibrato=0.005)
    bright = blown(scooped, harmonics=(0, 0.4, 0.45, 0.32, 0.2, 0.12, 0.07, 0.04), vibrato=0.005)
    tone = dull + faded(bright, attack=0.05, release=seconds * 0.7)
    tiring = np.exp(-0.6 * clock(seconds))
    return faded(0.6 * tone * tiring, attack=0.014, release=seconds * 0.35)


def _scooped(pitch: float, seconds: float, *, flat_by: float, settles_in: float) -> Wave:
    """Return a line of pitch that starts a share below its note, and quickly rises to it."""
    return pitch * (1 - flat_by * np.exp(-clock(seconds) / settles_in))


def tuba(pitch: float, seconds: float) -> Wave:
    # Strong overtones let a small speaker suggest a note too low for it to play.
    modes = (
        Mode(1, strength=0.8, haste=0.4),
        Mode(2, strength=0.7, haste=0.5),
        Mode(3, strength=0.45, haste=0.7),
        Mode(4, strength=0.22, haste=1),
        Mode(5, strength=0.1, haste=1.3),
    )
    return struck(pitch, seconds, modes, attack=0.018)


def chink(pitch: float, seconds: float) -> Wave:
    """Return a coin. The modes of a metal disc are not whole multiples, so it rings rather than sings."""
    modes = (
        Mode(1),
        Mode(1.73, strength=0.5, haste=1.4),
        Mode(2.33, strength=0.35, haste=2),
        Mode(3.91, strength=0.15, haste=3),
    )
    return struck(pitch, seconds, modes, attack=0.002)


def clack(pitch: float, seconds: float, *, seed: int) -> Wave:
    """Return hard things touching: a few short modes, and a puff of noise for the contact."""
    modes = (
        Mode(1),
        Mode(1.58, strength=0.7, haste=1.3),
        Mode(2.41, strength=0.45, haste=1.8),
        Mode(3.3, strength=0.2, haste=2.5),
    )
    body = struck(pitch, seconds, modes, attack=0.002)
    dying = np.exp(-9 * clock(seconds) / seconds)
    contact = noise(seconds, centre=1.6 * pitch, octaves=1.1, seed=seed) * dying
    return body + faded(contact, attack=0.002, release=seconds / 4)


def phrase(instrument: Instrument, score: str, *, beat: float, ring: float = 0) -> Wave:
    """Play a score such as "C5 E5:2 | - C5+G5:0.5", at `beat` seconds to the beat.

    Each word is a note, a chord joined by "+", or "-" for a rest. It lasts one beat, or as many as follow a
    colon. Bar lines are only for the reader. If `ring` is given, every note sounds for that many seconds, as
    a struck one does however short it is written.
    """
    parts: list[Part] = []
    start = 0.0
    for word in score.replace("|", " ").split():
        chord, _, beats = word.partition(":")
        seconds = float(beats or 1) * beat
        if chord != "-":
            parts += [(start, instrument(hertz(note), ring or seconds)) for note in chord.split("+")]
        start += seconds
    return mix(parts)
