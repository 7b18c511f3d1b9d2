"""The open scenes. It carries out the navigator's requests."""

import math
from collections import deque
from typing import Generic

from pig.ui.framework.navigator import Go, LeaveGame, Navigator, Parts, Request, Route, Switch
from pig.ui.framework.presenter import Presenter
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services

_MOST_CHANGES = 3  # in a second; each is half a flash, and its curtain adds more


class SceneStack(Generic[Parts]):
    """The open scenes, from the back to the front. Only the front one is updated, shown or given presses.

    It builds each scene from its route, tells the event log whenever another comes to the front, and has the
    presenter introduce it.
    """

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        presenter: Presenter,
        *,
        parts: Parts,
        home: Route[Parts],
    ) -> None:
        self._services = services
        self._navigator = navigator
        self._presenter = presenter
        self._parts = parts
        self._home = home
        self.routes = navigator.open_routes
        self.scenes: list[Scene] = []
        self._changed_at = deque([-math.inf], maxlen=_MOST_CHANGES)

    @property
    def front(self) -> Scene:
        return self.scenes[-1]

    @property
    def _game_depth(self) -> int:
        """How many scenes lie behind the game: none, unless it was opened over others."""
        return next((depth for depth, route in enumerate(self.routes) if route.is_game), 0)

    @property
    def is_flickering(self) -> bool:
        """Whether screens have come and gone so fast that one more could make the window flash."""
        return self._services.devices.now - self._changed_at[0] < 1

    def follow_requests(self) -> None:
        """Carry out all that the navigator has been asked, including what the new scenes ask in turn."""
        while self._navigator.requests:
            match self._navigator.requests.popleft():
                case Go(route):
                    self._open(route, keeping=len(self.scenes))
                case Switch(route):
                    self._open(route, keeping=0)
                case Request.BACK if len(self.scenes) > 1:
                    self._close_front()
                case Request.BACK | Request.HOME:
                    self._open(self._home, keeping=0)
                case Request.BACK_TO_GAME:
                    while len(self.scenes) > self._game_depth + 1:
                        self._close_front()
                case LeaveGame(None):
                    above = self._game_depth + 1
                    del self.routes[above:]
                    del self.scenes[above:]
                    self._close_front()
                case LeaveGame(route) if route:
                    self._open(route, keeping=self._game_depth)
                case Request.CURTAIN:
                    self._presenter.sweep_curtain()

    def _open(self, route: Route[Parts], keeping: int) -> None:
        self._leave_for(route)
        scene = route.build(self._parts)
        self.routes[keeping:] = [route]
        self.scenes[keeping:] = [scene]
        self._presenter.introduce(scene)

    def _close_front(self) -> None:
        self.routes.pop()
        self.scenes.pop()
        self.show_front_again()

    def show_front_again(self) -> None:
        """Bring back the front scene, now that whatever covered it has gone."""
        self._leave_for(self.routes[-1])
        self._presenter.introduce(self.front)

    def _leave_for(self, route: Route[Parts]) -> None:
        """End the last scene's speech and log the next, before building it lets it log and speak too."""
        self._changed_at.append(self._services.devices.now)
        self._services.speaker.hush()
        self._services.log.add({"event": "scene", "name": route.name})
