"""The short sounds of the menus and the table. Whatever has a pitch is in C major.

A sound that is heard over and over has several takes, which differ a little so that it does not tire the ear.
"""

import numpy as np

from pig.synth.instruments import Mode, bell, blown, chink, clack, marimba, music_box, phrase, struck
from pig.synth.voice import oink
from pig.synth.waves import Part, Wave, faded, glide, hertz, mix, noise

# These go up the scale, then up the chord, so that a long turn ends on a note that bears repeating.
COIN_NOTES = ("C5", "D5", "E5", "F5", "G5", "A5", "B5", "C6", "E6", "G6")

_TRAY_MODES = (Mode(1), Mode(2.1, strength=0.8, haste=1.2), Mode(3.4, strength=0.5, haste=1.7))
_KNOCK_DETUNES = (1.0, 0.93, 1.08)  # by take
_OINK_PITCHES = ((225, 255), (270, 215))  # of the two oinks, by take
_POURED_COINS = 14
_POURED_NOTES = ("C7", "G6", "E7", "A6", "D7")


def tick() -> Wave:
    """Return the sound of the focus moving."""
    return marimba(hertz("G5"), 0.06)


def press() -> Wave:
    """Return two quick notes going up."""
    low = marimba(hertz("G4"), 0.08)
    high = marimba(hertz("C5"), 0.14)
    return mix([(0, 0.7 * low), (0.03, high)])


def back() -> Wave:
    """Return the two notes of a press, going down."""
    high = marimba(hertz("C5"), 0.1)
    low = marimba(hertz("G4"), 0.15)
    return mix([(0, high), (0.06, low)])


def nudge() -> Wave:
    """Return two muffled taps on one note, which say "not yet" rather than "wrong"."""
    modes = (Mode(1), Mode(2, strength=0.35, haste=1.5))
    tap = struck(hertz("E4"), 0.1, modes, attack=0.01)
    return mix([(0, tap), (0.09, 0.75 * tap)])


def rattle(take: int) -> Wave:
    """Return two shakes of a cup, and then the swish of the throw."""
    chance = np.random.RandomState(100 + take)
    swish = faded(0.12 * noise(0.14, centre=1700, octaves=1, seed=take), attack=0.07, release=0.07)
    parts = [(0.12, swish)]
    for shake in (0.0, 0.1):
        cup = clack(chance.uniform(480, 580), 0.06, seed=take)
        parts.append((shake, 0.5 * cup))
        for hit, strength in enumerate((0.7, 1.0, 0.75, 0.5)):
            start = shake + 0.023 * hit + chance.uniform(0, 0.011)
            die = clack(chance.uniform(1200, 2100), 0.035, seed=chance.randint(1000))
            parts.append((start, strength * die))
    return mix(parts)


def knock(bounce: int, take: int) -> Wave:
    """Return a die hitting felt over wood. Each bounce is shorter and thumps the tray less."""
    detune = _KNOCK_DETUNES[take]
    seconds = 0.12 - 0.025 * bounce
    tray = struck(196 * detune, seconds, _TRAY_MODES, attack=0.003)
    die = clack((760 + 110 * bounce) * detune, 0.05, seed=10 * bounce + take)
    return mix([(0, (1 - 0.25 * bounce) * tray), (0, 0.7 * die)])


def coin(step: int) -> Wave:
    """Return a chink and a note, which climbs with each step of a turn."""
    landing = chink(hertz("G7"), 0.07)
    note = bell(hertz(COIN_NOTES[step]), 0.3)
    return mix([(0, 0.35 * landing), (0.025, note)])


def oinks(take: int) -> Wave:
    """Return a short oink, and a longer, more indignant one."""
    first_pitch, second_pitch = _OINK_PITCHES[take]
    short = oink(first_pitch, 0.19, seed=take)
    indignant = oink(second_pitch, 0.28, seed=take + 2)
    return mix([(0, 0.85 * short), (0.26, indignant)])


def wipe() -> Wave:
    """Return a falling slide whistle, the piggy bank cracking, and a low C to say that life goes on."""
    # Gliding in octaves makes the fall sound even.
    octaves = [np.log2(hertz(note)) for note in ("C6", "A5", "D5", "C4")]
    whistle = blown(2 ** glide(0.5, octaves), harmonics=(1, 0.15, 0.1), vibrato=0.02)

    def shard(pitch: int) -> Wave:
        return clack(pitch, 0.06, seed=pitch)

    return mix(
        [
            (0, faded(0.6 * whistle, attack=0.03, release=0.08)),
            (0.5, 0.6 * shard(1150)),
            (0.52, 0.45 * shard(1900)),
            (0.58, 0.25 * shard(2500)),
            (0.66, 0.15 * shard(2100)),
            (0.52, 0.6 * marimba(hertz("C4"), 0.35)),
        ]
    )


def bank() -> Wave:
    """Return coins pouring into hollow china, which rings higher as it fills."""
    chance = np.random.RandomState(7)
    china = phrase(marimba, "C4 E4 G4 C5", beat=0.1, ring=0.16)
    coins: list[Part] = []
    for number in range(_POURED_COINS):
        start = 0.03 * number + chance.uniform(0, 0.016)
        pitch = hertz(_POURED_NOTES[number % len(_POURED_NOTES)]) * chance.uniform(0.99, 1.01)
        coins.append((start, chance.uniform(0.25, 0.45) * chink(pitch, 0.11)))
    last_chord = phrase(music_box, "G5+C6", beat=0.32)
    return mix([(0.02, 0.6 * china), *coins, (0.42, 0.45 * last_chord)])
