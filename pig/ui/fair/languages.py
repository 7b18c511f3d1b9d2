"""The globe that leads to the languages, and the languages as pigs holding signs."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial

from pig.i18n import _
from pig.i18n.languages import Language
from pig.match.setup import LOOKS, Seat
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page

_LARGEST = (230, 190)
_GAP = 12
_SIGN = 58
_TICK = 28


def globe_button(page: Page, box: Box, press: widgets.Action) -> None:
    face = widgets.pressable(page, Control("language", box, _("Language"), press))
    page.picture("globe", face.at_most(34, 34))


def control_id(language: Language) -> str:
    return f"language {language.code}"


def draw_languages(
    page: Page,
    box: Box,
    offered: Sequence[Language],
    chosen: Collection[Language],
    choose: Callable[[str], object],
) -> None:
    """Each is named in itself, and has no flag: a language is not a country. `choose` is given a code."""
    most_across = 2 if page.is_upright else max(3, math.ceil(len(offered) / 3))
    rows = math.ceil(len(offered) / most_across)
    across = math.ceil(len(offered) / rows)
    cells = box.at_most(across * _LARGEST[0], rows * _LARGEST[1]).grid(len(offered), across, _GAP)
    for index, (language, cell) in enumerate(zip(offered, cells, strict=True)):
        control = Control(control_id(language), cell, language.name, partial(choose, language.code))
        _draw_language(page, furniture.touchable(page, control), language, index, language in chosen)


def _draw_language(page: Page, box: Box, language: Language, index: int, is_chosen: bool) -> None:
    look = LOOKS[index % len(LOOKS)]
    sign, above = box.inset(4).cut_bottom(min(_SIGN, box.h - 8))
    if above.h > _SIGN / 2:
        mood = Mood.CHEERING if is_chosen else Mood.CALM
        sprites.pig(page, Seat("", None, look), mood, Box(above.x, above.y, above.w, above.h + 6))
    words = furniture.sign(page, sign, colours.SEATS[look])
    page.text(language.name, words, 28, colour=theme.INK)
    if is_chosen:
        tick = Box.around((sign.right - _TICK / 2, sign.y), _TICK, _TICK)
        page.dot(tick.centre, _TICK, theme.INK, edge=theme.CREAM)
        page.picture("icons/check", tick.inset(7), tint=theme.GREEN)
