"""How a scene asks for another. Requests wait until the press or update that made them is over."""

from abc import ABC, abstractmethod
from collections import deque
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:
    from pig.ui.framework.scene import Scene


Parts = TypeVar("Parts")


class Route(ABC, Generic[Parts]):
    """The way in to a scene: its name, what it is opened with, and how to build it.

    A scene opens another by giving a route to the navigator, so scenes never import each other. `Parts` is
    whatever the program builds its scenes from. A route picks out only the parts that its own scene needs.
    """

    name: ClassVar[str]  # what the event log calls the scene
    is_game: ClassVar[bool] = False  # whether `back_to_game` and `leave_game` stop here

    @abstractmethod
    def build(self, parts: Parts, /) -> "Scene":
        """Make the scene.

        Import its module in here. The scene imports routes in its turn, and the first screen should not have
        to wait for the code of all the others.
        """


AnyRoute = Route[Any]


class Go(NamedTuple):
    """A request to open a scene on top of the others."""

    route: AnyRoute


class Switch(NamedTuple):
    """A request to open a scene in place of all the others."""

    route: AnyRoute


class LeaveGame(NamedTuple):
    """A request to close a game and whatever is over it, and perhaps to open a scene in its place."""

    route: AnyRoute | None


class Request(Enum):
    """The requests that need no route."""

    BACK = auto()
    BACK_TO_GAME = auto()
    HOME = auto()
    CURTAIN = auto()


class Navigator:
    """Where a scene leaves its requests to open and close scenes.

    Nothing changes while the scene is still running its own code. The `SceneStack` carries the requests out,
    in order, once the press or the update that made them is over.
    """

    def __init__(self) -> None:
        self.requests: deque[Go | Switch | LeaveGame | Request] = deque()
        self.open_routes: list[AnyRoute] = []  # from the back to the front; the stack keeps it up to date
        self.has_quit = False

    def go(self, route: AnyRoute) -> None:
        """Open a scene on top of this one."""
        self.requests.append(Go(route))

    def switch(self, route: AnyRoute) -> None:
        """Open a scene instead of all that are open."""
        self.requests.append(Switch(route))

    def back(self) -> None:
        """Close this scene, and return to the one behind it or else go home."""
        self.requests.append(Request.BACK)

    def back_to_game(self) -> None:
        """Close whatever is open over the game."""
        self.requests.append(Request.BACK_TO_GAME)

    def leave_game(self, route: AnyRoute | None = None) -> None:
        """Close the game and whatever is over it, and open this route in its place if one is given."""
        self.requests.append(LeaveGame(route))

    def home(self) -> None:
        """Switch to the screen that everything leads back to."""
        self.requests.append(Request.HOME)

    def curtain(self) -> None:
        """Stay on this scene, but sweep the curtain over it because it is about to look quite different."""
        self.requests.append(Request.CURTAIN)

    def quit(self) -> None:
        self.has_quit = True
