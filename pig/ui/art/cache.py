"""One cache for every picture, bounded in bytes, so that weeks of play use no more memory than an hour."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_SCREENFULS = 4
_LEAST_BYTES = 12_000_000


class _Pictures:
    def __init__(self) -> None:
        self.kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0
        self.limit = _LEAST_BYTES

    def keep(self, key: Hashable, picture: Surface) -> None:
        self.kept[key] = picture
        self.bytes += _bytes(picture)
        while self.bytes > self.limit and len(self.kept) > 1:
            self.bytes -= _bytes(self.kept.popitem(last=False)[1])


_pictures = _Pictures()


def _bytes(picture: Surface) -> int:
    return picture.get_pitch() * picture.height + 500


def start_afresh(window: tuple[int, int]) -> None:
    """Drop the pictures drawn for another window size, and make room in proportion to this one."""
    _pictures.kept.clear()
    _pictures.bytes = 0
    _pictures.limit = max(_LEAST_BYTES, _SCREENFULS * 4 * window[0] * window[1])


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a drawing function returns. Callers share the surface and must not draw on it."""

    @wraps(draw)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        picture = _pictures.kept.get(key)
        if picture is None:
            picture = draw(*args, **kwargs)
            _pictures.keep(key, picture)
        else:
            _pictures.kept.move_to_end(key)
        return picture

    return lookup
