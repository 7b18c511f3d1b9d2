"""Where perfect play rolls and where it stops, for every score and turn total against one rival's score."""

from itertools import groupby
from typing import NamedTuple

from pig.rules.position import Position
from pig.rules.registry import CLASSIC
from pig.rules.variant import Finish, State, Variant
from pig.strategy.table import Odds, Table, TableKey

_CELLS_A_SLICE = 300
_NEIGHBOURS = 3


class Spot(NamedTuple):
    """A two-player position as the mover sees it: what `pig odds` is given."""

    variant: Variant
    goal: int
    score: int
    rival: int
    turn_total: int
    state: State = State.ORDINARY
    is_last: bool = False  # in the round

    @property
    def table_key(self) -> TableKey:
        return TableKey(self.variant, self.goal)

    @property
    def plays_out_round(self) -> bool:
        return self.variant.finish is Finish.ROUND

    @property
    def rival_scores(self) -> range:
        """Where the round is played out, the rival may have reached the goal."""
        return range(self.goal + self.plays_out_round)

    @property
    def position(self) -> Position:
        scores = self.score, self.rival
        return Position(self.variant, self.goal, scores, 0, self.turn_total, self.state, int(self.is_last))

    def odds(self, table: Table) -> Odds:
        return table.odds(self.score, self.rival, self.turn_total, self.state, self.is_last)

    def with_goal(self, goal: int) -> "Spot":
        """As far through a longer or a shorter game."""
        score, rival, total = (
            round(each * goal / self.goal) for each in (self.score, self.rival, self.turn_total)
        )
        return self._replace(goal=goal, score=score, rival=rival, turn_total=total)

    def within_rules(self) -> "Spot":
        """The nearest spot that its variant and goal allow."""
        score = max(0, min(self.score, self.goal - 1))
        rival = max(0, min(self.rival, self.rival_scores[-1]))
        return self._replace(
            score=score,
            rival=rival,
            turn_total=max(0, min(self.turn_total, self.goal - 1 - score)),
            state=self.state if self.state in self.variant.states else State.ORDINARY,
            is_last=self.plays_out_round and (self.is_last or rival == self.goal),
        )


CLASSIC_OVERHANGS = (
    Spot(CLASSIC, 100, 41, 49, 27),
    Spot(CLASSIC, 100, 53, 30, 20),
    Spot(CLASSIC, 100, 8, 74, 41),
)


class Run(NamedTuple):
    """Turn totals in a row that have the same best move."""

    totals: range
    rolls: bool


Column = tuple[Run, ...]
"""One score's runs, from a turn total of 0 up to the goal. Empty until it has been worked out."""


def rolls_at(column: Column, turn_total: int) -> bool | None:
    return next((run.rolls for run in column if turn_total in run.totals), None)


def overhangs(column: Column) -> list[Run]:
    """Where perfect play rolls, though it would stop with less and with more."""
    return [run for run in column[1:-1] if run.rolls]


class ChoiceMap:
    """It is worked out a slice at a time, from the spot's own score outwards."""

    def __init__(self, spot: Spot) -> None:
        self._spot = spot
        self.columns: list[Column] = [()] * spot.goal  # by score
        self._to_do = dict.fromkeys(range(spot.goal), 0)  # by score: how many changes it is behind

    @property
    def is_done(self) -> bool:
        return not self._to_do

    def follow(self, spot: Spot) -> None:
        """If only the rival's score changes, each column stays until its turn, so the map does not blink."""
        old, self._spot = self._spot, spot
        moved = old._replace(score=spot.score, turn_total=spot.turn_total)
        if moved != spot:
            self._to_do = {score: self._to_do.get(score, 0) + 1 for score in range(spot.goal)}
        if moved._replace(rival=spot.rival) != spot:
            self.columns = [()] * spot.goal

    def work(self, table: Table, enough: int = _CELLS_A_SLICE) -> None:
        """Work out whole columns, until there have been `enough` cells."""
        cells = 0
        while self._to_do and cells < enough:
            score = min(self._to_do, key=self._place_in_queue)
            del self._to_do[score]
            self.columns[score] = self._column(table, score)
            cells += self._spot.goal - score

    def _place_in_queue(self, score: int) -> tuple[int, int, int]:
        """The spot and its neighbours, then the stalest, so that a held arrow moves the whole map."""
        distance = abs(score - self._spot.score)
        return min(distance, _NEIGHBOURS + 1), -self._to_do[score], distance

    def _column(self, table: Table, score: int) -> Column:
        spot, runs = self._spot, []

        def rolls(turn_total: int) -> bool:
            return table.odds(score, spot.rival, turn_total, spot.state, spot.is_last).rolls

        for is_rolling, alike in groupby(range(spot.goal - score), rolls):
            totals = list(alike)
            runs.append(Run(range(totals[0], totals[-1] + 1), is_rolling))
        return tuple(runs)
