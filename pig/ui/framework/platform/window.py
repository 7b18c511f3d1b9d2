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

_SETTLING_SECONDS = 0.4  # a desktop moves a window in several steps
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",  # or Windows would stretch and blur the picture
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the game drops such a click itself, alike on every system
    "SDL_IME_SHOW_UI": "1",  # an input method's own list of candidates
    "SDL_RENDER_VSYNC": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # or SIGTERM would look just like the close button
}
_LOCKED_HINTS = {
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_WINDOWS_NO_CLOSE_ON_ALT_F4": "1",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
}


class NoDisplayError(Exception):
    """There is nowhere to open a window."""


class WindowChange(TypedDict, total=False):
    """New values for the settings that follow what the player does to the window."""

    fullscreen: bool
    window: WindowPlace


class Window:
    """The game's one window, which keeps itself and the settings in step.

    The presenter draws on `surface`, calls `flip`, and has the window `follow` the settings each frame. The
    dispatcher asks for `changes_from_outside`: what the player has done to the window through the desktop,
    as changes to make to the settings. Sizes and places are in points, except that the surface is in pixels.
    """

    def __init__(
        self, settings: Settings, size: Size | None, *, is_locked: bool, is_remembered: bool
    ) -> None:
        """Open the window, or raise NoDisplayError.

        A locked window stays open, and keeps its size, the keyboard and the screen, as a kiosk needs. A
        remembered one opens where it was left, and reports where it is moved to.
        """
        self._is_locked = is_locked
        self._is_remembered = is_remembered
        try:
            _start_display(hints=_HINTS | _LOCKED_HINTS if is_locked else _HINTS)
            self._open(settings, size)
        except pygame.error as error:
            raise NoDisplayError(f"no display could open a window: {error}") from None
        self._is_fullscreen = settings.fullscreen  # as last asked for
        self._display = settings.display  # as last asked for
        self._filled_monitor = settings.fullscreen  # as last seen
        self._since_moved: float | None = None  # seconds, or None once the move has been looked at
        self._must_move_back = False

        # What SDL was last told, so that it hears only of changes. It starts with these two on.
        self._is_typing = True
        self._has_pointer = True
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
        else:
            # Full screen goes to the chosen monitor, wherever the window was left.
            allowed = [monitor] if settings.fullscreen else monitors
            area, monitor = placement.first_place(allowed, monitor, left_at)
        self._window = pygame.Window(
            _title(),
            size=area.size,
            position=area.topleft,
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
            self._move_to(area.topleft)
            if left_at.maximised:
                self._window.maximize()
        # Where it is when it is neither maximised nor in full screen.
        self._place = WindowPlace(area.x, area.y, area.w, area.h, maximised=left_at.maximised)
        self._window.get_surface()  # here, so that a display which cannot give one is a NoDisplayError

    def close(self) -> None:
        self._window.destroy()

    # The picture.

    @property
    def surface(self) -> Surface:
        """The pixels to draw on. Ask for them each frame, because a resize replaces them."""
        return self._window.get_surface()

    @property
    def size_in_points(self) -> Size:
        return self._window.size

    @property
    def _pixels_per_point(self) -> float:
        width, _height = self.size_in_points
        return max(1, self.surface.width) / max(1, width)

    def to_pixels(self, point: Point) -> Point:
        """Convert a pointer's place from points, which a high-density screen makes larger than pixels."""
        x, y = point
        return x * self._pixels_per_point, y * self._pixels_per_point

    def flip(self, changed: Sequence[Rect]) -> None:
        """Show the new pixels. Sending only those saves several milliseconds a frame at 4K."""
        not_empty = [area for area in changed if area]
        if not sdl.show_areas(self._window, not_empty):
            self._window.flip()

    def set_icon(self, icon: Surface) -> None:
        self._window.set_icon(icon)

    # Its size and place.

    @property
    def desktops(self) -> list[Size]:
        """The size of each monitor."""
        return pygame.display.get_desktop_sizes()

    def resize(self, size: Size) -> None:
        self._window.size = size

    def restore(self) -> None:
        """Bring the window back from being minimised."""
        self._window.restore()

    def follow(self, settings: Settings) -> None:
        """Go to the monitor and mode that the settings name, and keep the title in their language."""
        if self._window.title != _title():
            self._window.title = _title()
        if settings.display != self._display:
            centre = pygame.WINDOWPOS_CENTERED | self._monitor_number(settings)
            self._set_mode(is_fullscreen=settings.fullscreen, position=(centre, centre))
            self._display = settings.display
        elif settings.fullscreen != self._is_fullscreen:
            self._set_mode(is_fullscreen=settings.fullscreen)

    def note_moved(self) -> None:
        """Hear that the window's place or size has changed, by whatever means."""
        self._since_moved = 0.0

    def changes_from_outside(self, dt: float) -> WindowChange:
        """Return what the player has done to the window through the desktop, once it has stopped moving."""
        if self._since_moved is None:
            return {}
        self._since_moved += dt
        if self._since_moved < _SETTLING_SECONDS:
            return {}
        self._since_moved = None

        filled_before = self._filled_monitor
        self._filled_monitor = self._fills_monitor()
        if self._filled_monitor != filled_before and self._filled_monitor != self._is_fullscreen:
            return self._answer_change_of_mode()
        if self._must_move_back:
            self._must_move_back = False
            self._move_back()
            return {}
        return self.change_of_place()

    def change_of_place(self) -> WindowChange:
        """Return the window's place, if it is to be remembered and has changed since it was last returned."""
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

    def _answer_change_of_mode(self) -> WindowChange:
        """Accept that the desktop has turned full screen on or off. A locked window undoes it."""
        if self._is_locked:
            self._set_mode(is_fullscreen=self._is_fullscreen)
            return {}
        self._is_fullscreen = self._filled_monitor
        if pygame.display.get_driver() == "cocoa":
            self._tell_sdl_the_mode()
        return {"fullscreen": self._is_fullscreen}

    def _tell_sdl_the_mode(self) -> None:
        """Have SDL adopt what the green button did, or macOS and the game would both answer Ctrl+Cmd+F."""
        with suppress(pygame.error):
            if self._is_fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def _fills_monitor(self) -> bool:
        """Whether it is in full screen now. SDL misses a change by an X11 desktop or a Mac's green button."""
        size = self._window.size
        match pygame.display.get_driver():
            case "x11":
                has_frame = any(sdl.borders(self._window))
                return not has_frame and any(size == monitor.whole.size for monitor in sdl.monitors())
            case "cocoa":
                return any(placement.is_mac_full_screen(size, monitor) for monitor in sdl.monitors())
        return self._is_fullscreen

    def _set_mode(self, *, is_fullscreen: bool, position: tuple[int, int] | None = None) -> None:
        """Go to full screen or leave it, moving to `position` on the way.

        SDL ignores a request for the mode that it thinks it is in, so this goes by way of the other.
        """
        if not (self._is_fullscreen or self._must_move_back):  # it may only just have been maximised
            self._place = self._place._replace(maximised=sdl.is_maximised(self._window))
        with suppress(pygame.error):
            if self._is_fullscreen:
                self._window.set_fullscreen(desktop=True)
            self._window.set_windowed()
            if position:
                self._window.position = position
            if is_fullscreen:
                self._window.set_fullscreen(desktop=True)
        is_leaving = self._is_fullscreen and not is_fullscreen
        self._must_move_back = is_leaving and not position
        self._is_fullscreen = is_fullscreen
        self._filled_monitor = is_fullscreen

    def _move_back(self) -> None:
        """Put the window as it was before full screen.

        On X11 SDL forgets that it was maximised, and forgets its place if the desktop began the full screen.
        This must wait until the window has settled, because until then its frame cannot be measured.
        """
        if not sdl.is_maximised(self._window):
            self._move_to((self._place.x, self._place.y))
            if self._place.maximised:
                self._window.maximize()

    def _move_to(self, position: tuple[int, int]) -> None:
        with suppress(pygame.error):  # Wayland lets no window place itself
            self._window.position = position

    def _monitor_number(self, settings: Settings) -> int:
        """Return the monitor that the settings name, or the first if that one is not plugged in."""
        return settings.display if settings.display < len(self.desktops) else 0

    # The screensaver, the keyboard and the pointer.

    def keep_screen_awake(self, is_kept: bool) -> None:
        """Hold the screensaver off, or allow it. A locked window never allows it."""
        is_kept = is_kept or self._is_locked
        if is_kept != self._keeps_screen_awake:
            self._keeps_screen_awake = is_kept
            pygame.display.set_allow_screensaver(not is_kept)

    def place_composing(self, pixels: Rect) -> None:
        """Tell an input method where the text is, so that its list of candidates opens beside it."""
        points = Rect([round(number / self._pixels_per_point) for number in pixels])
        pygame.key.set_text_input_rect(points)

    def set_typing(self, is_typing: bool) -> None:
        """Turn text input on or off. Outside a name field an input method would swallow R and B."""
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


def _title() -> str:
    # Translators: keep the name Pig, which the logo shows. You may add your language's name for the game.
    return pgettext("window title", "Pig")


def _start_display(hints: dict[str, str]) -> None:
    """Start SDL's video, with these hints unless the player has set their own."""
    for name, value in hints.items():
        os.environ.setdefault(name, value)
    with stderr_hidden():
        pygame.display.init()
    # With no display SDL quietly picks a driver that shows nothing.
    shows_nothing = pygame.display.get_driver() in ("offscreen", "dummy")
    if shows_nothing and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("no display was found to open a window on")
