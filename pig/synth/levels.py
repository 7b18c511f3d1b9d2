"""Measures and sets how loud a sound seems."""

import numpy as np

from pig.synth.waves import Wave, faded, samples_in, without_rumble

EAR_SECONDS = 0.1  # the ear adds up about this much sound into one impression


def loudness(wave: Wave) -> float:
    """Decibels below full scale in the loudest moment, discounting bass as the ear does."""
    window = samples_in(EAR_SECONDS)
    energy = np.cumsum(without_rumble(np.pad(wave, window), 120) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def at_loudness(wave: Wave, decibels: float) -> Wave:
    return wave * float(10 ** ((decibels - loudness(wave)) / 20))


def tidied(wave: Wave) -> Wave:
    """Centre a one-off sound on zero, and make it start and end there."""
    return faded(without_rumble(wave, 40), 0.002, 0.01)
