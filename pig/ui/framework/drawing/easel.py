"""Paints a large picture a piece at a time."""

from collections.abc import Iterable
from math import ceil, floor

import pygame
from pygame import Color, Rect, Surface

from pig.ui.framework.drawing.svg import render
from pig.ui.framework.geometry import Box, Point

_ROUND_ANY_MARK = Box(-12, -30, 170, 56)
_EACH_WAY = ((-1, -1), (0, 0), (-1, 0), (0, -1))


class Easel:
    """A large picture that is being painted, and the layout units in which to paint it.

    The rasteriser visits every pixel of a drawing, and then every pixel between the two sides of each shape
    in it, painted or not. Copying pixels is some twenty times quicker. So a picture that is mostly flat or
    empty starts as a plain surface, and only its small details are rasterised.

    It has `scale` pixels to the unit, and `corner` is where its top left lies, in units.
    """

    def __init__(self, picture: Surface, scale: float, *, corner: Point = (0, 0)) -> None:
        self.picture = picture
        self._scale = scale
        self._left, self._top = corner

    def paint(self, markup: str, *, within: Box, outline: float = 4) -> None:
        """Paint as much of these shapes as lies within the box."""
        area = self._pixels_round(within).clip(self.picture.get_rect())
        if area:
            self.picture.blit(self._render(markup, area, outline=outline), area)

    def paint_rows(self, markup: str, *, within: Box) -> None:
        """Paint shapes that are the same all the way across the box, by stretching one column of them."""
        area = self._pixels_round(within)
        column = self._render(markup, Rect(area.centerx, area.y, 1, area.h))
        self.picture.blit(pygame.transform.scale(column, area.size), area)

    def paint_columns(self, markup: str, *, within: Box) -> None:
        """Paint shapes that are the same all the way down the box, by stretching one row of them."""
        area = self._pixels_round(within)
        row = self._render(markup, Rect(area.x, area.centery, area.w, 1))
        self.picture.blit(pygame.transform.scale(row, area.size), area)

    def stamp(self, markup: str, spots: Iterable[Point]) -> None:
        """Paint one small mark, which is drawn about the origin, at each of these spots."""
        room = _ROUND_ANY_MARK
        trial = render(markup, int(room.w), int(room.h), room)  # a pixel to the unit, to find its extent
        inked = Box(*trial.get_bounding_rect()).moved(room.x, room.y).inset(-1)
        scale = self._scale
        width = ceil(inked.w * scale)
        height = ceil(inked.h * scale)
        mark = render(markup, width, height, (inked.x, inked.y, width / scale, height / scale))
        corners = (self._in_pixels(x + inked.x, y + inked.y) for x, y in spots)
        self.picture.fblits([(mark, (round(x), round(y))) for x, y in corners])

    def fill(self, outline: Iterable[Point], colour: str) -> None:
        """Fill a large polygon with an opaque colour."""
        corners = [self._in_pixels(x, y) for x, y in outline]
        pygame.draw.polygon(self.picture, colour, corners)
        for across, down in _EACH_WAY:  # a polygon's edge is ragged, so smooth lines finish it
            edge = [(x + across, y + down) for x, y in corners]
            pygame.draw.aalines(self.picture, colour, closed=True, points=edge)

    def tint(self, box: Box, colour: str, *, opacity: float) -> None:
        """Lay a flat colour over a box, to the nearest pixel."""
        left, top = map(round, self._in_pixels(box.x, box.y))
        right, bottom = map(round, self._in_pixels(box.right, box.bottom))
        glaze = Color(colour)
        glaze.a = round(255 * opacity)
        sheet = Surface((max(1, right - left), max(1, bottom - top)), pygame.SRCALPHA, depth=32)
        sheet.fill(glaze)
        self.picture.blit(sheet, (left, top))

    def _in_pixels(self, x: float, y: float) -> Point:
        return (x - self._left) * self._scale, (y - self._top) * self._scale

    def _pixels_round(self, box: Box) -> Rect:
        left, top = map(floor, self._in_pixels(box.x, box.y))
        right, bottom = map(ceil, self._in_pixels(box.right, box.bottom))
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    def _render(self, markup: str, area: Rect, *, outline: float = 4) -> Surface:
        scale = self._scale
        view = (self._left + area.x / scale, self._top + area.y / scale, area.w / scale, area.h / scale)
        return render(markup, area.w, area.h, view, outline=outline)
