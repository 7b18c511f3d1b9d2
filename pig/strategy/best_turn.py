"""One turn played as well as it can be, given what each way of ending it is worth."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from pig.rules.position import Move, Position, is_second_chance
from pig.rules.variant import Effect, State
from pig.strategy.turn import Equation

_NOT_ALLOWED = -1.0  # worse than any chance


class Odds(NamedTuple):
    """The mover's chance of winning after each choice."""

    roll: float
    stop: float | None  # bank, or give up when a 1 is pending; None where that is not allowed

    @property
    def rolls(self) -> bool:
        """Whether rolling is best."""
        return self.stop is None or self.roll >= self.stop

    def best_move(self, position: Position) -> Move:
        stop = None if self.rolls else position.stop
        return stop or Move.ROLL

    @property
    def value(self) -> float:
        return self.roll if self.stop is None else max(self.roll, self.stop)


class Turn:
    def __init__(
        self, levels: Sequence[Sequence[Equation]], score: int, ending_on: Sequence[float], restart: float
    ) -> None:
        """Work out the worth of rolling and of stopping, from the highest turn total down.

        `levels` has the equations at each number of points below the goal. `ending_on[points]` is the worth
        of passing the dice with that score, up to the goal, and `restart` that of starting again from 0.
        """
        self._levels, self._score = levels, score
        goal = len(levels)
        totals = goal - score
        worths = [*ending_on, restart]
        endings = {ending: worths[place] for ending, place in self._places().items()}
        banking = array("d", [_NOT_ALLOWED, *ending_on[score + 1 : goal]])
        giving_up = array("d", [ending_on[score]]) * totals
        self._choices = choices = {
            state: (array("d", [0.0]) * totals, giving_up if is_second_chance(state) else banking)
            for state, *_ in levels[score]
        }
        best = {state: [0.0] * totals for state in choices}
        for total in reversed(range(totals)):
            for state, goes_on, ends, repeats in levels[score + total]:
                roll = 0.0
                for probability, points, following in goes_on:
                    roll += probability * best[following][total + points]
                for probability, ending in ends:
                    roll += probability * endings[ending]
                rolls, stops = choices[state]
                best[state][total] = value = max(roll / (1 - repeats), stops[total])
                rolls[total] = roll + repeats * value

    def odds(self, turn_total: int, state: State) -> Odds:
        rolls, stops = self._choices[state]
        stop = stops[turn_total]
        return Odds(rolls[turn_total], None if stop == _NOT_ALLOWED else stop)

    def endings(self, turn_total: int, state: State) -> list[float]:
        """How likely the turn is to end on each score from here, up to the goal, and then in a restart."""
        goal, places = len(self._levels), self._places()
        endings = [0.0] * (goal + 2)
        arrivals = {(turn_total, state): 1.0}
        for total in range(turn_total, goal - self._score):
            for now, goes_on, ends, repeats in reversed(self._levels[self._score + total]):
                chance = arrivals.pop((total, now), 0.0)
                if not chance:
                    continue
                if not self.odds(total, now).rolls:
                    endings[self._score + (0 if is_second_chance(now) else total)] += chance
                    continue
                chance /= 1 - repeats
                for probability, points, following in goes_on:
                    there = total + points, following
                    arrivals[there] = arrivals.get(there, 0.0) + chance * probability
                for probability, ending in ends:
                    endings[places[ending]] += chance * probability
        return endings

    def _places(self) -> dict[Effect, int]:
        """Where each roll that ends the turn comes in a list of endings."""
        goal = len(self._levels)
        return {Effect.WIPE: 0, Effect.PIG_OUT: self._score, Effect.FINISH: goal, Effect.RESTART: goal + 1}
