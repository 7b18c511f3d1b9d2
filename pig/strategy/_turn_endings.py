"""How a player's turns of Classic end, from every pair of scores. `duel` works from these.

A player has ten thousand turns in a game to 100, but only a few different *plans* for them: banking at 20 is
one plan, whatever the scores. So each plan is played forwards once, as if there were no goal, and every turn
that follows it shares the result. Each generator here yields often, as a pause in which to draw a frame.
"""

from collections.abc import Callable, Generator, Hashable
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from pig.rules.variant import FACES
from pig.strategy._sweep import Array
from pig.strategy.players import Player, limits
from pig.strategy.table import Table
from pig.strategy.wind_up import NO_LIMIT

Plan = TypeVar("Plan", bound=Hashable)
Whole = NDArray[np.int64]
Choices = NDArray[np.bool_]

_SCORING_FACES = FACES[1:]
_WALL = b"\1" * max(FACES)  # so many banks in a row that no roll can jump over them


class TurnEndings(NamedTuple):
    """The chance of each way that one player's turns can end, short of winning."""

    plan_at: Whole  # the plan's number, by [score, rival]
    banks: Array  # by [plan, turn total banked]
    pig_outs: Array  # by [plan, highest turn total that falls short of the goal]


def endings_by_limits(player: Player, goal: int) -> Generator[None, None, TurnEndings]:
    """Return the endings for any player but Hard. Its plan for a turn is its `Limits`."""
    plans, plan_at = yield from _number_plans(
        lambda score, rival: limits(player, score=score, rival=rival, goal=goal), goal
    )
    stops = np.array([np.arange(goal) >= plan.turn_total for plan in plans])
    most_rolls = np.array([plan.rolls for plan in plans])
    return (yield from _play_forwards(plan_at, stops, most_rolls))


def endings_of_hard(table: Table) -> Generator[None, None, TurnEndings]:
    """Return Hard's endings. Its plan for a turn is a byte for each turn total: 1 to bank, and 0 to roll."""
    choices = yield from _hards_choices(table)

    def plan_for(score: int, rival: int) -> bytes:
        # No turn gets past a wall. Forgetting what lies behind it lets many turns share a plan.
        whole_turn: bytes = choices[score, rival].tobytes()
        before, wall, _ = whole_turn.partition(_WALL)
        return (before + wall).ljust(table.goal, b"\0")

    plans, plan_at = yield from _number_plans(plan_for, table.goal)
    stops = np.frombuffer(b"".join(plans), np.bool_).reshape(len(plans), table.goal)
    most_rolls = np.full(len(plans), NO_LIMIT)
    return (yield from _play_forwards(plan_at, stops, most_rolls))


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


def _number_plans(
    plan_for: Callable[[int, int], Plan], goal: int
) -> Generator[None, None, tuple[list[Plan], Whole]]:
    """Return the different plans, and the place among them of the plan for each [score, rival]."""
    numbers: dict[Plan, int] = {}
    plan_at = np.empty((goal, goal), np.int64)
    for score in range(goal):
        plan_at[score] = [numbers.setdefault(plan_for(score, rival), len(numbers)) for rival in range(goal)]
        yield
    return list(numbers), plan_at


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
    return TurnEndings(plan_at, banks, pig_outs=rolls_from.cumsum(axis=1) / len(FACES))
