"""What SDL can do and pygame does not pass on. Monitors and window frames are measured in points."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

_MAXIMISED = 0x80  # SDL_WINDOW_MAXIMIZED
_SUCCESS = 0
_ASSUMED_MONITOR = (1280, 720)  # if SDL knows of none


class Monitor(NamedTuple):
    """Where a monitor lies on the desktop."""

    whole: Rect
    usable: Rect  # without task bars and docks


class Borders(NamedTuple):
    """How thick each side of a window's frame is. The top includes the title bar."""

    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


@cache
def _library() -> ctypes.CDLL | None:
    """Return the copy of SDL that pygame has already loaded, if it can be reached."""
    try:
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return library


def monitors() -> list[Monitor]:
    """Return every monitor, and always at least one."""
    found = []
    for index, size in enumerate(pygame.display.get_desktop_sizes() or [_ASSUMED_MONITOR]):
        whole = _bounds("SDL_GetDisplayBounds", index) or Rect((0, 0), size)
        usable = _bounds("SDL_GetDisplayUsableBounds", index) or whole
        found.append(Monitor(whole, usable))
    return found


def borders(window: pygame.Window) -> Borders:
    """Measure the window's frame. Where the system does not say, every side is 0."""
    sides = [ctypes.c_int() for _ in Borders._fields]
    if library := _library():
        library.SDL_GetWindowBordersSize(_handle(library, window), *map(ctypes.byref, sides))
    return Borders(*(side.value for side in sides))


def is_maximised(window: pygame.Window) -> bool:
    library = _library()
    if library is None:
        return False
    flags = library.SDL_GetWindowFlags(_handle(library, window))
    return bool(flags & _MAXIMISED)


def show_areas(window: pygame.Window, areas: Sequence[Rect]) -> bool:
    """Copy these pixels of the window's surface to the screen, and return whether that worked."""
    library = _library()
    if library is None or not areas:
        return False
    numbers = [number for area in areas for number in area]
    rects = (ctypes.c_int * len(numbers))(*numbers)  # an SDL_Rect is four ints
    status: int = library.SDL_UpdateWindowSurfaceRects(_handle(library, window), rects, len(areas))
    return status == _SUCCESS


def _bounds(function: str, monitor: int) -> Rect | None:
    """Call one of SDL's functions that fill in a rectangle for a monitor."""
    library = _library()
    bounds = (ctypes.c_int * 4)()
    if library is None or getattr(library, function)(monitor, bounds) != _SUCCESS:
        return None
    return Rect(*bounds)


def _handle(library: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    """Return SDL's own pointer to the window."""
    return ctypes.c_void_p(library.SDL_GetWindowFromID(window.id))
