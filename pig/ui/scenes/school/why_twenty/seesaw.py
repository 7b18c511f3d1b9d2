"""The reason for 20: what five faces would win, weighed against what the sixth would lose."""

import math

from pig.i18n import _, counted, sentences
from pig.match.experiment import POINTS
from pig.match.pace_pigs import USUAL_RULES, pace_seats
from pig.rules.variant import FACES
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.fair.art import joinery
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.canvas import BOTTOM_MIDDLE
from pig.ui.framework.drawing.svg import picture
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize

_GOOD_FACES = tuple(FACES[1:])
BALANCE = sum(_GOOD_FACES)  # the total at which one more roll is worth nothing, on average

_LARGEST = (720, 330)
_UPRIGHT_PIG_SHARE = 0.3  # of the height
_PAN_SHARE = 0.4  # of the width
_UPRIGHT_PAN_SHARE = 0.46
_SWING = 18  # how far a pan can rise or fall

# A pan, from the bottom up.
_POST = (10, 14)
_SIGN_HEIGHT = 46
_DIE_SHARE = 0.16  # of the pan's width
_COIN_SHARE = 0.15
_COIN_RISE = 0.22  # of a coin's width
_COINS_IN_A_LOST_STACK = 10
_CAPTION_HEIGHT = 38

_BEAM_THICKNESS = 14
_PIVOT_WIDTH = 64
_PIVOT_HEIGHT = 64
_TRIANGLE = ((0.5, 0.0), (1.0, 1.0), (0.0, 1.0))


def spoken_seesaw(total: int) -> str:
    faces = _("A 2, 3, 4, 5 and 6 add up to 20.")
    return sentences(faces, counted("A 1 loses all {count}.", total), verdict(total))


def verdict(total: int) -> str:
    """Say what the seesaw means for someone who is standing on this total."""
    if total < BALANCE:
        return counted("With {count}, there is more to win than to lose. Roll again!", total)
    if total > BALANCE:
        return counted("With {count}, there is more to lose than to win. Sit down!", total)
    return _("With 20, the two sides balance. Under 20, roll again. Over 20, sit down.")


def draw_seesaw(page: Page, box: Box, total: int) -> None:
    """Draw the seesaw on a board, with this total on the side of the 1. The side with more goes down."""
    inside = furniture.board(page, box)
    room = inside.at_most(*_LARGEST)
    if page.is_upright:  # there is no room between the pans, so the pig stands underneath
        pig, room = inside.cut_bottom(inside.h * _UPRIGHT_PIG_SHARE, gap=Space.USUAL)
        pan_width = room.w * _UPRIGHT_PAN_SHARE
    else:
        pan_width = room.w * _PAN_SHARE
        pig = room.inset(pan_width, 0).without_bottom(_PIVOT_HEIGHT + _BEAM_THICKNESS)
    ground, above = room.cut_bottom(_PIVOT_HEIGHT)
    pivot = ground.at_most(_PIVOT_WIDTH, ground.h)
    hinge = (pivot.centre[0], pivot.y)
    # The root makes a difference of a single point plain to see.
    lead = (BALANCE - total) / (POINTS[-1] - BALANCE)
    drop = _SWING * math.copysign(math.sqrt(abs(lead)), lead)  # of the five faces

    _draw_captions(page, ground.bottom_strip(_CAPTION_HEIGHT))
    _draw_wins(page, above.left_strip(pan_width).moved(0, drop))
    _draw_losses(page, above.right_strip(pan_width).moved(0, -drop), total)
    page.fill(pivot, lambda w, h: shapes.polygon(w, h, _TRIANGLE, theme.GOLD))
    _draw_beam(page, Box.around(hinge, room.w - pan_width, 2 * _SWING), drop)
    page.dot(hinge, 2 * _BEAM_THICKNESS, theme.RED, edge=theme.INK)
    _draw_pig(page, pig, total)


def _draw_captions(page: Page, row: Box) -> None:
    wins, losses = row.columns(2, gap=_PIVOT_WIDTH + Space.USUAL)
    # Translators: under the five faces of a die that score.
    page.paragraph(_("Five faces win points."), wins, TextSize.LABEL, weight=BLACK)
    # Translators: under the 1, which loses the whole turn total.
    page.paragraph(_("One face loses all you have."), losses, TextSize.LABEL, weight=BLACK)


def _draw_pig(page: Page, box: Box, total: int) -> None:
    seats = pace_seats(USUAL_RULES)
    sprites.pig(page, seats[len(seats) // 2], _mood(total), box)


def _mood(total: int) -> Mood:
    if total == BALANCE:
        return Mood.THINKING
    return Mood.KEEN if total < BALANCE else Mood.SCARED


def _draw_beam(page: Page, span: Box, drop: float) -> None:
    """Draw a plank across the span, with its left end so far below the middle."""
    left = 0.5 + drop / span.h
    heights = (1 - left, left)
    for colour, thickness in (
        (theme.INK, _BEAM_THICKNESS + Space.TIGHT),
        (joinery.BOARD_FRAME, _BEAM_THICKNESS),
    ):
        box = span.inset(-thickness)
        page.put(
            shapes.curve(page.px(box.w), page.px(box.h), heights, colour, page.px(thickness)), box.centre
        )


def _draw_pan(page: Page, box: Box, words: str, colour: str) -> Box:
    """Draw a sign on a post, and return the space on top of it."""
    post_width, post_height = _POST
    post, rest = box.cut_bottom(post_height)
    sign, load = rest.cut_bottom(_SIGN_HEIGHT)
    page.panel(
        post.at_most(post_width, post.h).inset(0, -2), fill=joinery.BOARD_FRAME, radius=2, edge=theme.INK
    )
    page.text(words, furniture.sign(page, sign, colour), TextSize.LARGE, colour=theme.INK)
    return load.inset(Space.TIGHT, 0)


def _draw_wins(page: Page, box: Box) -> None:
    """Draw each scoring face under a stack of as many coins."""
    added_up = "+".join(map(str, _GOOD_FACES)) + f" = {BALANCE}"
    load = _draw_pan(page, box, added_up, theme.GREEN)
    for face, column in zip(_GOOD_FACES, load.columns(len(_GOOD_FACES)), strict=True):
        die, above = column.cut_bottom(box.w * _DIE_SHARE)
        sprites.faces(page, [(face,)], die)
        _draw_stack(page, above, face, coin_width=box.w * _COIN_SHARE)


def _draw_losses(page: Page, box: Box, total: int) -> None:
    """Draw the 1 beside the whole total, in stacks of ten."""
    load = _draw_pan(page, box, str(total), theme.CORAL)
    stacks = [
        min(_COINS_IN_A_LOST_STACK, total - stacked) for stacked in range(0, total, _COINS_IN_A_LOST_STACK)
    ]
    places = 1 + len(stacks)
    row = load.at_most(load.w * places / len(_GOOD_FACES), load.h)
    die, *columns = row.columns(places)
    sprites.faces(page, [(1,)], die.bottom_strip(box.w * _DIE_SHARE))
    for coins, column in zip(stacks, columns, strict=True):
        _draw_stack(page, column, coins, coin_width=box.w * _COIN_SHARE)


def _draw_stack(page: Page, box: Box, coins: int, *, coin_width: float) -> None:
    coin = picture("stacked-coin", page.px(coin_width), page.px(coin_width))
    x, _y = box.centre
    for level in range(coins):
        page.put(coin, (x, box.bottom - level * coin_width * _COIN_RISE), anchor=BOTTOM_MIDDLE)
