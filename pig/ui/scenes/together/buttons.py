"""What Roll and Bank say in one die for all, and the notice that takes Bank's place among several people."""

import math

from pig.i18n import _, capitals, counted, pgettext
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.wording import ButtonWords
from pig.ui.framework import theme
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import CHOSEN, GO
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race import controls
from pig.ui.race.controls import DIE, DIMMED, ButtonFace
from pig.ui.race.layout import Layout

# The notice has a picture on its left, and a heading over its advice.
_NOTICE_MARGINS = (8, 5)
_PICTURE_WIDTH = 0.2  # of the notice's
_HEADING_HEIGHT = 0.42  # of the words'


def roll_face(frame: RoundFrame, *, may_roll: bool) -> ButtonFace:
    word = pgettext("move", "Roll")
    if frame.countdown:
        seconds = max(1, math.ceil(frame.countdown.left))
        # Translators: seconds until the die rolls by itself.
        word = counted("Roll in {count}", seconds)
    return ButtonFace(DIE, ButtonWords(word, ""), GO if may_roll else DIMMED)


def bank_face(frame: RoundFrame, *, may_bank: bool) -> ButtonFace:
    words = ButtonWords(_bank_word(frame), "")
    return ButtonFace("bank", words, CHOSEN if may_bank else DIMMED, is_enabled=may_bank)


def _bank_word(frame: RoundFrame) -> str:
    return counted("Bank {count}", frame.now.total) if frame.now.total else pgettext("move", "Bank")


def draw_how_to_bank(
    page: Page, layout: Layout, frame: RoundFrame, *, may_bank: bool, is_by_touch: bool
) -> None:
    """Draw a notice in place of the Bank button, which several people cannot share."""
    box = layout.bank
    is_nudged = page.state.nudged == MoveButton.BANK
    controls.draw_socket(page, layout, box)
    page.panel(box, fill=theme.WALNUT, radius=20, edge=theme.CORAL if is_nudged else None, line=4)
    picture, words = box.inset(*_NOTICE_MARGINS).cut_left(box.w * _PICTURE_WIDTH, gap=Space.SNUG)
    heading, how = words.cut_top(words.h * _HEADING_HEIGHT)
    advice = _("Press your sign at the top") if is_by_touch else _("Use your key, pad or sign")
    page.picture("bank", picture.square())
    page.text(
        capitals(_bank_word(frame)),
        heading,
        size=TextSize.HEADING,
        colour=theme.GOLD if may_bank else DIMMED.ink,
    )
    page.paragraph(
        advice, how, size=TextSize.BODY, colour=theme.CREAM if may_bank else DIMMED.ink, weight=BLACK
    )
