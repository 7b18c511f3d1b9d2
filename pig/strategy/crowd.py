"""Estimates the chances at a table of three or more. docs/mathematics.md has the method and its error."""

from collections.abc import Sequence

import numpy as np

from pig.rules.position import is_second_chance
from pig.rules.variant import Effect, State
from pig.strategy._planes import Array, Planes
from pig.strategy._standings import Standings


class Outlook:
    """Every seat's chance after each way that the mover's turn can end, as `Turn.endings` lists them."""

    def __init__(self, chances: Array) -> None:
        self._chances = chances

    @property
    def movers(self) -> list[float]:
        chances: list[float] = self._chances[0].tolist()
        return chances

    def after(self, endings: Sequence[float]) -> list[float]:
        """Every seat's chance, from the mover on, if the endings are as likely as this."""
        chances: list[float] = (self._chances @ endings).tolist()
        return chances


class Crowd:
    def __init__(self, planes: Planes, starts: Array) -> None:
        self._planes = planes
        self._goal = planes.goal
        self._standings = Standings(starts)

    def outlook(self, scores: Sequence[int], turns_left: int) -> Outlook:
        """The scores start with the mover's, and `turns_left` counts this round's, the mover's included."""
        goal, standings = self._goal, self._standings
        score, *rivals = (min(score, goal) for score in scores)
        chances = np.zeros((len(scores), goal + 2))
        from_next = [*range(1, len(scores)), 0]
        chances[from_next, goal] = standings.finishing([*rivals, goal], turns_left - 1)
        if max(rivals) == goal:
            chances[from_next, :goal] = standings.finishing([*rivals, 0], turns_left - 1)[:, None]
            chances[:, goal + 1] = standings.finishing([0, *rivals], turns_left)
            return Outlook(chances)
        ends = np.array([0, *range(score, goal)])
        after = self._after_next_turn(rivals, ends, turns_left - 1 or len(scores))
        chances[0, ends], chances[1:, ends] = after[-1], after[:-1]
        if Effect.RESTART in self._planes.endings:
            chances[:, goal + 1] = standings.racing([0, *rivals], turns_left)
        return Outlook(chances)

    def _after_next_turn(self, rivals: Sequence[int], movers: np.ndarray, turns_left: int) -> Array:
        """Chances by [seat from the next][mover's score], when the next seat plays its turn for itself."""
        planes, goal, standings = self._planes, self._goal, self._standings
        score, *others = rivals
        seats = len(rivals) + 1
        ends = np.array([0, *range(score, goal)])[:, None]
        # Once its turn is over, the next seat comes last in the order.
        ending_on = standings.racing([*others, movers, ends], turns_left - 1 or seats).swapaxes(0, 1)
        pig_out = ending_on[1]
        stack = np.zeros((planes.height, seats, len(movers)))
        for ending, plane in planes.endings.items():
            if ending is Effect.FINISH:
                stack[plane] = standings.finishing([*others, movers, goal], turns_left - 1)
            elif ending is Effect.RESTART:
                stack[plane] = np.roll(standings.racing([0, *others, movers], turns_left), -1, axis=0)
            else:
                stack[plane] = ending_on[0] if ending is Effect.WIPE else pig_out
        flat_stack = stack.reshape(planes.height, -1)
        for reached in reversed(range(score, goal)):
            for state, weights, sources, target in planes.sums_at(reached):
                flat_stack[target] = weights.dot(flat_stack[sources])
                if is_second_chance(state):
                    stop = pig_out
                elif reached > score:
                    stop = ending_on[1 + reached - score]
                else:
                    continue  # an empty turn total cannot be banked
                best = stack[target]
                np.copyto(best, stop, where=stop[-1] > best[-1])
        start: Array = stack[planes.plane(State.ORDINARY, score)]
        return np.roll(start, 1, axis=0)
