"""Works out each person's skill in their past games, in spare time, whether or not they ask for a review."""

from collections.abc import Generator, Iterator

from pig.match.setup import Way
from pig.storage.damage import DamagedError
from pig.storage.history import HistoryFile
from pig.storage.past_games import PastGame
from pig.strategy.review import Review, Step, judging
from pig.strategy.table import Table, TableKey
from pig.strategy.thinker import Thinker


def has_review(game: PastGame) -> bool:
    """Whether a game's choices can be judged. The solver has no odds for one die for all."""
    return game.setup.way is not Way.TOGETHER


class Judge:
    """Goes through the history's unjudged games, the oldest first, and credits each person's skill.

    The desktop's session calls `work` on the main thread, in what is left of a frame. The judge keeps nothing
    of its own on disk: a game that is not judged before Pig closes is judged after the next launch.
    """

    def __init__(self, history: HistoryFile, thinker: Thinker, spare_thinker: Thinker) -> None:
        self._history = history
        self._thinker = thinker
        self._spare = spare_thinker
        self._slices: Iterator[bool] = iter(())
        self._passed_over: set[str] = set()  # so that a game that cannot be judged is tried once a run

    def work(self) -> bool:
        """Do a slice of judging. Return False if there is nothing to do just now."""
        has_worked = next(self._slices, None)
        if has_worked is not None:
            return has_worked
        for game in self._history.games:
            if self._needs_judging(game):
                self._slices = self._judging(game)
                return True
        return False

    def _needs_judging(self, game: PastGame) -> bool:
        if game.is_judged or not game.people:
            return False
        return has_review(game) and game.id not in self._passed_over

    def _judging(self, game: PastGame) -> Iterator[bool]:
        """Judge one game. Yield True after each slice of work, and False while waiting for the solver."""
        self._passed_over.add(game.id)
        table = yield from self._table(game.setup.table_key)
        if table is None:
            return
        steps: list[Step] = []
        try:
            for match in game.rebuilding():
                for step in judging(match.events[-1:], table, guided=game.setup.little_ones):
                    if step:
                        steps.append(step)
                    yield True
        except DamagedError as error:
            self._history.tell_unplayable(error)
            return
        review = Review(tuple(steps))
        skills = {seat: skill for seat in game.people if (skill := review.skill(seat)) is not None}
        self._history.judge(game.id, skills)
        self._passed_over.remove(game.id)

    def _table(self, key: TableKey) -> Generator[bool, None, Table | None]:
        """Find a solved table, or wait until both thinkers are idle and have the spare one solve it.

        Return None if something on screen took the spare thinker over before it was done.
        """
        while True:
            if table := self._thinker.table(key) or self._spare.table(key):
                return table
            if not (self._thinker.is_busy or self._spare.is_busy):
                break
            yield False
        self._spare.request(key)
        while self._spare.is_busy:
            yield False
        return self._spare.table(key)
