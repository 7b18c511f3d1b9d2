"""The set-up that is being chosen or played."""

from dataclasses import replace

from pig.family import seating
from pig.match.match import Match
from pig.match.setup import Setup
from pig.session.session import Session


class Draft:
    """The set-up that the title shows and changes, and that Play would start.

    It begins as the title was last left. Its people always have their present names and pigs, whatever has
    happened to them since it was chosen.

    A race of the Tour stands in for it while it is played, and is forgotten on the way back to the title.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self.tour_race: Setup | None = None
        self.has_new_rules = False  # the game or the way has been changed by hand since the last game began
        self.being_joined: Match | None = None  # the game that was waiting when someone pressed Join in
        self.turned_to = ""  # the id of the person last picked for the Tour or the trophies, if any
        self._dressed_for = session.people  # a new Family is made for each change to a person
        last = seating.dressed(session.people, session.settings.now.setup)
        unfinished = session.unfinished.of(last)
        self._setup = unfinished.setup if unfinished and unfinished.has_progress else last

    @property
    def setup(self) -> Setup:
        family = self._session.people
        if family is not self._dressed_for:
            self._dressed_for = family
            self._setup = seating.dressed(family, self._setup)
        return self.tour_race or self._setup

    def choose(self, setup: Setup) -> None:
        """Put a set-up on the title. The Tour and the trophies then open for its people."""
        self._dressed_for = self._session.people
        self._setup = seating.dressed(self._dressed_for, setup)
        self.tour_race = None
        self.turned_to = ""

    def change(self, setup: Setup) -> None:
        """Put a set-up on the title by hand, and keep it for the next launch though it is not played yet."""
        self.choose(setup)
        self._session.keep_title(self._setup)

    def choose_rules(self, setup: Setup) -> None:
        """Choose another game or way for the same players. It stays, whoever then comes or goes."""
        self.change(self.at_game(self.setup, rules=setup))
        self.has_new_rules = True

    def at_game(self, players: Setup, *, rules: Setup) -> Setup:
        """Return these players at another game. A head start that was cut to fit the old goal grows back."""
        seats = []
        for seat in players.seats:
            person = self._session.people.in_seat(seat)
            usual = person.head_start if person else 0
            is_at_limit = seat.head_start == players.goal - 1
            was_cut = is_at_limit and usual > seat.head_start
            seats.append(replace(seat, head_start=usual) if was_cut else seat)
        return players.with_seats(seats).with_rules_of(rules)
