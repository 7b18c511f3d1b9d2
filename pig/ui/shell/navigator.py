"""How a scene asks for another. Requests wait until the press or update that made them is over."""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from pig.ui.shell.routes import Route


class Go(NamedTuple):
    route: Route


class Switch(NamedTuple):
    route: Route


class LeaveGame(NamedTuple):
    route: Route | None


class Request(Enum):
    BACK = auto()
    BACK_TO_GAME = auto()
    HOME = auto()
    CURTAIN = auto()


class Navigator:
    def __init__(self) -> None:
        self.requests: deque[Go | Switch | LeaveGame | Request] = deque()
        self.has_quit = False

    def go(self, route: Route) -> None:
        """Open a scene on top of this one."""
        self.requests.append(Go(route))

    def switch(self, route: Route) -> None:
        """Open a scene instead of all that are open."""
        self.requests.append(Switch(route))

    def back(self) -> None:
        self.requests.append(Request.BACK)

    def back_to_game(self) -> None:
        """Close whatever is open over the game."""
        self.requests.append(Request.BACK_TO_GAME)

    def leave_game(self, route: Route | None = None) -> None:
        """Close a practice game and whatever is over it, and open this route in its place if one is given."""
        self.requests.append(LeaveGame(route))

    def home(self) -> None:
        """Switch to the title screen, or to a kiosk's attract loop."""
        self.requests.append(Request.HOME)

    def curtain(self) -> None:
        """Stay on this scene, but sweep the curtain over it because it is about to look quite different."""
        self.requests.append(Request.CURTAIN)

    def quit(self) -> None:
        self.has_quit = True
