"""Shares out the sky between the call-outs, leaving room for every pig, the mover's tower and the prize."""

from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space
from pig.ui.race import acting, finish, in_view, mud, tower
from pig.ui.race.bubbles import TALLEST_REMARK
from pig.ui.race.layout import Layout
from pig.ui.race.mover import badge_box, movers_box

_SHORTEST_TWO_ROWS = 106
_GRAZE = 3  # how far the tip of a hat may reach into a row without dividing it


class FreeSky:
    """The parts of the sky that are still free in one frame. Each call-out takes its place from here in turn.

    Places are chosen for how the beat ends, so that a call-out does not move about during it. If the mover
    runs through one on the way, that call-out is hidden until it has passed.
    """

    def __init__(self, page: Page, layout: Layout, frame: Frame, *, has_remark: bool) -> None:
        self._free = _rows(layout.callouts, has_remark=has_remark)
        for box in _to_keep_clear(page, layout, frame):
            if box.y < layout.callouts.bottom:
                self._keep_clear(box)
        is_running = frame.travel < 1 and frame.beat.act is not Act.WIN and not frame.beat.is_mishap
        self._passing = _mover_and_load(page, layout, frame) if is_running else []

    def has_room(self, width: float) -> bool:
        return any(box.w >= width for box in self._free)

    def take(self, least: float, wanted: float, *, near: float) -> Box | None:
        """Take a box between these two widths: as wide as can be, and then as near this x as can be.

        Return None if there is no such box, or if the mover is passing through it.
        """

        def drawbacks(free: Box) -> tuple[float, float]:
            place = _within(free, wanted, near=near)
            return -place.w, abs(place.centre[0] - near)

        wide_enough = [free for free in self._free if free.w >= least]
        if not wide_enough:
            return None
        best = min(wide_enough, key=drawbacks)
        taken = _within(best, wanted, near=near)
        self._free.remove(best)
        self._free += _either_side(best, taken)
        is_being_passed = any(_reaches_into(box, taken) for box in self._passing)
        return None if is_being_passed else taken

    def _keep_clear(self, box: Box) -> None:
        pieces = []
        for free in self._free:
            pieces += _either_side(free, box) if _reaches_into(box, free) else [free]
        self._free = pieces


def _rows(sky: Box, *, has_remark: bool) -> list[Box]:
    """Return the sky as two rows if it is tall enough. A remark needs the larger share."""
    if sky.h < _SHORTEST_TWO_ROWS:
        return [sky]
    return list(sky.cut_top(TALLEST_REMARK, gap=2)) if has_remark else sky.rows(2)


def _to_keep_clear(page: Page, layout: Layout, frame: Frame) -> list[Box]:
    """Return all that no call-out may cover in this beat."""
    course = layout.course
    boxes = list(in_view.pigs_and_flags(course, frame))
    if frame.beat.act is Act.WIN:
        return boxes
    boxes.append(finish.prize_box(course))
    ending = acting.ending(frame)
    if (size := acting.mishap(frame)) is None:
        return boxes + _mover_and_load(page, layout, ending)
    slipping = course.pig_box(acting.furthest(frame), frame.position.seat, is_mover=True)
    boxes += [slipping, slipping.moved(0, -slipping.h * acting.LEAPS[size])]
    if loss := mud.loss_box(page, layout, ending):
        boxes.append(loss)
    return boxes


def _mover_and_load(page: Page, layout: Layout, frame: Frame) -> list[Box]:
    """Return what the mover, its badge, its tower and its number take up at this moment."""
    pig = movers_box(layout, frame)
    boxes = [pig, badge_box(pig)]
    if total := tower.total_box(page, layout, frame, pig):
        boxes += [total, tower.tower_box(layout, pig, tower.total_shown(frame))]
    return boxes


def _reaches_into(box: Box, row: Box) -> bool:
    return in_view.shared_area(box, row.without_bottom(_GRAZE)) > 0


def _within(box: Box, width: float, *, near: float) -> Box:
    """Return a piece of the box, no wider than this, with its middle as near this x as can be."""
    width = min(width, box.w)
    left = max(box.x, min(box.right - width, near - width / 2))
    return box._replace(x=left, w=width)


def _either_side(row: Box, box: Box) -> list[Box]:
    """Return what is left of a row on each side of a box."""
    before = min(row.right, box.x - Space.SNUG)
    after = max(row.x, box.right + Space.SNUG)
    sides = (row._replace(w=before - row.x), row._replace(x=after, w=row.right - after))
    return [side for side in sides if side.w > 0]
