"""What is visible now in a game of rounds."""

from typing import NamedTuple

from pig.rules.rounds import Round
from pig.timeline.frame import Frame


class Countdown(NamedTuple):
    """The time until the die rolls by itself, in seconds."""

    left: float
    whole: float


class RoundFrame(NamedTuple):
    """All that can be seen of a game of rounds at one instant.

    It is made of ordinary frames, so each lane can be drawn with the layers that the race has for its mover.
    """

    now: Round
    shared: Frame  # the dice, the words, and the roll as the leading pig had it, for the crowd to follow
    lanes: tuple[Frame, ...]  # each seat's own story, in which it is the mover
    total: int  # the round's, which stays up after it has been banked or lost
    kept: dict[int, int]  # the points of each seat that has banked in this round
    face_counts: tuple[int, ...]  # how often each face has come up in the game, from 1 to 6
    countdown: Countdown | None = None
    is_total_hidden: bool = False
