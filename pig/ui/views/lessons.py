"""The pictures that teach the game, in How to play and in a kiosk's attract loop."""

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
    ("reroll", "Roll as often as you dare. The points pile up."),
    ("one", "Roll a 1 and this turn's pile is lost."),
    ("bank", "Bank in time to keep it. First to the goal wins!"),
)
SPOKEN = "Roll a 4, a 3 and a 2, and the turn is worth 9. " + " ".join(words for _, words in _MORALS)


def worked_turn(page: Page, box: Box) -> None:
    """A 4, a 3 and a 2 make 9, and then a 1 takes it all."""
    story, morals = box.rows((5, 2.4 if page.is_upright else 1.5), 8)
    total = 0
    for (face, mood), cell in zip(_TURN, story.grid(4, 2 if page.is_upright else 4, 8), strict=True):
        _panel(page, cell, face, total, mood)
        total += face
    cells = morals.rows(3, 4) if page.is_upright else morals.columns(3, 8)
    for (picture, words), cell in zip(_MORALS, cells, strict=True):
        illustrated(page, cell, picture, words)


def _panel(page: Page, box: Box, face: int, before: int, mood: Mood) -> None:
    is_oops, total = face == 1, before + face
    page.panel(box, theme.PANEL, 18, 0.9, theme.CORAL if is_oops else theme.RAISED, 5 if is_oops else 2)
    top, actor, caption = box.inset(12, 10).rows((3, 5, 1.5), 4)
    die, pile = top.columns((2, 3), 6)
    sprites.faces(page, [(face,)], die.square())
    page.fill(pile, lambda w, h: props.coin_pile(0 if is_oops else total, w, h))
    sprites.pig(page, FIRST_SETUP.seats[0], mood, actor)
    words = (
        f"Oops! {before} lost" if is_oops else f"{before} + {face} = {total}" if before else f"{total} so far"
    )
    page.text(words, caption, 26, theme.CORAL if is_oops else theme.GOLD)


def illustrated(page: Page, box: Box, picture: str, words: str, size: float = 17) -> None:
    page.card(box)
    image, text = box.inset(10, 5).cut_left(min(box.h - 10, 58), 10)
    page.picture(picture, image.square(), theme.GOLD)
    page.paragraph(words, text, size, align=LEFT)
