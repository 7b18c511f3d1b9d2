"""The moods a pig can act and the sounds the game can ask for."""

from enum import StrEnum
from typing import NamedTuple


class Mood(StrEnum):
    """How a pig feels, which decides its face and its pose."""

    CALM = "calm"
    BLINK = "blink"
    KEEN = "keen"
    NERVOUS = "nervous"
    SCARED = "scared"
    THINKING = "thinking"
    FLAT = "flat"
    PROUD = "proud"
    CHEERING = "cheering"
    CLAPPING = "clapping"
    GASPING = "gasping"
    WINCING = "wincing"
    SHRUGGING = "shrugging"
    STUMBLING = "stumbling"
    MUDDY = "muddy"  # flat on its back, in the mud
    URGING = "urging"  # shouting through a megaphone
    HIDING = "hiding"  # with its trotters over its eyes


class Sound(StrEnum):
    """A sound effect, by the name of its file. Some come in several steps, numbered from 0."""

    TICK = "tick"
    PRESS = "press"
    BACK = "back"
    NUDGE = "nudge"
    RATTLE = "rattle"
    KNOCK = "knock"
    COIN = "coin"  # each step is higher than the last
    OINK = "oink"
    WIPE = "wipe"
    CHOICE = "choice"
    BONUS = "bonus"
    SPARED = "spared"
    BANK = "bank"
    TURN = "turn"
    ALERT = "alert"
    FINISH = "finish"
    WIN = "win"
    LOSS = "loss"
    DRUM_ROLL = "drumroll"
    GASP = "gasp"
    CHEER = "cheer"  # step 0 is small and 1 is large
    MUD = "mud"  # steps 0 to 2, by the size of the loss
    TAPE = "tape"
    FIREWORK = "firework"
    FLAG = "flag"
    QUIP = "quip"  # steps 0 to 3 are Gentle, Easy, Medium and Hard
    SQUEAL = "squeal"  # a waiting pig: step 0 cheers, 1 urges and 2 whimpers


class Cue(NamedTuple):
    """A sound that belongs to a beat, and when in the beat it is heard."""

    sound: Sound
    step: int = 0
    at: float = 0.0  # how far through its beat's motion, from 0 to 1
