"""Lets a pig keep its last expression, or size, for a frame or two, while the next is drawn."""

from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from pig.ui.framework.drawing.cache import OutOfTimeError
from pig.ui.framework.pages.page import Page

_latest: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()


def picture_or_last(page: Page, subject: Hashable, width: int, draw: Callable[[], Surface]) -> Surface:
    """What `draw` makes, or the last picture of the same subject if the page has no time for a new one."""
    last = _latest.get((subject, width)) or _latest.get(subject)
    if last is None or page.spare_time is None:
        picture = draw()
    else:
        try:
            with page.spare_time:
                picture = draw()
        except OutOfTimeError:
            page.stand_ins += 1
            return last if last.width == width else pygame.transform.scale_by(last, width / last.width)
    if picture is not last:
        _latest[subject] = _latest[subject, width] = picture
    return picture
