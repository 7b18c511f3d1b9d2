"""The review's first page: the coach tells the story, and each player has a ticket with clovers and stars."""

import math

from pig.i18n import _
from pig.match.setup import Setup
from pig.strategy.review import Review
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.canvas import LEFT, SMALLEST_TEXT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.race.place import draw_skyline
from pig.ui.scenes.review import marks

_TAIL = ((1.0, 0.0), (0.0, 0.6), (1.0, 1.0))
_GAP = 6
_TALLEST_TICKET = 104
_WIDEST_TICKET = 330
_LARGEST_PIG = 190
_ROOMY = 150  # a ticket's words must be this wide to say what its rows are


def draw_stall(page: Page, stall: Stall, floor: float) -> None:
    """The sky and the planks of the stall where the game was played."""
    horizon = page.px(floor)
    page.has_scenery = True
    draw_skyline(page, stall, page.area.top_strip(horizon / page.scale))
    furniture.floor(page, horizon / page.scale, stall=stall)


def draw_story(page: Page, box: Box, lines: list[tuple[str, str]]) -> None:
    """The coach, and a bubble with a picture before each sentence."""
    owl, bubble = box.cut_left(62 if page.is_upright else box.h, gap=6)
    page.picture("coach", owl.square())
    page.panel(bubble, fill=theme.CREAM, radius=18, edge=theme.INK, line=2.5)
    tail = Box(bubble.x - 10, bubble.centre[1] - 12, 13, 18)
    page.fill(tail, lambda w, h: shapes.polygon(w, h, _TAIL, theme.CREAM))
    for number, (row, (picture, words)) in enumerate(
        zip(bubble.inset(10, 5).rows(len(lines)), lines, strict=True)
    ):
        emblem, line = row.cut_left(32, gap=8)
        if picture == "die":
            sprites.faces(page, [(5,)], emblem.square())
        else:
            page.picture(picture, emblem.square(), tint=theme.RED)
        if number == 0:
            page.paragraph(words, line, 23, colour=theme.INK, align=LEFT, weight=BLACK)
        else:
            page.paragraph(words, line, 19, colour=theme.INK, align=LEFT)


def places(page: Page, box: Box, seats: int) -> list[tuple[Box | None, Box]]:
    """For each seat, where its pig stands if there is room, and where its ticket goes."""
    in_a_row = (1 if seats == 2 else 2) if page.is_upright else 4
    rows = math.ceil(seats / in_a_row)
    across = math.ceil(seats / rows)
    cells = box.at_most(across * (_WIDEST_TICKET + 40), box.h).grid(seats, across, _GAP)
    if cells[0].h < 1.6 * _TALLEST_TICKET:
        return [(None, cell.at_most(_WIDEST_TICKET, _TALLEST_TICKET)) for cell in cells]
    split = [cell.at_most(_WIDEST_TICKET, cell.h).cut_bottom(_TALLEST_TICKET - 10, gap=-4) for cell in cells]
    return [(above.bottom_strip(min(above.h, above.w, _LARGEST_PIG)), ticket) for ticket, above in split]


def draw_player(page: Page, stand: Box | None, box: Box, review: Review, setup: Setup, seat: int) -> None:
    player, has_won = setup.seats[seat], seat in review.winners
    if stand:
        if has_won:
            page.picture("burst", Box.around(stand.centre, stand.h * 1.3, stand.h * 1.3))
        mood = Mood.CHEERING if has_won else Mood.CLAPPING
        sprites.pig(page, player, mood, stand, faces_left=stand.centre[0] > page.area.centre[0] + 1)
    stub, words = furniture.ticket(page, box, colours.SEATS[player.look], stub_width=min(64, box.w * 0.26))
    if has_won:
        cup, stub = stub.inset(1, 5).cut_bottom(stub.h * 0.36)
        page.picture("trophy", cup.square())
    sprites.portrait(page, player, stub, mood=Mood.PROUD if has_won else Mood.CALM)
    name, luck, skill = words.inset(2, 1).rows((5, 6, 6), gap=1)
    page.text(setup.names[seat], name, 22, colour=theme.INK)
    labels = _("Luck"), _("Skill")
    size = 18 if words.w > _ROOMY else SMALLEST_TEXT
    width = min(words.w * 0.36, max(page.width_of(label, size) for label in labels) + 2)
    rows = []
    for label, row in zip(labels, (luck, skill), strict=True):
        title, rest = row.at_most(width + 6 * row.h, row.h).cut_left(width, gap=5)
        page.text(label, title, size, colour=theme.RED, align=LEFT)
        rows.append(rest)
    marks.draw_luck(page, rows[0], review.clovers(seat))
    marks.draw_skill(page, rows[1], review.skill(seat))
