"""The pictures that teach the game, in How to play and in a kiosk's attract loop."""

from functools import partial

from pig.i18n import N_, _, counted, pgettext, sentences
from pig.match.setup import FIRST_SETUP
from pig.timeline.cues import Mood
from pig.ui.fair import sprites
from pig.ui.fair.art import props
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

_FACES = (4, 3, 2)
_SEAT = FIRST_SETUP.seats[0]
_MORALS = (
    ("reroll", N_("Roll as often as you dare. The points pile up.")),
    ("one", N_("Roll a 1 and this turn's pile is lost.")),
    ("bank", N_("Bank in time to keep it. First to the goal wins!")),
)


def spoken() -> str:
    return sentences(
        _("Roll a 4, a 3 and a 2, and the turn is worth 9."),
        _("Bank now, and the 9 is yours to keep. Roll a 1 instead, and it is lost."),
        *(_(words) for _picture, words in _MORALS),
    )


def worked_turn(page: Page, box: Box) -> None:
    """Draw a turn in panels: a 4, a 3 and a 2 make 9, and then a bank keeps it or a 1 takes it."""
    story, morals = box.rows((5, 2.4 if page.is_upright else 1.5), gap=8)
    rolls, endings = story.rows(2, gap=8) if page.is_upright else story.columns((3, 2.5), gap=8)
    total = 0
    for face, cell in zip(_FACES, rolls.columns(len(_FACES), gap=6), strict=True):
        words = f"{total} + {face} = {total + face}" if total else counted("{count} so far", face)
        total += face
        die, pile = _panel(page, cell, Mood.KEEN, words, theme.GOLD)
        sprites.faces(page, [(face,)], die)
        page.fill(pile, partial(props.coin_pile, total))

    kept, lost = endings.columns(2, gap=6)
    picture, pile = _panel(page, kept, Mood.CHEERING, counted("Bank! {count} kept", total), theme.GREEN)
    page.picture("bank", picture)
    page.fill(pile, partial(props.coin_pile, total))
    die, plate = _panel(page, lost, Mood.MUDDY, counted("Oops! {count} lost", total), theme.CORAL)
    sprites.faces(page, [(1,)], die)
    page.fill(plate, partial(props.coin_pile, 0))
    word = pgettext("between two pictures", "or")
    fork = Box.around((endings.centre[0], endings.centre[1] - 8), max(44, page.width_of(word, 20) + 22), 44)
    page.panel(fork, fill=theme.CREAM, radius=fork.h / 2, edge=theme.INK, line=fork.h / 8)
    page.text(word, fork.inset(5), 20, colour=theme.INK)

    cells = morals.rows(3, gap=4) if page.is_upright else morals.columns(3, gap=8)
    for (name, moral), cell in zip(_MORALS, cells, strict=True):
        illustrated(page, cell, name, _(moral))


def _panel(page: Page, box: Box, mood: Mood, words: str, colour: str) -> tuple[Box, Box]:
    """Draw a pig over its caption. Returns two spaces above it: for what happened, and for the coins."""
    is_ending = colour != theme.GOLD
    page.panel(
        box,
        fill=theme.PANEL,
        radius=18,
        opacity=0.9,
        edge=colour if is_ending else theme.RAISED,
        line=5 if is_ending else 2,
    )
    top, actor, caption = box.inset(9, 10).rows((3, 5, 1.5), gap=4)
    sprites.pig(page, _SEAT, mood, actor)
    page.text(words, caption, 26, colour=colour)
    cause, coins = top.columns((2, 3), gap=4)
    return cause.square(), coins


def illustrated(page: Page, box: Box, picture: str, words: str, size: float = 17) -> None:
    page.card(box)
    image, text = box.inset(10, 5).cut_left(min(box.h - 10, 58), gap=10)
    page.picture(picture, image.square(), tint=theme.GOLD)
    page.paragraph(words, text, size, align=LEFT)
