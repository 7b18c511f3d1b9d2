"""The sounds of the race: the drum, the crowd, the mud, the tape, the fireworks and the flag."""

import numpy as np

from pig.synth.instruments import chink, clack, marimba, struck
from pig.synth.voice import vowels
from pig.synth.waves import Wave, clock, faded, glide, hertz, mix, noise, phase_of

DRUM_ROLL_SECONDS = 1.2

_AH = (780, 1250)  # the two resonances of a vowel, in hertz
_OH = (470, 850)
_EH = (560, 1950)


def _dying(wave: Wave, seconds: float) -> Wave:
    """Fade to about a third every `seconds`."""
    return np.asarray(wave * np.exp(-np.linspace(0, len(wave) / len(clock(seconds)), len(wave))))


def _swoop(seconds: float, *pitches: float) -> Wave:
    """A pure tone that slides through these pitches."""
    return np.sin(phase_of(glide(seconds, *pitches)))


def drum_roll() -> Wave:
    """A snare that swells. It has no last beat, because the die's landing is that."""
    chance = np.random.RandomState(21)
    taps, parts = 30, []
    for tap in range(taps):
        skin = struck(chance.uniform(190, 204), 0.08, [(1, 1, 1), (1.6, 0.5, 1.4), (2.3, 0.3, 2)], 0.003)
        snares = faded(_dying(noise(0.08, 2600, 1.1, tap), 0.035), 0.003, 0.02)
        strength = (0.35 + 0.65 * (tap / taps) ** 1.5) * (1 if tap % 2 else 0.82)
        parts.append((tap * (DRUM_ROLL_SECONDS - 0.08) / (taps - 1), strength * (0.7 * skin + 0.6 * snares)))
    return mix(parts)


def _voices(count: int, seconds: float, tune: tuple[float, ...], vowel: tuple[int, int], seed: int) -> Wave:
    """Many throats, large and small, following one tune a little apart."""
    chance = np.random.RandomState(seed)
    parts = []
    for voice in range(count):
        length = seconds * chance.uniform(0.75, 1)
        waver = 1 + 0.02 * noise(length, 9, 1, seed + voice)
        pitch = chance.uniform(190, 420) * glide(length, *tune) * waver
        mouth, steady = chance.uniform(0.9, 1.2), glide(length, 1, 1)
        formants = [
            (vowel[0] * mouth * steady, 130.0, steady),
            (vowel[1] * mouth * steady, 170.0, 0.6 * steady),
        ]
        start = chance.uniform(0, seconds * 0.12) if voice > 2 else 0
        parts.append((start, faded(vowels(pitch, formants, 0 * steady), 0.03, length * 0.6)))
    return np.asarray(mix(parts) / np.sqrt(count))


def gasp() -> Wave:
    """A sharp breath in, and a sinking "ohh"."""
    breath = faded(noise(0.22, 1500, 0.9, seed=30), 0.03, 0.12)
    return mix([(0, 0.3 * breath), (0.13, _voices(10, 0.7, (1.15, 1.2, 1.0, 0.82, 0.72), _OH, 31))])


def cheer(is_large: bool) -> Wave:
    """A rising "yeah", and clapping. The large one has a roar behind it, and a whistle."""
    seconds = 1.5 if is_large else 0.7
    chance = np.random.RandomState(40)
    parts = [(0.0, _voices(12 if is_large else 5, seconds * 0.8, (1.0, 1.35, 1.42, 1.35, 1.15), _EH, 41))]
    for clap in range(44 if is_large else 12):
        share = chance.uniform(0.05, 0.92)
        hands = faded(_dying(noise(0.04, chance.uniform(1100, 2200), 0.7, clap), 0.01), 0.002, 0.01)
        parts.append((share * seconds, 0.5 * (1.1 - share) * hands))
    if is_large:
        parts.append((0.1, 0.7 * _voices(10, seconds * 0.85, (0.9, 1.15, 1.2, 1.1), _AH, 60)))
        parts.append((0.0, 0.2 * faded(noise(seconds, 1000, 1.2, seed=42), 0.15, 1.0)))
        parts.append((0.3, 0.16 * faded(_swoop(0.4, 1700, 2500, 2600, 2000), 0.04, 0.15)))
    return mix(parts)


def mud(size: int) -> Wave:
    """A wet slap, and then blobs falling back. Sizes 0 to 2 are lower, longer and messier in turn."""
    chance = np.random.RandomState(50 + size)
    seconds = 0.22 + 0.13 * size
    slap = _dying(noise(seconds, 1300 - 250 * size, 1.2, seed=size), seconds / 5)
    gulp = _dying(_swoop(seconds, 330 - 50 * size, 150, 110, 90), seconds / 3)
    parts = [(0.0, faded(0.55 * slap + 0.8 * gulp, 0.006, seconds / 3))]
    for blob in range(2 + 3 * size):
        pitch = chance.uniform(260, 520)
        bubble = faded(_swoop(0.06, pitch, pitch * 1.3, pitch * 2.3), 0.006, 0.04)
        parts.append((0.09 + 0.065 * blob + chance.uniform(0, 0.03), 0.55 * 0.85**blob * bubble))
    return mix(parts)


def tape() -> Wave:
    """A snap, a twang, and the two ends fluttering away."""
    twang = faded(_dying(_swoop(0.2, hertz("G4"), hertz("C5"), hertz("C5"), hertz("C5")), 0.07), 0.004, 0.05)
    flutter = noise(0.34, 2200, 0.9, seed=70) * np.sin(np.pi * 24 * clock(0.34)) ** 2
    return mix([(0, 0.5 * clack(1500, 0.05, 70)), (0, 0.7 * twang), (0.03, 0.3 * faded(flutter, 0.02, 0.28))])


def firework() -> Wave:
    """A soft, far-off thump, and a glittering crackle."""
    chance = np.random.RandomState(80)
    thump = 0.8 * _swoop(0.4, 190, 110, 90, 80) + 0.6 * noise(0.4, 500, 1.4, seed=80)
    parts = [(0.0, faded(_dying(thump, 0.1), 0.006, 0.15))]
    for spark in range(20):
        start = 0.14 + 0.025 * spark + chance.uniform(0, 0.02)
        parts.append((start, 0.22 * 0.92**spark * chink(chance.uniform(2000, 3400), 0.04)))
    return mix(parts)


def flag() -> Wave:
    """A pole thuds into the ground, and quivers."""
    quiver = marimba(hertz("G4"), 0.3) * (0.6 + 0.4 * np.cos(2 * np.pi * 19 * clock(0.3)))
    return mix([(0, marimba(hertz("C4"), 0.12)), (0, 0.3 * clack(620, 0.04, 90)), (0.03, 0.6 * quiver)])
