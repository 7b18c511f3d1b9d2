"""The chances at a spot: of each pig winning, and of each move."""

from collections.abc import Sequence

from pig.i18n import _
from pig.match.setup import Seat
from pig.rules.position import is_second_chance
from pig.strategy.choice_map import Spot
from pig.strategy.table import Odds
from pig.timeline.chances import exact_percent
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.fair.dice.icons import flat_face
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.odds import map_art
from pig.ui.scenes.school.odds.odds_words import move_name, places_needed

_EVEN = 0.5
_WELL_AHEAD = 0.6
CHANCE_FOR_EACH_MOOD = (0.0, _EVEN, 1.0)

_GAP = 2
_QUESTION_HEIGHT = 44

# A pig's row: the pig, and its name and figure over its bar.
_TALLEST_ROW = 130
_WORDS_HEIGHT = 34
_BAR_HEIGHT = 30
_BAR_OUTLINE = 2

# A move's ticket.
_STUB_WIDTH = 46
_TOKEN_SIZE = 32
_TOKEN_FACE = 5
_ROSETTE_WIDTH = 30
_ROOMY_WORDS = 170  # in anything narrower, the name goes over the figure
_NAME_BESIDE_FIGURE = (4, 5)
_NAME_OVER_FIGURE = (2, 3)
_NO_FIGURE = "–"


def draw_pigs(page: Page, box: Box, seats: Sequence[Seat], chance: float | None) -> None:
    """Ask who will win, and answer with a bar for the mover and one for the rival.

    `chance` is the mover's, and is None until the solver is ready.
    """
    mover, rival = seats
    question, rest = box.cut_top(_QUESTION_HEIGHT)
    page.text(_("It is your turn. Who will win?"), question, TextSize.HEADING, colour=theme.GOLD)
    upper, lower = rest.inset(Space.USUAL, 0).at_most(rest.w, 2 * _TALLEST_ROW).rows(2, gap=Space.TIGHT)
    _draw_pig(page, upper, mover, _("You"), chance)
    _draw_pig(page, lower, rival, _("Rival"), None if chance is None else 1 - chance)


def _draw_pig(page: Page, row: Box, seat: Seat, name: str, chance: float | None) -> None:
    colour = colours.SEATS[seat.look]
    pig, rest = row.cut_left(row.h, gap=Space.USUAL)
    words, bar = rest.at_most(rest.w, _WORDS_HEIGHT + _BAR_HEIGHT).cut_top(_WORDS_HEIGHT, gap=_GAP)
    label, figure = words.columns(2)
    sprites.pig(page, seat, _mood(_EVEN if chance is None else chance), pig)
    page.text(name, label, TextSize.HEADING, align=LEFT)
    page.panel(bar.inset(-_BAR_OUTLINE), fill=theme.INK, radius=bar.h / 2 + _BAR_OUTLINE)
    if chance is not None:
        # The whole bar is cropped, so every chance uses the same picture.
        whole = shapes.bar(page.px(bar.w), page.px(bar.h), colour)
        page.put(whole, (bar.x, bar.y), anchor=(0, 0), width=bar.w * chance)
        page.text(exact_percent(chance, places=1), figure, TextSize.HEADING, align=RIGHT)


def _mood(chance: float) -> Mood:
    if chance > _WELL_AHEAD:
        return Mood.KEEN
    return Mood.NERVOUS if chance < 1 - _WELL_AHEAD else Mood.CALM


def draw_token(page: Page, box: Box, spot: Spot, *, rolls: bool) -> None:
    """Draw the picture that stands for rolling at this spot, or for stopping."""
    if rolls:
        page.put(flat_face(_TOKEN_FACE, page.px(min(box.w, box.h))), box.centre)
    else:
        page.picture("give-up" if is_second_chance(spot.state) else "bank", box)


def draw_moves(page: Page, boxes: Sequence[Box], spot: Spot, odds: Odds | None) -> None:
    """Draw a ticket for rolling and one for stopping, each with its chance. The better wears a rosette."""
    roll_box, stop_box = boxes
    _draw_move(page, roll_box, spot, odds, rolls=True)
    _draw_move(page, stop_box, spot, odds, rolls=False)


def _draw_move(page: Page, box: Box, spot: Spot, odds: Odds | None, *, rolls: bool) -> None:
    is_best = odds is not None and odds.rolls == rolls
    card = theme.CREAM if is_best else theme.SAND
    stub, rest = furniture.ticket(page, box, map_art.colour_of(rolls), stub_width=_STUB_WIDTH, card=card)
    draw_token(page, stub.at_most(_TOKEN_SIZE, _TOKEN_SIZE), spot, rolls=rolls)

    rosette, words = rest.cut_right(_ROSETTE_WIDTH, gap=_GAP)
    if words.w > _ROOMY_WORDS:
        name, figure = words.columns(_NAME_BESIDE_FIGURE, gap=_GAP)
    else:
        name, figure = words.rows(_NAME_OVER_FIGURE)
    page.text(move_name(spot, rolls=rolls), name, TextSize.LARGE, colour=theme.INK)
    page.text(_move_figure(odds, rolls=rolls), figure, TextSize.LARGE, colour=theme.INK)
    if is_best:
        page.picture("rosette", rosette)


def _move_figure(odds: Odds | None, *, rolls: bool) -> str:
    """Return a move's chance if the move is allowed, or a dash until that is known."""
    if odds is None:
        return _NO_FIGURE
    chance = odds.roll if rolls else odds.stop
    if chance is None:
        # Translators: in place of the chance after Bank, when there are no points to bank.
        return _("Not yet")
    return exact_percent(chance, places=places_needed(odds))
