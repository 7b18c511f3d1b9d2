"""Remembers pictures, within a budget of bytes, and can ration the time spent drawing new ones."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

from pig.ui.framework.platform.memory import give_back_freed_memory

P = ParamSpec("P")

_SMALLEST_SCREENFUL = 4 * 2304 * 1296  # bytes: a smaller window can afford to keep more
_LONGEST_WAIT = 2  # frames


class OutOfTimeError(Exception):
    """What was drawn is kept, so trying again gets further."""


class TimeBudget:
    """Inside this, a new picture raises OutOfTimeError if it is unlikely to be done by the deadline.

    A budget that `insists` draws one picture however late it is.
    """

    def __init__(self, deadline: float, insists: bool = True) -> None:
        self._deadline, self._insists = deadline, insists
        self.has_drawn = self.has_refused = False

    def __enter__(self) -> None:
        _budgets.append(self)

    def __exit__(self, *error: object) -> None:
        _budgets.pop()

    def allow(self, seconds: float) -> None:
        is_owed = self._insists and not self.has_drawn
        if not is_owed and time.perf_counter() + seconds > self._deadline:
            self.has_refused = True
            raise OutOfTimeError


class SpareTime:
    """Hands out a budget each frame. A picture that fits in none of several is drawn all the same."""

    def __init__(self) -> None:
        self._latest = TimeBudget(math.inf)
        self._frames_waited = 0

    def until(self, deadline: float) -> TimeBudget:
        is_stuck = self._latest.has_refused and not self._latest.has_drawn
        self._frames_waited = self._frames_waited + 1 if is_stuck else 0
        self._latest = TimeBudget(deadline, insists=self._frames_waited >= _LONGEST_WAIT)
        return self._latest


_UNLIMITED = TimeBudget(math.inf)
_budgets = [_UNLIMITED]


class _PictureCache:
    """A decorator for drawing functions. Callers share the surfaces and must not draw on them."""

    def __init__(self, screenfuls: float) -> None:
        self._screenfuls = screenfuls
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        # A picture that is still on screen takes up its room anyway, so it need not be drawn again.
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self.empty(_SMALLEST_SCREENFUL)

    def empty(self, screenful: int) -> None:
        self._kept.clear()
        self._dropped.clear()
        self._room = self._screenfuls * max(screenful, _SMALLEST_SCREENFUL)

    def __call__(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        last_took = 0.0  # the best guess at how long the next of its kind will take

        def whole(*args: P.args, **kwargs: P.kwargs) -> Surface:
            nonlocal last_took
            _budgets[-1].allow(last_took)
            _budgets[-1].has_drawn = True
            began = time.perf_counter()
            with _UNLIMITED:  # a picture once begun is finished, parts and all
                picture = draw(*args, **kwargs)
            last_took = time.perf_counter() - began
            return picture

        return self.in_parts(wraps(draw)(whole))

    def in_parts(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        """For a picture put together from other cached ones, which a time budget may stop between."""

        @wraps(draw)
        def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (draw, args, *kwargs.items())
            if (picture := self._kept.get(key)) is not None:
                self._kept.move_to_end(key)
                return picture
            if (picture := self._dropped.pop(key, None)) is None:
                _budgets[-1].allow(0)
                picture = draw(*args, **kwargs)
            self._keep(key, picture)
            return picture

        return lookup

    def _keep(self, key: Hashable, picture: Surface) -> None:
        self._kept[key] = picture
        self._room -= _bytes(picture)
        while self._room < 0 and len(self._kept) > 1:
            oldest_key, oldest = self._kept.popitem(last=False)
            self._dropped[oldest_key] = oldest
            self._room += _bytes(oldest)


def wait_for_time() -> None:
    """Before the slow joining of a picture's parts, which needs a frame to itself."""
    _budgets[-1].allow(math.inf)
    _budgets[-1].has_drawn = True


def make_room(width: int, height: int) -> None:
    """Before a picture of the whole window. In a large window it fits no gap, so the gaps only add to it."""
    if 4 * width * height > _SMALLEST_SCREENFUL:
        give_back_freed_memory()


def _bytes(picture: Surface) -> int:
    return picture.get_pitch() * picture.height + 500


# Apart, so that a stream of sentences and dice never pushes out the pigs, which are slow to draw.
cached = _PictureCache(screenfuls=4.4)
cached_briefly = _PictureCache(screenfuls=0.8)
cached_until_joined = _PictureCache(screenfuls=0.2)  # the parts of a picture that is being drawn


def start_afresh(window: tuple[int, int]) -> None:
    """Drop the pictures drawn for another window size, and make room in proportion to this one."""
    for pictures in (cached, cached_briefly, cached_until_joined):
        pictures.empty(4 * window[0] * window[1])
