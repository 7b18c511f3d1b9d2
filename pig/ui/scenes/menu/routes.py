"""The ways in to the title, and the choice of who plays what."""

from collections.abc import Callable
from dataclasses import dataclass

from pig.family.people import Person
from pig.match.setup import Way
from pig.ui.framework.navigator import Route
from pig.ui.framework.scene import Scene
from pig.ui.shell.shell import Shell


class MenuRoute(Route[Shell]):
    """The title screen."""

    name = "menu"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.title import Title

        return Title(shell.services, shell.navigator, shell.session, shell.draft, shell.starter)


class PlayersRoute(Route[Shell]):
    """The line-up: who plays, in what order, and by which rules."""

    name = "setup"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.players import Players

        return Players(shell.services, shell.navigator, shell.draft, shell.roster, shell.starter)


@dataclass
class SeatRoute(Route[Shell]):
    """The dressing room for one seat of the line-up."""

    name = "seat"

    index: int

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.seat import SeatEditor

        return SeatEditor(shell.services, shell.navigator, shell.draft, shell.roster, self.index)


@dataclass
class NameRoute(Route[Shell]):
    """The keyboard on which someone is given a name."""

    name = "name"

    current: str
    on_done: Callable[[str], None]
    objection: Callable[[str], str]  # why a name will not do, or nothing
    heir: Callable[[str], Person | None] | None = None  # whom a name would join this player's results to

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.name import NameEntry

        return NameEntry(shell.services, shell.navigator, self)


class VariantsRoute(Route[Shell]):
    """The choice of a variant, or of a way for a whole room to play."""

    name = "variants"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.variants import VariantPicker

        return VariantPicker(shell.services, shell.navigator, shell.draft)


@dataclass
class WayIntroRoute(Route[Shell]):
    """The pictures that explain one die for all, or real dice."""

    name = "way-intro"

    way: Way

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.way_intro import WayIntro

        return WayIntro(shell.services, shell.navigator, shell.draft, shell.starter, self.way)
