"""Shows the front scene: lays it out, has it painted and read aloud, and lets the screen come to rest."""

import time
from functools import partial

from pygame import Rect

from pig.ui.framework.drawing.renderer import Renderer
from pig.ui.framework.drawing.scenery import Scenery
from pig.ui.framework.easing import part
from pig.ui.framework.geometry import Point, pixels_per_unit
from pig.ui.framework.input.intents import Context
from pig.ui.framework.narrator import Narrator
from pig.ui.framework.notices import Notices
from pig.ui.framework.pages.page import Page, WidgetState
from pig.ui.framework.pages.reuse import Leftovers, Reuse
from pig.ui.framework.platform.window import Window
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services

_LIVELY_SECONDS = 4.5  # after anything happens, until the screen rests
_SETTLING_SECONDS = 0.8
_POINTER_SECONDS = 3.0
_PREWARM_UNTIL = 0.007  # seconds into a frame at 1080p. A larger window needs more, or would never get any.


class Presenter:
    def __init__(self, services: Services, window: Window, notices: Notices, scenery: Scenery) -> None:
        self._services, self._window = services, window
        self.notices = notices
        self.renderer = Renderer(window, scenery)
        self.narrator = Narrator(services)
        self.page: Page | None = None  # as last painted
        self.is_at_rest = False  # if so, the last frame is final until something happens
        self._leftovers = Leftovers()
        self._is_layout_stale = True
        self._time = 0.0  # for decoration
        self._quiet = 0.0  # seconds since anything happened
        self._pointer: Point | None = None
        self._pointer_quiet = 0.0

    # What it is told.

    def wake(self) -> None:
        """Something has happened that may change the picture."""
        self._quiet, self.is_at_rest, self._is_layout_stale = 0.0, False, True

    def repaint(self) -> None:
        """The window has lost its pixels."""
        self.is_at_rest, self._is_layout_stale = False, True
        self.renderer.repaint()

    def sweep_curtain(self) -> None:
        self.wake()
        self._leftovers.change_scene()
        self.renderer.change_scene(has_curtain=not self._services.is_motion_reduced)

    def introduce(self, scene: Scene) -> None:
        """A scene has come to the front."""
        scene.come_to_front()
        self.sweep_curtain()
        self._window.set_typing(scene.context is Context.TYPING)
        self.narrator.introduce(scene)

    def point_at(self, point: Point | None) -> None:
        self._pointer, self._pointer_quiet = point, 0.0
        self._quiet, self.is_at_rest = 0.0, False

    def to_units(self, point: Point) -> Point:
        x, y = self._window.to_pixels(point)
        scale = pixels_per_unit(self._window.surface.size)
        return x / scale, y / scale

    # Each frame.

    def show(self, scene: Scene, dt: float) -> None:
        self._update(scene, dt)
        self._window.follow(self._services.settings)
        if not self.is_at_rest:
            self._paint(scene)
        if self.page and not self.renderer.is_preparing:
            self.narrator.read_focus(scene, self.page)
            self._services.log.flush()  # only now can the player see what it tells of

    def freshen(self, scene: Scene) -> None:
        """A press works the controls that are on screen, unless another in this same frame changed them."""
        if self._is_layout_stale:
            self._lay_out(scene)

    def prewarm(self, frame_began: float) -> None:
        """Draw some coming art, if this frame has time for one more picture."""

        def blank_page() -> Page:
            state = WidgetState(is_reduced=self._services.is_motion_reduced)
            return Page(self.renderer.current_size(), state)

        deadline = frame_began + _PREWARM_UNTIL * max(1.0, min(self._window.surface.size) / 1080) ** 0.7
        if time.perf_counter() < deadline:
            self._services.prewarmer.work(blank_page, deadline)

    def _update(self, scene: Scene, dt: float) -> None:
        self._quiet += dt
        self._pointer_quiet += dt
        self._time += dt * self._liveliness
        self.renderer.update(dt)
        if self._pointer_quiet > _POINTER_SECONDS:
            self._pointer = None
        self._window.show_pointer(self._pointer is not None)
        if self.notices.update(dt):
            self.is_at_rest = False
        if scene.is_busy:
            self.wake()

    @property
    def _liveliness(self) -> float:
        if self._services.is_motion_reduced:
            return 0.0
        return 1 - part(self._quiet, _LIVELY_SECONDS - _SETTLING_SECONDS, _LIVELY_SECONDS)

    def _paint(self, scene: Scene) -> None:
        page = self.renderer.draw_in_time(partial(self._lay_out, scene))
        if page:
            if page.text_field:
                self._window.place_composing(Rect([round(side * page.scale) for side in page.text_field]))
            self.notices.compose(page)
            self.renderer.paint(page)
            self._services.prewarmer.follow(page.forecasts)
            self.page, self.is_at_rest = page, self._quiet >= _LIVELY_SECONDS

    def _lay_out(self, scene: Scene) -> Page:
        hovered = self.page.control_at(self._pointer) if self.page and self._pointer else None
        state = WidgetState(
            focus=scene.focus,
            hovered=hovered.id if hovered else "",
            sunk=scene.sunk,
            nudged=scene.nudged,
            nudge_progress=scene.nudge_progress,
            time=self._time,
            liveliness=self._liveliness,
            is_reduced=self._services.is_motion_reduced,
        )
        size = self.renderer.current_size()
        page = Page(size, state, reuse=Reuse(self._leftovers, spare_time=self.renderer.spare_time()))
        scene.compose(page)
        focusable = [control.id for control in page.focusable]
        if focusable and scene.focus not in focusable:  # its control has gone, or been disabled
            scene.focus = scene.default_focus if scene.default_focus in focusable else focusable[0]
            return self._lay_out(scene)
        scene.page, self._is_layout_stale = page.without_pictures(), False
        return page
