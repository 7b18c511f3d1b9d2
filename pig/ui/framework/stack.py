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
    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        presenter: Presenter,
        *,
        parts: Parts,
        home: Route[Parts],
    ) -> None:
        self._services, self._navigator, self._presenter = services, navigator, presenter
        self._parts = parts
        self._home = home
        self.routes = navigator.open_routes
        self.scenes: list[Scene] = []
        self._changed_at = deque([-math.inf], maxlen=_MOST_CHANGES)

    @property
    def front(self) -> Scene:
        return self.scenes[-1]

    @property
    def _game(self) -> int:
        """Where the game is: at the very back, unless it is a practice game over a review."""
        return next((depth for depth, route in enumerate(self.routes) if route.is_game), 0)

    @property
    def is_flickering(self) -> bool:
        """Whether screens have come and gone so fast that one more could make the window flash."""
        return self._services.devices.now - self._changed_at[0] < 1

    def follow_requests(self) -> None:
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
                    while len(self.scenes) > self._game + 1:
                        self._close_front()
                case LeaveGame(None):
                    above = self._game + 1
                    del self.routes[above:], self.scenes[above:]
                    self._close_front()
                case LeaveGame(route) if route:
                    self._open(route, keeping=self._game)
                case Request.CURTAIN:
                    self._presenter.sweep_curtain()

    def _open(self, route: Route[Parts], keeping: int) -> None:
        self._leave_for(route)
        scene = route.build(self._parts)
        self.routes[keeping:], self.scenes[keeping:] = [route], [scene]
        self._presenter.introduce(scene)

    def _close_front(self) -> None:
        del self.routes[-1], self.scenes[-1]
        self._leave_for(self.routes[-1])
        self._presenter.introduce(self.front)

    def _leave_for(self, route: Route[Parts]) -> None:
        """Called before a scene is built, because it may log and speak as it is."""
        self._changed_at.append(self._services.devices.now)
        self._services.speaker.hush()
        self._services.log.add({"event": "scene", "name": route.name})
