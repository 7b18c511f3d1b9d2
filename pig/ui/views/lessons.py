"""The pictures that teach the game, in How to play and in a kiosk's attract loop."""

from pig.i18n import N_, _, counted, sentences
from pig.match.setup import FIRST_SETUP
from pig.timeline.cues import Mood
from pig.ui.art import props
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit.page import Page
from pig.ui.render.canvas import LEFT
from pig.ui.views import sprites

_TURN = ((4, Mood.KEEN), (3, Mood.KEEN), (2, Mood.NERVOUS), (1, Mood.FLAT))
_MORALS = (
    ("reroll", N_("Roll as often as you dare. The points pile up.")),
    ("one", N_("Roll a 1 and this turn's pile is lost.")),
    ("bank", N_("Bank in time to keep it. First to the goal wins!")),
)


def spoken() -> str:
    morals = (_(words) for _picture, words in _MORALS)
    return sentences(_("Roll a 4, a 3 and a 2, and the turn is worth 9."), *morals)


def worked_turn(page: Page, box: Box) -> None:
    """Draw a turn in four panels: a 4, a 3 and a 2 make 9, and then a 1 takes it all."""
    story, morals = box.rows((5, 2.4 if page.is_upright else 1.5), 8)
    total = 0
    for (face, mood), cell in zip(_TURN, story.grid(4, 2 if page.is_upright else 4, 8), strict=True):
        _panel(page, cell, face, total, mood)
        total += face
    cells = morals.rows(3, 4) if page.is_upright else morals.columns(3, 8)
    for (picture, words), cell in zip(_MORALS, cells, strict=True):
        illustrated(page, cell, picture, _(words))


def _panel(page: Page, box: Box, face: int, before: int, mood: Mood) -> None:
    is_oops, total = face == 1, before + face
    page.panel(box, theme.PANEL, 18, 0.9, theme.CORAL if is_oops else theme.RAISED, 5 if is_oops else 2)
    top, actor, caption = box.inset(12, 10).rows((3, 5, 1.5), 4)
    die, pile = top.columns((2, 3), 6)
    sprites.faces(page, [(face,)], die.square())
    page.fill(pile, lambda w, h: props.coin_pile(0 if is_oops else total, w, h))
    sprites.pig(page, FIRST_SETUP.seats[0], mood, actor)
    if is_oops:
        words = counted("Oops! {count} lost", before)
    else:
        words = f"{before} + {face} = {total}" if before else counted("{count} so far", total)
    page.text(words, caption, 26, theme.CORAL if is_oops else theme.GOLD)


def illustrated(page: Page, box: Box, picture: str, words: str, size: float = 17) -> None:
    page.card(box)
    image, text = box.inset(10, 5).cut_left(min(box.h - 10, 58), 10)
    page.picture(picture, image.square(), theme.GOLD)
    page.paragraph(words, text, size, align=LEFT)
