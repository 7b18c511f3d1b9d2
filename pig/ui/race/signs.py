"""The signs that hang from the awning, in playing order: each pig's portrait, name, score and notes."""

from functools import partial
from typing import NamedTuple

from pig.match.series import Series
from pig.match.setup import Setup
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Mood
from pig.timeline.drama import SPLASH, Mishap
from pig.timeline.frame import Frame
from pig.ui.fair import colours, furniture, sprites
from pig.ui.fair.art import joinery
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import SMALLEST_TEXT
from pig.ui.framework.easing import arc, part, wobble
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting
from pig.ui.race.layout import Layout
from pig.ui.race.notes import draw_note, notes_for

_NARROWEST_WIDE_SIGN = 150
_BORDER = 6
_STAR = 14
_STARS_LIFT = 2

_ROPE_TOP = 12  # the highest that one starts
_ROPE_WIDTH = 4
_ROPE_LENGTH = 18
_ROPE_ABOVE_SIGN = 14

MOVER_DROP = 3  # the mover's sign hangs a little lower
_BOUNCE = 2
_SHAKE = 4

_NOTE_HEIGHT = 14
_MOST_NOTES = 2
_ROOM_FOR_LONG_NOTES = 120  # beside the portrait
_ROOM_FOR_TAG = 14  # how far a key or a die reaches into the face
# Shares of a sign's face.
_WIDEST_PORTRAIT = 0.3
_NAME_HEIGHT = 0.36
_STACKED_PORTRAIT = 0.42


class _Sign(NamedTuple):
    """What can change about a sign during a beat."""

    seat: int
    box: Box
    is_lit: bool
    points: int
    mood: Mood


class _Places(NamedTuple):
    """Where the things on a sign go."""

    portrait: Box
    name: Box
    score: Box
    notes: list[Box]


def draw_signs(page: Page, layout: Layout, frame: Frame) -> None:
    boxes = [_hanging(frame, seat, box) for seat, box in enumerate(layout.signs)]
    for box in boxes:  # first, so that a second row's ropes pass behind the first row
        draw_ropes(page, box)
    for seat, box in enumerate(boxes):
        draw_sign(page, frame, seat, box)


def draw_ropes(page: Page, sign: Box) -> None:
    shares_across = (0.2, 0.8) if is_wide(sign) else (0.5,)
    top = max(_ROPE_TOP, sign.y - _ROPE_ABOVE_SIGN)
    for share in shares_across:
        rope = Box(sign.x + sign.w * share - _ROPE_WIDTH / 2, top, _ROPE_WIDTH, _ROPE_LENGTH)
        page.panel(rope, fill=theme.GOLD, radius=_ROPE_WIDTH / 2, edge=theme.INK, line=1)


def draw_sign(page: Page, frame: Frame, seat: int, box: Box, *, is_waiting: bool = False) -> None:
    """Draw one seat's sign. A winner's is lit, and so is the mover's unless it `is_waiting`."""
    position = frame.position
    is_mover = seat == position.seat
    has_won = frame.beat.act is Act.WIN and seat in position.winners
    sign = _Sign(
        seat=seat,
        box=box,
        is_lit=has_won or (is_mover and not is_waiting),
        points=round(acting.runner(frame).carpet) if is_mover else position.scores[seat],
        mood=_expression(frame, seat),
    )
    page.reuse_or_draw(_draw_sign, sign, frame.beat, frame.setup, frame.series)


def is_wide(sign: Box) -> bool:
    return sign.w >= _NARROWEST_WIDE_SIGN


def _hanging(frame: Frame, seat: int, box: Box) -> Box:
    """Return where a sign is now. The mover's hangs lower and bounces, and a disaster shakes them all."""
    if acting.mishap(frame) is Mishap.DISASTER:
        box = box.moved(_SHAKE * wobble(part(acting.mishap_travel(frame), SPLASH, 1)), 0)
    if seat != frame.position.seat:
        return box
    bounce = arc(frame.travel) if frame.beat.act in (Act.TURN, Act.BANK) else 0
    return box.moved(0, MOVER_DROP + _BOUNCE * bounce)


def _expression(frame: Frame, seat: int) -> Mood:
    """Return a portrait's mood. A lone rival's reacts too, for which there is time with only two."""
    if frame.beat.act is Act.WIN:
        return frame.mood(seat)
    if cheering := frame.cheering(seat):
        return cheering
    if seat != frame.position.seat:
        return acting.watcher_mood(frame, seat) if len(frame.setup.seats) == 2 else Mood.CALM
    return Mood.SHRUGGING if acting.mishap(frame) is Mishap.SHRUG else frame.mood(seat)


def _draw_sign(page: Page, sign: _Sign, beat: Beat, setup: Setup, series: Series | None) -> None:
    player = setup.seats[sign.seat]
    colour = colours.SEATS[player.look]
    ink = theme.INK if sign.is_lit else theme.CREAM
    board = partial(joinery.sign, scale=page.scale, colour=colour, is_lit=sign.is_lit, is_plain=page.is_plain)
    page.fill(sign.box, board)

    notes = notes_for(setup, beat, sign.seat, score=sign.points)
    face = sign.box.without_bottom(joinery.SIGN_LIP).inset(_BORDER, _BORDER - 1)
    note_count = min(_MOST_NOTES, len(notes))
    if is_wide(sign.box):
        places = _side_by_side(face, note_count)
    else:
        has_tag_beside = sign.seat in setup.people and bool(notes or series)
        places = _stacked(page, face, note_count, has_tag_beside=has_tag_beside)
    sprites.portrait(page, player, places.portrait, mood=sign.mood)
    page.text(setup.names[sign.seat], places.name, places.name.h, colour=ink)
    page.text(str(sign.points), places.score, places.score.h, colour=theme.INK if sign.is_lit else colour)
    for note, line in zip(notes, places.notes, strict=False):
        draw_note(page, note, line, colour=ink)

    if series:
        if beat.act is Act.WIN:
            series = series.after(beat.position.winners)
        _draw_wins(page, sign.box, wins=series.wins[sign.seat], needed=series.first_to)


def _draw_wins(page: Page, sign: Box, *, wins: int, needed: int) -> None:
    """Draw a star for each game of a series, on a plate that is high enough to be clear of call-outs."""
    width = min(sign.w, max(wins, needed) * (_STAR + 1) + _BORDER)
    plate = Box.around((sign.centre[0], sign.bottom - _STARS_LIFT), width, _STAR)
    if is_wide(sign):  # at the end, clear of the score
        plate = plate._replace(x=sign.right - width - _BORDER)
    page.panel(plate, fill=theme.INK, radius=plate.h / 2)
    furniture.stars(page, plate._replace(h=plate.h / 2 - 2), wins, needed, size=_STAR)


def _side_by_side(face: Box, note_count: int) -> _Places:
    """Arrange a wide sign. The portrait is on the left, where its hat can poke over the border."""
    picture, words = face.cut_left(min(face.h + 2, face.w * _WIDEST_PORTRAIT), gap=2)
    side = picture.w + 8
    portrait = Box.around(picture.centre, side, side).moved(0, -4)
    name, under_name = words.cut_top(face.h * _NAME_HEIGHT)
    if not note_count:
        return _Places(portrait, name, score=under_name.inset(0, -1).moved(0, 1), notes=[])
    shares = (2, 3) if words.w > _ROOM_FOR_LONG_NOTES else (1, 1)
    score, notes = under_name.columns(shares, gap=2)
    return _Places(portrait, name, score, notes=notes.stack(note_count, _NOTE_HEIGHT, gap=1))


def _stacked(page: Page, face: Box, note_count: int, *, has_tag_beside: bool) -> _Places:
    """Arrange a narrow sign. The name is across the top, and the notes share one line across the bottom.

    Where notes or stars take the bottom edge, a person's key or die hangs beside the portrait instead.
    """
    if note_count:
        name, rest = face.cut_top(SMALLEST_TEXT)
        line, middle = rest.cut_bottom(_NOTE_HEIGHT)
        notes = line.columns(note_count)
    else:
        name, middle = face.cut_top(page.enlarged(SMALLEST_TEXT) + 2)
        notes = []
    if has_tag_beside:
        middle = middle.without_left(_ROOM_FOR_TAG)
    picture, score = middle.cut_left(middle.w * _STACKED_PORTRAIT)
    side = min(middle.h, picture.w) + 4
    portrait = Box.around(picture.centre, side, side).moved(0, -2)
    return _Places(portrait, name.inset(-2, 0), score, notes)
