"""The real window."""

import os
from contextlib import suppress

import pygame
from pygame import Surface

from pig.storage.settings import Settings
from pig.system.terminal import stderr_hidden
from pig.ui.basics.geometry import Point

_USUAL_SIZE = (1280, 720)
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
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


class Window:
    def __init__(self, settings: Settings, size: tuple[int, int] | None, is_locked: bool) -> None:
        """A locked window keeps its size, the keyboard and the screen, as a kiosk needs."""
        for name, value in (_HINTS | (_LOCKED_HINTS if is_locked else {})).items():
            os.environ.setdefault(name, value)
        try:
            with stderr_hidden():
                pygame.display.init()
            # With no display SDL quietly picks a driver that shows nothing.
            shows_nothing = pygame.display.get_driver() in ("offscreen", "dummy")
            if shows_nothing and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("no display was found to open a window on")
            self._window = pygame.Window(
                "Pig",
                size or _fitting(self.desktops[self._monitor(settings)]),
                self._centred(settings),
                resizable=not is_locked,
                allow_high_dpi=True,
                fullscreen_desktop=settings.fullscreen,
            )
            self._window.minimum_size = (320, 240)
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplayError(f"no display could open a window: {error}") from None
        self._placed = settings.fullscreen, settings.display
        self._is_typing = self._has_pointer = True
        self.set_typing(False)
        pygame.display.set_allow_screensaver(not is_locked)
        if is_locked and settings.fullscreen:
            self._window.grab_keyboard = True

    @property
    def desktops(self) -> list[tuple[int, int]]:
        return pygame.display.get_desktop_sizes() or [_USUAL_SIZE]

    @property
    def surface(self) -> Surface:
        """Ask each frame: a resize replaces its pixels."""
        return self._window.get_surface()

    def set_icon(self, icon: Surface) -> None:
        self._window.set_icon(icon)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def restore(self) -> None:
        self._window.restore()

    def flip(self) -> None:
        self._window.flip()

    def to_pixels(self, point: Point) -> Point:
        """The pointer is measured in points, which a high-density screen makes larger than pixels."""
        density = self.surface.width / max(1, self._window.size[0])
        return point[0] * density, point[1] * density

    def follow(self, settings: Settings) -> None:
        """Go to the monitor and mode that the settings name."""
        if self._placed == (settings.fullscreen, settings.display):
            return
        with suppress(pygame.error):
            self._window.set_windowed()
            if settings.display != self._placed[1]:
                self._window.position = self._centred(settings)
            if settings.fullscreen:
                self._window.set_fullscreen(desktop=True)
        self._placed = settings.fullscreen, settings.display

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

    def _monitor(self, settings: Settings) -> int:
        return settings.display if settings.display < len(self.desktops) else 0

    def _centred(self, settings: Settings) -> tuple[int, int]:
        place = pygame.WINDOWPOS_CENTERED | self._monitor(settings)
        return place, place


def _fitting(desktop: tuple[int, int]) -> tuple[int, int]:
    """The usual size, or as much of it as a small screen can show."""
    share = min(1.0, 0.95 * desktop[0] / _USUAL_SIZE[0], 0.9 * desktop[1] / _USUAL_SIZE[1])
    width, height = (round(side * share) for side in _USUAL_SIZE)
    return min(desktop[0], max(800, width)), min(desktop[1], max(480, height))
