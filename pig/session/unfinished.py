"""The games that can be continued: one for each line-up, and one for each rosette being raced for."""

from collections.abc import Callable, Sequence

from pig.match.match import Match
from pig.match.prizes import Rosette
from pig.match.setup import Setup
from pig.storage.game import GameFile

MOST_UNFINISHED = 12


def _is_for(game: Match, setup: Setup, rosette: Rosette | None) -> bool:
    """Whether a game has the place that a new one with this set-up, for this rosette, would want."""
    is_same_stall = rosette is None or game.setup.variant is setup.variant
    return game.setup.line_up == setup.line_up and game.rosette is rosette and is_same_stall


def _has_progress(game: Match) -> bool:
    return game.has_progress


class UnfinishedGames:
    """The unfinished games with a person in them, and the file that holds each.

    A game stays in one file from its first move to its last, and the next of its series follows it there. So
    nothing ever moves between files, and no failed write or kill while one game is saved can touch another.
    A kiosk and a second copy of Pig are given no files, and keep their games only in memory.

    A line-up starts only one game at a time. It can still come to have several, when a game's players change.
    """

    def __init__(self, files: Sequence[GameFile] = (), *, most: int = MOST_UNFINISHED) -> None:
        self._most = most
        self._files = {game: file for file in files if (game := file.load())}
        self.games = sorted(self._files, key=lambda game: -self._files[game].played)  # the latest first
        self._played = max((file.played for file in files), default=0)  # the latest game's `played`
        spare = (file for file in files if file not in self._files.values())
        # One that exists, and yet gave no game, may be a newer Pig's or on an unplugged drive. It goes last.
        self._spare = sorted(spare, key=lambda file: file.exists)

    @property
    def latest(self) -> Match | None:
        return self.games[0] if self.games else None

    def of(self, setup: Setup, rosette: Rosette | None = None) -> Match | None:
        """Return the game that this set-up's players would continue, whatever its rules and their order.

        If they have several, it is the latest that has got anywhere.
        """
        return max(self._all_of(setup, rosette), key=_has_progress, default=None)

    def _all_of(self, setup: Setup, rosette: Rosette | None) -> list[Match]:
        return [game for game in self.games if _is_for(game, setup, rosette)]

    def in_the_way_of(self, setup: Setup, rosette: Rosette | None = None) -> Match | None:
        """Return the game that a new one would replace, if any.

        That is its players' own. If they have none and there is no room, it is the one that has waited
        longest. Either way, a game with nothing to lose goes before any other.
        """
        if not setup.people:
            return None
        if own := self._all_of(setup, rosette):
            return min(own, key=_has_progress)
        if len(self.games) < self._most:
            return None
        return min(reversed(self.games), key=_has_progress)

    def keep(self, game: Match, *, in_place_of: Match | None = None) -> None:
        """Save a game as the one that was played last."""
        if in_place_of:
            self._release(in_place_of)
        if game is not self.latest:
            self.games = [game, *(other for other in self.games if other is not game)]
            self._played += 1
        if game not in self._files and self._spare:
            self._files[game] = self._spare.pop(0)
        if file := self._files.get(game):
            file.played = self._played
        self.save_again(game)

    def save_again(self, game: Match) -> None:
        """Save a game without making it the latest."""
        if file := self._files.get(game):
            file.save(game)

    def drop(self, game: Match, *, deletes_if: Callable[[], bool] = lambda: True) -> None:
        """Forget a game. The writer's thread asks `deletes_if` before it deletes the file."""
        if file := self._release(game):
            file.delete(only_if=deletes_if)

    def _release(self, game: Match) -> GameFile | None:
        """Forget a game, and make its file the next to be used."""
        self.games = [other for other in self.games if other is not game]
        file = self._files.pop(game, None)
        if file:
            self._spare.insert(0, file)
        return file
