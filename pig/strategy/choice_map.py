"""Where perfect play rolls and where it stops, for every score and turn total against one rival's score."""

from itertools import groupby
from typing import NamedTuple

from pig.rules.position import Position
from pig.rules.registry import CLASSIC
from pig.rules.variant import Effect, Finish, State, Throw, Variant, every_throw
from pig.strategy.table import Odds, Table, TableKey

_CELLS_A_SLICE = 300  # a cell is one turn total at one score


class Spot(NamedTuple):
    """A two-player position as the mover sees it: what `pig odds` is given."""

    variant: Variant
    goal: int
    score: int
    rival: int  # the rival's score
    turn_total: int
    state: State = State.ORDINARY
    is_last: bool = False  # in the round

    @property
    def table_key(self) -> TableKey:
        return TableKey(self.variant, self.goal)

    @property
    def plays_out_round(self) -> bool:
        """Whether the round is played out after someone reaches the goal."""
        return self.variant.finish is Finish.ROUND

    @property
    def rival_scores(self) -> range:
        """The scores that the rival can have. Where the round is played out, they include the goal."""
        return range(self.goal + 1 if self.plays_out_round else self.goal)

    @property
    def turn_totals(self) -> list[int]:
        """The turn totals short of the goal, leaving out those that are less than any one throw scores."""
        least = min(
            sum(faces)
            for faces in every_throw(self.variant.dice)
            if self.variant.rows[State.ORDINARY, Throw.of(faces)][0] is Effect.SCORE
        )
        return [0, *range(least, self.goal - self.score)]

    @property
    def position(self) -> Position:
        """The spot as a position, with the mover in seat 0."""
        return Position(
            self.variant,
            self.goal,
            scores=(self.score, self.rival),
            turn_total=self.turn_total,
            state=self.state,
            turns_played=1 if self.is_last else 0,
        )

    def odds(self, table: Table) -> Odds:
        return table.odds(self.score, self.rival, self.turn_total, self.state, self.is_last)

    def with_goal(self, goal: int) -> "Spot":
        """Return the spot that is as far through a game to another goal."""

        def scaled(points: int) -> int:
            return round(points * goal / self.goal)

        return self._replace(
            goal=goal, score=scaled(self.score), rival=scaled(self.rival), turn_total=scaled(self.turn_total)
        )

    def within_rules(self) -> "Spot":
        """Return the nearest spot that its variant and goal allow."""
        score = max(0, min(self.score, self.goal - 1))
        rival = max(0, min(self.rival, self.rival_scores[-1]))
        totals = self._replace(score=score).turn_totals
        return self._replace(
            score=score,
            rival=rival,
            turn_total=min(totals, key=lambda total: abs(total - self.turn_total)),
            state=self.state if self.state in self.variant.states else State.ORDINARY,
            is_last=self.plays_out_round and (self.is_last or rival == self.goal),
        )


CLASSIC_OVERHANGS = (
    Spot(CLASSIC, goal=100, score=41, rival=49, turn_total=27),
    Spot(CLASSIC, goal=100, score=53, rival=30, turn_total=20),
    Spot(CLASSIC, goal=100, score=8, rival=74, turn_total=41),
)


class Stretch(NamedTuple):
    """Turn totals in a row that have the same best move."""

    totals: range
    rolls: bool


Column = tuple[Stretch, ...]
"""One score's stretches, from a turn total of 0 up to the goal. Empty until it has been worked out."""


def overhangs(column: Column) -> list[Stretch]:
    """Return the stretches where perfect play rolls, though it would stop with less and with more."""
    return [stretch for stretch in column[1:-1] if stretch.rolls]


class ChoiceMap:
    """The best move at every score and turn total, against the rival of one spot.

    The odds board draws `columns`. A whole map takes too long for one frame, so the board calls `work` until
    the map `is_done`, and the columns fill in from the spot's own score outwards. When the player moves the
    spot, `follow` marks what must be worked out again.
    """

    def __init__(self, spot: Spot) -> None:
        self._spot = spot
        self.columns: list[Column] = [()] * spot.goal  # by score
        self._to_do = dict.fromkeys(range(spot.goal), 0)  # by score: how many changes it is behind

    @property
    def is_done(self) -> bool:
        return not self._to_do

    def follow(self, spot: Spot) -> None:
        """Move to another spot, and queue the columns again if the map depends on what changed.

        If only the rival's score changes, each column stays until it is replaced, so the map does not blink.
        """
        # Another score or turn total is only another place on the same map.
        moved = self._spot._replace(score=spot.score, turn_total=spot.turn_total)
        self._spot = spot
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

    def _place_in_queue(self, score: int) -> tuple[bool, int, int]:
        """Rank a column: the spot's first, then the stalest.

        Taking the stalest next means that the whole map keeps moving while an arrow is held.
        """
        distance = abs(score - self._spot.score)
        return distance > 0, -self._to_do[score], distance

    def _column(self, table: Table, score: int) -> Column:
        spot = self._spot
        stretches = []

        def rolls(turn_total: int) -> bool:
            return table.odds(score, spot.rival, turn_total, spot.state, spot.is_last).rolls

        for is_rolling, alike in groupby(range(spot.goal - score), rolls):
            totals = list(alike)
            stretches.append(Stretch(range(totals[0], totals[-1] + 1), is_rolling))
        return tuple(stretches)
