"""Remembers pictures, within a budget of bytes, and can ration the time spent drawing new ones."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_SMALLEST_SCREENFUL = 4 * 2560 * 1440  # bytes: a smaller window can afford to keep more


class OutOfTimeError(Exception):
    """What was drawn is kept, so trying again gets further."""


class _Budget:
    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        self._has_begun = False

    def take(self) -> None:
        if self._has_begun and time.perf_counter() > self._deadline:
            raise OutOfTimeError
        self._has_begun = True


_budgets = [_Budget(math.inf)]


@contextmanager
def time_budget(deadline: float) -> Iterator[None]:
    """Inside this, any new picture but the first raises OutOfTimeError once the deadline has passed."""
    _budgets.append(_Budget(deadline))
    try:
        yield
    finally:
        _budgets.pop()


class _PictureCache:
    """A decorator for drawing functions. Callers share the surfaces and must not draw on them."""

    def __init__(self, screenfuls: float) -> None:
        self._screenfuls = screenfuls
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self.empty(_SMALLEST_SCREENFUL)

    def empty(self, screenful: int) -> None:
        self._kept.clear()
        self._room = self._screenfuls * max(screenful, _SMALLEST_SCREENFUL)

    def __call__(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        def whole(*args: P.args, **kwargs: P.kwargs) -> Surface:
            _budgets[-1].take()
            with time_budget(math.inf):  # a picture once begun is finished, parts and all
                return draw(*args, **kwargs)

        return self.in_parts(wraps(draw)(whole))

    def in_parts(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        """For a picture put together from other cached ones, which a time budget may stop between."""

        @wraps(draw)
        def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (draw, args, *kwargs.items())
            if (picture := self._kept.get(key)) is not None:
                self._kept.move_to_end(key)
                return picture
            picture = draw(*args, **kwargs)
            self._keep(key, picture)
            return picture

        return lookup

    def _keep(self, key: Hashable, picture: Surface) -> None:
        self._kept[key] = picture
        self._room -= _bytes(picture)
        while self._room < 0 and len(self._kept) > 1:
            _, oldest = self._kept.popitem(last=False)
            self._room += _bytes(oldest)


def _bytes(picture: Surface) -> int:
    return picture.get_pitch() * picture.height + 500


# Two caches, so that a stream of sentences and dice never pushes out the pigs, which are slow to draw.
cached = _PictureCache(screenfuls=4.25)  # one frame of the race holds nearly three
cached_briefly = _PictureCache(screenfuls=0.9)


def start_afresh(window: tuple[int, int]) -> None:
    """Drop the pictures drawn for another window size, and make room in proportion to this one."""
    for pictures in (cached, cached_briefly):
        pictures.empty(4 * window[0] * window[1])
