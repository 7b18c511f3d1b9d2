"""What the people in a game rolled and banked, leaving out the computers."""

from typing import NamedTuple

from pig.match.match import Match
from pig.match.together import TogetherMatch
from pig.rules.events import Rolled
from pig.rules.position import Move
from pig.rules.rounds import Sat, Thrown
from pig.rules.variant import FACES


class Banks(NamedTuple):
    """How many times someone banked, and how many points that came to."""

    times: int = 0
    points: int = 0

    def plus(self, other: "Banks") -> "Banks":
        return Banks(self.times + other.times, self.points + other.points)

    @property
    def average(self) -> int:
        """The mean bank to the nearest point, with halves going up. It is 0 if there were none."""
        return (2 * self.points + self.times) // (2 * self.times) if self.times else 0


def people_faces(match: Match) -> tuple[int, ...]:
    """Return how often each face came up for people. A shared die counts once, and only while one stood."""
    people = set(match.setup.people)
    if isinstance(match, TogetherMatch):
        shared = (event for event in match.record.events if isinstance(event, Thrown))
        throws = [event.faces for event in shared if people & set(event.before.standing)]
    else:
        throws = [
            each.faces for each in match.events if isinstance(each, Rolled) and each.before.seat in people
        ]
    return tuple(sum(faces.count(face) for faces in throws) for face in FACES)


def banks_of(match: Match, seat: int) -> Banks:
    """Return the banks that this seat chose to make. Reaching the goal is not one."""
    if isinstance(match, TogetherMatch):
        totals = [
            each.before.total for each in match.record.events if isinstance(each, Sat) and each.seat == seat
        ]
    else:
        totals = [
            each.before.turn_total
            for each in match.events
            if each.move is Move.BANK and each.before.seat == seat
        ]
    return Banks(len(totals), sum(totals))


def biggest_pile_kept(match: Match, seat: int) -> int:
    """Return the most that this seat added to its score at once, by banking or at the finish."""
    gains = (
        each.after.scores[seat] - each.before.scores[seat]
        for each in match.events
        if each.before.seat == seat
    )
    return max((0, *gains))
