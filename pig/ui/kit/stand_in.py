"""Lets a pig keep its last expression for a frame or two, rather than hold up the frame for its next."""

from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

from pygame import Surface

from pig.ui.art.cache import OutOfTimeError
from pig.ui.kit.page import Page

_latest: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()


def picture_or_last(page: Page, subject: Hashable, draw: Callable[[], Surface]) -> Surface:
    """What `draw` makes, or the last picture of the same subject if the page has no time for a new one."""
    last = _latest.get(subject)
    if last is None or page.spare_time is None:
        picture = draw()
    else:
        try:
            with page.spare_time:
                picture = draw()
        except OutOfTimeError:
            page.stand_ins += 1
            return last
    if picture is not last:
        _latest[subject] = picture
    return picture
