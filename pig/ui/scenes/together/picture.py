"""The picture of one die for all: signs to bank with, the shared total, and the countdown."""

import math
from collections.abc import Callable
from functools import partial

from pig.i18n import _, capitals, counted, pgettext
from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.wording import ButtonWords
from pig.ui.fair import colours, sprites
from pig.ui.fair.art import joinery
from pig.ui.fair.art.lights import bulb
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import RIGHT
from pig.ui.framework.easing import blend, part, wobble
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import CHOSEN, GO
from pig.ui.framework.text.fonts import BLACK
from pig.ui.race import controls, place, signs
from pig.ui.race.controls import DIE, DIMMED, ButtonFace
from pig.ui.race.layout import Layout, race_layout
from pig.ui.race.rounds.herd import draw_herd
from pig.ui.race.rounds.total import draw_throws, draw_total
from pig.ui.race.rounds.track import abreast

_TAG = (58, 23)  # it hangs under a sign
_STARS = 12
_BAND = 54  # for the total, under the signs
_TOTAL_WIDTH = 120
_FACE = 30
_LAMPS, _LAMP = 8, 24
_PIG_SIZES = (108, 74)  # for two seats and for eight
_UPRIGHT_PIG_SIZES = (104, 70)
_TRACK_SHARE = 0.97  # of the height under the band
_DEEPEST_TRACK, _DEPTH_A_LANE = 170, 16  # a taller window shows more sky
_STATUS_SIZE = 20
_SINK = 3
_QUESTION_WIDTH = 230


def _under_sign(frame: RoundFrame) -> float:
    """The room for a tag, and in a match for the stars above it."""
    return _TAG[1] + (_STARS if frame.shared.series else 0)


def together_layout(page: Page, frame: RoundFrame) -> Layout:
    layout = race_layout(page, frame.shared.setup)
    first_row, drop = layout.signs[0].y, _under_sign(frame)
    hung = tuple(sign.moved(0, drop if sign.y > first_row else 0) for sign in layout.signs)
    band = Box(8, hung[-1].bottom + drop, page.area.w - 16, _BAND)
    sizes = _UPRIGHT_PIG_SIZES if page.is_upright else _PIG_SIZES
    depth = min((layout.rail.y - band.bottom) * _TRACK_SHARE, _DEEPEST_TRACK + _DEPTH_A_LANE * len(hung))
    roomy = 1 if page.is_upright else blend(1, 1.3, part(depth, 135, 220))
    size = blend(*sizes, math.sqrt((len(hung) - 2) / 6)) * roomy
    return abreast(page, layout._replace(signs=hung, callouts=band), layout.rail.y - depth, size)


def draw_together(page: Page, frame: RoundFrame, bank: Callable[[int], object]) -> Layout:
    layout = together_layout(page, frame)
    draw_herd(page, layout, frame)
    for box in layout.signs:
        signs.draw_ropes(page, box)
    for seat, box in enumerate(layout.signs):
        _draw_sign(page, frame, seat, box, partial(bank, seat))
    place.draw_title(page, layout, frame.shared)
    _draw_band(page, layout.callouts, frame)
    page.paragraph(frame.shared.status, layout.status, _STATUS_SIZE)
    return layout


def sign_control(seat: int) -> str:
    return f"sign {seat}"


def _draw_sign(page: Page, frame: RoundFrame, seat: int, box: Box, bank: Callable[[], object]) -> None:
    """It is lit while its pig stands. The tag under it has the key that banks, and then what was banked."""
    shared, state, id = frame.shared, page.state, sign_control(seat)
    is_person, is_standing = seat in shared.setup.people, seat in frame.now.standing
    if shared.beat.act is Act.WIN:
        signs.draw_sign(page, shared, seat, box)
        return
    if is_person:
        label = _("Bank for {name}").format(name=shared.setup.names[seat])
        page.controls.append(Control(id, box._replace(h=box.h + _under_sign(frame) - 2), label, bank))
    if state.focus == id:
        page.panel(box.inset(-4), fill=theme.INK, radius=15, edge=theme.CREAM, line=3)
    if state.nudged == id:
        page.panel(box.inset(-3), fill=theme.CORAL, radius=14)
    if not state.is_reduced:
        box = box.moved(4 * wobble(state.nudge_progress) * (state.nudged == id), _SINK * (state.sunk == id))

    signs.draw_sign(page, frame.lanes[seat], seat, box, is_waiting=not is_standing)
    tag = Box.around((box.centre[0], box.bottom + _under_sign(frame) - _TAG[1] / 2 - 3), *_TAG)
    if seat in frame.kept:
        page.panel(tag, fill=theme.GREEN, radius=9, edge=theme.INK)
        page.text(f"+{frame.kept[seat]}", tag.inset(3, 0), 18, colour=theme.INK)
    elif is_person and state.nudged == id:
        page.picture("race/hands-off", tag.square().inset(-4))
    elif is_person and is_standing:
        page.panel(tag, fill=theme.GOLD, radius=9, edge=theme.INK)
        picture, key = tag.inset(4, 2.5).columns(2)
        page.picture("bank", picture.inset(-1))
        page.panel(key, fill=theme.INK, radius=6)
        page.text(str(seat + 1), key, 17)


def _draw_band(page: Page, band: Box, frame: RoundFrame) -> None:
    shared = frame.shared
    if shared.beat.act is Act.WIN:
        page.text(shared.beat.banner, band.inset(60, 0), 50, colour=theme.GOLD, outline=5)
        return
    middle = band.at_most(_TOTAL_WIDTH, band.h)
    left = band._replace(w=middle.x - band.x - 6)
    draw_throws(
        page, left.at_most(left.w, _FACE if len(shared.trail) < 6 else left.h - 8), shared.trail, align=RIGHT
    )
    if shared.beat.act is not Act.LOSS:  # a burst takes the board's place
        page.fill(middle, lambda w, h: joinery.sign(w, h, page.scale, theme.GOLD, is_lit=False))
        middle = middle.without_bottom(joinery.SIGN_LIP).inset(8, 0)
    if shared.trail:
        draw_total(page, middle, frame)
    else:
        page.text(_("Round {number}").format(number=frame.now.number), middle, 28)
    right = left._replace(x=middle.right + 6).left_strip(min(_LAMPS * _LAMP, left.w))
    if shared.beat.act in (Act.LOSS, Act.FINISH):
        page.text(shared.beat.banner, right, 34, outline=4)
    elif frame.countdown:
        rail = right.at_most(right.w, _FACE)
        _draw_lamps(page, rail, math.ceil(_LAMPS * frame.countdown.left / frame.countdown.whole))


def _draw_lamps(page: Page, rail: Box, lit: int) -> None:
    """They go out one by one, and the die rolls with the last."""
    page.panel(rail, fill=theme.INK, radius=rail.h / 2, edge=theme.GOLD)
    colour = theme.GREEN if lit > _LAMPS / 2 else theme.GOLD if lit > _LAMPS / 4 else theme.CORAL
    for index, cell in enumerate(rail.inset(6, 0).columns(_LAMPS)):
        if index < lit:
            page.put(bulb(colour, page.px(_LAMP * 1.5), is_lit=True), cell.centre)
        page.dot(cell.centre, 16 if index < lit else 7, colour if index < lit else theme.RAISED)


def roll_face(frame: RoundFrame, may_roll: bool) -> ButtonFace:
    word = pgettext("move", "Roll")
    if frame.countdown:
        # Translators: seconds until the die rolls by itself.
        word = counted("Roll in {count}", max(1, math.ceil(frame.countdown.left)))
    return ButtonFace(DIE, ButtonWords(word, ""), GO if may_roll else DIMMED)


def bank_face(frame: RoundFrame, may_bank: bool) -> ButtonFace:
    word = counted("Bank {count}", frame.now.total) if frame.now.total else pgettext("move", "Bank")
    return ButtonFace("bank", ButtonWords(word, ""), CHOSEN if may_bank else DIMMED, is_enabled=may_bank)


def draw_how_to_bank(
    page: Page, layout: Layout, frame: RoundFrame, may_bank: bool, is_by_touch: bool
) -> None:
    """In place of the Bank button, which several people cannot share."""
    box = layout.bank
    controls.draw_socket(page, layout, box)
    page.panel(
        box,
        fill=theme.PANEL,
        radius=20,
        edge=theme.CORAL if page.state.nudged == MoveButton.BANK else None,
        line=4,
    )
    picture, words = box.inset(8, 5).cut_left(box.w * 0.2, gap=6)
    page.picture("bank", picture.square())
    heading, how = words.cut_top(words.h * 0.42)
    page.text(
        capitals(bank_face(frame, True).words.word),
        heading,
        30,
        colour=theme.GOLD if may_bank else DIMMED.ink,
    )
    ink = theme.CREAM if may_bank else DIMMED.ink
    advice = _("Press your sign at the top") if is_by_touch else _("Use your key, pad or sign")
    page.paragraph(advice, how, 17, colour=ink, weight=BLACK)


def question(name: str) -> str:
    return _("{name}: roll or bank?").format(name=name)


def draw_question(page: Page, layout: Layout, frame: RoundFrame, seat: int) -> None:
    """Whose answer the shared buttons give. It takes the countdown's place."""
    setup, band = frame.shared.setup, layout.callouts
    page.panel(layout.signs[seat].inset(-4), fill=None, radius=15, edge=theme.CREAM, line=4)
    beside = band.right_strip((band.w - _TOTAL_WIDTH) / 2 - 8)
    box = beside.left_strip(min(beside.w, _QUESTION_WIDTH))
    page.panel(box, fill=colours.SEATS[setup.seats[seat].look], radius=14, edge=theme.INK, line=3)
    face, roll, mark, bank = box.inset(6).columns((1.5, 1, 0.8, 1.1))
    sprites.portrait(page, setup.seats[seat], face.inset(-4, -12), mood=Mood.THINKING)
    sprites.faces(page, [(5,)], roll.inset(2))
    page.text("?", mark, 38, colour=theme.INK)
    page.picture("bank", bank.square())
