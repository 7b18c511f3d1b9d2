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
_WIDEST_STUB = 62
_STUB = "#2f6fd8"
_CAPTION_HEIGHT = 32
_CAUSE_AND_PIG = (2, 3)
_TALLEST_PIG = 130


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
    """Draw a ticket with an art file on its stub, and words beside that."""
    stub, text = furniture.ticket(page, box, _STUB, stub_width=min(box.h, _WIDEST_STUB))
    page.picture(picture, stub.inset(Space.TIGHT).square(), tint=theme.GOLD)
    page.paragraph(words, text.inset(Space.TIGHT, 0), size, colour=theme.INK, align=LEFT)


def _draw_rolls(page: Page, box: Box) -> None:
    total = 0
    for face, cell in zip(_FACES, box.columns(len(_FACES), gap=Space.SNUG), strict=True):
        words = f"{total} + {face} = {total + face}" if total else counted("{count} so far", face)
        total += face
        die, pile = _draw_panel(page, cell, Mood.KEEN, words, colour=theme.CREAM)
        sprites.faces(page, [(face,)], die)
        page.fill(pile, partial(props.coin_pile, total))


def _draw_endings(page: Page, box: Box) -> None:
    total = sum(_FACES)
    kept, lost = box.columns(2, gap=Space.SNUG)

    words = counted("Bank! {count} kept", total)
    bank, pile = _draw_panel(page, kept, Mood.CHEERING, words, colour=theme.GREEN)
    page.picture("bank", bank)
    page.fill(pile, partial(props.coin_pile, total))

    words = counted("Oops! {count} lost", total)
    die, plate = _draw_panel(page, lost, Mood.MUDDY, words, colour=theme.CORAL)
    sprites.faces(page, [(1,)], die)
    page.fill(plate, partial(props.coin_pile, 0))

    word = pgettext("between two pictures", "or")
    x, y = box.centre
    width = max(_FORK_HEIGHT, page.width_of(word, TextSize.LABEL) + 2 * _FORK_MARGIN)
    fork = Box.around((x, y - _FORK_RISE), width, _FORK_HEIGHT)
    page.panel(fork, fill=theme.CREAM, radius=fork.h / 2, edge=theme.INK, line=3)
    page.text(word, fork.inset(5), TextSize.LABEL, colour=theme.INK)


def _draw_panel(page: Page, box: Box, mood: Mood, words: str, *, colour: str) -> tuple[Box, Box]:
    """Draw a card of a pig over its caption. Return two spaces above it: for what happened, and for coins."""
    caption, view = furniture.picture_card(page, box, colour=colour).cut_bottom(_CAPTION_HEIGHT, gap=2)
    top, actor = furniture.view(page, view).rows(_CAUSE_AND_PIG, gap=Space.TIGHT)
    actor = actor.bottom_strip(min(actor.h, _TALLEST_PIG))
    sprites.shadow(page, actor)
    sprites.pig(page, _SEAT, mood, actor)
    page.text(words, caption, TextSize.LARGE, colour=theme.INK)
    cause, coins = top.columns((2, 3), gap=Space.TIGHT)
    return cause.square(), coins
