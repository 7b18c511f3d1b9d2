"""Drawing that touches no pixels: a canvas lists which cached picture goes where."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from pig.ui.framework import theme
from pig.ui.framework.drawing import plain, shapes
from pig.ui.framework.drawing.svg import picture
from pig.ui.framework.geometry import Box, Point, Size, is_upright, pixels_per_unit
from pig.ui.framework.text.fonts import BLACK, BOLD, Weight
from pig.ui.framework.text.lettering import lettering, text_width
from pig.ui.framework.text.typesetting import LEADING, NARROWEST, Fitted, fit_line, fit_paragraph

SMALLEST_TEXT = theme.TextSize.SMALL

# How words are aligned in their box.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0

# An anchor is the point of a picture that goes where it is put, in shares of its width and height.
MIDDLE = (0.5, 0.5)
TOP_LEFT = (0.0, 0.0)
MIDDLE_LEFT = (0.0, 0.5)
BOTTOM_LEFT = (0.0, 1.0)
BOTTOM_MIDDLE = (0.5, 1.0)


class Sprite(NamedTuple):
    """A cached picture, and where it goes on the window."""

    surface: Surface
    area: tuple[int, int, int, int]  # in pixels; if narrower than the surface, the right is cropped


class Text(NamedTuple):
    """A line as it was set, so that layouts can be checked."""

    line: str
    px: int
    colour: str
    is_outlined: bool
    is_cut: bool
    box: Box
    sprite: Sprite


class Canvas:
    """One frame's pictures, from the back to the front.

    Callers work in layout units, and the canvas turns them into the window's pixels. Every call finds its
    picture in the cache and adds it to `sprites`, so laying out the same screen again draws nothing new and
    gives an equal list. That is what lets the compositor find what has changed.

    One that `is_plain` leaves out decorations, and enlarges and strengthens words, as `plain.py` tells.
    """

    def __init__(self, size: Size, *, is_plain: bool = False) -> None:
        width, height = size
        self.size = size
        self.scale = pixels_per_unit(size)
        self.area = Box(0, 0, width / self.scale, height / self.scale)
        self.is_upright = is_upright(size)
        self.is_plain = is_plain
        self.is_dim = False  # it is full of words, and so has the darker of the two backdrops
        self.has_scenery = False  # its own opaque sprites cover the window, so it needs no backdrop
        self.sprites: list[Sprite] = []
        self.texts: list[Text] = []

    def px(self, units: float) -> int:
        """Return a length in pixels, which is never less than one."""
        return max(1, round(units * self.scale))

    # Pictures and shapes.

    def put(
        self, surface: Surface, at: Point, *, anchor: Point = MIDDLE, width: float | None = None
    ) -> Sprite:
        """Place a picture with its anchor at this point. A `width` shows only that much of its left end."""
        w, h = surface.size
        x = round(at[0] * self.scale - anchor[0] * w)
        y = round(at[1] * self.scale - anchor[1] * h)
        if width is not None:
            w = min(w, self.px(width))
        sprite = Sprite(surface, (x, y, w, h))
        if not (self.is_plain and plain.is_decoration(surface)):
            self.sprites.append(sprite)
        return sprite

    def fill(self, box: Box, draw: Callable[[int, int], Surface]) -> None:
        """Place whatever `draw` makes for the box's width and height in pixels."""
        self.put(draw(self.px(box.w), self.px(box.h)), box.centre)

    def picture(self, name: str, box: Box, *, tint: str | None = None) -> None:
        """Draw one of the SVG files, as large as fits in the box."""
        self.put(picture(name, self.px(box.w), self.px(box.h), tint=tint), box.centre)

    def panel(
        self,
        box: Box,
        *,
        fill: str | None = theme.PANEL,
        radius: float = 16,
        opacity: float = 1.0,
        edge: str | None = None,
        line: float = 2,
    ) -> None:
        """Draw a rectangle with round corners. If it has an `edge` colour, its outline is `line` thick."""
        if fill and self.is_plain:
            fill = plain.for_panel(fill)
        shape = shapes.rounded(
            self.px(box.w),
            self.px(box.h),
            radius=self.px(radius),
            fill=fill,
            opacity=opacity,
            edge=edge,
            line=self.px(line),
        )
        self.put(shape, box.centre)

    def dot(self, centre: Point, size: float, fill: str, *, edge: str | None = None) -> None:
        self.panel(Box.around(centre, size, size), fill=fill, radius=size / 2, edge=edge, line=size / 8)

    # Words.

    def enlarged(self, size: float) -> float:
        """Return how large words of this size are really written, where they have the room."""
        return size * plain.ENLARGEMENT if self.is_plain else size

    def width_of(self, text: str, size: float, *, weight: Weight = BLACK) -> float:
        return text_width(text, self.px(self.enlarged(size)), weight) / self.scale

    def least_width_of(self, text: str) -> float:
        """Return the width of these words at the smallest size, below which their letters are narrowed."""
        return text_width(text, self.px(SMALLEST_TEXT), BLACK) / self.scale

    def fits_on_a_line(self, text: str, width: float) -> bool:
        """Whether these words could be written whole in this width, at their smallest and narrowest."""
        return self.least_width_of(text) * NARROWEST < width - 1

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        *,
        colour: str = theme.CREAM,
        align: float = CENTRE,
        weight: Weight = BLACK,
        outline: float = 0,
    ) -> None:
        """Write one line, as large as `size` if the box allows."""
        if not text:
            return
        fitted = fit_line(
            text,
            width=self.px(box.w - 2 * outline),
            largest=self.px(min(self.enlarged(size), box.h)),
            smallest=self.px(SMALLEST_TEXT),
            weight=weight,
        )
        self._write(fitted, [box], colour=colour, align=align, weight=weight, outline=outline)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float,
        *,
        colour: str = theme.CREAM,
        align: float = CENTRE,
        weight: Weight = BOLD,
    ) -> None:
        """Write wrapped lines in the middle of the box, as large as `size` if it allows."""
        fitted = fit_paragraph(
            text,
            width=self.px(box.w),
            height=self.px(box.h),
            largest=self.px(self.enlarged(size)),
            smallest=self.px(SMALLEST_TEXT),
            weight=weight,
        )
        count = len(fitted.lines)
        block = Box.around(box.centre, box.w, count * fitted.px * LEADING / self.scale)
        self._write(fitted, block.rows(count), colour=colour, align=align, weight=weight, outline=0)

    def _write(
        self, fitted: Fitted, rows: list[Box], *, colour: str, align: float, weight: Weight, outline: float
    ) -> None:
        """Place each line in its row, and note where it went."""
        if self.is_plain:
            colour = plain.for_words(colour)
        outline_px = self.px(outline) if outline else 0
        height = fitted.px / self.scale
        for line, row in zip(fitted.lines, rows, strict=True):
            if not line:
                continue
            surface = lettering(
                line, fitted.px, colour, weight, outline=outline_px, narrowing=fitted.narrowing
            )
            middle = row.y + row.h / 2
            sprite = self.put(surface, (row.x + align * row.w, middle), anchor=(align, 0.5))
            width = surface.width / self.scale
            written = Text(
                line=line,
                px=fitted.px,
                colour=colour,
                is_outlined=bool(outline),
                is_cut=fitted.is_cut,
                box=Box(row.x + align * (row.w - width), middle - height / 2, width, height),
                sprite=sprite,
            )
            self.texts.append(written)
