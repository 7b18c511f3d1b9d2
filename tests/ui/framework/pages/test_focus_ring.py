"""The focus can be seen on whatever a control stands on."""

import pygame
import pytest

from pig.ui.fair import furniture
from pig.ui.fair.art.backdrop import FAIR
from pig.ui.framework import theme
from pig.ui.framework.drawing.compositor import Compositor
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page, WidgetState
from tests.ui.test_layout import contrast

SIZE = (1600, 960)
CONTROL = Control("it", Box(300, 200, 200, 60), "It", press=lambda: None)
GROUNDS = {
    "cream": theme.CREAM,
    "gold": theme.GOLD,
    "wood": "#8a4a2c",
    "grass": "#35985c",
    "night": theme.INK,
}


def row_beside_the_control(draw, ground, focus):
    page = Page(SIZE, WidgetState(focus=focus))
    page.panel(page.area, fill=ground)
    draw(page, CONTROL)
    window = pygame.Surface(SIZE)
    Compositor(SIZE, FAIR).paint(window, page)
    left = page.px(CONTROL.box.x)
    return [window.get_at((x, page.px(CONTROL.box.centre[1]))) for x in range(left - page.px(10), left)]


@pytest.mark.parametrize("ground", GROUNDS.values(), ids=list(GROUNDS))
@pytest.mark.parametrize("draw", [widgets.pressable, furniture.touchable])
def test_the_focus_changes_a_band_round_the_control_by_three_to_one(draw, ground):
    without = row_beside_the_control(draw, ground, focus="")
    focused = row_beside_the_control(draw, ground, focus=CONTROL.id)
    changed = [contrast(before, after) >= 3 for before, after in zip(without, focused, strict=True)]
    assert sum(changed) >= 3  # pixels, at two to the unit
