"""All that differs between playing at home and on a kiosk. `kiosk.mode` has the other half."""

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
    def spoken(self) -> str: ...

    def share(self, page: Page, box: Box) -> tuple[Box, Box]:
        """Its own part of the box, and the podium's."""

    def draw(self, page: Page, box: Box) -> None: ...


class Mode(Protocol):
    home: AnyRoute
    help: AnyRoute
    menu_context: Context
    shortcuts: Collection[Intent]  # those that work
    shows_notices: bool
    stays_in_front: bool  # whether the window comes back when hidden, and counts as watched without the focus
    has_only_two_buttons: bool  # whether Roll and Bank may be all that there is to press, whatever they send

    @property
    def home_label(self) -> str: ...

    def open_first_scene(self) -> None: ...

    def close_window(self) -> None:
        """Answer a request to close the window."""

    def offers(self, route: AnyRoute) -> bool:
        """Whether a scene may have a button that leads there."""

    def admits(self, press: Press, front: Scene) -> bool:
        """Called for every press. A scene never hears of one that is refused."""

    def update(self, front: Scene, dt: float) -> None: ...

    def takeaway(self, finished: Match) -> Takeaway | None: ...

    def cannot_recover(self, error: Exception) -> None:
        """Errors keep coming, though the game has gone back to its first screen after each."""
