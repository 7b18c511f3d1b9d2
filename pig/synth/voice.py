"""The pig's voice: a buzzing throat, shaped into vowels by the resonances (formants) of a mouth."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from pig.synth.instruments import blown
from pig.synth.waves import Wave, clock, faded, glide, hertz, mix, noise, phase_of

HIGHEST_HARMONIC = 5000.0  # hertz

_BABBLED_VOWELS = ((560, 900), (400, 2200), (750, 1300), (520, 1800))  # the two resonances of each


def vowels(pitch: Wave, formants: Sequence[tuple[Wave, float, Wave]], growl: Wave) -> Wave:
    """Each formant is (centre, width, strength). Growl adds overtones of the octave below."""
    phase = phase_of(pitch)
    wave = np.zeros_like(pitch)
    for halves in range(2, int(2 * HIGHEST_HARMONIC / pitch.max())):
        multiple = halves / 2
        resonance = np.zeros_like(pitch)
        for centre, width, strength in formants:
            resonance += strength / (1 + ((multiple * pitch - centre) / width) ** 2)
        # Staggered phases spread the energy through each cycle, instead of into one spike.
        partial = resonance * np.sin(multiple * phase + 0.35 * multiple**2)
        wave += partial * growl if halves % 2 else partial
    return np.asarray(wave / np.abs(wave).max())


def oink(pitch: float, seconds: float, seed: int) -> Wave:
    """A snort, then "o" sliding to "i", closing on a nasal "n" and a small "k"."""
    time = clock(seconds)
    rough = 1 + 0.025 * noise(seconds, 45, 1, seed)
    melody = pitch * rough * glide(seconds, 0.62, 0.85, 1.15, 1.4, 1.35, 1.0)
    formants = [
        #              snort o    o-i  i    i-n  n
        (glide(seconds, 430, 560, 600, 420, 330, 280), 110.0, glide(seconds, 0.8, 1, 1, 0.9, 0.7, 0.5)),
        (glide(seconds, 800, 880, 1300, 2150, 2400, 2300), 150.0, glide(seconds, 0.7, 0.9, 1, 1, 0.6, 0.05)),
        (
            glide(seconds, 2500, 2550, 2650, 2950, 3100, 3000),
            220.0,
            glide(seconds, 0.1, 0.1, 0.25, 0.4, 0.2, 0),
        ),
        (glide(seconds, 1100, 1100), 90.0, glide(seconds, 0.4, 0.25, 0.35)),  # the snout
    ]
    throat = vowels(melody, formants, growl=glide(seconds, 0.9, 0.6, 0.3, 0.15, 0.2, 0.4))
    snort = 0.16 * noise(seconds, 950, 0.9, seed) * np.exp(-time / 0.07)
    flutter = 1 - glide(seconds, 0.8, 0.45, 0.15, 0.1, 0.1) * np.sin(np.pi * 42 * time) ** 2
    final_k = faded(0.12 * noise(0.035, 2100, 0.6, seed), 0.004, 0.028)
    return mix([(0, faded((throat + snort) * flutter, 0.015, 0.04)), (seconds + 0.015, final_k)])


def phew() -> Wave:
    """A puff of breath, and a whistle that sinks in relief."""
    puff = faded(0.3 * noise(0.16, 2400, 1, seed=5), 0.04, 0.1)
    seconds = 0.46
    pitch = glide(seconds, hertz("C6"), hertz("E6"), hertz("C6"), hertz("A5"), hertz("G5"), hertz("G5"))
    sigh = blown(pitch, [1, 0.08], vibrato=0.004) + 0.22 * noise(seconds, 1300, 0.8, seed=6)
    return mix([(0, puff), (0.08, faded(sigh, 0.06, 0.26))])


def babble(pitch: float, syllable: float, tune: Sequence[float]) -> Wave:
    """Piggy talk with no words: a syllable of this many seconds for each step of the tune."""
    parts = []
    for number, (step, following) in enumerate(pairwise([*tune, tune[-1] * 1.08])):
        first, second = _BABBLED_VOWELS[number % len(_BABBLED_VOWELS)]
        seconds = syllable * (1.6 if number == len(tune) - 1 else 0.9)
        steady = glide(seconds, 1, 1)
        formants = [
            (glide(seconds, 300, first, first, 350), 110.0, steady),  # the mouth opens and closes
            (glide(seconds, 1000, second, second, second), 160.0, 0.7 * steady),
            (1100 * steady, 90.0, 0.3 * steady),  # the snout
        ]
        melody = pitch * glide(seconds, step * 0.94, step, (step + following) / 2)
        throat = vowels(melody, formants, growl=glide(seconds, 0.6, 0.2, 0.2))
        parts.append((number * syllable, faded(throat, 0.015, seconds / 3)))
    return mix(parts)
