"""The set-up that is being chosen or played."""

from pig.match.setup import Setup
from pig.storage.settings import Settings


class Draft:
    def __init__(self, settings: Settings) -> None:
        self.group = settings.group.seats  # the latest seats for three or more, played or not
        self.choose(settings.setup)

    @property
    def setup(self) -> Setup:
        return self._setup

    def choose(self, setup: Setup) -> None:
        self._setup = setup
        if len(setup.seats) > 2:
            self.group = setup.seats
