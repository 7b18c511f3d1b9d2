"""From the front scene to pixels: composing, the curtain between scenes, and coming to rest."""

from pig.ui.art import cache
from pig.ui.compositor import Compositor
from pig.ui.easing import ease_in_out, part
from pig.ui.geometry import Point, pixels_per_unit
from pig.ui.notices import Notices
from pig.ui.page import Feel, Page
from pig.ui.scene import Scene
from pig.ui.stage import Stage

_LIVELY_SECONDS = 4.5
_CURTAIN_SECONDS = 0.3
_POINTER_SECONDS = 3.0


class Screen:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.notices = Notices(stage)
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
        feel = Feel(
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
        page = Page(size, feel)
        scene.compose(page)
        focusable = [control.id for control in page.focusable]
        if focusable and scene.focus not in focusable:
            scene.focus = scene.default_focus if scene.default_focus in focusable else focusable[0]
            return self.compose(scene, hovered)
        return page

    def paint(self, scene: Scene, last: Page | None) -> Page:
        hovered = last.control_at(self._pointer) if last and self._pointer else None
        page = self.compose(scene, hovered.id if hovered else "")
        self.notices.compose(page)
        self._compositor = self._compositor or Compositor(self._size)
        if self._compositor.paint(self._stage.window.surface, page, ease_in_out(self._curtain)):
            self._stage.window.flip()
        self._is_at_rest = self._quiet >= _LIVELY_SECONDS
        return page
