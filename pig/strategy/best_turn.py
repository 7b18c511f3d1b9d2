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
        """Whether rolling is best. An exact tie counts as a roll."""
        return self.stop is None or self.roll >= self.stop

    def best_move(self, position: Position) -> Move:
        """Return the better move in the position that these odds are for."""
        stop = position.stop
        return Move.ROLL if self.rolls or stop is None else stop

    @property
    def value(self) -> float:
        """The mover's chance of winning after the better move."""
        return self.roll if self.stop is None else max(self.roll, self.stop)


class BestTurn:
    """The worth of rolling and of stopping at every point of one turn, from one banked score.

    A *worth* is the mover's chance of winning the game. Given the worth of each way that the turn can end,
    the rest follows in one pass, because the turn total only rises. Just short of the goal every scoring roll
    ends the turn. One point lower, a roll leads to an ending or to the total just worked out, and so on down
    to 0. At each total the mover takes the better of rolling and stopping.

    `Table` makes one of these for a turn when it is first asked about it. After that, `odds` is a look-up.
    """

    def __init__(
        self, levels: Sequence[Sequence[Equation]], score: int, ending_on: Sequence[float], restart: float
    ) -> None:
        """Work out the worth of rolling and of stopping, from the highest turn total down.

        `levels` has the equations at each number of points below the goal. `ending_on[points]` is the worth
        of passing the dice with that score, up to the goal, and `restart` that of starting again from 0.
        """
        self._levels = levels
        self._score = score
        goal = len(levels)
        totals = goal - score  # how many turn totals fall short of the goal
        worths = [*ending_on, restart]
        endings = {ending: worths[place] for ending, place in self._places().items()}
        # All from here on is by turn total. What is kept is in arrays, which take less memory than lists.
        banking = array("d", [_NOT_ALLOWED, *ending_on[score + 1 : goal]])
        giving_up = array("d", [ending_on[score]]) * totals
        choices = {}  # by state: the worths of rolling, and those of stopping
        for equation in levels[score]:
            stops = giving_up if is_second_chance(equation.state) else banking
            choices[equation.state] = array("d", [0.0]) * totals, stops
        self._choices = choices
        best = {state: [0.0] * totals for state in choices}
        for total in reversed(range(totals)):
            for state, goes_on, ends, repeats in levels[score + total]:
                roll = 0.0
                for probability, points, following in goes_on:
                    roll += probability * best[following][total + points]
                for probability, ending in ends:
                    roll += probability * endings[ending]
                rolls, stops = choices[state]
                # Someone who rolls here will roll again after a throw that changes nothing.
                value = max(roll / (1 - repeats), stops[total])
                best[state][total] = value
                rolls[total] = roll + repeats * value

    def odds(self, turn_total: int, state: State) -> Odds:
        """Return the worth of each choice at this point of the turn."""
        rolls, stops = self._choices[state]
        stop = stops[turn_total]
        return Odds(rolls[turn_total], None if stop == _NOT_ALLOWED else stop)

    def endings(self, turn_total: int, state: State) -> list[float]:
        """Return how likely the turn is to end on each score from here, if it is played best.

        The list is by score, up to the goal, and has one more place for a restart. It is found by following
        the probability forwards, from this turn total up.
        """
        goal = len(self._levels)
        places = self._places()
        endings = [0.0] * (goal + 2)
        arrivals = {(turn_total, state): 1.0}  # the chance of getting to each point of the turn
        for total in range(turn_total, goal - self._score):
            for now, goes_on, ends, repeats in reversed(self._levels[self._score + total]):
                chance = arrivals.pop((total, now), 0.0)
                if not chance:
                    continue
                if not self.odds(total, now).rolls:
                    banked = 0 if is_second_chance(now) else total
                    endings[self._score + banked] += chance
                    continue
                chance /= 1 - repeats
                for probability, points, following in goes_on:
                    there = total + points, following
                    arrivals[there] = arrivals.get(there, 0.0) + chance * probability
                for probability, ending in ends:
                    endings[places[ending]] += chance * probability
        return endings

    def _places(self) -> dict[Effect, int]:
        """Return where each effect that ends the turn comes in a list of endings."""
        goal = len(self._levels)
        return {Effect.WIPE: 0, Effect.PIG_OUT: self._score, Effect.FINISH: goal, Effect.RESTART: goal + 1}
