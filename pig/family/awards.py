"""An award for each person who did something worth telling in a game.

An award states a fact. It never calls anyone lucky, brave or wise: that is for the review, which has the odds
to go by and might say the opposite. Someone who did nothing notable gets none, since that beats a hollow one.
A little one is the exception: they cannot read it, and look only for a ticket with their own face.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from pig.match.scorecard import Turn, turns, went_wrong
from pig.rules.events import Event, Rolled, scoring_rolls
from pig.rules.position import Position
from pig.rules.variant import Effect


class Merit(Enum):
    """Something that a player can be praised for, from the most notable to the least."""

    # Beside each is what its figure counts.
    COMEBACK = auto()  # the most points that the winner was behind
    PHOTO_FINISH = auto()  # the points that a loser was short of the goal
    BIGGEST_TURN = auto()  # the points gained in one turn
    LONGEST_RUN = auto()  # the scoring rolls in one turn, whose points were kept
    BIG_FINISH = auto()  # the points in the winning turn
    CLEAN_TROTTERS = auto()  # the rolls in the game, if none went wrong
    BOUNCED_BACK = auto()  # the points in a turn straight after one that gained none
    BIG_TURN = auto()  # the points in their best turn, though another's was bigger
    # These are only for a little one who has no other.
    OWN_BEST = auto()  # the points in their best turn, however few
    GOOD_TRY = auto()  # the rolls in the game


class Award(NamedTuple):
    """A merit, and the figure that goes with it."""

    merit: Merit
    figure: int


_RECORDS = (Merit.BIGGEST_TURN, Merit.LONGEST_RUN)  # nobody did better
_LEAST = {  # the smallest figure that is worth an award, the most notable first
    Merit.COMEBACK: 15,
    Merit.PHOTO_FINISH: 1,
    Merit.BIGGEST_TURN: 15,
    Merit.LONGEST_RUN: 5,
    Merit.BIG_FINISH: 20,
    Merit.CLEAN_TROTTERS: 8,
    Merit.BOUNCED_BACK: 15,
    Merit.BIG_TURN: 20,
}
_FAR_BEHIND = 0.2  # of the goal
_NEARLY_THERE = 0.15  # of the way from a player's start to the goal


def awards(
    events: Sequence[Event], people: Sequence[int], *, little_ones: Sequence[int] = ()
) -> dict[int, Award]:
    """Return the awards for a finished game, by seat. People get different ones where they can."""
    figures = [_figures(events, seat) for seat in range(len(events[-1].after.scores))]
    deserved = {seat: list(_deserved(figures, seat)) for seat in people}
    deserving = [seat for seat in people if deserved[seat]]
    given: dict[int, Award] = {}
    for seat in sorted(deserving, key=lambda seat: len(deserved[seat])):  # those with least to show go first
        taken = {award.merit for award in given.values()}
        untaken = [award for award in deserved[seat] if award.merit not in taken]
        given[seat] = untaken[0] if untaken else deserved[seat][0]
    for seat in little_ones:
        merit = Merit.OWN_BEST if figures[seat][Merit.OWN_BEST] > 0 else Merit.GOOD_TRY
        if figure := figures[seat][merit]:
            given.setdefault(seat, Award(merit, figure))
    return dict(sorted(given.items()))


def _deserved(figures: Sequence[dict[Merit, int]], seat: int) -> Iterator[Award]:
    """Yield every award that would be true of this seat, the most notable first."""
    for merit, least in _LEAST.items():
        figure = figures[seat][merit]
        is_bettered = any(other[merit] > figure for other in figures)
        is_apt = is_bettered if merit is Merit.BIG_TURN else not (merit in _RECORDS and is_bettered)
        if figure >= least and is_apt:
            yield Award(merit, figure)


def _figures(events: Sequence[Event], seat: int) -> dict[Merit, int]:
    """Return how much of each merit a seat did, with 0 for none."""
    final = events[-1].after
    own = [turn for turn in turns(events) if turn.seat == seat]
    if not own:
        return dict.fromkeys(Merit, 0)
    has_won = seat in final.winners
    rolls = [event for turn in own for event in turn.events if isinstance(event, Rolled)]
    openings = [turn.events[0].before for turn in own]
    behind = max(opening.rival_score - opening.score for opening in openings)
    best_turn = max(turn.gain for turn in own)
    recoveries = [after.gain for before, after in pairwise(own) if before.gain <= 0]
    return {
        Merit.COMEBACK: behind if has_won and behind >= _FAR_BEHIND * final.goal else 0,
        Merit.PHOTO_FINISH: 0 if has_won else _narrowly_short(own[0], final),
        Merit.BIGGEST_TURN: best_turn,
        Merit.LONGEST_RUN: max(map(_run_kept, own)),
        Merit.BIG_FINISH: own[-1].gain if has_won else 0,
        Merit.CLEAN_TROTTERS: 0 if any(map(went_wrong, rolls)) else len(rolls),
        Merit.BOUNCED_BACK: max(recoveries, default=0),
        Merit.BIG_TURN: best_turn,
        Merit.OWN_BEST: best_turn,
        Merit.GOOD_TRY: len(rolls),
    }


def _narrowly_short(first_turn: Turn, final: Position) -> int:
    """Return how far short a player ended, or 0 unless their own play took them most of the way."""
    start = first_turn.events[0].before.score
    short = final.goal - final.scores[first_turn.seat]
    return short if short <= _NEARLY_THERE * (final.goal - start) else 0


def _run_kept(turn: Turn) -> int:
    """Return how many rolls made the points that a turn gained."""
    if turn.gain <= 0:
        return 0
    *earlier, last = turn.events
    ends_with_a_roll = isinstance(last, Rolled) and last.effect is Effect.FINISH
    return scoring_rolls(earlier) + ends_with_a_roll
