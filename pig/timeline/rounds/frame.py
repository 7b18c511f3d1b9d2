"""What is visible now in a game of rounds."""

from typing import NamedTuple

from pig.rules.rounds import Round
from pig.timeline.beats import Act, Beat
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
    coming: Round | None = None  # the round that a class is called to stand for, while `now` is the last one

    def is_standing(self, seat: int) -> bool:
        """Whether a seat's pig is on its feet, in this round or for the coming one."""
        return seat in (self.coming or self.now).standing

    def is_score_secret(self, seat: int) -> bool:
        """Whether a seat has banked a total that is hidden, which its score would give away."""
        return self.is_total_hidden and seat in self.kept

    def with_total_hidden(self) -> "RoundFrame":
        """Return the frame with every pig hopping where it began the round, since a run shows the total."""
        scores = tuple(score - self.kept.get(seat, 0) for seat, score in enumerate(self.now.scores))

        def held_back(lane: Frame) -> Frame:
            start = lane.position._replace(scores=scores, turn_total=0)
            return lane._replace(beat=Beat(Act.TURN, start, status="", motion=lane.beat.motion))

        return self._replace(lanes=tuple(map(held_back, self.lanes)), is_total_hidden=True)
