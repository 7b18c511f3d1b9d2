"""The two pigs with their chances, the signs that set the scores, and a ticket for each move."""

from collections.abc import Callable, Sequence
from functools import partial

from pig.i18n import _, percent
from pig.match.setup import Seat
from pig.strategy.choice_map import Spot
from pig.strategy.table import Odds
from pig.timeline.cues import Mood
from pig.timeline.odds_words import move_names, places_needed
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.svg import picture
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import titled
from pig.ui.scenes.school.odds import odds_map
from pig.ui.scenes.school.odds.glass import draw_token

_FIGURE = 82
_AHEAD = 0.6
_MOST_COINS = 12
_POINTS_A_COIN = 4
_ARROW = 20
_SECOND_BEST = "#d9cfe8"


def draw_pigs(page: Page, box: Box, seats: Sequence[Seat], spot: Spot, chance: float | None) -> None:
    """The mover carries the turn total. Over them a bar is shared out by their chances."""
    heading, rest = box.cut_top(16)
    figures, rest = rest.cut_top(26)
    page.text(_("Chance of winning"), heading, 16, outline=2)
    first, rest_of_row = figures.cut_left(_FIGURE, gap=2)
    second, bar = rest_of_row.cut_right(_FIGURE, gap=2)
    stands = rest.columns(3 if page.is_upright else 2, gap=8)
    share = 0.5 if chance is None else chance
    bodies = [stand.moved(0, 5).square() for stand in (stands[0], stands[-1])]
    sprites.pig(page, seats[0], _mood(share), bodies[0])
    _draw_coins(page, bodies[0], spot.turn_total)
    sprites.pig(page, seats[1], _mood(1 - share), bodies[1], faces_left=True)

    own, theirs = (colours.SEATS[seat.look] for seat in seats)
    bar = bar.at_most(bar.w, 14)
    page.panel(bar.inset(-2), fill=theme.INK, radius=9)
    if chance is not None:
        for colour, length in ((theirs, bar.w), (own, bar.w * chance)):
            page.put(
                shapes.bar(page.px(bar.w), page.px(bar.h), colour),
                (bar.x, bar.y),
                anchor=(0, 0),
                width=length,
            )
        page.dot((bar.x + 8 + (bar.w - 16) * chance, bar.centre[1]), 21, theme.CREAM, edge=theme.INK)
        page.text(percent(chance, 1), first, 25, colour=own, outline=2.5)
        page.text(percent(1 - chance, 1), second, 25, colour=theirs, outline=2.5)


def _mood(chance: float) -> Mood:
    if chance > _AHEAD:
        return Mood.KEEN
    return Mood.NERVOUS if chance < 1 - _AHEAD else Mood.CALM


def _draw_coins(page: Page, pig: Box, turn_total: int) -> None:
    coin = picture("stacked-coin", page.px(pig.w * 0.34), page.px(pig.w))
    for number in range(min(_MOST_COINS, -(-turn_total // _POINTS_A_COIN))):
        page.put(coin, (pig.x + pig.w * (0.27 - 0.001 * number**2), pig.y + pig.h * (0.49 - 0.04 * number)))


def draw_dial(
    page: Page, id: str, box: Box, title: str, value: int, colour: str, step: Callable[[int], object]
) -> None:
    """A sign with a figure that its arrows turn."""
    label = titled(title, value)
    control = Control(id, box, label, partial(step, 1), adjust=step, repeats=True)
    face = furniture.sign(page, furniture.touchable(page, control), colour)
    left, rest = face.cut_left(_ARROW)
    right, middle = rest.cut_right(_ARROW)
    page.picture("icons/left", left.square(), tint=theme.INK)
    page.picture("icons/right", right.square(), tint=theme.INK)
    name, figure = middle.cut_top(15)
    page.text(title, name, 15, colour=theme.INK)
    page.text(str(value), figure, 30, colour=theme.INK)


def draw_moves(page: Page, cells: Sequence[Box], spot: Spot, odds: Odds | None) -> None:
    """The better move wears a rosette."""
    chances = (odds.roll, odds.stop) if odds else (None, None)
    for cell, name, chance, rolls in zip(cells, move_names(spot), chances, (True, False), strict=True):
        is_best = odds is not None and odds.rolls == rolls
        colour = odds_map.GRASS if rolls else odds_map.GOLD
        stub, words = furniture.ticket(
            page, cell, colour, stub_width=46, card=theme.CREAM if is_best else _SECOND_BEST
        )
        draw_token(page, stub.at_most(32, 32), spot, rolls)
        prize, words = words.cut_right(30, gap=2)
        title, figure = words.columns((4, 5), gap=2) if words.w > 170 else words.rows((2, 3))
        page.text(name, title, 22, colour=theme.INK)
        shown = "–" if odds is None or chance is None else percent(chance, places_needed(odds))
        page.text(shown, figure, 26, colour=theme.INK)
        if is_best:
            page.picture("rosette", prize)
