"""One visit to a kiosk, while it lasts."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from pig.match.ids import new_id
from pig.match.setup import Setup
from pig.storage.kiosk_days import DayTotals, EndedVisit


@dataclass(kw_only=True)
class Visit:
    """What has happened since a kiosk was woken, or since New game.

    Its moments are in seconds of the game's own time, so setting the clock cannot stretch or shrink it.
    """

    first_press: float
    last_press: float
    language: str  # the code of the one that it is in now
    day: date  # on which it began
    players: int = 0  # the most people in any one of its games
    games_begun: int = 0
    games_finished: int = 0

    def note_game_begun(self, setup: Setup) -> None:
        self.games_begun += 1
        self.players = max(self.players, len(setup.people))

    def ended(self) -> EndedVisit:
        """Return what the visit adds to its day. Any game that it has not finished is abandoned."""
        figures = Counter(
            visits=1,
            players=self.players,
            finished=self.games_finished,
            abandoned=self.games_begun - self.games_finished,
            seconds=round(self.last_press - self.first_press),
        )
        return EndedVisit(new_id(), DayTotals(self.day, figures, languages=Counter([self.language])))
