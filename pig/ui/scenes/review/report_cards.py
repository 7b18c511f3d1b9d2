"""A report card for each player: a ticket with clovers for luck and stars for skill, under their pig."""

from typing import NamedTuple

from pig.i18n import _
from pig.match.setup import Seat, Setup
from pig.strategy.review import Review
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, SMALLEST_TEXT
from pig.ui.framework.geometry import Box, even_grid
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.review import marks

_MOST_IN_A_ROW = 4
_MOST_IN_AN_UPRIGHT_ROW = 2
_WIDEST_CELL = 370
_WIDEST_TICKET = 330
_TALLEST_TICKET = 104
_TICKET_UNDER_PIG = 100  # its height

_SHORTEST_CELL_WITH_PIG = 1.6 * _TALLEST_TICKET
_LARGEST_PIG = 190
_TROTTER_DEPTH = 4  # how far a pig overlaps its ticket
_BURST_SIZE = 1.3  # of the winner's
_NEARLY_CENTRED = 1  # a pig this near the middle of the window still faces right

_CHOSEN_CARD = "#ffeeb8"
_WIDEST_STUB = 64
_STUB_SHARE = 0.22  # of a narrow ticket
_CUP_HEIGHT = 0.36  # of the stub's
_CUP_MARGINS = (1, 5)

_WORDS_MARGINS = (2, 1)
_NAME_LUCK_AND_SKILL = (5, 6, 6)
_ROW_GAP = 1
_ROOMY_WORDS = 150  # in anything narrower, the labels are as small as text can be
_WIDEST_LABEL = 0.36  # of the row
_LABEL_SLACK = 2
_LABEL_GAP = 5
_WIDEST_MARKS = 6  # times the row's height


class Place(NamedTuple):
    """Where one player's card goes."""

    ticket: Box
    pig: Box | None  # if there is room for it


def places(page: Page, box: Box, *, seats: int) -> list[Place]:
    """Share the box between the seats, in rows as even as they can be."""
    if not page.is_upright:
        most_in_a_row = _MOST_IN_A_ROW
    elif seats > _MOST_IN_AN_UPRIGHT_ROW:
        most_in_a_row = _MOST_IN_AN_UPRIGHT_ROW
    else:
        most_in_a_row = 1
    across, _rows = even_grid(seats, most_across=most_in_a_row)
    cells = box.at_most(across * _WIDEST_CELL, box.h).grid(seats, across=across, gap=Space.SNUG)
    return [_place_in(cell) for cell in cells]


def _place_in(cell: Box) -> Place:
    if cell.h < _SHORTEST_CELL_WITH_PIG:
        return Place(cell.at_most(_WIDEST_TICKET, _TALLEST_TICKET), pig=None)
    ticket, above = cell.at_most(_WIDEST_TICKET, cell.h).cut_bottom(_TICKET_UNDER_PIG, gap=-_TROTTER_DEPTH)
    return Place(ticket, pig=above.bottom_strip(min(above.h, above.w, _LARGEST_PIG)))


def draw_card(
    page: Page, control: Control, review: Review, setup: Setup, *, seat: int, is_chosen: bool
) -> None:
    """Draw a seat's ticket, which can be pressed. The one that the coach is talking about is gold."""
    player = setup.seats[seat]
    stub, words = furniture.ticket_button(
        page,
        control,
        colours.SEATS[player.look],
        stub_width=min(_WIDEST_STUB, control.box.w * _STUB_SHARE),
        card=_CHOSEN_CARD if is_chosen else theme.CREAM,
        icon="close" if is_chosen else "right",
    )
    _draw_stub(page, stub, player, has_won=seat in review.winners)
    name, luck, skill = words.inset(*_WORDS_MARGINS).rows(_NAME_LUCK_AND_SKILL, gap=_ROW_GAP)
    page.text(setup.names[seat], name, TextSize.LARGE, colour=theme.INK)
    clovers, stars = _draw_labels(page, [(_("Luck"), luck), (_("Skill"), skill)], room=words.w)
    marks.draw_luck(page, clovers, review.clovers(seat))
    marks.draw_skill(page, stars, review.skill(seat))


def draw_pig(page: Page, box: Box, review: Review, setup: Setup, *, seat: int) -> None:
    """Draw a seat's pig. A winner cheers, unless it is a rival that has beaten all the people."""
    if setup.is_defeat(review.winners):
        mood = Mood.CALM
    else:
        mood = Mood.CHEERING if seat in review.winners else Mood.CLAPPING
    if mood is Mood.CHEERING:
        size = box.h * _BURST_SIZE
        page.picture("burst", Box.around(box.centre, size, size))
    x, _y = box.centre
    is_on_the_right = x > page.area.w / 2 + _NEARLY_CENTRED
    sprites.pig(page, setup.seats[seat], mood, box, faces_left=is_on_the_right)


def _draw_stub(page: Page, stub: Box, player: Seat, *, has_won: bool) -> None:
    if has_won:
        cup, portrait = stub.inset(*_CUP_MARGINS).cut_bottom(stub.h * _CUP_HEIGHT)
        page.picture("trophy", cup.square())
        sprites.portrait(page, player, portrait, mood=Mood.PROUD)
    else:
        sprites.portrait(page, player, stub, mood=Mood.CALM)


def _draw_labels(page: Page, rows: list[tuple[str, Box]], *, room: float) -> list[Box]:
    """Write a label at the start of each row, all in one width. Return what is left of each for its marks."""
    size = TextSize.BODY if room > _ROOMY_WORDS else SMALLEST_TEXT
    longest = max(page.width_of(label, size) for label, _row in rows)
    width = min(room * _WIDEST_LABEL, longest + _LABEL_SLACK)
    left_for_marks = []
    for label, row in rows:
        title, rest = row.at_most(width + _WIDEST_MARKS * row.h, row.h).cut_left(width, gap=_LABEL_GAP)
        page.text(label, title, size, colour=theme.RED, align=LEFT)
        left_for_marks.append(rest)
    return left_for_marks
