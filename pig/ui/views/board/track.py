"""The scoreboard: a lane for each pig. Banked score is solid ground, and the turn total is planks."""

from typing import NamedTuple

from pig.i18n import ngettext
from pig.rules.variant import Finish
from pig.timeline.beats import Act
from pig.timeline.cues import Mood
from pig.timeline.frame import Frame
from pig.ui.art import props, shapes
from pig.ui.art.pigs import STRIDES
from pig.ui.basics import theme
from pig.ui.basics.easing import arc, blend, ease_in_out, ease_out, part
from pig.ui.basics.geometry import Box, Point
from pig.ui.kit.page import Page
from pig.ui.render.canvas import LEFT, RIGHT
from pig.ui.views import sprites
from pig.ui.views.board.layout import TRACK_PADDING

_ROOMY_NOTE = 62
_ARROW = ((0.0, 0.0), (1.0, 0.5), (0.0, 1.0))


class _Runner(NamedTuple):
    score: float  # solid ground, which counts up at a bank
    reach: float  # where the pig stands
    lift: float = 0.0  # in pig heights
    stride: int | None = None


class _Lane(NamedTuple):
    whole: Box
    marker: Box
    name: Box
    score: Box
    groove: Box
    note: Box
    pig_size: float
    is_stacked: bool

    def x_of(self, points: float, goal: int) -> float:
        """The middle of a pig. Its snout stays short of the line until it has reached the goal."""
        half = self.pig_size * 0.46
        over = half * part(points, goal - 1, goal)
        return blend(self.groove.x + half, self.groove.right - half, min(1.0, points / goal)) + over


def _runner(frame: Frame, seat: int) -> _Runner:
    now, then, travel = frame.position, frame.beat.earlier, frame.travel
    if seat != now.seat:
        return _Runner(now.scores[seat], now.scores[seat])
    start, end = then.score + then.turn_total, now.score + now.turn_total
    match frame.beat.act:
        case Act.LOSS | Act.WIPE:
            flight = part(travel, 0.0, 0.7)
            reach = blend(start, end, ease_out(flight))
            return _Runner(min(then.score, reach), reach, 0.55 * arc(flight) if start != end else 0.0)
        case Act.BANK:
            return _Runner(blend(then.score, now.score, part(travel, 0.35, 1.0)), end)
    stride = int(frame.age * 22) % STRIDES if travel < 1 and start != end else None
    return _Runner(blend(then.score, now.score, travel), blend(start, end, ease_in_out(travel)), 0.0, stride)


def _lanes(page: Page, box: Box, frame: Frame) -> list[_Lane]:
    rows = box.inset(TRACK_PADDING).rows(len(frame.setup.seats))
    height, is_wide = rows[0].h, box.w > 600
    is_stacked = not is_wide and height > 56  # the score under the name, to leave the pigs room to run
    name_size = min(24 if is_wide else 19, max(16, height * 0.44))
    score_size = min(36 if is_wide else 30, height * 0.64)
    longest = max(page.width_of(name, name_size) for name in frame.setup.names)
    needed = max(page.width_of(name, 14) for name in frame.setup.names)
    name_width = min(max(min(longest, box.w * 0.2), needed), box.w * 0.29) + 2
    score_width = score_size * 1.85
    note_width = (_ROOMY_NOTE if is_wide else 34) if frame.setup.variant.finish is Finish.ROUND else 0
    pig_size = min(height * 1.34, max(52, height + 7), box.w * 0.14)
    lanes = []
    for row in rows:
        marker, rest = row.inset(4, 0).cut_left(12, 4)
        if not is_stacked:
            name, rest = rest.cut_left(name_width, 4)
            score, rest = rest.cut_left(score_width, 8)
        else:
            words, rest = rest.cut_left(max(name_width, score_width), 6)
            name, score = words.at_most(words.w, name_size + score_size).cut_top(name_size)
        note, rest = rest.cut_right(note_width, pig_size * 0.46)
        thickness = min(18, height * 0.44)
        groove = Box(rest.x, row.y + height * 0.66 - thickness / 2, rest.w, thickness)
        name, score = name.at_most(name.w, name_size), score.at_most(score.w, score_size)
        lanes.append(_Lane(row, marker, name, score, groove, note, pig_size, is_stacked))
    return lanes


def draw_track(page: Page, box: Box, frame: Frame) -> Point:
    """Returns where the mover's coin slot is, for coins to fly to."""
    position, lanes = frame.position, _lanes(page, box, frame)
    active = lanes[position.seat]
    page.card(box)
    page.panel(active.whole, theme.RAISED, min(14, active.whole.h / 2), edge=theme.GOLD)
    page.fill(active.marker.at_most(11, 14), lambda w, h: shapes.polygon(w, h, _ARROW, theme.GOLD))

    runners = [_runner(frame, seat) for seat in range(len(lanes))]
    for seat, lane in enumerate(lanes):
        _draw_lane(page, lane, frame, seat, runners[seat])
    page.fill(Box(active.groove.right - 6, box.y + 2, 15, box.h - 4), props.finish_line)
    # Lower pigs stand in front of higher ones, and the mover in front of all.
    for seat in sorted(range(len(lanes)), key=lambda seat: seat == position.seat):
        lane, runner = lanes[seat], runners[seat]
        size, x = lane.pig_size, lane.x_of(runner.reach, position.goal)
        stand = Box(x - size / 2, lane.groove.bottom + 3 - size * (1 + runner.lift), size, size)
        mood = frame.mood(seat) if runner.stride is None else Mood.KEEN
        sprites.pig(page, frame.setup.seats[seat], mood, stand, runner.stride, is_still=frame.is_tense)
    slot_x = active.x_of(runners[position.seat].reach, position.goal) - active.pig_size * 0.15
    return slot_x, active.groove.bottom - active.pig_size * 0.45


def _draw_lane(page: Page, lane: _Lane, frame: Frame, seat: int, runner: _Runner) -> None:
    position, groove = frame.position, lane.groove
    player = frame.setup.seats[seat]
    colour = theme.SEATS[player.look]
    page.text(frame.setup.names[seat], lane.name, lane.name.h, align=LEFT)
    page.text(str(round(runner.score)), lane.score, lane.score.h, colour, LEFT if lane.is_stacked else RIGHT)

    width, height, left = page.px(groove.w), page.px(groove.h), (groove.x, groove.centre[1])
    start = page.px(lane.x_of(0, position.goal) - groove.x)
    page.put(shapes.groove(width, height, start, width - start), left, (0, 0.5))
    if runner.reach > runner.score:
        inside = groove.x + groove.h / 2  # clear of the groove's round end
        planks = shapes.dashes(width, height, theme.CREAM if colour == theme.GOLD else theme.GOLD)
        page.put(planks, (inside, left[1]), (0, 0.5), lane.x_of(runner.reach, position.goal) - inside)
    ground = lane.x_of(runner.score, position.goal) - groove.x
    page.put(shapes.bar(width, height, colour), left, (0, 0.5), ground)
    if 0 < player.head_start <= runner.score:
        notch = Box.around((lane.x_of(player.head_start, position.goal), groove.centre[1]), 3, groove.h)
        page.panel(notch, theme.INK, 1)
        clear = Box(groove.x + 6, groove.y, notch.x - groove.x - 6 - lane.pig_size / 2, groove.h)
        if clear.w >= 36 and clear.h >= 17:  # on a crowded track the hat below would cover it
            page.text(f"+{player.head_start}", clear, 14, theme.INK, LEFT)

    if lane.note.w:
        turns = position.round - 1 + _has_played(frame, seat)
        if lane.note.w >= _ROOMY_NOTE:
            page.text(
                ngettext("{count} turn", "{count} turns", turns).format(count=turns),
                lane.note,
                14,
                theme.LILAC,
                RIGHT,
            )
        else:
            watch, count = lane.note.columns(2)
            page.picture("stopwatch", watch.square())
            page.text(str(turns), count, 14, theme.LILAC)


def _has_played(frame: Frame, seat: int) -> bool:
    """In this round."""
    act, position = frame.beat.act, frame.position
    if seat == position.seat and act in (Act.LOSS, Act.WIPE, Act.BANK, Act.FINISH):
        return True
    return act is Act.WIN or position.has_played_this_round(seat)
