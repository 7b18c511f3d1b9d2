"""Where everything goes in the workshop."""

from typing import NamedTuple

from pig.family.workshop import CARDS
from pig.ui.framework.geometry import Box
from pig.ui.framework.theme import Space

_CARD_HEIGHT = 104
_FOOT_HEIGHT = 56
_RIVALS_WIDTH = 280
_BUTTONS_WIDTH = 330
_UPRIGHT_RIVALS_HEIGHT = 134
_UPRIGHT_BUTTONS_HEIGHT = 50


class Layout(NamedTuple):
    """The parts of the workshop below its sign."""

    stage: Box  # the pig on its track, with what it says
    rivals: Box
    cards: list[Box]
    coach: Box
    buttons: Box


def lay_out(body: Box, *, is_upright: bool) -> Layout:
    """Put the pig beside the rivals and over its cards, or in an upright window stack all three."""
    if is_upright:
        buttons, rest = body.cut_bottom(_UPRIGHT_BUTTONS_HEIGHT, gap=Space.SNUG)
        coach, rest = rest.cut_bottom(_FOOT_HEIGHT, gap=Space.SNUG)
        rivals, rest = rest.cut_bottom(_UPRIGHT_RIVALS_HEIGHT, gap=Space.SNUG)
        cards, stage = rest.cut_bottom(2 * _CARD_HEIGHT + Space.SNUG, gap=Space.SNUG)
    else:
        foot, rest = body.cut_bottom(_FOOT_HEIGHT, gap=Space.USUAL)
        buttons, coach = foot.cut_right(_BUTTONS_WIDTH, gap=Space.USUAL)
        cards, rest = rest.cut_bottom(_CARD_HEIGHT, gap=Space.SNUG)
        rivals, stage = rest.cut_right(_RIVALS_WIDTH, gap=Space.USUAL)
    cells = cards.grid(len(CARDS), across=2 if is_upright else len(CARDS), gap=Space.SNUG)
    return Layout(stage=stage, rivals=rivals, cards=cells, coach=coach, buttons=buttons)
