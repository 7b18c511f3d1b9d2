"""The setting of the review's pages: the stall where the game was played."""

from pig.ui.fair import furniture
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework.pages.page import Page
from pig.ui.race.place import draw_skyline


def draw_scenery(page: Page, stall: Stall, *, floor_top: float) -> None:
    """Cover the window with a stall's skyline and planks."""
    horizon = page.px(floor_top) / page.scale  # on a whole pixel, so that the two meet
    page.has_scenery = True
    draw_skyline(page, stall, page.area.top_strip(horizon))
    furniture.floor(page, horizon, stall=stall)
