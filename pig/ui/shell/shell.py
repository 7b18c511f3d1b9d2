"""The parts of the running game, from which routes build their scenes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from pig.session.desktop import DesktopSession
from pig.session.session import Session
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.platform.window import Window
from pig.ui.framework.services import Services
from pig.ui.shell.draft import Draft
from pig.ui.shell.mode import Mode
from pig.ui.shell.roster import Roster
from pig.ui.shell.starter import GameStarter


@dataclass(frozen=True, kw_only=True)
class Shell:
    """Everything that lasts for a whole run and that some scene needs.

    The app makes one, and each route is given it when its scene is to be built. No scene is given the whole
    of it, so a scene's constructor tells a reader all that the scene can reach.
    """

    services: Services
    navigator: Navigator
    session: Session
    draft: Draft
    starter: GameStarter
    mode: Mode
    window: Window
    preview_kiosk: Callable[[], None]  # puts a kiosk in front of everything, until that is left

    @property
    def home_session(self) -> DesktopSession:
        """The session, for a scene that exists only at home."""
        assert isinstance(self.session, DesktopSession), "a kiosk offers no way to the saved people"
        return self.session

    @cached_property
    def roster(self) -> Roster:
        """The saved people, who exist only at home."""
        return Roster(self.home_session, self.draft)

    @cached_property
    def puzzle_chance(self) -> Random:
        """The chance that picks puzzles. It is not the dice's, so that a seeded game keeps its faces."""
        return Random(self.session.options.seed)
