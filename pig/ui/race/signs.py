"""The signs that hang from the awning, in playing order: each pig's portrait, name, score and notes."""

from typing import NamedTuple

from pig.i18n import counted, ngettext
from pig.match.series import Series
from pig.match.setup import Setup
from pig.rules.variant import Finish
from pig.timeline import drama
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Mood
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

_NARROWEST_WIDE_SIGN = 150
_ROPE_TOP = 12
_FRAME = 6
_NOTE_HEIGHT = 14
_NOTE_ICON = 14
_STAR = 20
_MOVER_DROP = 3  # the mover's sign hangs a little lower
_NEAR_GOAL = 0.2  # of the goal


class Note(NamedTuple):
    words: str
    icon: str  # with the figure, for where the words do not fit
    figure: str


class _Sign(NamedTuple):
    seat: int
    box: Box
    is_waiting: bool
    points: int
    mood: Mood


def draw_signs(page: Page, layout: Layout, frame: Frame) -> None:
    boxes = [_hanging(frame, seat, box) for seat, box in enumerate(layout.signs)]
    for box in boxes:
        draw_ropes(page, box)
    for seat, box in enumerate(boxes):
        draw_sign(page, frame, seat, box)


def draw_ropes(page: Page, box: Box) -> None:
    for share in (0.2, 0.8) if box.w >= _NARROWEST_WIDE_SIGN else (0.5,):
        x = box.x + box.w * share
        rope = Box(x - 2, max(_ROPE_TOP, box.y - 14), 4, 18)
        page.panel(rope, fill=theme.GOLD, radius=2, edge=theme.INK, line=1)


def _hanging(frame: Frame, seat: int, box: Box) -> Box:
    """A disaster shakes the whole row."""
    if acting.mishap(frame) is drama.Mishap.DISASTER:
        box = box.moved(4 * wobble(part(acting.mishap_travel(frame), drama.SPLASH, 1)), 0)
    if seat != frame.position.seat:
        return box
    bounce = arc(frame.travel) if frame.beat.act in (Act.TURN, Act.BANK) else 0
    return box.moved(0, _MOVER_DROP + 2 * bounce)


def draw_sign(page: Page, frame: Frame, seat: int, box: Box, is_waiting: bool = False) -> None:
    is_mover = seat == frame.position.seat
    points = round(acting.runner(frame).carpet) if is_mover else frame.position.scores[seat]
    sign = _Sign(seat, box, is_waiting, points, _expression(frame, seat))
    page.reuse_or_draw(_draw_sign, sign, frame.beat, frame.setup, frame.series)


def _draw_sign(page: Page, sign: _Sign, beat: Beat, setup: Setup, series: Series | None) -> None:
    seat, box, is_waiting, points, mood = sign
    position, player = beat.position, setup.seats[seat]
    is_mover = seat == position.seat
    is_lit = (is_mover and not is_waiting) or (beat.act is Act.WIN and seat in position.winners)
    colour = colours.SEATS[player.look]
    page.fill(box, lambda w, h: joinery.sign(w, h, page.scale, colour, is_lit=is_lit))

    notes = notes_for(setup, beat, seat)
    face = box.without_bottom(joinery.SIGN_LIP).inset(_FRAME, _FRAME - 1)
    arrange = _side_by_side if box.w >= _NARROWEST_WIDE_SIGN else _stacked
    portrait, name, score, note_lines = arrange(face, len(notes))
    ink = theme.INK if is_lit else theme.CREAM
    sprites.portrait(page, player, portrait, mood=mood)
    page.text(setup.names[seat], name, name.h, colour=ink)
    page.text(str(points), score, score.h, colour=theme.INK if is_lit else colour)
    if len(note_lines) == 1 and len(notes) > 1 and box.w < _NARROWEST_WIDE_SIGN:
        note_lines = note_lines[0].columns(2)
    for note, line in zip(notes, note_lines, strict=False):
        _draw_note(page, note, line, ink)
    if series:
        series = series.after(position.winners) if beat.act is Act.WIN else series
        _draw_wins(page, box, series.wins[seat], series.first_to)


def _draw_wins(page: Page, sign: Box, wins: int, needed: int) -> None:
    """A wide sign has them at its outer end, clear of the call-outs."""
    if sign.w < _NARROWEST_WIDE_SIGN:
        furniture.stars(page, sign, wins, needed)
        return
    width = min(sign.w, max(wins, needed) * (_STAR + 1) + 2 * _FRAME)
    end = sign.cut_left(width) if sign.centre[0] < page.area.centre[0] else sign.cut_right(width)
    furniture.stars(page, end[0], wins, needed, size=_STAR)


def _expression(frame: Frame, seat: int) -> Mood:
    """A lone rival's sign reacts too, because the mover hides it when they are neck and neck."""
    if frame.beat.act is Act.WIN:
        return frame.mood(seat)
    if seat != frame.position.seat:
        return acting.watcher_mood(frame, seat) if len(frame.setup.seats) == 2 else Mood.CALM
    return Mood.SHRUGGING if acting.mishap(frame) is drama.Mishap.SHRUG else frame.mood(seat)


def _side_by_side(face: Box, notes: int) -> tuple[Box, Box, Box, list[Box]]:
    """The portrait on the left, where its hat can poke over the frame."""
    picture, words = face.cut_left(min(face.h + 2, face.w * 0.3), gap=2)
    portrait = Box.around((picture.centre[0], picture.centre[1] - 4), picture.w + 8, picture.w + 8)
    name, score = words.cut_top(face.h * 0.36)
    if not notes:
        return portrait, name, score.inset(0, -1).moved(0, 1), []
    score, lines = score.columns((2, 3) if words.w > 120 else (1, 1), gap=2)
    return portrait, name, score, lines.stack(min(2, notes), _NOTE_HEIGHT, 1)


def _stacked(face: Box, notes: int) -> tuple[Box, Box, Box, list[Box]]:
    """The name across the top, and one line for notes across the bottom."""
    name, middle = face.cut_top(SMALLEST_TEXT + (0 if notes else 2))
    lines = []
    if notes:
        line, middle = middle.cut_bottom(_NOTE_HEIGHT)
        lines.append(line)
    picture, score = middle.cut_left(face.w * 0.42)
    portrait = Box.around((picture.centre[0], picture.centre[1] - 2), middle.h + 4, middle.h + 4)
    return portrait, name.inset(-2, 0), score, lines


def _draw_note(page: Page, note: Note, line: Box, ink: str) -> None:
    if page.width_of(note.words, SMALLEST_TEXT) < line.w - 1:
        page.text(note.words, line, SMALLEST_TEXT, colour=ink)
        return
    width = page.width_of(note.figure, SMALLEST_TEXT) + 1
    icon, figure = Box.around(line.centre, _NOTE_ICON + width, line.h).cut_left(_NOTE_ICON)
    page.picture(note.icon, icon.square().inset(0.5))
    page.text(note.figure, figure, SMALLEST_TEXT, colour=ink)


def notes_for(setup: Setup, beat: Beat, seat: int) -> list[Note]:
    """What else there is to say about a seat, most pressing first."""
    position, finish = beat.position, setup.variant.finish
    needed = position.needed if seat == position.seat else position.goal - position.scores[seat]
    notes = []
    is_worth_saying = finish is Finish.EXACT or needed <= position.goal * _NEAR_GOAL
    is_out_of_turns = max(position.scores) >= position.goal and _has_played_this_round(beat, seat)
    if needed > 0 and is_worth_saying and not is_out_of_turns and beat.act is not Act.WIN:
        # Where the round is played out, reaching the goal may not be enough to win.
        words = (
            # Translators: points, on a small sign.
            counted("{count} to go", needed) if finish is Finish.ROUND else counted("{count} to win", needed)
        )
        notes.append(Note(words, "flag", str(needed)))
    if finish is Finish.ROUND:
        turns = position.round - 1 + _has_played_this_round(beat, seat)
        words = ngettext("{count} turn", "{count} turns", turns).format(count=turns)
        notes.append(Note(words, "stopwatch", str(turns)))
    if start := setup.seats[seat].head_start:
        # Translators: a head start of this many points, on a small sign.
        words = counted("Start {count}", start)
        notes.append(Note(words, "race/head-start", str(start)))
    return notes


def _has_played_this_round(beat: Beat, seat: int) -> bool:
    act, position = beat.act, beat.position
    if seat == position.seat and act in (Act.LOSS, Act.WIPE, Act.BANK, Act.FINISH):
        return True
    return act is Act.WIN or position.has_played_this_round(seat)
