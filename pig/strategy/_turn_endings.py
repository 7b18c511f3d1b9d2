"""How a player's turns of Classic end, from every pair of scores. `duel` works from these.

A player has ten thousand turns in a game to 100, but only a few different *plans* for them: banking at 20 is
one plan, whatever the scores. So each plan is played forwards once, as if there were no goal, and every turn
that follows it shares the result. Each generator here yields often, as a pause in which to draw a frame.
"""

from bisect import bisect_left
from collections.abc import Generator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pig.rules.variant import FACES
from pig.strategy._sweep import Array
from pig.strategy.players import Player, limits
from pig.strategy.table import Table
from pig.strategy.wind_up import NO_LIMIT, Limits

Whole = NDArray[np.int64]
Choices = NDArray[np.bool_]

_SCORING_FACES = FACES[1:]
_WALL = b"\1" * max(FACES)  # so many banks in a row that no roll can jump over them


class TurnEndings(NamedTuple):
    """The chance of each way that one player's turns can end, short of winning."""

    plan_at: Whole  # the plan's number, by [score, rival]
    banks: Array  # by [plan, turn total banked]
    pig_outs: Array  # by [score, rival]


def endings_by_limits(player: Player, goal: int) -> Generator[None, None, TurnEndings]:
    """Return the endings for any player but Hard. Its plan for a turn is its `Limits`."""
    numbers: dict[Limits, int] = {}
    plan_at = np.empty((goal, goal), np.int64)
    for gap in range(1 - goal, goal):
        for scores, plan in _limits_along(player, gap=gap, goal=goal):
            plan_at[scores, scores + gap] = numbers.setdefault(plan, len(numbers))
        yield
    stops = np.array([np.arange(goal) >= plan.turn_total for plan in numbers])
    most_rolls = np.array([plan.rolls for plan in numbers])
    return (yield from _play_forwards(plan_at, stops, most_rolls))


def _limits_along(player: Player, *, gap: int, goal: int) -> list[tuple[Whole, Limits]]:
    """Split the scores from which the rival can be `gap` points ahead into runs, each with its limits.

    While the gap stays the same, limits change at most once: when the goal is near enough for a dash or a
    chase. So a search for that place saves asking about every score.
    """

    def limits_from(score: int) -> Limits:
        return limits(player, score=score, rival=score + gap, goal=goal)

    low = max(0, -gap)
    high = min(goal, goal - gap)
    early = limits_from(low)
    late = limits_from(high - 1)
    if early == late:
        return [(np.arange(low, high), early)]
    change = bisect_left(range(high), True, lo=low, key=lambda score: limits_from(score) == late)
    return [(np.arange(low, change), early), (np.arange(change, high), late)]


def endings_of_hard(table: Table) -> Generator[None, None, TurnEndings]:
    """Return Hard's endings. Its plan for a turn is a byte for each turn total: 1 to bank, and 0 to roll."""
    goal = table.goal
    choices = yield from _hards_choices(table)
    numbers: dict[bytes, int] = {}
    plan_at = np.empty((goal, goal), np.int64)
    for score in range(goal):
        plans = (_up_to_a_wall(turn.tobytes()) for turn in choices[score])
        plan_at[score] = [numbers.setdefault(plan, len(numbers)) for plan in plans]
        yield
    stops = np.frombuffer(b"".join(numbers), np.bool_).reshape(len(numbers), goal)
    most_rolls = np.full(len(numbers), NO_LIMIT)
    return (yield from _play_forwards(plan_at, stops, most_rolls))


def _up_to_a_wall(plan: bytes) -> bytes:
    """Forget what lies behind a wall, since no turn gets past one. Many turns then share a plan."""
    before, wall, _ = plan.partition(_WALL)
    return (before + wall).ljust(len(plan), b"\0")


def _hards_choices(table: Table) -> Generator[None, None, Choices]:
    """Return whether Hard banks, by [score, rival, turn total].

    This is the sum that `best_turn` does for one turn, done for all at once: a turn at a time takes a second.
    """
    goal = table.goal
    (starts,) = table.starts
    ending_on = 1 - np.array(starts)[:goal, :goal].T  # the worth of passing the die, by [score, rival]
    choices = np.zeros((goal, goal, goal), np.bool_)
    above = [np.ones((goal, goal))] * max(FACES)  # the worths 1 to 6 points further on, by [score, rival]
    for reached in reversed(range(1, goal)):
        scores = np.arange(reached)  # those from which a turn can bank here
        scoring = sum(above[face - 1][:reached] for face in _SCORING_FACES)
        roll = (ending_on[:reached] + scoring) / len(FACES)
        bank = ending_on[reached]
        choices[scores, :, reached - scores] = bank > roll
        above = [np.maximum(roll, bank), *above[:-1]]
        yield
    return choices


def _play_forwards(plan_at: Whole, stops: Choices, most_rolls: Whole) -> Generator[None, None, TurnEndings]:
    """Follow the probability through every plan, one roll at a time.

    `stops` says where each plan banks, by [plan, turn total], and `most_rolls` after how many rolls it does.
    """
    banks = np.zeros(stops.shape)
    rolls_from = np.zeros(stops.shape)  # the chance that a roll is ever made from each turn total
    rolling = np.zeros(stops.shape)  # and that the next one is
    rolling[:, 0] = 1
    rolls = 0
    while rolling.any():
        rolls_from += rolling
        each_face = rolling / len(FACES)
        arriving = np.zeros(stops.shape)
        for face in _SCORING_FACES:
            arriving[:, face:] += each_face[:, :-face]
        rolls += 1
        has_rolled_enough = rolls >= most_rolls
        is_banked = stops | has_rolled_enough[:, np.newaxis]
        banks += arriving * is_banked
        rolling = arriving * ~is_banked
        yield
    # Any roll may be a pig-out, but a turn makes only those from totals that fall short of the goal.
    pig_outs_up_to = rolls_from.cumsum(axis=1) / len(FACES)
    highest_totals = np.arange(len(plan_at))[::-1, np.newaxis]  # by score
    return TurnEndings(plan_at, banks, pig_outs=pig_outs_up_to[plan_at, highest_totals])
