"""Drawing that touches no pixels: a canvas lists which cached picture goes where."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.svg import picture
from pig.ui.framework.geometry import Box, Point, is_upright, pixels_per_unit
from pig.ui.framework.text.fonts import BLACK, BOLD, Weight
from pig.ui.framework.text.lettering import lettering, text_width
from pig.ui.framework.text.typesetting import LEADING, NARROWEST, Fitted, fit_line, fit_paragraph

SMALLEST_TEXT = theme.TextSize.SMALL
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Sprite(NamedTuple):
    surface: Surface
    area: tuple[int, int, int, int]  # on the window; if narrower than the surface, the right is cropped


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
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.scale = pixels_per_unit(size)
        self.area = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.is_upright = is_upright(size)
        self.is_dim = False  # the fair's lights are turned down behind a busy screen
        self.has_scenery = False  # its own opaque sprites cover the window, so it needs no backdrop
        self.sprites: list[Sprite] = []
        self.texts: list[Text] = []

    def px(self, units: float) -> int:
        """A length in pixels."""
        return max(1, round(units * self.scale))

    def put(
        self, surface: Surface, at: Point, anchor: Point = (0.5, 0.5), width: float | None = None
    ) -> Sprite:
        w, h = surface.size
        x, y = round(at[0] * self.scale - anchor[0] * w), round(at[1] * self.scale - anchor[1] * h)
        sprite = Sprite(surface, (x, y, w if width is None else min(w, self.px(width)), h))
        self.sprites.append(sprite)
        return sprite

    def fill(self, box: Box, draw: Callable[[int, int], Surface]) -> None:
        """Place whatever `draw` makes for the box's size in pixels."""
        self.put(draw(self.px(box.w), self.px(box.h)), box.centre)

    def picture(self, name: str, box: Box, tint: str | None = None) -> None:
        self.put(picture(name, self.px(box.w), self.px(box.h), tint=tint), box.centre)

    def panel(
        self,
        box: Box,
        fill: str | None = theme.PANEL,
        radius: float = 16,
        opacity: float = 1.0,
        edge: str | None = None,
        line: float = 2,
    ) -> None:
        size = self.px(box.w), self.px(box.h)
        self.put(shapes.rounded(*size, self.px(radius), fill, opacity, edge, self.px(line)), box.centre)

    def dot(self, centre: Point, size: float, fill: str, edge: str | None = None) -> None:
        self.panel(Box.around(centre, size, size), fill=fill, radius=size / 2, edge=edge, line=size / 8)

    def width_of(self, text: str, size: float, weight: Weight = BLACK) -> float:
        return text_width(text, self.px(size), weight) / self.scale

    def fits_on_a_line(self, text: str, width: float, weight: Weight = BLACK) -> bool:
        """Whether `text` could write it whole, at its smallest and narrowest."""
        return self.width_of(text, SMALLEST_TEXT, weight=weight) * NARROWEST < width - 1

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str = theme.CREAM,
        align: float = CENTRE,
        weight: Weight = BLACK,
        outline: float = 0,
    ) -> None:
        """Write one line, as large as `size` if the box allows."""
        if text:
            largest, smallest = self.px(min(size, box.h)), self.px(SMALLEST_TEXT)
            fitted = fit_line(
                text, width=self.px(box.w - 2 * outline), largest=largest, smallest=smallest, weight=weight
            )
            self._write(fitted, [box], colour, align, weight, outline)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str = theme.CREAM,
        align: float = CENTRE,
        weight: Weight = BOLD,
    ) -> None:
        """Write wrapped lines in the middle of the box."""
        fitted = fit_paragraph(
            text,
            width=self.px(box.w),
            height=self.px(box.h),
            largest=self.px(size),
            smallest=self.px(SMALLEST_TEXT),
            weight=weight,
        )
        block = Box.around(box.centre, box.w, len(fitted.lines) * fitted.px * LEADING / self.scale)
        self._write(fitted, block.rows(len(fitted.lines)), colour, align, weight, outline=0)

    def _write(
        self, fitted: Fitted, rows: list[Box], colour: str, align: float, weight: Weight, outline: float
    ) -> None:
        px, outline_px = fitted.px, self.px(outline) if outline else 0
        for line, row in zip(fitted.lines, rows, strict=True):
            if line:
                surface = lettering(line, px, colour, weight, outline=outline_px, narrowing=fitted.narrowing)
                sprite = self.put(surface, (row.x + align * row.w, row.centre[1]), anchor=(align, 0.5))
                w, h = surface.width / self.scale, px / self.scale
                inked = Box(row.x + align * (row.w - w), row.centre[1] - h / 2, w, h)
                self.texts.append(Text(line, px, colour, bool(outline), fitted.is_cut, inked, sprite))
