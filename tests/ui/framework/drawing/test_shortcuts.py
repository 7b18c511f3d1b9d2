"""Each quick way to draw gives the picture that rasterising the whole drawing would."""

import pygame
import pytest

from pig.ui.framework.drawing.easel import Easel
from pig.ui.framework.drawing.shapes import widened
from pig.ui.framework.drawing.svg import gradient, placed, render, render_mirrored
from pig.ui.framework.geometry import Box

SCALE = 3
VIEW = Box(10, 20, 100, 60)
SIZE = 300, 180
DOT = '<circle r="5" fill="red"/>'


def on_white(picture):
    window = pygame.Surface(picture.size)
    window.fill("white")
    window.blit(picture)
    return window


def pixels_that_differ(picture, markup, view=VIEW):
    whole = render(markup, *picture.size, view)
    assert whole.get_bounding_rect(), "the markup draws nothing"
    alike = pygame.mask.from_threshold(on_white(picture), "black", (12, 12, 12, 255), on_white(whole))
    return picture.width * picture.height - alike.count()


def band(box, fill):
    return f'<rect x="{box.x}" y="{box.y}" width="{box.w}" height="{box.h}" fill="{fill}" stroke="none"/>'


@pytest.fixture
def easel():
    return Easel(pygame.Surface(SIZE, pygame.SRCALPHA), SCALE, corner=(VIEW.x, VIEW.y))


@pytest.mark.parametrize("centre", [(40.3, 50.6), (108, 21)], ids=["inside", "over the corner"])
def test_a_detail_is_painted_in_its_place(easel, centre):
    markup = placed("translate({} {})".format(*centre), DOT)
    easel.paint(markup, within=Box.around(centre, 15, 15))
    assert pixels_that_differ(easel.picture, markup) == 0


def test_a_mark_is_stamped_at_each_spot(easel):
    spots = [(10, 20), (50, 40), (100, 75)]
    easel.stamp(DOT, spots)
    markup = "".join(placed(f"translate({x} {y})", DOT) for x, y in spots)
    assert pixels_that_differ(easel.picture, markup) == 0


def test_stretched_rows_and_columns_and_a_tint_fill_their_boxes(easel):
    rows, columns, tinted = Box(20, 30, 80, 10), Box(20, 45, 30, 30), Box(60, 50, 20, 20)
    downwards = gradient("down", (0, 30), (0, 40), "red", "blue") + band(rows, "url(#down)")
    across = gradient("across", (20, 0), (50, 0), "red", "blue") + band(columns, "url(#across)")
    easel.paint_rows(downwards, within=rows)
    easel.paint_columns(across, within=columns)
    easel.tint(tinted, "#0000ff", opacity=0.5)
    glaze = f'<g opacity=".5">{band(tinted, "#0000ff")}</g>'
    assert pixels_that_differ(easel.picture, downwards + across + glaze) == 0


def test_a_filled_polygon_differs_only_along_its_edge(easel):
    easel.fill([(20, 30), (100, 30), (20, 70)], "red")
    markup = '<polygon points="20,30 100,30 20,70" fill="red" stroke="none"/>'
    perimeter = SCALE * (80 + 40 + 90)
    assert pixels_that_differ(easel.picture, markup) < 2 * perimeter


@pytest.mark.parametrize("width", [300, 301])
def test_a_mirrored_drawing_has_no_seam(width):
    markup = '<rect x="30" y="30" width="60" height="40" fill="red" opacity=".5" stroke="none"/>'
    picture = render_mirrored(markup, width, SIZE[1], VIEW)
    assert picture.width == width
    assert pixels_that_differ(picture, markup) == 0


def test_a_widened_shape_keeps_a_longer_left_end():
    def markup(width):
        body = f'<rect width="{width}" height="40" rx="8" fill="blue" stroke="none"/>'
        return body + '<circle cx="50" cy="20" r="9" fill="red" stroke="none"/>'

    picture = widened(markup, 300, 40, 8, left_end=60)
    assert pixels_that_differ(picture, markup(300), view=(0, 0, 300, 40)) == 0
