"""The picture of one die for all: the dice and the shared total overhead, the lanes, and the Bank buttons."""

import math

from pig.i18n import _
from pig.rules.variant import Faces
from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.rounds.frame import Countdown, RoundFrame
from pig.ui.fair import colours, sprites
from pig.ui.fair.art import joinery
from pig.ui.fair.art.lights import bulb
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race import controls, place
from pig.ui.race.layout import Layout
from pig.ui.race.rounds.herd import draw_herd
from pig.ui.race.rounds.total import draw_throws, draw_total
from pig.ui.race.tray import draw_dice
from pig.ui.scenes.together.buttons import Banks, draw_banks
from pig.ui.scenes.together.layout import Places, together_places

_ROW_HEIGHT = 36  # of the throws
_FACES_IN_A_ROW = 4
_WINNER_MARGIN = 20

_LAMPS = 8
_LAMP_GLOW = 32
_LIT_LAMP = 14
_DARK_LAMP = 7

# A roll call's question shows a face, a die, a question mark and a bank.
_QUESTION_WIDTH = 230
_QUESTION_COLUMNS = (1.5, 1, 0.8, 1.1)
_FACE_OVERHANG = (-4, -12)
_ASKED_RING = 6
_HAND_LIFT = 14  # clear of the score


def together_layout(page: Page, frame: RoundFrame) -> Layout:
    return together_places(page, frame.shared.setup).race


def draw_together(page: Page, frame: RoundFrame, *, banks: Banks, asked: int | None = None) -> Layout:
    """Draw all but Roll and Pause, and return where they go. A roll call may have `asked` one seat."""
    places = together_places(page, frame.shared.setup)
    layout = places.race
    draw_herd(page, layout, frame)
    place.draw_title(page, layout, frame.shared)
    if asked is not None:
        page.panel(layout.signs[asked].inset(-_ASKED_RING), fill=theme.CREAM, radius=24, edge=theme.INK)
    draw_banks(page, layout, frame, banks)
    if asked is not None:
        controls.draw_guide(page, layout.signs[asked].moved(0, -_HAND_LIFT))
    page.paragraph(frame.shared.status, layout.status, size=TextSize.LABEL)
    if frame.shared.beat.act is Act.WIN:
        line = layout.callouts.inset(_WINNER_MARGIN, 0).at_most(layout.callouts.w, TextSize.GIANT)
        page.text(frame.shared.beat.banner, line, size=TextSize.GIANT, colour=theme.GOLD, outline=6)
    else:
        _draw_overhead(page, places, frame, asked=asked)
        draw_dice(page, layout, frame.shared)
    return layout


def _draw_overhead(page: Page, places: Places, frame: RoundFrame, *, asked: int | None) -> None:
    """Draw the total and the lamps. The throws give way to a question, or to the end of the round."""
    beat = frame.shared.beat
    trail = frame.shared.trail
    if asked is not None:
        _draw_question(page, places.throws, frame, seat=asked)
    elif beat.is_mishap or beat.act is Act.FINISH:
        page.text(beat.banner, places.throws.without_right(Space.WIDE), size=TextSize.BANNER, outline=4)
    else:
        is_one_row = sum(map(len, trail)) <= _FACES_IN_A_ROW
        rows = places.throws.at_most(places.throws.w, _ROW_HEIGHT) if is_one_row else places.throws
        page.reuse_or_draw(_draw_throws, rows, trail)
    _draw_total_on_board(page, places.total, frame)
    if frame.countdown:
        _draw_lamps(page, places.lamps, frame.countdown)


def _draw_throws(page: Page, box: Box, throws: tuple[Faces, ...]) -> None:
    draw_throws(page, box, throws, align=RIGHT)


def _draw_total_on_board(page: Page, box: Box, frame: RoundFrame) -> None:
    """Draw the total, or the round's number until there is one."""
    if not frame.shared.beat.is_mishap:  # a burst takes the board's place
        page.fill(box, lambda w, h: joinery.sign(w, h, page.scale, theme.GOLD, is_lit=False))
        box = box.without_bottom(joinery.SIGN_LIP).inset(Space.USUAL, 0)
    if frame.shared.trail:
        draw_total(page, box, frame)
    else:
        page.text(_("Round {number}").format(number=frame.now.number), box, size=TextSize.HEADING)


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


def _draw_question(page: Page, room: Box, frame: RoundFrame, *, seat: int) -> None:
    """Show whose answer the shared buttons give, in the place of the throws."""
    player = frame.shared.setup.seats[seat]
    box = room.right_strip(min(room.w, _QUESTION_WIDTH))
    page.panel(box, fill=colours.SEATS[player.look], radius=14, edge=theme.INK, line=3)
    face, roll, mark, bank = box.inset(Space.SNUG).columns(_QUESTION_COLUMNS)
    sprites.portrait(page, player, face.inset(*_FACE_OVERHANG), mood=Mood.THINKING)
    sprites.faces(page, [(5,)], roll.inset(2))
    page.text("?", mark, size=TextSize.BANNER, colour=theme.INK)
    page.picture("bank", bank.square())
