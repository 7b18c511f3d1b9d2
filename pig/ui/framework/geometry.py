"""The one layout helper. Scenes work in units; a window is at least 800x480 of them, or 480x800 upright."""

import math
from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[int, int]  # in pixels

LONG_SIDE = 800
SHORT_SIDE = 480
_UPRIGHT_FROM = 1.25  # times as tall as it is wide


class Box(NamedTuple):
    """A rectangle in layout units, with y running down.

    A layout starts from the page's whole area and divides it: cut a strip from one side, share the rest into
    rows or columns, and inset those. A box never changes, so each method returns new ones.
    """

    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float) -> "Box":
        return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, across: float, down: float | None = None) -> "Box":
        """Return the box less a margin on every side. A negative margin makes it larger."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def at_most(self, w: float, h: float) -> "Box":
        """Return a box of this size in the middle of this one, made smaller where it would not fit."""
        return Box.around(self.centre, min(w, self.w), min(h, self.h))

    def square(self) -> "Box":
        """Return the largest square that fits in the middle."""
        return self.at_most(self.h, self.w)

    # Each cut returns the piece, then the rest.

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    # Where only the piece is wanted, or only the rest.

    def top_strip(self, h: float) -> "Box":
        piece, _rest = self.cut_top(h)
        return piece

    def bottom_strip(self, h: float) -> "Box":
        piece, _rest = self.cut_bottom(h)
        return piece

    def left_strip(self, w: float) -> "Box":
        piece, _rest = self.cut_left(w)
        return piece

    def right_strip(self, w: float) -> "Box":
        piece, _rest = self.cut_right(w)
        return piece

    def without_top(self, h: float) -> "Box":
        _piece, rest = self.cut_top(h)
        return rest

    def without_bottom(self, h: float) -> "Box":
        _piece, rest = self.cut_bottom(h)
        return rest

    def without_left(self, w: float) -> "Box":
        _piece, rest = self.cut_left(w)
        return rest

    def without_right(self, w: float) -> "Box":
        _piece, rest = self.cut_right(w)
        return rest

    def columns(self, shares: int | tuple[float, ...], gap: float = 0) -> list["Box"]:
        """Divide the width into so many equal columns, or into columns in these proportions."""
        return [Box(x, self.y, w, self.h) for x, w in _divide(self.x, self.w, shares, gap)]

    def rows(self, shares: int | tuple[float, ...], gap: float = 0) -> list["Box"]:
        """Divide the height into so many equal rows, or into rows in these proportions."""
        return [Box(self.x, y, self.w, h) for y, h in _divide(self.y, self.h, shares, gap)]

    def stack(self, count: int, height: float, gap: float) -> list["Box"]:
        """Return rows no taller than `height`, together in the middle."""
        return self.at_most(self.w, count * (height + gap) - gap).rows(count, gap=gap)

    def grid(self, count: int, across: int, gap: float) -> list["Box"]:
        """Return equal cells in reading order, with a short last row centred."""
        cells = []
        for number, row in enumerate(self.rows(math.ceil(count / across), gap=gap)):
            line = row.columns(across, gap=gap)
            missing = max(0, (number + 1) * across - count)
            cells += [cell.moved(missing * (cell.w + gap) / 2, 0) for cell in line[: across - missing]]
        return cells


def even_grid(count: int, *, most_across: int) -> tuple[int, int]:
    """Return the columns and rows that hold so many things in the fewest rows, and as evenly as they can."""
    rows = math.ceil(count / most_across)
    return math.ceil(count / rows), rows


def _divide(start: float, length: float, shares: int | tuple[float, ...], gap: float) -> list[Point]:
    """Return where each piece of a length starts, and how long it is."""
    weights = (1.0,) * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    pieces = []
    for weight in weights:
        pieces.append((start, unit * weight))
        start += unit * weight + gap
    return pieces


def is_upright(size: Size) -> bool:
    width, height = size
    return height > _UPRIGHT_FROM * width


def pixels_per_unit(size: Size) -> float:
    """Return the largest scale at which the least area that a scene may count on still fits the window."""
    width, height = size
    if is_upright(size):
        return min(width / SHORT_SIDE, height / LONG_SIDE)
    return min(width / LONG_SIDE, height / SHORT_SIDE)
