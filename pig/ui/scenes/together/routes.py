"""The ways in to one die for all."""

from dataclasses import dataclass

from pig.match.together import TogetherMatch
from pig.ui.framework.navigator import Route
from pig.ui.framework.scene import Scene
from pig.ui.shell.shell import Shell


@dataclass
class TogetherRoute(Route[Shell]):
    """A race in which everyone shares each roll."""

    name = "play"
    is_game = True

    match: TogetherMatch

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.together.together_play import TogetherPlay

        return TogetherPlay(shell.services, shell.navigator, shell.mode, shell.session, self.match)
