"""Puts canvases on the window, with a curtain between scenes."""

import math
import time

from pig.ui.framework.drawing import cache
from pig.ui.framework.drawing.budget import SpareTime, TimeBudget
from pig.ui.framework.drawing.canvas import Canvas
from pig.ui.framework.drawing.compositor import Compositor
from pig.ui.framework.drawing.scenery import Scenery
from pig.ui.framework.geometry import Size
from pig.ui.framework.platform.window import Window

# The curtain gathers speed. If it were quicker, or started at full speed, going in and out would flash.
CURTAIN_SECONDS = 0.25
_CURTAIN_POWER = 1.5
_FRAME_SECONDS = 1 / 60


class Renderer:
    """Decides when a canvas reaches the window, and how long a frame may spend on new art.

    The presenter calls it on each frame. A new scene's art is drawn in one go, which is the quickest way to
    open it. So that the press is answered at once, the curtain is first shown at the edge of the old scene.
    After that first frame, new art is rationed so that whatever moves does so smoothly.
    """

    def __init__(self, window: Window, scenery: Scenery) -> None:
        self._window = window
        self._scenery = scenery
        self.time_budget = math.inf  # seconds a frame for new art within a scene
        self.frames_painted = 0  # of this scene, at this size
        self._spare_time = SpareTime()
        self._size = window.surface.size
        self._compositor: Compositor | None = None  # None until something has been painted at this size
        self._curtain = 1.0  # how far through its sweep it is

    def current_size(self) -> Size:
        """Return the window's size. If it has changed, the pictures drawn for the old one are dropped."""
        size = self._window.surface.size
        if size != self._size:
            cache.start_afresh(size)
            self._size = size
            self._compositor = None
            self._curtain = 1.0
            self.frames_painted = 0
        return size

    def repaint(self) -> None:
        """Paint the whole of the next canvas, because the window has lost its pixels."""
        self._curtain = 1.0
        if self._compositor:
            self._compositor.start_over()

    def change_scene(self, *, has_curtain: bool) -> None:
        """Begin a new scene. The curtain needs an old one to sweep across."""
        cache.change_scene()
        self.repaint()
        self.frames_painted = 0
        if self._compositor and has_curtain:
            self._curtain = 0.0

    def update(self, dt: float) -> None:
        if self.frames_painted == 1 and self._is_on_real_clock:
            dt = min(dt, _FRAME_SECONDS)  # or the curtain would jump by as long as the art took to draw
        self._curtain = min(1.0, self._curtain + dt / CURTAIN_SECONDS)

    def announce_scene(self) -> None:
        """Show the curtain at the window's edge, if a new scene is about to be drawn."""
        self.current_size()
        if self._compositor and self._curtain < 1 and not self.frames_painted:
            self._window.flip([self._compositor.bring_on_curtain(self._window.surface, self._reveal)])

    def spare_time(self) -> TimeBudget | None:
        """Return this frame's budget for new art within a scene, or None if no art may wait.

        None may on a scene's first frame, which has nothing older to show in its place.
        """
        if not (self._is_on_real_clock and self.frames_painted):
            return None
        return self._spare_time.until(time.perf_counter() + self.time_budget)

    def paint(self, canvas: Canvas) -> None:
        self.frames_painted += 1
        self._compositor = self._compositor or Compositor(self._size, self._scenery)
        changed = self._compositor.paint(self._window.surface, canvas, reveal=self._reveal)
        if changed:
            self._window.flip(changed)

    @property
    def _reveal(self) -> float:
        """How far across the window the curtain is."""
        return math.pow(self._curtain, _CURTAIN_POWER)

    @property
    def _is_on_real_clock(self) -> bool:
        return self.time_budget != math.inf
