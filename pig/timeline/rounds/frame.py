"""What is visible now in a game of rounds."""

from typing import NamedTuple

from pig.rules.rounds import Round
from pig.timeline.frame import Frame


class Countdown(NamedTuple):
    left: float  # seconds
    whole: float


class RoundFrame(NamedTuple):
    now: Round
    shared: Frame  # the dice, the words, and the roll as the leading pig had it, for the crowd to follow
    lanes: tuple[Frame, ...]  # each seat's own story, in which it is the mover
    total: int  # the round's, which stays up after it has been banked or lost
    kept: dict[int, int]  # by each seat that has banked in this round
    face_counts: tuple[int, ...]
    countdown: Countdown | None = None
    is_total_hidden: bool = False
