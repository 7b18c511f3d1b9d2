"""The picture of one die for all: signs to bank with, the shared total, and the countdown.

From the top come the signs, each with a tag hanging under it, then a band for the total, and then the track.
"""

import math
from collections.abc import Callable
from functools import partial

from pig.i18n import _
from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.rounds.frame import Countdown, RoundFrame
from pig.ui.fair import colours, sprites
from pig.ui.fair.art import joinery
from pig.ui.fair.art.lights import bulb
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import RIGHT
from pig.ui.framework.easing import wobble
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race import place, signs
from pig.ui.race.layout import Layout, race_layout
from pig.ui.race.rounds.herd import draw_herd
from pig.ui.race.rounds.total import draw_throws, draw_total
from pig.ui.race.rounds.track import abreast

# A sign, and what hangs under it.
_STARS_HEIGHT = 12  # in a match
_TAG_WIDTH = 58
_TAG_HEIGHT = 23
_TAG_OVERLAP = 3  # how far it reaches up behind what it hangs from
_TAG_MARGINS = (4, 2.5)
_BETWEEN_TARGETS = 2  # so that a sign's target stops short of the row below
_FOCUS_RING = 4
_NUDGE_RING = 3
_SHAKE = 4
_SINK = 3

# The band has the throws on its left, the total in its middle, and the countdown on its right.
_BAND_HEIGHT = 54
_TOTAL_WIDTH = 120
_ROW_HEIGHT = 30  # of the throws, and of the countdown's rail
_THROWS_IN_A_ROW = 5
_WINNER_MARGIN = 60
_LAMPS = 8
_LAMP_SPACING = 24
_LAMP_GLOW = 36
_LIT_LAMP = 16
_DARK_LAMP = 7

# A roll call's question shows a face, a die, a question mark and a bank.
_QUESTION_WIDTH = 230
_QUESTION_COLUMNS = (1.5, 1, 0.8, 1.1)
_FACE_OVERHANG = (-4, -12)


def together_layout(page: Page, frame: RoundFrame) -> Layout:
    """Return the race's layout with room made for the tags and the band, and with the pigs abreast."""
    layout = race_layout(page, frame.shared.setup)
    first_row = layout.signs[0].y
    drop = _room_under_sign(frame)
    hung = tuple(sign.moved(0, drop if sign.y > first_row else 0) for sign in layout.signs)
    band = Box(Space.USUAL, hung[-1].bottom + drop, page.area.w - 2 * Space.USUAL, _BAND_HEIGHT)
    layout = layout._replace(signs=hung, callouts=band)
    return abreast(layout, top=band.bottom + Space.ROOMY, ceiling=band.y)


def _room_under_sign(frame: RoundFrame) -> float:
    """Return the height of a tag, and in a match of the stars above it."""
    return _TAG_HEIGHT + (_STARS_HEIGHT if frame.shared.series else 0)


def draw_together(page: Page, frame: RoundFrame, *, bank: Callable[[int], object]) -> Layout:
    """Draw all but the buttons, and return where they go. `bank` is given the seat whose sign is pressed."""
    layout = together_layout(page, frame)
    draw_herd(page, layout, frame)
    for box in layout.signs:
        signs.draw_ropes(page, box)
    for seat, box in enumerate(layout.signs):
        if frame.shared.beat.act is Act.WIN:
            signs.draw_sign(page, frame.shared, seat, box)
        else:
            _draw_sign(page, frame, seat, box, bank=partial(bank, seat))
    place.draw_title(page, layout, frame.shared)
    _draw_band(page, layout.callouts, frame)
    page.paragraph(frame.shared.status, layout.status, size=TextSize.LABEL)
    return layout


def sign_control(seat: int) -> str:
    """Return the id of the control that a seat's sign is."""
    return f"sign {seat}"


def _draw_sign(page: Page, frame: RoundFrame, seat: int, box: Box, *, bank: Callable[[], object]) -> None:
    """Draw a sign that is lit while its pig stands. A person's is also their Bank button."""
    setup = frame.shared.setup
    state = page.state
    id = sign_control(seat)
    if seat in setup.people:
        label = _("Bank for {name}").format(name=setup.names[seat])
        with_tag = box._replace(h=box.h + _room_under_sign(frame) - _BETWEEN_TARGETS)
        page.controls.append(Control(id, with_tag, label, bank))
    if state.focus == id:
        page.panel(box.inset(-_FOCUS_RING), fill=theme.INK, radius=15, edge=theme.CREAM, line=3)
    if state.nudged == id:
        page.panel(box.inset(-_NUDGE_RING), fill=theme.CORAL, radius=14)
    if not state.is_reduced:
        across = _SHAKE * wobble(state.nudge_progress) if state.nudged == id else 0
        down = _SINK if state.sunk == id else 0
        box = box.moved(across, down)
    signs.draw_sign(page, frame.lanes[seat], seat, box, is_waiting=seat not in frame.now.standing)
    _draw_tag(page, frame, seat, sign=box)


def _draw_tag(page: Page, frame: RoundFrame, seat: int, *, sign: Box) -> None:
    """Draw what hangs under a sign: the key that banks, and afterwards what was banked."""
    middle_x, _middle_y = sign.centre
    middle_y = sign.bottom + _room_under_sign(frame) - _TAG_HEIGHT / 2 - _TAG_OVERLAP
    tag = Box.around((middle_x, middle_y), _TAG_WIDTH, _TAG_HEIGHT)
    is_person = seat in frame.shared.setup.people
    if seat in frame.kept:
        page.panel(tag, fill=theme.GREEN, radius=9, edge=theme.INK)
        page.text(f"+{frame.kept[seat]}", tag.inset(3, 0), size=TextSize.BODY, colour=theme.INK)
    elif is_person and page.state.nudged == sign_control(seat):
        page.picture("race/hands-off", tag.square().inset(-Space.TIGHT))
    elif is_person and seat in frame.now.standing:
        page.panel(tag, fill=theme.GOLD, radius=9, edge=theme.INK)
        picture, key = tag.inset(*_TAG_MARGINS).columns(2)
        page.picture("bank", picture.inset(-1))
        page.panel(key, fill=theme.INK, radius=6)
        page.text(str(seat + 1), key, size=TextSize.BODY)


def _draw_band(page: Page, band: Box, frame: RoundFrame) -> None:
    beat = frame.shared.beat
    if beat.act is Act.WIN:
        page.text(
            beat.banner, band.inset(_WINNER_MARGIN, 0), size=TextSize.BANNER, colour=theme.GOLD, outline=5
        )
        return
    board = band.at_most(_TOTAL_WIDTH, band.h)
    left = band.left_strip(board.x - band.x - Space.SNUG)
    trail = frame.shared.trail
    throws_height = _ROW_HEIGHT if len(trail) <= _THROWS_IN_A_ROW else left.h - Space.USUAL
    draw_throws(page, left.at_most(left.w, throws_height), trail, align=RIGHT)
    middle = _draw_total_on_board(page, board, frame)
    right = Box(middle.right + Space.SNUG, band.y, min(_LAMPS * _LAMP_SPACING, left.w), band.h)
    if beat.is_mishap or beat.act is Act.FINISH:
        page.text(beat.banner, right, size=TextSize.HEADING, outline=4)
    elif frame.countdown:
        _draw_lamps(page, right.at_most(right.w, _ROW_HEIGHT), frame.countdown)


def _draw_total_on_board(page: Page, box: Box, frame: RoundFrame) -> Box:
    """Draw the total, or the round's number until there is one. Return the space that the figures have."""
    if not frame.shared.beat.is_mishap:  # a burst takes the board's place
        page.fill(box, lambda w, h: joinery.sign(w, h, page.scale, theme.GOLD, is_lit=False))
        box = box.without_bottom(joinery.SIGN_LIP).inset(Space.USUAL, 0)
    if frame.shared.trail:
        draw_total(page, box, frame)
    else:
        page.text(_("Round {number}").format(number=frame.now.number), box, size=TextSize.HEADING)
    return box


def _draw_lamps(page: Page, rail: Box, countdown: Countdown) -> None:
    """Draw the countdown as lamps that go out one by one. The die rolls with the last."""
    lit = math.ceil(_LAMPS * countdown.left / countdown.whole)
    colour = _lamp_colour(lit)
    page.panel(rail, fill=theme.INK, radius=rail.h / 2, edge=theme.GOLD)
    for index, cell in enumerate(rail.inset(Space.SNUG, 0).columns(_LAMPS)):
        if index < lit:
            page.put(bulb(colour, page.px(_LAMP_GLOW), is_lit=True), cell.centre)
            page.dot(cell.centre, _LIT_LAMP, colour)
        else:
            page.dot(cell.centre, _DARK_LAMP, theme.RAISED)


def _lamp_colour(lit: int) -> str:
    if lit > _LAMPS / 2:
        return theme.GREEN
    return theme.GOLD if lit > _LAMPS / 4 else theme.CORAL


def draw_question(page: Page, layout: Layout, frame: RoundFrame, *, seat: int) -> None:
    """Show whose answer the shared buttons give, in the countdown's place."""
    player = frame.shared.setup.seats[seat]
    band = layout.callouts
    page.panel(layout.signs[seat].inset(-_FOCUS_RING), fill=None, radius=15, edge=theme.CREAM, line=4)
    beside_total = band.right_strip((band.w - _TOTAL_WIDTH) / 2 - Space.USUAL)
    box = beside_total.left_strip(min(beside_total.w, _QUESTION_WIDTH))
    page.panel(box, fill=colours.SEATS[player.look], radius=14, edge=theme.INK, line=3)
    face, roll, mark, bank = box.inset(Space.SNUG).columns(_QUESTION_COLUMNS)
    sprites.portrait(page, player, face.inset(*_FACE_OVERHANG), mood=Mood.THINKING)
    sprites.faces(page, [(5,)], roll.inset(2))
    page.text("?", mark, size=TextSize.BANNER, colour=theme.INK)
    page.picture("bank", bank.square())
