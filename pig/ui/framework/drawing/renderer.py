"""Puts canvases on the window, with a curtain between scenes to hide the drawing of new art."""

import math
import time
from collections.abc import Callable
from typing import TypeVar

from pig.ui.framework.drawing import cache
from pig.ui.framework.drawing.budget import OutOfTimeError, SpareTime, TimeBudget
from pig.ui.framework.drawing.canvas import Canvas
from pig.ui.framework.drawing.compositor import Compositor
from pig.ui.framework.drawing.scenery import Scenery
from pig.ui.framework.easing import ease_in_out
from pig.ui.framework.geometry import Size
from pig.ui.framework.platform.window import Window

C = TypeVar("C", bound=Canvas)

_CURTAIN_SECONDS = 0.3
_CURTAIN_IN_VIEW = 0.2  # how far it sweeps while it waits for the art
_SHARE_WITHIN_A_SCENE = 0.5  # of the time budget, since the frame must be painted too
_LONGEST_WAIT = 60  # frames; a slow machine then draws the rest in one go


class Renderer:
    """Decides when a canvas reaches the window, and how long a frame may spend on new art.

    The presenter calls it on each frame. A new scene usually needs more new art than one frame has time for.
    So the scene is laid out again and again, getting further each time, while the old one stays on the window
    and the curtain waits at its edge. Only a whole canvas is ever painted.
    """

    def __init__(self, window: Window, scenery: Scenery) -> None:
        self._window = window
        self._scenery = scenery
        self.time_budget = math.inf  # seconds a frame for drawing a new scene's art
        self.is_preparing = False  # whether that art is still being drawn
        self._frames_waited = 0
        self._has_painted_scene = False
        self._spare_time = SpareTime()
        self._size = window.surface.size
        self._compositor: Compositor | None = None  # None until something has been painted at this size
        self._curtain = 1.0  # how far it has swept

    def current_size(self) -> Size:
        """Return the window's size. If it has changed, the pictures drawn for the old one are dropped."""
        size = self._window.surface.size
        if size != self._size:
            cache.start_afresh(size)
            self._size = size
            self._compositor = None
            self._curtain = 1.0
            self._has_painted_scene = False
        return size

    def repaint(self) -> None:
        """Paint the whole of the next canvas, because the window has lost its pixels."""
        self._curtain = 1.0
        if self._compositor:
            self._compositor.start_over()

    def change_scene(self, *, has_curtain: bool) -> None:
        """Begin a new scene. It is prepared over several frames if there is an old one to show meanwhile."""
        self.repaint()
        self._has_painted_scene = False
        self._frames_waited = 0
        self.is_preparing = self._compositor is not None
        if self.is_preparing and has_curtain:
            self._curtain = 0.0

    def update(self, dt: float) -> None:
        self._curtain = min(1.0, self._curtain + dt / _CURTAIN_SECONDS)

    def draw_in_time(self, draw: Callable[[], C]) -> C | None:
        """Return the canvas that `draw` lays out, or None if a new scene's art needs another frame."""
        deadline = time.perf_counter() + self.time_budget if self.is_preparing else math.inf
        try:
            with TimeBudget(deadline):
                canvas = draw()
                self._scenery.behind(canvas)  # the backdrop is new art too
        except OutOfTimeError:
            self._wait_behind_curtain()
            return None
        self.is_preparing = False
        return canvas

    def spare_time(self) -> TimeBudget | None:
        """Return this frame's budget for new art within a scene, or None if no art may wait.

        None may on a scene's first frame, which has nothing older to show in its place.
        """
        if self.time_budget == math.inf or not self._has_painted_scene:
            return None
        return self._spare_time.until(time.perf_counter() + self.time_budget * _SHARE_WITHIN_A_SCENE)

    def paint(self, canvas: Canvas) -> None:
        self._has_painted_scene = True
        self._compositor = self._compositor or Compositor(self._size, self._scenery)
        changed = self._compositor.paint(self._window.surface, canvas, reveal=ease_in_out(self._curtain))
        if changed:
            self._window.flip(changed)

    def _wait_behind_curtain(self) -> None:
        self._frames_waited += 1
        self.is_preparing = self._frames_waited < _LONGEST_WAIT
        if self._compositor and self._curtain < 1:
            self._curtain = min(self._curtain, _CURTAIN_IN_VIEW)
            changed = self._compositor.bring_on_curtain(self._window.surface, ease_in_out(self._curtain))
            self._window.flip([changed])
