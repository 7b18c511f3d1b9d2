"""The languages to choose from, as pigs holding signs."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial

from pig.i18n.languages import Language
from pig.match.setup import LOOKS, Seat
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites, stands
from pig.ui.fair.art import joinery
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import spoken_choice
from pig.ui.framework.theme import Space, TextSize

_WIDEST_CELL = 230
_TALLEST_CELL = 190
_UPRIGHT_COLUMNS = 2
_USUAL_COLUMNS = 3  # there are more if these would need too many rows
_MOST_ROWS = 3
_SIGN_HEIGHT = 58
_FEET_BEHIND_SIGN = 6
_TICK = 34
_SHELF_THICKNESS = 12


def control_id(language: Language) -> str:
    return f"language {language.code}"


def draw_languages(
    page: Page,
    box: Box,
    offered: Sequence[Language],
    *,
    chosen: Collection[Language],
    choose: Callable[[str], object],
    are_others_lit: bool = True,
) -> None:
    """Draw a sign for each language, and tick those that are chosen. Pressing one gives `choose` its code.

    Each is named in itself, and has no flag: a language is not a country.
    """
    count = len(offered)
    most_across = _UPRIGHT_COLUMNS if page.is_upright else max(_USUAL_COLUMNS, math.ceil(count / _MOST_ROWS))
    rows = math.ceil(count / most_across)
    across = math.ceil(count / rows)  # so that the rows are as even as they can be
    cells = box.at_most(across * _WIDEST_CELL, rows * _TALLEST_CELL).grid(count, across, gap=Space.ROOMY)
    for first in range(0, count, across):
        _draw_shelf(page, under=cells[first : first + across])
    for index, (language, cell) in enumerate(zip(offered, cells, strict=True)):
        is_chosen = language in chosen
        label = spoken_choice(language.name, is_chosen=is_chosen)
        control = Control(control_id(language), cell, label, partial(choose, language.code))
        place = furniture.touchable(page, control)
        look = LOOKS[index % len(LOOKS)]
        _draw_language(
            page, place, language, look=look, is_chosen=is_chosen, is_lit=is_chosen or are_others_lit
        )


def _draw_shelf(page: Page, *, under: Sequence[Box]) -> None:
    first = under[0]
    shelf = Box(first.x, first.bottom - Space.USUAL, under[-1].right - first.x, _SHELF_THICKNESS)
    page.panel(shelf, fill=joinery.BOARD_FRAME, radius=4, edge=theme.INK)


def _draw_language(
    page: Page, box: Box, language: Language, *, look: int, is_chosen: bool, is_lit: bool
) -> None:
    inside = box.inset(Space.TIGHT)
    sign, above = inside.cut_bottom(min(_SIGN_HEIGHT, inside.h))
    has_room_for_a_pig = above.h > _SIGN_HEIGHT / 2
    if has_room_for_a_pig:
        holder = Seat(name="", level=None, look=look)
        mood = Mood.CHEERING if is_chosen else Mood.CALM
        sprites.pig(page, holder, mood, above.top_strip(above.h + _FEET_BEHIND_SIGN))
    words = furniture.sign(page, sign, colours.SEATS[look], is_lit=is_lit)
    page.text(language.name, words, TextSize.HEADING, colour=theme.INK if is_lit else theme.CREAM)
    if is_chosen:
        tick = Box.around((sign.right - _TICK / 2, sign.y), _TICK, _TICK)
        stands.draw_badge(page, tick, "check", colour=theme.GREEN)
