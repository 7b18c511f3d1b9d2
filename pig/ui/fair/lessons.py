"""The pictures that teach the game, in How to play and in a kiosk's attract loop."""

from functools import partial

from pig.i18n import N_, _, counted, pgettext, sentences
from pig.match.setup import FIRST_SETUP
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.fair.art import props
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize

_FACES = (4, 3, 2)
_SEAT = FIRST_SETUP.seats[0]
_MORALS = (  # each is an art file, and its words
    ("reroll", N_("Roll as often as you dare. The points pile up.")),
    ("one", N_("Roll a 1 and this turn's pile is lost.")),
    ("bank", N_("Bank in time to keep it. First to the goal wins!")),
)

_FORK_HEIGHT = 44  # of the "or" between the two endings
_FORK_RISE = 8
_FORK_MARGIN = 11  # at each end of its word
_LARGEST_ILLUSTRATION = 58


def spoken() -> str:
    """Return what speech says for the worked turn."""
    return sentences(
        _("Roll a 4, a 3 and a 2, and the turn is worth 9."),
        _("Bank now, and the 9 is yours to keep. Roll a 1 instead, and it is lost."),
        *(_(words) for _picture, words in _MORALS),
    )


def worked_turn(page: Page, box: Box) -> None:
    """Draw a turn in panels: a 4, a 3 and a 2 make 9, and then a bank keeps it or a 1 takes it."""
    if page.is_upright:
        story, footer = box.rows((5, 2.4), gap=Space.USUAL)
        rolls, endings = story.rows(2, gap=Space.USUAL)
        morals = footer.rows(len(_MORALS), gap=Space.TIGHT)
    else:
        story, footer = box.rows((5, 1.5), gap=Space.USUAL)
        rolls, endings = story.columns((3, 2.5), gap=Space.USUAL)
        morals = footer.columns(len(_MORALS), gap=Space.USUAL)
    _draw_rolls(page, rolls)
    _draw_endings(page, endings)
    for (picture, moral), cell in zip(_MORALS, morals, strict=True):
        illustrated(page, cell, picture, _(moral))


def illustrated(page: Page, box: Box, picture: str, words: str, *, size: float = TextSize.BODY) -> None:
    """Draw a card with an art file at its left, and words beside that."""
    furniture.plaque(page, box)
    inside = box.inset(10, 5)
    image, text = inside.cut_left(min(inside.h, _LARGEST_ILLUSTRATION), gap=10)
    page.picture(picture, image.square(), tint=theme.GOLD)
    page.paragraph(words, text, size, align=LEFT)


def _draw_rolls(page: Page, box: Box) -> None:
    total = 0
    for face, cell in zip(_FACES, box.columns(len(_FACES), gap=Space.SNUG), strict=True):
        words = f"{total} + {face} = {total + face}" if total else counted("{count} so far", face)
        total += face
        die, pile = _draw_panel(page, cell, Mood.KEEN, words, colour=theme.GOLD, is_ending=False)
        sprites.faces(page, [(face,)], die)
        page.fill(pile, partial(props.coin_pile, total))


def _draw_endings(page: Page, box: Box) -> None:
    total = sum(_FACES)
    kept, lost = box.columns(2, gap=Space.SNUG)

    words = counted("Bank! {count} kept", total)
    bank, pile = _draw_panel(page, kept, Mood.CHEERING, words, colour=theme.GREEN, is_ending=True)
    page.picture("bank", bank)
    page.fill(pile, partial(props.coin_pile, total))

    words = counted("Oops! {count} lost", total)
    die, plate = _draw_panel(page, lost, Mood.MUDDY, words, colour=theme.CORAL, is_ending=True)
    sprites.faces(page, [(1,)], die)
    page.fill(plate, partial(props.coin_pile, 0))

    word = pgettext("between two pictures", "or")
    x, y = box.centre
    width = max(_FORK_HEIGHT, page.width_of(word, TextSize.LABEL) + 2 * _FORK_MARGIN)
    fork = Box.around((x, y - _FORK_RISE), width, _FORK_HEIGHT)
    page.panel(fork, fill=theme.CREAM, radius=fork.h / 2, edge=theme.INK, line=fork.h / 8)
    page.text(word, fork.inset(5), TextSize.LABEL, colour=theme.INK)


def _draw_panel(
    page: Page, box: Box, mood: Mood, words: str, *, colour: str, is_ending: bool
) -> tuple[Box, Box]:
    """Draw a pig over its caption. Return two spaces above it: for what happened, and for the coins."""
    edge = colour if is_ending else theme.RAISED
    page.panel(box, fill=theme.PANEL, radius=18, opacity=0.9, edge=edge, line=5 if is_ending else 2)
    top, actor, caption = box.inset(9, 10).rows((3, 5, 1.5), gap=Space.TIGHT)
    sprites.pig(page, _SEAT, mood, actor)
    page.text(words, caption, TextSize.LARGE, colour=colour)
    cause, coins = top.columns((2, 3), gap=Space.TIGHT)
    return cause.square(), coins
