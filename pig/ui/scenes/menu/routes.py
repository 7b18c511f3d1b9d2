"""The ways in to the title, and to the choice of who plays what.

A route's `name` is what the event log calls its scene. Other programs read that, so a name such as "setup" or
"seat" stays when its screen changes.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pig.family.people import Person
from pig.match.prizes import Prize
from pig.match.setup import Seat
from pig.ui.framework.navigator import Route
from pig.ui.framework.pages.widgets import Link
from pig.ui.framework.scene import Scene
from pig.ui.scenes.menu.line import Line
from pig.ui.shell.shell import Shell


def _line(shell: Shell) -> Line:
    return Line(shell.home_session, shell.draft, shell.services.devices.claims)


class MenuRoute(Route[Shell]):
    """The title screen."""

    name = "menu"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.title import Title

        shell.draft.tour_race = None
        return Title(shell.services, shell.navigator, _line(shell), shell.starter)


class LineUpsRoute(Route[Shell]):
    """The other groups that have played lately, or have a game waiting."""

    name = "line-ups"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.line_ups import LineUps

        return LineUps(shell.services, shell.navigator, _line(shell))


@dataclass
class PickerRoute(Route[Shell]):
    """The one screen on which a player is chosen. It closes before it calls `choose`."""

    name = "setup"

    question: str
    choose: Callable[[Seat], object]
    current: Seat | None = None  # who has the place now
    racing: Sequence[Seat] = ()  # who has the other places
    may_swap: bool = False  # whether a person who is racing can be chosen
    is_for_saved_people: bool = False  # so no guests and no rivals
    offers_rivals: bool = True
    dresses_newcomers: bool = False  # whether someone new goes on to the dressing room
    only: Sequence[Seat] = ()  # the seats of `racing` to choose among, in place of the family and the rivals
    note: str = ""  # what to write under each of `only`
    links: Sequence[Link] = ()  # other things to do with the place

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.picker import Picker

        return Picker(shell.services, shell.navigator, shell.roster, self)


@dataclass
class DressingRoomRoute(Route[Shell]):
    """The dressing room, for the person with this id."""

    name = "seat"

    person: str
    pointing_at: Prize | None = None  # a prize to open on
    is_new: bool = False  # whether they have only just been named

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.dressing_room import DressingRoom

        return DressingRoom(
            shell.services,
            shell.navigator,
            shell.roster,
            self.person,
            pointing_at=self.pointing_at,
            is_new=self.is_new,
        )


class FreeText(NamedTuple):
    """Something other than a player's name, to be typed on the same keyboard."""

    title: str
    text: str  # as it is now
    longest: int
    objection: Callable[[str], str] = lambda text: ""  # gives the reason why some text will not do, if any


@dataclass
class NameRoute(Route[Shell]):
    """The keyboard on which someone is given a name. It closes before it calls `on_done`."""

    name = "name"

    on_done: Callable[[str], None]
    asker: Person | None = None  # who is being renamed, unless it is someone new
    free_text: FreeText | None = None  # if it is not a player's name that is wanted

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.name import NameEntry

        return NameEntry(shell.services, shell.navigator, shell.roster, self)


class VariantsRoute(Route[Shell]):
    """The choice of game: its variant, its goal, and how many wins take the cup."""

    name = "variants"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.variants import VariantPicker

        return VariantPicker(shell.services, shell.navigator, shell.draft)


class WaysRoute(Route[Shell]):
    """The choice of a way to play, each told in pictures."""

    name = "way-intro"

    def build(self, shell: Shell) -> Scene:
        from pig.ui.scenes.menu.ways import WayPicker

        return WayPicker(shell.services, shell.navigator, shell.draft, shell.starter)
