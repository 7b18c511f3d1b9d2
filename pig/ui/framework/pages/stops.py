"""Where a focus that moves by itself stops on a page, and what is said and drawn there."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pig.i18n import _, pgettext
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.theme import Space, TextSize

_MOST_ONE_BY_ONE = 16  # controls on a page; with more, a whole row is offered first
_SHORTEST_ROW = 4  # a shorter one would save no time

_ARROW = 30
_ARROW_INSET = 11  # to its middle, so that its light stops short of the value
_BAND = 8  # of the light round a stop
_OUTLINE = 2
_RESTING_HEIGHT = 44


class Stop(NamedTuple):
    """One control, one arrow of a control that has two, or a row of controls to choose among."""

    ids: tuple[str, ...]
    direction: int = 0  # -1 for a left arrow and 1 for a right one

    @property
    def is_row(self) -> bool:
        return len(self.ids) > 1


def stops_on(page: Page, *, first: Sequence[str]) -> list[Stop]:
    """Return the stops for all that can take the focus: the controls named in `first`, and then the rest."""
    by_id = {control.id: control for control in page.focusable}
    stops = [stop for id in first if id in by_id for stop in stops_of(by_id.pop(id))]
    is_crowded = len(by_id) > _MOST_ONE_BY_ONE
    for _height, level_controls in groupby(by_id.values(), key=lambda control: round(control.box.centre[1])):
        row = list(level_controls)
        if is_crowded and len(row) >= _SHORTEST_ROW:
            stops.append(Stop(tuple(control.id for control in row)))
        else:
            stops += [stop for control in row for stop in stops_of(control)]
    return stops


def stops_of(control: Control) -> list[Stop]:
    """Return a control's own stops: one for each way that it can be stepped, or else just one."""
    if control.adjust and not control.flips:
        return [Stop((control.id,), direction=-1), Stop((control.id,), direction=1)]
    return [Stop((control.id,))]


def controls_at(page: Page, stop: Stop) -> list[Control]:
    return [control for control in page.focusable if control.id in stop.ids]


def spoken(page: Page, stop: Stop) -> str:
    """Say what a press at this stop would do."""
    labels = [control.label for control in controls_at(page, stop)]
    if not labels:
        return ""
    if stop.is_row:
        # Translators: spoken for a row of buttons, such as the letters from A to J.
        return _("The row that starts with {first}").format(first=labels[0])
    if stop.direction < 0:
        return pgettext("an arrow of a setting", "Previous. {setting}").format(setting=labels[0])
    if stop.direction > 0:
        return pgettext("an arrow of a setting", "Next. {setting}").format(setting=labels[0])
    return labels[0]


def draw_stop(page: Page, stop: Stop) -> None:
    """Light a stop, far more boldly than the usual focus, since the eye has to follow it."""
    boxes = [control.box for control in controls_at(page, stop)]
    if not boxes:
        return
    box = _around(boxes)
    if stop.direction:
        end = box.left_strip(2 * _ARROW_INSET) if stop.direction < 0 else box.right_strip(2 * _ARROW_INSET)
        disc = Box.around(end.centre, _ARROW, _ARROW)
        room = page.area.inset(_BAND + _OUTLINE)
        disc = disc._replace(x=max(room.x, min(disc.x, room.right - _ARROW)))
        _draw_light(page, disc, radius=_ARROW / 2)
        page.panel(disc, fill=theme.INK, radius=_ARROW / 2)
        page.picture("icons/left" if stop.direction < 0 else "icons/right", disc.inset(Space.SNUG))
    else:
        _draw_light(page, box, radius=min(Space.WIDE, box.h / 3))


def _draw_light(page: Page, box: Box, *, radius: float) -> None:
    whole = _BAND + _OUTLINE
    page.panel(box.inset(-whole), fill=None, radius=radius + whole, edge=theme.INK, line=whole + _OUTLINE)
    page.panel(box.inset(-_BAND), fill=None, radius=radius + _BAND, edge=theme.FOCUS, line=_BAND)


def resting_words() -> str:
    # Translators: shown when the focus has stopped moving by itself, for a player with one switch.
    return _("Press to carry on")


def draw_resting(page: Page, stop: Stop) -> None:
    """Lay a sign over the stop at which the focus is waiting to be woken."""
    boxes = [control.box for control in controls_at(page, stop)]
    if not boxes:
        return
    words = resting_words()
    room = page.area.inset(Space.SNUG)
    covered = _around(boxes)
    width = min(room.w, max(covered.w, page.width_of(words, TextSize.LARGE) + 2 * Space.WIDE))
    sign = Box.around(covered.centre, width, max(covered.h, _RESTING_HEIGHT))
    sign = sign._replace(x=max(room.x, min(sign.x, room.right - width)))
    page.panel(sign, fill=theme.INK, radius=Space.WIDE, edge=theme.CREAM, line=3)
    page.text(words, sign.inset(Space.ROOMY, 2), TextSize.LARGE)


def _around(boxes: Sequence[Box]) -> Box:
    left = min(box.x for box in boxes)
    top = min(box.y for box in boxes)
    return Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)
