"""The short sounds of the menus and the table. Whatever has a pitch is in C major."""

import numpy as np

from pig.synth.instruments import bell, blown, chink, clack, marimba, music_box, phrase, struck
from pig.synth.voice import oink
from pig.synth.waves import Wave, faded, glide, hertz, mix, noise

# Up the scale, then up the chord, so that a long turn ends on a note that bears repeating.
COIN_NOTES = ("C5", "D5", "E5", "F5", "G5", "A5", "B5", "C6", "E6", "G6")


def tick() -> Wave:
    return marimba(hertz("G5"), 0.06)


def press() -> Wave:
    return mix([(0, 0.7 * marimba(hertz("G4"), 0.08)), (0.03, marimba(hertz("C5"), 0.14))])


def back() -> Wave:
    return mix([(0, marimba(hertz("C5"), 0.1)), (0.06, marimba(hertz("G4"), 0.15))])


def nudge() -> Wave:
    """Two muffled taps on one note: "not yet" rather than "wrong"."""
    tap = struck(hertz("E4"), 0.1, [(1, 1, 1), (2, 0.35, 1.5)], attack=0.01)
    return mix([(0, tap), (0.09, 0.75 * tap)])


def rattle(take: int) -> Wave:
    """Two shakes of a cup, then the swish of the throw."""
    chance = np.random.RandomState(100 + take)
    parts = [(0.12, faded(0.12 * noise(0.14, 1700, 1, take), 0.07, 0.07))]
    for shake in (0.0, 0.1):
        parts.append((shake, 0.5 * clack(chance.uniform(480, 580), 0.06, take)))  # the cup
        for hit, strength in enumerate((0.7, 1.0, 0.75, 0.5)):
            start = shake + 0.023 * hit + chance.uniform(0, 0.011)
            parts.append((start, strength * clack(chance.uniform(1200, 2100), 0.035, chance.randint(1000))))
    return mix(parts)


def knock(bounce: int, take: int) -> Wave:
    """The die on felt over wood. Each bounce is shorter and thumps the tray less."""
    detune = (1.0, 0.93, 1.08)[take]
    seconds = 0.12 - 0.025 * bounce
    tray = struck(196 * detune, seconds, [(1, 1, 1), (2.1, 0.8, 1.2), (3.4, 0.5, 1.7)], attack=0.003)
    die = clack((760 + 110 * bounce) * detune, 0.05, seed=10 * bounce + take)
    return mix([(0, (1 - 0.25 * bounce) * tray), (0, 0.7 * die)])


def coin(step: int) -> Wave:
    pitch = hertz(COIN_NOTES[step])
    return mix([(0, 0.35 * chink(hertz("G7"), 0.07)), (0.025, bell(pitch, 0.3))])


def oinks(take: int) -> Wave:
    """A short oink, and a longer, more indignant one."""
    first, second = ((225, 255), (270, 215))[take]
    return mix([(0, 0.85 * oink(first, 0.19, take)), (0.26, oink(second, 0.28, take + 2))])


def wipe() -> Wave:
    """A slide whistle falls, the piggy bank cracks, and a low C says that life goes on."""
    pitch = 2 ** glide(0.5, *np.log2([hertz(note) for note in ("C6", "A5", "D5", "C4")]))
    slide = faded(0.6 * blown(pitch, [1, 0.15, 0.1], vibrato=0.02), 0.03, 0.08)
    pieces = [(0.5, 0.6, 1150), (0.52, 0.45, 1900), (0.58, 0.25, 2500), (0.66, 0.15, 2100)]
    crack = [(start, strength * clack(pitch, 0.06, pitch)) for start, strength, pitch in pieces]
    return mix([(0, slide), *crack, (0.52, 0.6 * marimba(hertz("C4"), 0.35))])


def bank() -> Wave:
    """Coins pour into hollow china, which rings higher as it fills."""
    chance = np.random.RandomState(7)
    parts = [(0.02, 0.6 * phrase(marimba, "C4 E4 G4 C5", beat=0.1, ring=0.16))]
    for count in range(14):
        start = 0.03 * count + chance.uniform(0, 0.016)
        pitch = hertz(("C7", "G6", "E7", "A6", "D7")[count % 5]) * chance.uniform(0.99, 1.01)
        parts.append((start, chance.uniform(0.25, 0.45) * chink(pitch, 0.11)))
    return mix([*parts, (0.42, 0.45 * phrase(music_box, "G5+C6", beat=0.32))])
