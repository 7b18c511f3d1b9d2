"""From the front scene to pixels: composing, the curtain between scenes, and coming to rest."""

import math
import time
from contextlib import suppress

from pig.ui.art import cache
from pig.ui.basics.easing import ease_in_out, part
from pig.ui.basics.geometry import Point, pixels_per_unit
from pig.ui.kit.page import Page, WidgetState
from pig.ui.render.compositor import Compositor
from pig.ui.shell.notices import Notices
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage

_LIVELY_SECONDS = 4.5
_CURTAIN_SECONDS = 0.3
_CURTAIN_IN_VIEW = 0.2
_LONGEST_WAIT = 20  # frames for a new scene's art; a slow machine then draws the rest in one go
_POINTER_SECONDS = 3.0


class Renderer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.notices = Notices(stage)
        self.ration = math.inf  # seconds a frame for drawing a new scene's art
        self.is_preparing = False
        self._frames_waited = 0
        self._size = (0, 0)
        self._compositor: Compositor | None = None
        self._time = 0.0
        self._quiet = 0.0  # seconds since anything happened
        self._is_at_rest = False
        self._curtain = 1.0
        self._pointer: Point | None = None
        self._pointer_quiet = 0.0

    @property
    def is_at_rest(self) -> bool:
        """The last frame is final until something happens."""
        return self._is_at_rest

    def wake(self) -> None:
        self._quiet, self._is_at_rest = 0.0, False

    def repaint(self) -> None:
        """The window has lost its pixels."""
        self._is_at_rest, self._curtain = False, 1.0
        if self._compositor:
            self._compositor.start_over()

    def change_scene(self) -> None:
        self.repaint()
        self.wake()
        self.is_preparing, self._frames_waited = self._compositor is not None, 0
        if self._compositor and not self._stage.timing.is_reduced:
            self._curtain = 0.0

    def to_units(self, point: Point) -> Point:
        x, y = self._stage.window.to_pixels(point)
        scale = pixels_per_unit(self._stage.window.surface.size)
        return x / scale, y / scale

    def point_at(self, point: Point | None) -> None:
        self._pointer, self._pointer_quiet = point, 0.0

    def update(self, scene: Scene, dt: float) -> None:
        self._quiet += dt
        self._pointer_quiet += dt
        self._curtain = min(1.0, self._curtain + dt / _CURTAIN_SECONDS)
        self._time += dt * self._liveliness
        if self._pointer_quiet > _POINTER_SECONDS:
            self._pointer = None
        self._stage.window.show_pointer(self._pointer is not None)
        if self.notices.update(dt):
            self._is_at_rest = False
        if scene.is_busy:
            self.wake()

    @property
    def _liveliness(self) -> float:
        if self._stage.timing.is_reduced:
            return 0.0
        return 1 - part(self._quiet, _LIVELY_SECONDS - 0.8, _LIVELY_SECONDS)

    def compose(self, scene: Scene, hovered: str = "") -> Page:
        state = WidgetState(
            scene.focus,
            hovered,
            scene.sunk,
            scene.nudged,
            scene.nudge_progress,
            self._time,
            self._liveliness,
            self._stage.timing.is_reduced,
        )
        size = self._stage.window.surface.size
        if size != self._size:
            cache.start_afresh(size)
            self._size, self._compositor = size, None
            self.repaint()
        page = Page(size, state)
        scene.compose(page)
        focusable = [control.id for control in page.focusable]
        if focusable and scene.focus not in focusable:
            scene.focus = scene.default_focus if scene.default_focus in focusable else focusable[0]
            return self.compose(scene, hovered)
        return page

    def paint(self, scene: Scene, last: Page | None) -> Page | None:
        """Returns the page on screen, which is still the last one while a new scene's art is being drawn."""
        window = self._stage.window
        hovered = last.control_at(self._pointer) if last and self._pointer else None
        deadline = time.perf_counter() + self.ration if self.is_preparing else math.inf
        try:
            with cache.time_budget(deadline):
                page = self.compose(scene, hovered.id if hovered else "")
        except cache.OutOfTimeError:
            self._wait_behind_curtain()
            return last
        self.is_preparing = False
        self.notices.compose(page)
        self._compositor = self._compositor or Compositor(self._size)
        if self._compositor.paint(window.surface, page, ease_in_out(self._curtain)):
            window.flip()
        self._is_at_rest = self._quiet >= _LIVELY_SECONDS
        return page

    def _wait_behind_curtain(self) -> None:
        self._frames_waited += 1
        self.is_preparing = self._frames_waited < _LONGEST_WAIT
        if self._compositor and self._curtain < 1:
            self._curtain = min(self._curtain, _CURTAIN_IN_VIEW)
            self._compositor.bring_on_curtain(self._stage.window.surface, ease_in_out(self._curtain))
            self._stage.window.flip()

    def prepare_dim_backdrop(self) -> None:
        if self._compositor:
            self._compositor.backdrop(is_dim=True)

    def rehearse(self, deadline: float) -> None:
        """Draw what is about to be needed on a page that nobody sees, so that it is in the cache by then."""
        rehearsals = self._stage.rehearsals
        if rehearsals:
            with suppress(cache.OutOfTimeError), cache.time_budget(deadline):
                rehearsals[0](Page(self._size, WidgetState(is_reduced=self._stage.timing.is_reduced)))
                rehearsals.popleft()
