"""All that differs between playing at home and on a kiosk."""

from collections.abc import Collection
from typing import Protocol

from pig.match.match import Match
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Context, Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import AnyRoute
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene


class Takeaway(Protocol):
    """Something for the result screen to show in place of its awards."""

    @property
    def spoken(self) -> str:
        """What speech says for it."""

    def share(self, page: Page, box: Box) -> tuple[Box, Box]:
        """Divide the box into the takeaway's own part and the podium's."""

    def draw(self, page: Page, box: Box) -> None: ...


class Mode(Protocol):
    """How the interface behaves where it is being played.

    No code outside the kiosk's folder asks whether this is a kiosk. It asks the mode the question that it
    really has. `scenes/menu/mode.py` answers for home, and `scenes/kiosk/mode.py` for a kiosk.
    """

    home: AnyRoute  # the screen that everything leads back to
    help: AnyRoute
    menu_context: Context  # how presses are read on a screen that is a menu
    shortcuts: Collection[Intent]  # those of help, mute and full screen that work
    shows_notices: bool
    stays_in_front: bool  # whether the window comes back when hidden, and counts as watched without the focus
    has_only_two_buttons: bool  # whether Roll and Bank may be all that there is to press, whatever they send

    @property
    def home_label(self) -> str:
        """The word on a button that leaves a game for the home screen."""

    @property
    def way_to_languages(self) -> AnyRoute | None:
        """The way from a pause to the languages, where there is a choice and no Settings to make it in."""

    @property
    def hints_height(self) -> float:
        """The room needed to show what Roll and Bank do on a menu, or 0 if nobody needs telling."""

    def draw_hints(self, page: Page, box: Box) -> None: ...

    def open_first_scene(self) -> None:
        """Ask the navigator for whatever the program should open on."""

    def close_window(self) -> None:
        """Answer a request to close the window."""

    def offers(self, route: AnyRoute) -> bool:
        """Whether a scene may have a button that leads along this route."""

    def admits(self, press: Press, front: Scene) -> bool:
        """Whether the front scene should hear of this press. Every press is put to the mode first."""

    def update(self, front: Scene, dt: float) -> None:
        """Act on time passing, once a frame."""

    def takeaway(self, finished: Match) -> Takeaway | None:
        """Return what this game's result should show in place of its awards, if anything."""

    def cannot_recover(self, error: Exception) -> None:
        """Deal with errors that keep coming, though the game has gone back to its first screen after each."""
