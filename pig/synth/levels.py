"""Measures and sets how loud a sound seems."""

import numpy as np

from pig.synth.waves import Wave, faded, samples_in, without_rumble

_EAR_SECONDS = 0.1  # the ear adds up about this much sound into one impression
_BASS = 120  # hertz; the ear makes little of what is lower
_LOWEST_KEPT = 40


def loudness(wave: Wave) -> float:
    """Return the decibels below full scale in the loudest moment, discounting bass as the ear does."""
    moment = samples_in(_EAR_SECONDS)
    heard = without_rumble(np.pad(wave, moment), corner=_BASS)
    energy_so_far = np.cumsum(heard**2)
    energy_of_each_moment = energy_so_far[moment:] - energy_so_far[:-moment]
    return float(10 * np.log10(np.max(energy_of_each_moment) / moment))


def at_loudness(wave: Wave, decibels: float) -> Wave:
    """Return the wave, turned up or down until `loudness` would say this."""
    return wave * float(10 ** ((decibels - loudness(wave)) / 20))


def tidied(wave: Wave) -> Wave:
    """Centre a one-off sound on zero, and make it start and end there."""
    return faded(without_rumble(wave, corner=_LOWEST_KEPT), attack=0.002, release=0.01)
