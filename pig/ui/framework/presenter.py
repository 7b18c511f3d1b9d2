"""Shows the front scene: lays it out, has it painted and read aloud, and lets the screen come to rest."""

import time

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
from pig.ui.framework.pages.stops import draw_stop
from pig.ui.framework.platform.window import Window
from pig.ui.framework.scanner import Scanner
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services

_LIVELY_SECONDS = 4.5  # after anything happens, until the screen rests
_SETTLING_SECONDS = 0.8  # the last of those, in which the decorations slow to a stop
_POINTER_SECONDS = 3.0  # until a pointer that has not moved is hidden

_PREWARM_UNTIL = 0.007  # seconds into a frame
_USUAL_WINDOW = 1080  # pixels on its shorter side. A larger one gets longer, or it would never get any time.
_PREWARM_GROWTH = 0.7  # the power of the window's size by which that time grows


class Presenter:
    """Turns the front scene into what the player sees and hears, once a frame.

    The app calls `show` last in each frame. The dispatcher and the scene stack tell it when something has
    happened. Decorations move for a few seconds after that, and then the screen is at rest: nothing is laid
    out or painted until the next thing happens, so a game that is left open costs next to nothing.
    """

    def __init__(self, services: Services, window: Window, notices: Notices, scenery: Scenery) -> None:
        self._services = services
        self._window = window
        self.notices = notices
        self.renderer = Renderer(window, scenery)
        self.narrator = Narrator(services)
        self.scanner = Scanner(services)
        self.page: Page | None = None  # as last painted
        self.is_at_rest = False  # if so, the last frame is final until something happens
        self._leftovers = Leftovers()
        self._is_layout_stale = True
        self._decoration_time = 0.0
        self._quiet_seconds = 0.0  # since anything happened
        self._pointer: Point | None = None  # None while it is hidden
        self._pointer_quiet_seconds = 0.0

    # What it is told.

    def wake(self) -> None:
        """Hear that something has happened that may change the picture."""
        self._end_rest()
        self._is_layout_stale = True

    def repaint(self) -> None:
        """Paint everything again, because the window has lost its pixels."""
        self.is_at_rest = False
        self._is_layout_stale = True
        self.renderer.repaint()

    def sweep_curtain(self) -> None:
        """Bring on the next picture as if it were a new scene, with time to draw its art."""
        self.wake()
        self._leftovers.change_scene()
        self.renderer.change_scene(has_curtain=not self._services.is_motion_reduced)

    def introduce(self, scene: Scene) -> None:
        """Start showing and speaking a scene that has come to the front."""
        scene.come_to_front()
        self.sweep_curtain()
        self._window.set_typing(scene.context is Context.TYPING)
        self.narrator.introduce(scene)
        self.scanner.change_scene()
        self.notices.change_scene()

    def point_at(self, point: Point | None) -> None:
        """Hear where the pointer now is, in layout units. None hides it."""
        self._pointer = point
        self._pointer_quiet_seconds = 0.0
        self._end_rest()

    @property
    def is_pointer_shown(self) -> bool:
        return self._pointer is not None

    def to_units(self, point: Point) -> Point:
        """Turn a point in one of the window's events into layout units."""
        x, y = self._window.to_pixels(point)
        scale = pixels_per_unit(self._window.surface.size)
        return x / scale, y / scale

    # Each frame.

    def show(self, scene: Scene, dt: float) -> None:
        """Move the decorations on, and paint and speak the scene as it now stands."""
        self._update(scene, dt)
        self._scan(scene, dt)
        self._window.follow(self._services.settings)
        if not self.is_at_rest:
            self._paint(scene)
        if self.page:
            self.narrator.read_focus(scene, self.scanner.label(scene, self.page))
            self._services.log.flush()  # only now can the player see what it tells of

    def freshen(self, scene: Scene) -> None:
        """Make the scene's controls ready for a press.

        They are the ones on screen, unless an earlier press in this same frame may have changed them.
        """
        if self._is_layout_stale:
            self._lay_out(scene)

    def prewarm(self, frame_began: float) -> None:
        """Draw some coming art, if this frame has time for one more picture."""
        largeness = max(1.0, min(self._window.surface.size) / _USUAL_WINDOW)
        deadline = frame_began + _PREWARM_UNTIL * largeness**_PREWARM_GROWTH
        if time.perf_counter() < deadline:
            self._services.prewarmer.work(self._unseen_page, deadline)

    def _unseen_page(self) -> Page:
        services = self._services
        state = WidgetState(is_reduced=services.is_motion_reduced, is_plain=services.settings.plain_look)
        return Page(self.renderer.current_size(), state)

    def _end_rest(self) -> None:
        self._quiet_seconds = 0.0
        self.is_at_rest = False

    def _update(self, scene: Scene, dt: float) -> None:
        self._quiet_seconds += dt
        self._pointer_quiet_seconds += dt
        self._decoration_time += dt * self._liveliness
        self.renderer.update(dt)
        if self._pointer_quiet_seconds > _POINTER_SECONDS:
            self._pointer = None
        self._window.show_pointer(self._pointer is not None)
        if self.notices.update(dt):
            self.is_at_rest = False
        if scene.is_busy:
            self.wake()

    def _scan(self, scene: Scene, dt: float) -> None:
        """Let the focus move by itself, once the player can see the scene."""
        if self.renderer.frames_painted and self.scanner.update(scene, dt):
            self.narrator.note_press()  # so that it reads the new stop
            self.wake()

    @property
    def _liveliness(self) -> float:
        if self._services.is_motion_reduced:
            return 0.0
        return 1 - part(self._quiet_seconds, _LIVELY_SECONDS - _SETTLING_SECONDS, _LIVELY_SECONDS)

    def _paint(self, scene: Scene) -> None:
        self.renderer.announce_scene()
        page = self._lay_out(scene)
        if page.text_field:
            self._window.place_composing(Rect([round(side * page.scale) for side in page.text_field]))
        if scene.held_arrow:
            draw_stop(page, scene.held_arrow)
        self.scanner.compose(page)
        self.notices.compose(page)
        self.renderer.paint(page)
        self._services.prewarmer.follow(page.forecasts)
        self.page = page
        self.is_at_rest = self._quiet_seconds >= _LIVELY_SECONDS

    def _lay_out(self, scene: Scene) -> Page:
        """Have the scene fill a new page, and make sure that its focus is on one of that page's controls."""
        size = self.renderer.current_size()
        reuse = Reuse(self._leftovers, spare_time=self.renderer.spare_time())
        page = Page(size, self._widget_state(scene), reuse=reuse)
        scene.compose(page)
        focusable = [control.id for control in page.focusable]
        if focusable and scene.focus not in focusable:  # its control has gone, or been disabled
            scene.focus = scene.default_focus if scene.default_focus in focusable else focusable[0]
            return self._lay_out(scene)
        scene.page = page.without_pictures()
        self._is_layout_stale = False
        return page

    def _widget_state(self, scene: Scene) -> WidgetState:
        hovered = self.page.control_at(self._pointer) if self.page and self._pointer else None
        return WidgetState(
            focus="" if self.scanner.hides_focus or scene.hides_focus else scene.focus,
            hovered=hovered.id if hovered else "",
            sunk=scene.sunk,
            nudged=scene.nudged,
            nudge_progress=scene.nudge_progress,
            time=self._decoration_time,
            liveliness=self._liveliness,
            is_reduced=self._services.is_motion_reduced,
            is_plain=self._services.settings.plain_look,
        )
