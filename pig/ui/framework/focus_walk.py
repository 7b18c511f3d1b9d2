"""A focus that walks from control to control by itself, so that one button can pick any of them."""

from collections.abc import Sequence

from pig.ui.framework.scene import Click, Scene

_SECONDS_AT_A_STOP = 2.0


class FocusWalk:
    """Takes a scene's focus round some of its controls, and names each aloud.

    The scene calls `update` each frame. The walk ends for good once anything else has moved the focus.
    """

    def __init__(self, scene: Scene, stops: Sequence[str]) -> None:
        """Begin at the control that has the focus now. With fewer than two stops there is no walk."""
        self._scene = scene
        self._stops = stops
        self._stop = scene.focus
        self._seconds_at_stop = 0.0
        is_needed = not scene.services.settings.one_switch  # whose scanner goes everywhere already
        self.is_walking = is_needed and len(stops) > 1 and scene.focus in stops

    def update(self, dt: float) -> None:
        scene = self._scene
        if scene.focus != self._stop:
            self.is_walking = False
        if scene.services.speaker.is_speaking:  # it waits until a name has been heard
            self._seconds_at_stop = 0.0
        else:
            self._seconds_at_stop += dt
        if self.is_walking and self._seconds_at_stop > _SECONDS_AT_A_STOP:
            self._step()

    def _step(self) -> None:
        scene = self._scene
        following = (self._stops.index(self._stop) + 1) % len(self._stops)
        self._stop = self._stops[following]
        self._seconds_at_stop = 0.0
        scene.focus = self._stop
        scene.services.sound(Click.TICK)
        if control := scene.page.control(self._stop):
            scene.services.say(control.label)
