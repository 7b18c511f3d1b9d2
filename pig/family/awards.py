"""One true, kind award for each person, from what they did in a game."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from pig.match.scorecard import turns
from pig.rules.events import Event, Rolled
from pig.rules.position import Move
from pig.rules.risk import at_risk
from pig.rules.variant import Effect, Finish


class Merit(Enum):
    """Something that a player can be praised for, from the most notable to the least."""

    # Beside each is what its figure counts.
    COMEBACK = auto()  # the most points that the winner was behind
    BIGGEST_BANK = auto()  # the points in one bank
    BRAVEST_ROLL = auto()  # the points at risk on one roll
    PHOTO_FINISH = auto()  # the points that a loser was short of the goal
    LONGEST_RUN = auto()  # the scoring rolls in one turn
    MOST_SIXES = auto()  # the sixes in the game
    BIG_FINISH = auto()  # the points in the winning turn
    CLEAN_TROTTERS = auto()  # the turns, if every one gained points and none was lost
    BOUNCED_BACK = auto()  # the points in a turn straight after one that gained none
    SAFE_HANDS = auto()  # the points in their best bank, though another's may be bigger
    GOOD_SPORT = auto()  # the rolls in the game
    TOP_FAN = auto()  # always 1: it was over before their first roll


class Award(NamedTuple):
    """A merit, and the figure that goes with it."""

    merit: Merit
    figure: int


_RECORDS = (Merit.BIGGEST_BANK, Merit.BRAVEST_ROLL, Merit.LONGEST_RUN, Merit.MOST_SIXES)  # nobody did better
_LEAST = {Merit.BRAVEST_ROLL: 10, Merit.LONGEST_RUN: 3, Merit.MOST_SIXES: 2, Merit.CLEAN_TROTTERS: 2}
_FAR_BEHIND = 0.2  # of the goal
_NEARLY_THERE = 0.15  # of the goal


def awards(events: Sequence[Event], people: Sequence[int]) -> dict[int, Award]:
    """Return each person's award for a finished game, by seat. They get different ones where they can."""
    figures = [_figures(events, seat) for seat in range(len(events[-1].after.scores))]
    deserved = {seat: list(_deserved(figures, seat)) for seat in people}
    given: dict[int, Award] = {}
    for seat in sorted(people, key=lambda seat: len(deserved[seat])):  # those with least to show go first
        taken = {award.merit for award in given.values()} | {Merit.GOOD_SPORT}  # that is a last resort
        untaken = [award for award in deserved[seat] if award.merit not in taken]
        given[seat] = untaken[0] if untaken else deserved[seat][0]
    return dict(sorted(given.items()))


def _deserved(figures: Sequence[dict[Merit, int]], seat: int) -> Iterator[Award]:
    """Yield every award that would be true of this seat, the most notable first."""
    for merit in Merit:
        figure = figures[seat][merit]
        is_bettered = merit in _RECORDS and any(other[merit] > figure for other in figures)
        if figure >= _LEAST.get(merit, 1) and not is_bettered:
            yield Award(merit, figure)


def _figures(events: Sequence[Event], seat: int) -> dict[Merit, int]:
    """Return how much of each merit a seat did, with 0 for none."""
    final = events[-1].after
    has_won = seat in final.winners
    short = final.goal - final.scores[seat]
    own = [turn for turn in turns(events) if turn.seat == seat]
    moves = [event for turn in own for event in turn.events]
    rolls = [event for event in moves if isinstance(event, Rolled)]
    # Not from every event: with one die for all, banks on the same roll come one after another.
    standings = [turn.events[0].before.scores for turn in turns(events)]
    behind = max((max(scores) - scores[seat] for scores in standings if seat < len(scores)), default=0)
    best_bank = max(map(_banked, moves), default=0)
    stakes = [at_risk(roll.before).usual.points(roll.before) for roll in rolls]
    runs = [sum(1 for event in turn.events if _scores(event)) for turn in own]
    recoveries = [after.gain for before, after in pairwise(own) if before.gain <= 0]
    is_clean = all(_scores(roll) or roll.effect is Effect.KEEP for roll in rolls)
    return {
        Merit.COMEBACK: behind if has_won and behind >= _FAR_BEHIND * final.goal else 0,
        Merit.BIGGEST_BANK: best_bank,
        Merit.BRAVEST_ROLL: max(stakes, default=0),
        Merit.PHOTO_FINISH: short if own and not has_won and short <= _NEARLY_THERE * final.goal else 0,
        Merit.LONGEST_RUN: max(runs, default=0),
        Merit.MOST_SIXES: sum(roll.faces.count(6) for roll in rolls),
        Merit.BIG_FINISH: own[-1].gain if has_won else 0,
        Merit.CLEAN_TROTTERS: len(own) if is_clean and all(turn.gain > 0 for turn in own) else 0,
        Merit.BOUNCED_BACK: max(recoveries, default=0),
        Merit.SAFE_HANDS: best_bank,
        Merit.GOOD_SPORT: len(rolls),
        Merit.TOP_FAN: 0 if rolls else 1,
    }


def _banked(event: Event) -> int:
    """Return the points that a move banked. Where the round is played out, reaching the goal banks too."""
    before = event.before
    is_finish = isinstance(event, Rolled) and event.effect is Effect.FINISH
    if is_finish and before.variant.finish is Finish.ROUND:
        return event.after.scores[before.seat] - before.score
    return before.turn_total if event.move is Move.BANK else 0


def _scores(event: Event) -> bool:
    """Whether the event is a roll that won points."""
    return isinstance(event, Rolled) and event.effect in (Effect.SCORE, Effect.FINISH)
