"""What SDL can do and pygame does not pass on. Monitors and window frames are measured in points."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

_MAXIMISED = 0x80  # SDL_WINDOW_MAXIMIZED


class Monitor(NamedTuple):
    whole: Rect
    usable: Rect  # without task bars and docks


class Borders(NamedTuple):
    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


@cache
def _library() -> ctypes.CDLL | None:
    """The copy of SDL that pygame has already loaded."""
    try:
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return library


def monitors() -> list[Monitor]:
    found = []
    for index, size in enumerate(pygame.display.get_desktop_sizes() or [(1280, 720)]):
        whole = _bounds("SDL_GetDisplayBounds", index) or Rect((0, 0), size)
        found.append(Monitor(whole, _bounds("SDL_GetDisplayUsableBounds", index) or whole))
    return found


def borders(window: pygame.Window) -> Borders:
    sides = [ctypes.c_int() for _ in Borders._fields]
    if library := _library():
        library.SDL_GetWindowBordersSize(_handle(library, window), *map(ctypes.byref, sides))
    return Borders(*(side.value for side in sides))


def is_maximised(window: pygame.Window) -> bool:
    library = _library()
    return library is not None and bool(library.SDL_GetWindowFlags(_handle(library, window)) & _MAXIMISED)


def show_areas(window: pygame.Window, areas: Sequence[Rect]) -> bool:
    """Copy these pixels of the window's surface to the screen. Returns whether that worked."""
    library, sides = _library(), [side for area in areas for side in area]
    if library is None or not areas:
        return False
    rects = (ctypes.c_int * len(sides))(*sides)
    return bool(library.SDL_UpdateWindowSurfaceRects(_handle(library, window), rects, len(areas)) == 0)


def _bounds(function: str, index: int) -> Rect | None:
    library, bounds = _library(), (ctypes.c_int * 4)()
    if library is None or getattr(library, function)(index, bounds) != 0:
        return None
    return Rect(*bounds)


def _handle(library: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(library.SDL_GetWindowFromID(window.id))
