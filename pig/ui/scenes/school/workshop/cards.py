"""The four cards along the front of the bench. Each is in the pig, lying spare, or still to be won."""

from collections.abc import Callable
from functools import partial

from pig.family.workshop import Challenge
from pig.i18n import _, counted, percent, pgettext
from pig.match.setup import new_seat
from pig.strategy.wind_up import Card
from pig.ui.fair import sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.workshop.rule_words import card_words

_PICTURES = {Card.HOLD: "bank", Card.DASH: "flag", Card.PACE: "workshop/scales", Card.ROLLS: "workshop/rolls"}
_COLOURS = {Card.HOLD: "#ffe08a", Card.DASH: "#ffb89c", Card.PACE: "#a8dcff", Card.ROLLS: "#d8c4ff"}
_SLOT_EDGE = "#b9773a"
_PICTURE = 36
_RADIUS = 10
_MARGIN = 5
_BUTTONS = 44
_HIGHEST_BY_PRESSING = 40


def _title(card: Card) -> str:
    # Translators: the names of a wind-up pig's cards.
    return {
        Card.HOLD: _("Count points"),
        Card.DASH: _("Dash at the end"),
        Card.PACE: _("Keep up"),
        Card.ROLLS: _("Count rolls"),
    }[card]


def _short_words(card: Card, number: int) -> str:
    if card is Card.DASH:
        return counted("Dash when anyone has {count} to go.", number)
    if card is Card.PACE:
        return counted("Go for 1 more for every {count} behind.", number)
    return card_words(card, number)


def _draw_face(page: Page, box: Box, card: Card, words: str, *, colour: str) -> Box:
    """Draw a card with its picture and words, and return the space for its buttons."""
    page.panel(box, fill=colour, radius=_RADIUS, edge=theme.INK)
    buttons, top = box.inset(_MARGIN, 2).without_bottom(_MARGIN - 2).cut_bottom(_BUTTONS, gap=2)
    page.reuse_or_draw(_draw_meaning, top, card, words, patience=2)
    return buttons


def _draw_meaning(page: Page, box: Box, card: Card, words: str) -> None:
    picture, beside = box.cut_left(_PICTURE, gap=Space.TIGHT)
    page.picture(_PICTURES[card], picture.square())
    page.paragraph(words, beside, TextSize.BODY, colour=theme.INK, align=LEFT, weight=BLACK)


def draw_in_use(
    page: Page,
    box: Box,
    card: Card,
    number: int,
    *,
    write: Callable[[int | None], object],
    may_take_out: bool,
) -> None:
    """Draw a card that is in the pig. `write` is given its new number, or None if it is taken out."""

    def turn(direction: int) -> None:
        if number + direction in card.numbers:
            write(number + direction)

    def press() -> None:  # with only a press to work with, the numbers must come round again
        is_at_top = number >= min(_HIGHEST_BY_PRESSING, card.numbers[-1])
        write(card.numbers[0] if is_at_top else number + 1)

    dial = _draw_face(page, box, card, _short_words(card, number), colour=_COLOURS[card])
    if may_take_out:
        cross, dial = dial.cut_right(_BUTTONS, gap=Space.TIGHT)
    figure = widgets.stepper(page, card, dial, card_words(card, number), turn, press=press)
    page.text(str(number), figure, TextSize.HEADING, colour=theme.INK)
    if may_take_out:
        label = _("Take out this card: {card}").format(card=_title(card))
        widgets.icon_button(page, f"take out {card}", cross, label, partial(write, None), icon="close")


def draw_spare(page: Page, box: Box, card: Card, *, put_in: widgets.Action, is_needed: bool) -> None:
    """Draw a card that could be put in the pig. One that the next prize needs has a green button."""
    button = _draw_face(page, box, card, _title(card), colour=theme.SAND)
    style = widgets.GO if is_needed else widgets.PLAIN
    # Translators: a button that puts a card into a wind-up pig.
    widgets.button(page, card, button, pgettext("a card", "Put it in"), put_in, icon="plus", style=style)
    spoken = _("Put in this card: {card}").format(card=_title(card))
    page.controls[-1] = page.controls[-1]._replace(label=spoken)


def draw_locked(page: Page, box: Box, challenge: Challenge) -> None:
    """Draw the empty slot of a card, with the rival who is keeping it."""
    page.panel(box, fill=theme.WALNUT, radius=_RADIUS, edge=_SLOT_EDGE)
    words, pictures = box.inset(Space.USUAL, _MARGIN).cut_bottom(_BUTTONS - Space.SNUG)
    rival, padlock = pictures.at_most(2 * pictures.h, pictures.h).columns(2)
    sprites.portrait(page, new_seat((), challenge.rival), rival)
    page.picture("tour/padlock", padlock.inset(Space.ROOMY))
    if challenge.is_to_beat:
        line = _("Get over {share} against {rival} for this card.")
    else:
        line = _("Get {share} against {rival} for this card.")
    how = line.format(share=percent(challenge.mark), rival=challenge.rival.rival_name)
    page.paragraph(how, words, TextSize.SMALL)
