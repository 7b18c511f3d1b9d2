"""The pig's voice: a buzzing throat, shaped into vowels by the resonances (formants) of a mouth."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pig.synth.instruments import blown
from pig.synth.waves import Part, Wave, clock, faded, glide, held, hertz, mix, noise, phase_of

_HIGHEST_HARMONIC = 5000.0  # hertz
_SNOUT_HERTZ = 1100  # the resonance that makes a voice a pig's
_SNOUT_WIDTH = 90


class Formant(NamedTuple):
    """A band of pitches that a mouth makes louder. It can move and swell as the sound goes on."""

    centre: Wave
    width: float  # in hertz
    strength: Wave


class Vowel(NamedTuple):
    """The centres of the two formants by which the ear tells one vowel from another."""

    low: float
    high: float


class Manner(NamedTuple):
    """How one pig talks."""

    pitch: float
    syllable: float  # seconds
    tune: tuple[float, ...]  # a multiple of the pitch for each syllable


_BABBLED_VOWELS = (Vowel(560, 900), Vowel(400, 2200), Vowel(750, 1300), Vowel(520, 1800))


def voiced(pitch: Wave, formants: Sequence[Formant], *, growl: Wave) -> Wave:
    """Return a throat's harmonics, each as loud as the formants make it.

    `growl` is the strength of the overtones between them, which belong to the octave below.
    """
    phase = phase_of(pitch)
    wave = np.zeros_like(pitch)
    for halves in range(2, int(2 * _HIGHEST_HARMONIC / pitch.max())):
        multiple = halves / 2
        resonance = np.zeros_like(pitch)
        for formant in formants:
            widths_away = (multiple * pitch - formant.centre) / formant.width
            resonance += formant.strength / (1 + widths_away**2)
        # Staggered phases spread the energy through each cycle, instead of into one spike.
        partial = resonance * np.sin(multiple * phase + 0.35 * multiple**2)
        is_between_harmonics = halves % 2 == 1
        wave += partial * growl if is_between_harmonics else partial
    return np.asarray(wave / np.abs(wave).max())


def oink(pitch: float, seconds: float, *, seed: int) -> Wave:
    """Return a snort, then "o" sliding to "i", closing on a nasal "n" and a small "k"."""
    time = clock(seconds)
    roughness = 1 + 0.025 * noise(seconds, centre=45, octaves=1, seed=seed)
    # A glide of six values goes through: the snort, "o", "o" to "i", "i", "i" to "n", and "n".
    melody = pitch * roughness * glide(seconds, (0.62, 0.85, 1.15, 1.4, 1.35, 1.0))
    formants = [
        Formant(
            centre=glide(seconds, (430, 560, 600, 420, 330, 280)),
            width=110,
            strength=glide(seconds, (0.8, 1, 1, 0.9, 0.7, 0.5)),
        ),
        Formant(
            centre=glide(seconds, (800, 880, 1300, 2150, 2400, 2300)),
            width=150,
            strength=glide(seconds, (0.7, 0.9, 1, 1, 0.6, 0.05)),
        ),
        Formant(
            centre=glide(seconds, (2500, 2550, 2650, 2950, 3100, 3000)),
            width=220,
            strength=glide(seconds, (0.1, 0.1, 0.25, 0.4, 0.2, 0)),
        ),
        Formant(
            centre=held(seconds, _SNOUT_HERTZ),
            width=_SNOUT_WIDTH,
            strength=glide(seconds, (0.4, 0.25, 0.35)),
        ),
    ]
    throat = voiced(melody, formants, growl=glide(seconds, (0.9, 0.6, 0.3, 0.15, 0.2, 0.4)))
    snort = 0.16 * noise(seconds, centre=950, octaves=0.9, seed=seed) * np.exp(-time / 0.07)
    flaps = np.sin(np.pi * 42 * time) ** 2  # 42 a second
    flutter = 1 - glide(seconds, (0.8, 0.45, 0.15, 0.1, 0.1)) * flaps
    word = faded((throat + snort) * flutter, attack=0.015, release=0.04)
    final_k = faded(0.12 * noise(0.035, centre=2100, octaves=0.6, seed=seed), attack=0.004, release=0.028)
    return mix([(0, word), (seconds + 0.015, final_k)])


def phew() -> Wave:
    """Return a puff of breath, and a whistle that sinks in relief."""
    puff = faded(0.3 * noise(0.16, centre=2400, octaves=1, seed=5), attack=0.04, release=0.1)
    seconds = 0.46
    pitch = glide(seconds, [hertz(note) for note in ("C6", "E6", "C6", "A5", "G5", "G5")])
    whistle = blown(pitch, harmonics=(1, 0.08), vibrato=0.004)
    breath = noise(seconds, centre=1300, octaves=0.8, seed=6)
    sigh = faded(whistle + 0.22 * breath, attack=0.06, release=0.26)
    return mix([(0, puff), (0.08, sigh)])


def babble(manner: Manner) -> Wave:
    """Return piggy talk with no words."""
    final_lift = manner.tune[-1] * 1.08
    parts: list[Part] = []
    for number, (step, next_step) in enumerate(pairwise([*manner.tune, final_lift])):
        vowel = _BABBLED_VOWELS[number % len(_BABBLED_VOWELS)]
        is_last = number == len(manner.tune) - 1
        seconds = manner.syllable * (1.6 if is_last else 0.9)
        opening_and_closing = glide(seconds, (300, vowel.low, vowel.low, 350))
        tongue = glide(seconds, (1000, vowel.high, vowel.high, vowel.high))
        formants = [
            Formant(centre=opening_and_closing, width=110, strength=held(seconds, 1)),
            Formant(centre=tongue, width=160, strength=held(seconds, 0.7)),
            Formant(centre=held(seconds, _SNOUT_HERTZ), width=_SNOUT_WIDTH, strength=held(seconds, 0.3)),
        ]
        melody = manner.pitch * glide(seconds, (step * 0.94, step, (step + next_step) / 2))
        syllable = voiced(melody, formants, growl=glide(seconds, (0.6, 0.2, 0.2)))
        parts.append((number * manner.syllable, faded(syllable, attack=0.015, release=seconds / 3)))
    return mix(parts)
