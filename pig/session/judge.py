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
    return game.setup.way is not Way.TOGETHER


class Judge:
    """A game that is not judged before Pig closes is judged after the next launch."""

    def __init__(self, history: HistoryFile, thinker: Thinker, spare_thinker: Thinker) -> None:
        self._history, self._thinker, self._spare = history, thinker, spare_thinker
        self._slices: Iterator[bool] = iter(())
        self._passed_over: set[str] = set()  # so that a game that cannot be judged is tried once a run

    def work(self) -> bool:
        """Do a slice. False if there is nothing to do just now."""
        has_worked = next(self._slices, None)
        if has_worked is not None:
            return has_worked
        waiting = (game for game in self._history.games if not game.is_judged and game.people)
        game = next((game for game in waiting if has_review(game) and game.id not in self._passed_over), None)
        if game:
            self._slices = self._judging(game)
        return game is not None

    def _judging(self, game: PastGame) -> Iterator[bool]:
        self._passed_over.add(game.id)
        table = yield from self._table(game.setup.table_key)
        if table is None:
            return
        steps: list[Step] = []
        try:
            for match in game.replaying():
                for step in judging(match.events[-1:], table):
                    steps += [step] if step else []
                    yield True
        except DamagedError as error:
            self._history.tell_unplayable(error)
            return
        review = Review(tuple(steps))
        skills = {seat: skill for seat in game.people if (skill := review.skill(seat)) is not None}
        self._history.judge(game.id, skills)
        self._passed_over.remove(game.id)

    def _table(self, key: TableKey) -> Generator[bool, None, Table | None]:
        """It waits its turn. None if someone who is looking at the screen then needed the solver."""
        while not (table := self._thinker.table(key) or self._spare.table(key)):
            if not (self._thinker.is_busy or self._spare.is_busy):
                self._spare.request(key)
                while self._spare.is_busy:
                    yield False
                return self._spare.table(key)
            yield False
        return table
