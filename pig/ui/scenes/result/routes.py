"""The way in to the end of a game."""

from dataclasses import dataclass

from pig.match.match import Match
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
