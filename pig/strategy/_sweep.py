"""Works out thousands of turns side by side. This is where the solver spends its time."""

from collections.abc import Generator, Sequence

import numpy as np

from pig.rules.position import is_second_chance
from pig.rules.variant import Effect, State
from pig.strategy._planes import Array, Planes

_LEVELS_A_STEP = 3


def play_turns(
    planes: Planes, ending_on: Array, restart: Array, scores: int, nudges: Sequence[float]
) -> Generator[None, None, list[Array]]:
    """The worth of the best-played turn, by [score][rival], for each score below `scores`.

    `ending_on[points, rival]` is the worth of passing the dice with that score, and `restart[rival]`
    that of starting again from 0. There is one answer for each nudge to the worth of a pig-out.
    """
    ending_on = np.ascontiguousarray(np.tile(ending_on, len(nudges)))
    pig_out = ending_on[:scores] + np.repeat(nudges, len(restart))
    worths = {
        Effect.PIG_OUT: pig_out,
        Effect.WIPE: ending_on[0],
        Effect.RESTART: np.tile(restart, len(nudges)),
        Effect.FINISH: ending_on[planes.goal],
    }
    stack = np.zeros((planes.height, *pig_out.shape))
    for ending, plane in planes.endings.items():
        stack[plane] = worths[ending]
    roll = np.empty(pig_out.shape)
    flat_stack, flat_roll = stack.reshape(planes.height, -1), roll.reshape(-1)
    yield

    for reached in reversed(range(planes.goal)):
        # Only turns from a score up to `reached` pass through this level.
        rows = min(reached + 1, scores)
        cells = rows * roll.shape[1]
        for state, weights, sources, target in planes.sums_at(reached):
            np.matmul(weights, flat_stack[sources, :cells], out=flat_roll[:cells])
            if is_second_chance(state):
                np.maximum(roll[:rows], pig_out[:rows], out=stack[target, :rows])
                continue
            np.maximum(roll[:rows], ending_on[reached], out=stack[target, :rows])
            if reached < scores:
                stack[target, reached] = roll[reached]  # an empty turn total cannot be banked
        if reached % _LEVELS_A_STEP == 0:
            yield

    # Row n was last written at level n, where its turn starts.
    start_planes = [planes.plane(State.ORDINARY, score) for score in range(scores)]
    return np.hsplit(stack[start_planes, np.arange(scores)], len(nudges))
