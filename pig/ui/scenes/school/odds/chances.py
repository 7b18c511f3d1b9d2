"""The chances at a spot: of each pig winning, and of each move."""

import math
from collections.abc import Sequence

from pig.i18n import _
from pig.match.setup import Seat
from pig.strategy.choice_map import Spot
from pig.strategy.table import Odds
from pig.timeline.chances import exact_percent
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.svg import picture
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.odds import map_art
from pig.ui.scenes.school.odds.glass import draw_token
from pig.ui.scenes.school.odds.odds_words import move_name, places_needed

_EVEN = 0.5
_WELL_AHEAD = 0.6
CHANCE_FOR_EACH_MOOD = (0.0, _EVEN, 1.0)

_GAP = 2
_HEADING_HEIGHT = 16
_TROTTER_DEPTH = 5  # how far a pig overlaps its dial

# The bar that the two chances share, with a figure at each end.
_BAR_ROW_HEIGHT = 26
_FIGURE_WIDTH = 82
_BAR_HEIGHT = 14
_BAR_OUTLINE = 2
_KNOB_SIZE = 21
_KNOB_MARGIN = 8  # its middle keeps this far from the ends

# The tower on the mover's back. Its measures are shares of the pig's size.
_POINTS_A_COIN = 4
_MOST_COINS = 12
_COIN_WIDTH = 0.34
_COIN_THICKNESS = 0.04
_TOWER_X = 0.27
_TOWER_Y = 0.49
_TOWER_LEAN = 0.001

# A move's ticket.
_STUB_WIDTH = 46
_TOKEN_SIZE = 32
_ROSETTE_WIDTH = 30
_ROOMY_WORDS = 170  # in anything narrower, the name goes over the figure
_NAME_BESIDE_FIGURE = (4, 5)
_NAME_OVER_FIGURE = (2, 3)
_NO_FIGURE = "–"


def draw_pigs(page: Page, box: Box, seats: Sequence[Seat], turn_total: int, chance: float | None) -> None:
    """Draw the mover and the rival face to face, under a bar that is shared out by their chances.

    `chance` is the mover's, and is None until the solver is ready.
    """
    mover, rival = seats
    heading, rest = box.cut_top(page.enlarged(_HEADING_HEIGHT))
    bar_row, floor = rest.cut_top(_BAR_ROW_HEIGHT)
    page.text(_("Chance of winning"), heading, TextSize.BODY, outline=2)

    # Each stands on the dial for its score. In an upright window there is a third dial between them.
    left, *_between, right = floor.columns(3 if page.is_upright else 2, gap=Space.USUAL)
    movers_box = left.moved(0, _TROTTER_DEPTH).square()
    rivals_box = right.moved(0, _TROTTER_DEPTH).square()
    outlook = _EVEN if chance is None else chance
    sprites.pig(page, mover, _mood(outlook), movers_box)
    _draw_coins(page, movers_box, turn_total)
    sprites.pig(page, rival, _mood(1 - outlook), rivals_box, faces_left=True)
    _draw_bar(page, bar_row, seats, chance)


def _mood(chance: float) -> Mood:
    if chance > _WELL_AHEAD:
        return Mood.KEEN
    return Mood.NERVOUS if chance < 1 - _WELL_AHEAD else Mood.CALM


def _draw_coins(page: Page, pig: Box, turn_total: int) -> None:
    """Pile the turn total on a pig's back, in a tower that leans more the higher it goes."""
    coin = picture("stacked-coin", page.px(pig.w * _COIN_WIDTH), page.px(pig.w))
    for level in range(min(_MOST_COINS, math.ceil(turn_total / _POINTS_A_COIN))):
        x = pig.x + pig.w * (_TOWER_X - _TOWER_LEAN * level**2)
        y = pig.y + pig.h * (_TOWER_Y - _COIN_THICKNESS * level)
        page.put(coin, (x, y))


def _draw_bar(page: Page, row: Box, seats: Sequence[Seat], chance: float | None) -> None:
    movers_figure, rest = row.cut_left(_FIGURE_WIDTH, gap=_GAP)
    rivals_figure, middle = rest.cut_right(_FIGURE_WIDTH, gap=_GAP)
    bar = middle.at_most(middle.w, _BAR_HEIGHT)
    page.panel(bar.inset(-_BAR_OUTLINE), fill=theme.INK, radius=_BAR_HEIGHT / 2 + _BAR_OUTLINE)
    if chance is None:
        return

    # The mover's colour is laid over the rival's and cropped, so every chance uses the same two pictures.
    movers_colour, rivals_colour = (colours.SEATS[seat.look] for seat in seats)
    for colour, length in ((rivals_colour, bar.w), (movers_colour, bar.w * chance)):
        whole = shapes.bar(page.px(bar.w), page.px(bar.h), colour)
        page.put(whole, (bar.x, bar.y), anchor=(0, 0), width=length)
    knob_x = bar.x + _KNOB_MARGIN + (bar.w - 2 * _KNOB_MARGIN) * chance
    page.dot((knob_x, bar.y + bar.h / 2), _KNOB_SIZE, theme.CREAM, edge=theme.INK)
    page.text(
        exact_percent(chance, places=1), movers_figure, TextSize.LARGE, colour=movers_colour, outline=2.5
    )
    page.text(
        exact_percent(1 - chance, places=1), rivals_figure, TextSize.LARGE, colour=rivals_colour, outline=2.5
    )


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
