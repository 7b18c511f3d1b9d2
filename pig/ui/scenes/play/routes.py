"""The ways in to a game of turns."""

from dataclasses import dataclass

from pig.match.match import Match
from pig.rules.position import Position
from pig.ui.framework.navigator import Route
from pig.ui.framework.scene import Scene
from pig.ui.shell.shell import Shell


@dataclass
class PlayRoute(Route[Shell]):
    """A race in which the players take turns."""

    name = "play"
    is_game = True

    match: Match

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.play.play import Play

        return Play(shell.services, shell.navigator, shell.mode, shell.session, self.match)


@dataclass
class PauseRoute(Route[Shell]):
    """The pause of a race."""

    name = "pause"

    match: Match
    shown: Position  # the match itself may be a roll ahead
    message: str = ""

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.play.pause import Pause

        return Pause(
            shell.services,
            shell.navigator,
            shell.mode,
            self.match,
            starter=shell.starter,
            shown=self.shown,
            message=self.message,
        )
