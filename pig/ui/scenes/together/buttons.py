"""The buttons of one die for all: a Bank for each person, in their colour, and one Roll."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pig.i18n import _, capitals, counted, pgettext
from pig.match.setup import Seat
from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.wording import ButtonWords
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.captions import Caption
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import GO, Action, Style, key_caption, pressable
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race import acting, signs
from pig.ui.race.controls import DIE, DIMMED, ButtonFace
from pig.ui.race.layout import Layout

_NARROWEST_ROW = 168  # a narrower button has its parts one above another
_PORTRAIT_SHARE = 0.28  # of a wide button's width
_HAT_ROOM = -4  # a portrait's hat pokes out of its place
_NARROW_ROWS = (17, 26, 24)  # the name, the face and the score, and what a press does
_PICTURE_SHARE = 0.4  # of the line that says what a press does, at the most
_KEY_CAP = 30
_WIDEST_KEY_CAP = 56


class Banks(NamedTuple):
    """What the scene adds to the Bank buttons."""

    press: Callable[[int], object]  # is given the seat
    keys: Callable[[], dict[int, Caption]]  # gives what to show on the buttons that have a key, by seat


class _Face(NamedTuple):
    """All that one person's button shows."""

    player: Seat
    name: str
    mood: Mood
    score: int
    words: str  # what a press would do, or how the round has ended for this person
    figure: str  # stands for the words where they do not fit
    picture: str
    key: Caption | None
    ink: str
    is_too_soon: bool  # or too late: the button was pressed when there was nothing to bank
    is_key_wanted: bool  # the shared Bank key was pressed, and it could be anyone's


def bank_control(seat: int) -> str:
    """Return the id of a seat's Bank button."""
    return f"bank {seat}"


def roll_face(frame: RoundFrame, *, may_roll: bool) -> ButtonFace:
    word = pgettext("move", "Roll")
    if frame.countdown:
        seconds = max(1, math.ceil(frame.countdown.left))
        # Translators: seconds until the die rolls by itself.
        word = counted("Roll in {count}", seconds)
    return ButtonFace(DIE, ButtonWords(word, ""), GO if may_roll else DIMMED)


def draw_banks(page: Page, layout: Layout, frame: RoundFrame, banks: Banks) -> None:
    """Draw a button for each person and a sign for each computer. At the win they are all signs."""
    keys = banks.keys()
    for seat, box in enumerate(layout.signs):
        if frame.shared.beat.act is Act.WIN:
            signs.draw_sign(page, frame.shared, seat, box)
        elif seat in frame.shared.setup.people:
            _draw_bank(page, frame, seat, box, key=keys.get(seat), press=partial(banks.press, seat))
        else:
            signs.draw_sign(page, frame.lanes[seat], seat, box, is_waiting=seat not in frame.now.standing)


def _draw_bank(
    page: Page, frame: RoundFrame, seat: int, box: Box, *, key: Caption | None, press: Action
) -> None:
    """Draw a button that is lit while its pig is in with something to bank, and the dice are at rest."""
    face = _face(page, frame, seat, key=key)
    colour = colours.SEATS[face.player.look]
    is_lit = frame.now.may_bank(seat) and not _is_too_late(page, frame)
    style = Style(colour, theme.INK, theme.INK) if is_lit else Style(DIMMED.face, colour, colour)
    label = _("Bank for {name}").format(name=face.name)
    top = pressable(page, Control(bank_control(seat), box, label, press), style=style)
    page.reuse_or_draw(_draw_wide if box.w >= _NARROWEST_ROW else _draw_narrow, top, face)
    if series := frame.shared.series:
        furniture.stars(page, box, series.wins[seat], series.first_to)


def _is_too_late(page: Page, frame: RoundFrame) -> bool:
    """Whether to show that the dice have left. With reduced motion that is so brief that it would flicker."""
    return frame.shared.is_tense and not page.state.is_reduced


def _face(page: Page, frame: RoundFrame, seat: int, *, key: Caption | None) -> _Face:
    lane = frame.lanes[seat]
    player = lane.setup.seats[seat]
    total = frame.now.total
    standing = _Face(
        player=player,
        name=lane.setup.names[seat],
        mood=lane.mood(seat),
        score=round(acting.runner(lane).carpet),
        words=capitals(counted("Bank {count}", total) if total else pgettext("move", "Bank")),
        figure=f"+{total}" if total else "",
        picture="bank",
        is_too_soon=page.state.nudged == bank_control(seat),
        key=key,
        ink=theme.INK if total and not _is_too_late(page, frame) else DIMMED.ink,
        is_key_wanted=page.state.nudged == MoveButton.BANK,
    )
    if seat in frame.now.standing:
        return standing
    out = standing._replace(key=None, ink=theme.CREAM)
    if lane.beat.is_mishap:
        return out._replace(words=_("Oops!"), figure="", picture="race/splat")
    kept = frame.kept.get(seat, frame.total)  # at the finish, all who stood keep the total
    # Translators: on the button of someone who has banked this many points, and sits out the round.
    return out._replace(words=counted("Kept {count}", kept), figure=f"+{kept}", picture="star")


def _draw_wide(page: Page, box: Box, face: _Face) -> None:
    """Draw the portrait on the left. The name and the score are above what a press does, and its key."""
    inside = box.inset(Space.TIGHT, 1).without_right(Space.TIGHT)
    picture, rest = inside.cut_left(min(inside.h, inside.w * _PORTRAIT_SHARE), gap=Space.TIGHT)
    sprites.portrait(page, face.player, picture.square().inset(_HAT_ROOM), mood=face.mood)
    upper, lower = rest.rows((5, 6))
    score_width = page.width_of(str(face.score), TextSize.HEADING) + 1
    score, name = upper.cut_right(score_width, gap=Space.TIGHT)
    page.text(face.name, name, TextSize.LABEL, colour=face.ink, align=LEFT)
    page.text(str(face.score), score, TextSize.HEADING, colour=face.ink, align=RIGHT)
    _draw_offer(page, lower, face)


def _draw_narrow(page: Page, box: Box, face: _Face) -> None:
    name, middle, lower = box.inset(Space.TIGHT, 1).rows(_NARROW_ROWS)
    picture, score = middle.columns((2, 3))
    sprites.portrait(page, face.player, picture.square().inset(_HAT_ROOM), mood=face.mood)
    page.text(face.name, name, TextSize.BODY, colour=face.ink)
    page.text(str(face.score), score, TextSize.HEADING, colour=face.ink)
    _draw_offer(page, lower, face)


def _draw_offer(page: Page, line: Box, face: _Face) -> None:
    """Draw what a press does, as a picture and in words if they fit, and the key that does it."""
    if face.key:
        height = min(_KEY_CAP, line.h - 2)
        needed = 0 if face.key.icon else page.width_of(face.key.word, TextSize.SMALL) + Space.USUAL
        place, line = line.cut_right(min(_WIDEST_KEY_CAP, max(height, needed)), gap=Space.TIGHT)
        cap = place.at_most(place.w, height)
        page.panel(cap, fill=theme.RED if face.is_key_wanted else theme.INK, radius=7)
        key_caption(page, cap.inset(2, 1), face.key, size=TextSize.LABEL, colour=theme.CREAM)
    picture, words = line.cut_left(min(line.h, line.w * _PICTURE_SHARE))
    page.picture("race/hands-off" if face.is_too_soon else face.picture, picture.square())
    if page.width_of(face.words, TextSize.BODY) < words.w - Space.TIGHT:
        page.text(face.words, words.without_left(Space.TIGHT), TextSize.HEADING, colour=face.ink, align=LEFT)
    else:
        page.text(face.figure, words, TextSize.LARGE, colour=face.ink, align=LEFT)
