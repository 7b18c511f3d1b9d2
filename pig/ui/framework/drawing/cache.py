"""Remembers pictures, within a budget of bytes, so that each is drawn only once."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from typing import ParamSpec
from weakref import WeakKeyDictionary, WeakValueDictionary

from pygame import Surface

from pig.ui.framework.drawing.budget import NO_TIME_LIMIT, current_budget
from pig.ui.framework.geometry import Size
from pig.ui.framework.platform.memory import give_back_freed_memory

P = ParamSpec("P")

_BYTES_A_PIXEL = 4
_BYTES_AN_ENTRY = 500  # roughly what a picture's key and its Surface object take up
_SMALLEST_SCREENFUL = _BYTES_A_PIXEL * 2304 * 1296  # a window smaller than this can afford to keep as much


@dataclass(slots=True)
class _Kept:
    """A picture, and what it would cost to let it go."""

    picture: Surface
    seconds: float  # that it took to draw
    scenes_unused: int = 0

    @property
    def worth(self) -> float:
        return self.seconds / _bytes(self.picture) / (1 + self.scenes_unused)


class _PictureCache:
    """A decorator for drawing functions, which remembers what each returned for its arguments.

    It has room for so many screenfuls, and lets go of the picture that has gone longest unused. Of those that
    earlier scenes left, the ones that are quickest to draw again for their size go first. Callers share the
    surfaces, and must not draw on them.
    """

    def __init__(self, screenfuls: float) -> None:
        self._screenfuls = screenfuls
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()
        # A picture that is still on screen takes up its room anyway, so it need not be drawn again.
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._seconds_of_dropped: WeakKeyDictionary[Surface, float] = WeakKeyDictionary()
        self._room = screenfuls * _SMALLEST_SCREENFUL  # in bytes

    def empty(self, screenful: int) -> None:
        """Drop every picture, and make room for a window of this many bytes."""
        self._kept.clear()
        self._dropped.clear()
        self._room = self._screenfuls * max(screenful, _SMALLEST_SCREENFUL)

    def change_scene(self) -> None:
        """Put the pictures in order of their worth, so that going back to a scene finds its slowest art."""
        for kept in self._kept.values():
            kept.scenes_unused += 1
        self._kept = OrderedDict(sorted(self._kept.items(), key=lambda item: item[1].worth))

    def __call__(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorate a function whose picture is begun only if there is time, and then always finished."""
        last_took = 0.0  # the best guess at how long the next of its kind will take

        @wraps(draw)
        def draw_whole(*args: P.args, **kwargs: P.kwargs) -> Surface:
            nonlocal last_took
            current_budget().spend(last_took)
            began = time.perf_counter()
            with NO_TIME_LIMIT:
                picture = draw(*args, **kwargs)
            last_took = time.perf_counter() - began
            return picture

        return self.in_parts(draw_whole)

    def in_parts(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorate a function that joins other cached pictures. Time may run out between two of them."""

        @wraps(draw)
        def look_up(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (draw, args, *kwargs.items())
            if (kept := self._kept.get(key)) is not None:
                self._kept.move_to_end(key)
                kept.scenes_unused = 0
                return kept.picture
            if (picture := self._dropped.pop(key, None)) is not None:
                seconds = self._seconds_of_dropped[picture]
            else:
                current_budget().check(0)
                began = time.perf_counter()
                picture = draw(*args, **kwargs)
                seconds = time.perf_counter() - began
            self._keep(key, _Kept(picture, seconds))
            return picture

        return look_up

    def _keep(self, key: Hashable, kept: _Kept) -> None:
        self._kept[key] = kept
        self._room -= _bytes(kept.picture)
        while self._room < 0 and len(self._kept) > 1:
            first_key, first = self._kept.popitem(last=False)
            self._dropped[first_key] = first.picture
            self._seconds_of_dropped[first.picture] = first.seconds
            self._room += _bytes(first.picture)


def _bytes(picture: Surface) -> int:
    return picture.get_pitch() * picture.height + _BYTES_AN_ENTRY


# These are kept apart so that a stream of sentences and dice never pushes out the art that is slow to draw.
cached = _PictureCache(screenfuls=4.0)
cached_briefly = _PictureCache(screenfuls=0.8)
cached_until_joined = _PictureCache(screenfuls=0.2)  # the parts of a picture that is being drawn


def start_afresh(window: Size) -> None:
    """Drop the pictures drawn for another window size, and make room in proportion to this one."""
    width, height = window
    for pictures in (cached, cached_briefly, cached_until_joined):
        pictures.empty(_BYTES_A_PIXEL * width * height)


def change_scene() -> None:
    """Hear that another scene is about to be drawn."""
    cached.change_scene()


def make_room(width: int, height: int) -> None:
    """Give freed memory back to the system before a picture of the whole window is made.

    A large one fits none of the gaps that dropped pictures have left, so those would only add to the total.
    """
    if _BYTES_A_PIXEL * width * height > _SMALLEST_SCREENFUL:
        give_back_freed_memory()
