"""The set-up that is being chosen or played."""

from pig.family.seating import Change
from pig.match.setup import Setup
from pig.storage.settings import Settings


class Draft:
    """The set-up that the menus show and change, and that Play would start.

    It begins as the last one played, and is saved only when a game starts with it.
    """

    def __init__(self, settings: Settings) -> None:
        # The latest seats for three or more, played or not.
        self.group = settings.group.with_distinct_names().seats
        self.visiting: Setup | None = None  # a race of the Tour, which is shown until the next choice
        self.choose(settings.setup.with_distinct_names())

    @property
    def setup(self) -> Setup:
        return self.visiting or self._setup

    def choose(self, setup: Setup) -> None:
        self._setup = setup
        self.visiting = None
        if len(setup.seats) > 2:
            self.group = setup.seats

    def change(self, change: Change) -> None:
        """Apply a change in a person to both of the line-ups that are kept here."""
        self.group = change(Setup(self.group)).seats
        self.choose(change(self._setup))
