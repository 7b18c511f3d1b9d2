"""The set-up that is being chosen or played."""

from dataclasses import replace

from pig.family import seating
from pig.match.setup import Setup
from pig.session.session import Session


class Draft:
    """The set-up that the title shows and changes, and that Play would start.

    It begins as the last one played, and is saved only when a game starts with it. Its people always have
    their present names and pigs, whatever has happened to them since it was chosen.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self.visiting: Setup | None = None  # a race of the Tour, which is shown until the next choice
        self.has_own_rules = False  # the game or the way has been changed by hand since the last game began
        self.looked_at = ""  # the id of whom the Tour or the trophies were turned to since the last choice
        self._dressed_for = session.people
        last = seating.dressed(session.people, session.settings.now.setup)
        waiting = session.unfinished.of(last)
        self._setup = waiting.setup if waiting and waiting.has_progress else last

    @property
    def setup(self) -> Setup:
        family = self._session.people
        if family is not self._dressed_for:
            self._dressed_for = family
            self._setup = seating.dressed(family, self._setup)
        return self.visiting or self._setup

    def choose(self, setup: Setup) -> None:
        self._dressed_for = self._session.people
        self._setup = seating.dressed(self._dressed_for, setup)
        self.visiting = None
        self.looked_at = ""

    def choose_rules(self, setup: Setup) -> None:
        """Choose another game or way for the same players. It stays, whoever then comes or goes."""
        self.choose(self.at_game(self.setup, rules=setup))
        self.has_own_rules = True

    def at_game(self, players: Setup, *, rules: Setup) -> Setup:
        """Return these players at another game. A head start that was cut to fit the old goal grows back."""
        seats = []
        for seat in players.seats:
            person = self._session.people.in_seat(seat)
            usual = person.head_start if person else 0
            was_cut = usual > seat.head_start == players.goal - 1
            seats.append(replace(seat, head_start=usual) if was_cut else seat)
        return players.with_seats(seats).with_rules_of(rules)
