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


class Feat(Enum):
    """The most notable first."""

    COMEBACK = auto()
    BIGGEST_BANK = auto()
    BRAVEST_ROLL = auto()
    PHOTO_FINISH = auto()
    LONGEST_RUN = auto()
    MOST_SIXES = auto()
    BIG_FINISH = auto()
    CLEAN_TROTTERS = auto()
    BOUNCED_BACK = auto()
    SAFE_HANDS = auto()
    GOOD_SPORT = auto()
    TOP_FAN = auto()  # it was over before their first roll


class Award(NamedTuple):
    feat: Feat
    figure: int


_RECORDS = (Feat.BIGGEST_BANK, Feat.BRAVEST_ROLL, Feat.LONGEST_RUN, Feat.MOST_SIXES)  # nobody did better
_LEAST = {Feat.BRAVEST_ROLL: 10, Feat.LONGEST_RUN: 3, Feat.MOST_SIXES: 2, Feat.CLEAN_TROTTERS: 2}
_FAR_BEHIND, _NEARLY_THERE = 0.2, 0.15  # of the goal


def awards(events: Sequence[Event], people: Sequence[int]) -> dict[int, Award]:
    """By seat, for a finished game. People get different awards where they can."""
    figures = [_figures(events, seat) for seat in range(len(events[-1].after.scores))]
    deserved = {seat: list(_deserved(figures, seat)) for seat in people}
    given: dict[int, Award] = {}
    for seat in sorted(people, key=lambda seat: len(deserved[seat])):  # those with least to show go first
        taken = {award.feat for award in given.values()} | {Feat.GOOD_SPORT}  # that is a last resort
        given[seat] = next((award for award in deserved[seat] if award.feat not in taken), deserved[seat][0])
    return dict(sorted(given.items()))


def _deserved(figures: Sequence[dict[Feat, int]], seat: int) -> Iterator[Award]:
    for feat in Feat:
        figure = figures[seat][feat]
        is_bettered = feat in _RECORDS and any(other[feat] > figure for other in figures)
        if figure >= _LEAST.get(feat, 1) and not is_bettered:
            yield Award(feat, figure)


def _figures(events: Sequence[Event], seat: int) -> dict[Feat, int]:
    """How much of each feat a seat did, with 0 for none."""
    final = events[-1].after
    has_won, short = seat in final.winners, final.goal - final.scores[seat]
    own = [turn for turn in turns(events) if turn.seat == seat]
    moves = [event for turn in own for event in turn.events]
    rolls = [event for event in moves if isinstance(event, Rolled)]
    # Not from every event: with one die for all, banks on the same roll come one after another.
    standings = [turn.events[0].before.scores for turn in turns(events)]
    behind = max(max(scores) - scores[seat] for scores in standings)
    best_bank = max(map(_banked, moves), default=0)
    stakes = [at_risk(roll.before).usual.points(roll.before) for roll in rolls]
    runs = [sum(map(_scores, turn.events)) for turn in own]
    recoveries = [after.gain for before, after in pairwise(own) if before.gain <= 0]
    is_clean = all(_scores(roll) or roll.effect is Effect.KEEP for roll in rolls)
    return {
        Feat.COMEBACK: behind if has_won and behind >= _FAR_BEHIND * final.goal else 0,
        Feat.BIGGEST_BANK: best_bank,
        Feat.BRAVEST_ROLL: max(stakes, default=0),
        Feat.PHOTO_FINISH: short if own and not has_won and short <= _NEARLY_THERE * final.goal else 0,
        Feat.LONGEST_RUN: max(runs, default=0),
        Feat.MOST_SIXES: sum(roll.faces.count(6) for roll in rolls),
        Feat.BIG_FINISH: own[-1].gain if has_won else 0,
        Feat.CLEAN_TROTTERS: len(own) if is_clean and all(turn.gain > 0 for turn in own) else 0,
        Feat.BOUNCED_BACK: max(recoveries, default=0),
        Feat.SAFE_HANDS: best_bank,
        Feat.GOOD_SPORT: len(rolls),
        Feat.TOP_FAN: int(not rolls),
    }


def _banked(event: Event) -> int:
    """Where the round is played out, reaching the goal is a bank too."""
    before = event.before
    is_finish = isinstance(event, Rolled) and event.effect is Effect.FINISH
    if is_finish and before.variant.finish is Finish.ROUND:
        return event.after.scores[before.seat] - before.score
    return before.turn_total if event.move is Move.BANK else 0


def _scores(event: Event) -> bool:
    return isinstance(event, Rolled) and event.effect in (Effect.SCORE, Effect.FINISH)
