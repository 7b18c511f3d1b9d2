"""The ways in to the end of a game or a match."""

from collections.abc import Callable
from dataclasses import dataclass

from pig.match.match import Match
from pig.match.series import Series
from pig.match.setup import Setup
from pig.ui.framework.navigator import Route
from pig.ui.framework.scene import Scene
from pig.ui.shell.shell import Shell


@dataclass
class ResultRoute(Route[Shell]):
    """The celebration after a game."""

    name = "result"

    match: Match

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.result.result import ResultScene

        return ResultScene(
            shell.services,
            shell.navigator,
            shell.mode,
            self.match,
            starter=shell.starter,
            session=shell.session,
        )


@dataclass
class CeremonyRoute(Route[Shell]):
    """The giving of the cup to a match's champion."""

    name = "ceremony"

    setup: Setup
    series: Series
    rematch: Callable[[], object]  # starts a new match between the same players

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.result.ceremony import Ceremony

        return Ceremony(shell.services, shell.navigator, self, home_label=shell.mode.home_label)
