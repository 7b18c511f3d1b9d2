"""The real window."""

import os
from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

import pygame
from pygame import Rect, Surface

from pig.i18n import pgettext
from pig.storage.settings import Settings, WindowPlace
from pig.system.terminal import stderr_hidden
from pig.ui.framework.geometry import Point, Size
from pig.ui.framework.platform import placement, sdl

_SETTLING_SECONDS = 0.4
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the game drops such a click itself, alike on every system
    "SDL_IME_SHOW_UI": "1",
    "SDL_RENDER_VSYNC": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # or SIGTERM would look just like the close button
}
_LOCKED_HINTS = {
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_WINDOWS_NO_CLOSE_ON_ALT_F4": "1",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
}


class NoDisplayError(Exception):
    pass


def _title() -> str:
    # Translators: keep the name Pig, which the logo shows. You may add your language's name for the game.
    return pgettext("window title", "Pig")


class WindowChange(TypedDict, total=False):
    """New values for the settings that follow what the player does to the window."""

    fullscreen: bool
    window: WindowPlace


class Window:
    def __init__(self, settings: Settings, size: Size | None, is_locked: bool, is_remembered: bool) -> None:
        """A locked window stays open, and keeps its size, the keyboard and the screen, as a kiosk needs.

        A remembered one opens where it was left, and reports where it is moved to.
        """
        self._is_locked, self._is_remembered = is_locked, is_remembered
        for name, value in (_HINTS | (_LOCKED_HINTS if is_locked else {})).items():
            os.environ.setdefault(name, value)
        try:
            _start_display()
            self._open(settings, size)
        except pygame.error as error:
            raise NoDisplayError(f"no display could open a window: {error}") from None
        self._is_fullscreen, self._display = settings.fullscreen, settings.display  # as last asked for
        self._filled_monitor = settings.fullscreen  # as last seen
        self._unsettled: float | None = None  # seconds since it last moved, until it has been looked at
        self._must_move_back = False
        self._is_typing = self._has_pointer = True
        self._keeps_screen_awake: bool | None = None
        self.set_typing(False)
        self.keep_screen_awake(False)
        if is_locked and settings.fullscreen:
            self._window.grab_keyboard = True

    def _open(self, settings: Settings, size: Size | None) -> None:
        monitors = sdl.monitors()
        monitor = monitors[self._monitor_number(settings)]
        left_at = settings.window if self._is_remembered else WindowPlace()
        if size:
            area = placement.centred(size, monitor)
        else:  # full screen goes to the chosen monitor, wherever the window was left
            area, monitor = placement.first_place(
                [monitor] if settings.fullscreen else monitors, monitor, left_at
            )
        self._window = pygame.Window(
            _title(),
            area.size,
            area.topleft,
            resizable=not self._is_locked,
            allow_high_dpi=True,
            fullscreen_desktop=settings.fullscreen,
        )
        self._window.minimum_size = placement.SMALLEST_SIZE
        if not settings.fullscreen:
            # Only an open window has a frame to measure, and some desktops shift it by that frame.
            area = placement.on_screen(area, sdl.borders(self._window), monitor, may_shrink=size is None)
            if area.size != self._window.size:
                self._window.size = area.size
            with suppress(pygame.error):
                self._window.position = area.topleft
            if left_at.maximised:
                self._window.maximize()
        self._place = WindowPlace(area.x, area.y, area.w, area.h, left_at.maximised)
        self._window.get_surface()

    @property
    def desktops(self) -> list[Size]:
        return pygame.display.get_desktop_sizes()

    @property
    def surface(self) -> Surface:
        """Ask each frame: a resize replaces its pixels."""
        return self._window.get_surface()

    @property
    def size_in_points(self) -> Size:
        return self._window.size

    def set_icon(self, icon: Surface) -> None:
        self._window.set_icon(icon)

    def resize(self, size: Size) -> None:
        self._window.size = size

    def restore(self) -> None:
        self._window.restore()

    def flip(self, changed: Sequence[Rect]) -> None:
        """Show the new pixels. Sending only those saves several milliseconds a frame at 4K."""
        if not sdl.show_areas(self._window, [area for area in changed if area]):
            self._window.flip()

    def to_pixels(self, point: Point) -> Point:
        """The pointer is measured in points, which a high-density screen makes larger than pixels."""
        density = self.surface.width / max(1, self._window.size[0])
        return point[0] * density, point[1] * density

    def follow(self, settings: Settings) -> None:
        """Go to the monitor and mode that the settings name, and keep the title in their language."""
        if self._window.title != _title():
            self._window.title = _title()
        if (self._is_fullscreen, self._display) == (settings.fullscreen, settings.display):
            return
        centre = pygame.WINDOWPOS_CENTERED | self._monitor_number(settings)
        self._set_mode(
            settings.fullscreen, position=(centre, centre) if settings.display != self._display else None
        )
        self._display = settings.display

    def note_moved(self) -> None:
        self._unsettled = 0.0

    def changes_from_outside(self, dt: float) -> WindowChange:
        """What the player has done to the window through the desktop, once it has stopped moving."""
        if self._unsettled is None:
            return {}
        self._unsettled += dt
        if self._unsettled < _SETTLING_SECONDS:
            return {}
        self._unsettled = None
        filled_before, self._filled_monitor = self._filled_monitor, self._fills_monitor()
        if self._filled_monitor not in (filled_before, self._is_fullscreen):
            if self._is_locked:
                self._set_mode(self._is_fullscreen)
                return {}
            self._is_fullscreen = self._filled_monitor
            return {"fullscreen": self._is_fullscreen}
        if self._must_move_back:  # SDL forgets the place if the window manager began the full screen
            self._must_move_back = False
            with suppress(pygame.error):
                self._window.position = self._place.x, self._place.y
            return {}
        return self.change_of_place()

    def change_of_place(self) -> WindowChange:
        if self._is_fullscreen or self._must_move_back or self._fills_monitor():
            return {}
        if sdl.is_maximised(self._window):
            place = self._place._replace(maximised=True)
        else:
            place = WindowPlace(*self._window.position, *self._window.size)
        if place == self._place:
            return {}
        self._place = place
        return {"window": place} if self._is_remembered else {}

    def _fills_monitor(self) -> bool:
        """On X11 a window manager can turn full screen on or off, and SDL's own flag misses it."""
        if pygame.display.get_driver() != "x11":
            return self._is_fullscreen
        is_as_large = any(self._window.size == monitor.whole.size for monitor in sdl.monitors())
        return is_as_large and sdl.borders(self._window) == sdl.Borders()

    def _set_mode(self, is_fullscreen: bool, position: tuple[int, int] | None = None) -> None:
        """SDL ignores a request for the mode that it thinks it is in, so go by way of the other."""
        with suppress(pygame.error):
            if self._is_fullscreen:
                self._window.set_fullscreen(desktop=True)
            self._window.set_windowed()
            if position:
                self._window.position = position
            if is_fullscreen:
                self._window.set_fullscreen(desktop=True)
        self._must_move_back = self._is_fullscreen and not (
            is_fullscreen or position or self._place.maximised
        )
        self._is_fullscreen = self._filled_monitor = is_fullscreen

    def keep_screen_awake(self, is_kept: bool) -> None:
        is_kept = is_kept or self._is_locked
        if is_kept != self._keeps_screen_awake:
            self._keeps_screen_awake = is_kept
            pygame.display.set_allow_screensaver(not is_kept)

    def place_composing(self, pixels: Rect) -> None:
        """Tell an input method where the text is, so that its list of candidates opens beside it."""
        points_per_pixel = self._window.size[0] / max(1, self.surface.width)
        pygame.key.set_text_input_rect(Rect([round(side * points_per_pixel) for side in pixels]))

    def set_typing(self, is_typing: bool) -> None:
        """Text input is on only in a name field, or an input method would swallow R and B."""
        if is_typing != self._is_typing:
            self._is_typing = is_typing
            if is_typing:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def show_pointer(self, is_shown: bool) -> None:
        if is_shown != self._has_pointer:
            self._has_pointer = is_shown
            pygame.mouse.set_visible(is_shown)

    def close(self) -> None:
        self._window.destroy()

    def _monitor_number(self, settings: Settings) -> int:
        return settings.display if settings.display < len(self.desktops) else 0


def _start_display() -> None:
    with stderr_hidden():
        pygame.display.init()
    # With no display SDL quietly picks a driver that shows nothing.
    shows_nothing = pygame.display.get_driver() in ("offscreen", "dummy")
    if shows_nothing and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("no display was found to open a window on")
