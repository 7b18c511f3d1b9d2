"""Which files there are, how loud each is, and how they are written."""

from collections.abc import Iterator
from pathlib import Path
from wave import open as open_wav

import numpy as np

from pig.synth import effects, jingles, race, voice
from pig.synth.levels import at_loudness, tidied
from pig.synth.waltz import waltz
from pig.synth.waves import RATE, Wave
from pig.timeline.cues import Sound

FULL_SCALE = 32767  # the largest sample of a 16-bit file

# Loudness in decibels. It leaves room for several sounds at once, since the mixer just adds them.
PLAIN = -20.0
GRAND = PLAIN + 2
UNDERSTATED = PLAIN - 1
OFTEN_HEARD = PLAIN - 3
GENTLE = PLAIN - 5
FAINT = PLAIN - 10
TUNE = PLAIN - 3  # its loudest moment; most of it is well below
SOFTER_EACH_BOUNCE = 4.5

# How each computer player talks.
MANNERS = (
    voice.Manner(pitch=440, syllable=0.11, tune=(1.0, 1.2, 1.1, 1.35)),  # Gentle squeaks
    voice.Manner(pitch=300, syllable=0.16, tune=(1.1, 0.95, 1.0)),  # Easy drawls
    voice.Manner(pitch=220, syllable=0.1, tune=(1.0, 1.25, 1.0, 1.12, 0.9)),  # Medium is brisk
    voice.Manner(pitch=150, syllable=0.125, tune=(1.2, 1.1, 1.25, 0.9)),  # Hard lectures
)
# How a waiting pig calls out.
SQUEALS = (
    voice.Manner(pitch=400, syllable=0.17, tune=(1.0, 1.5)),  # "hoo-ray!"
    voice.Manner(pitch=340, syllable=0.14, tune=(1.2, 1.2, 1.35)),  # "go, go, go!"
    voice.Manner(pitch=380, syllable=0.2, tune=(1.25, 0.95)),  # "uh-oh"
)


def all_sounds() -> dict[str, Wave]:
    """Return every sound, by the name of its file.

    A number in a name is a step, such as which bounce. A letter is one of several takes of the same sound.
    """
    sounds = {f"{name}.wav": at_loudness(tidied(wave), level) for name, wave, level in _effects()}
    sounds["tune.wav"] = at_loudness(waltz(), TUNE)  # not tidied: a fade would be heard at the seam
    return sounds


def write_sounds(folder: Path) -> None:
    """Write every sound as a WAV file of one 16-bit channel."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, wave in all_sounds().items():
        samples = np.round(wave * FULL_SCALE).astype(np.int16)
        with open_wav(str(folder / name), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(samples.itemsize)
            file.setframerate(RATE)
            file.writeframes(samples.tobytes())


def _effects() -> Iterator[tuple[str, Wave, float]]:
    """Yield the name, wave and loudness of each sound but the tune."""
    yield Sound.TICK, effects.tick(), FAINT
    yield Sound.PRESS, effects.press(), OFTEN_HEARD
    yield Sound.BACK, effects.back(), OFTEN_HEARD
    yield Sound.NUDGE, effects.nudge(), GENTLE
    for take, letter in enumerate("abcd"):
        yield f"{Sound.RATTLE}-{letter}", effects.rattle(take), GENTLE
    for bounce in range(3):
        for take, letter in enumerate("abc"):
            level = OFTEN_HEARD - SOFTER_EACH_BOUNCE * bounce
            yield f"{Sound.KNOCK}-{bounce}-{letter}", effects.knock(bounce, take), level
    for step in range(len(effects.COIN_NOTES)):
        yield f"{Sound.COIN}-{step}", effects.coin(step), UNDERSTATED
    for take, letter in enumerate("ab"):
        yield f"{Sound.OINK}-{letter}", effects.oinks(take), PLAIN
    yield Sound.WIPE, effects.wipe(), PLAIN
    yield Sound.BANK, effects.bank(), PLAIN
    yield Sound.SPARED, voice.phew(), UNDERSTATED
    yield Sound.CHOICE, jingles.choice(), UNDERSTATED
    yield Sound.BONUS, jingles.bonus(), PLAIN
    yield Sound.TURN, jingles.turn(), OFTEN_HEARD
    yield Sound.ALERT, jingles.alert(), PLAIN
    yield Sound.FINISH, jingles.finish(), PLAIN
    yield Sound.WIN, jingles.win(), GRAND
    yield Sound.LOSS, jingles.loss(), PLAIN
    yield Sound.DRUM_ROLL, race.drum_roll(), OFTEN_HEARD
    yield Sound.GASP, race.gasp(), OFTEN_HEARD
    yield f"{Sound.CHEER}-0", race.cheer(is_large=False), GENTLE
    yield f"{Sound.CHEER}-1", race.cheer(is_large=True), UNDERSTATED
    for size, level in enumerate((GENTLE, OFTEN_HEARD, UNDERSTATED)):
        yield f"{Sound.MUD}-{size}", race.mud(size), level
    yield Sound.TAPE, race.tape(), OFTEN_HEARD
    yield Sound.FIREWORK, race.firework(), GENTLE
    yield Sound.FLAG, race.flag(), OFTEN_HEARD
    for step, manner in enumerate(MANNERS):
        yield f"{Sound.QUIP}-{step}", voice.babble(manner), GENTLE
    for step, manner in enumerate(SQUEALS):
        yield f"{Sound.SQUEAL}-{step}", voice.babble(manner), GENTLE
