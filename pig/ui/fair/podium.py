"""Everyone on the podium: the winners in the middle, and equal places at one height."""

import math
from collections.abc import Mapping
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pig.match.scorecard import ranking
from pig.match.setup import Setup
from pig.rules.position import Position
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.fair.art import lights, props
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.easing import overshoot, part
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.theme import Space, TextSize

_FLOOR_BEHIND = 34  # how far above the podium's foot the planks begin
_MOST_IN_ONE_UPRIGHT_ROW = 4
_MOST_IN_A_SPLIT_ROW = 5
_WIDEST_PLACE = 170
_WINNERS_WIDTH = 1.3  # in places

_STEP_GAP = 3
_LOWEST_STEP = 74  # room for a name and a score
_STEP_RISES = {1: 0.115, 2: 0.035, 3: 0.015}  # shares of the row's height, by place
_TALLEST_ROW = 320  # steps rise no further in a taller one
_BAND = 9  # of metal, at the top and bottom of a step
_MEDAL = 24
_MEDAL_OVERHANG = 3

_LARGEST_PIG = 220
_TALLEST_PIG = 0.95  # of the room above its step, so that it can jump in a tall hat
_RUNNER_UP_SIZE = 0.74  # of a winner's
_FEET_ON_STEP = 4  # how far they overlap it
_RAYS = 1.7  # in winners
_DROP = 60  # how far the pigs fall onto their steps

_NAME = TextSize.BODY
_SCORE = TextSize.LARGE
_LARGE_NAME = TextSize.LABEL  # a winner's, on a step that has the height
_LARGE_SCORE = TextSize.BANNER
_LEVEL = 16  # the height of its line
_STAR = 22
_TALLY = 54  # the width of a star and its figure


class _Placing(NamedTuple):
    """Where one seat finished."""

    place: int
    seat: int


class _Step(NamedTuple):
    """One block of the podium, and the seats that share its place."""

    place: int
    seats: list[int]

    @property
    def width(self) -> float:
        """The step's share of its row, where one loser takes 1."""
        return len(self.seats) * (_WINNERS_WIDTH if self.place == 1 else 1)


def draw_podium(
    page: Page, box: Box, setup: Setup, final: Position, *, wins: Mapping[int, int], age: float
) -> dict[int, Box]:
    """Draw a finished game's podium, and return the box that each seat's pig stands in.

    `wins` is the games won, by seat, and may be empty. `age` is the seconds since the podium appeared,
    which times the pigs' drop onto their steps. A rival that has beaten all the people stands proud, but
    has no rays behind it and does not jump for joy.
    """
    furniture.floor(page, box.bottom - _FLOOR_BEHIND)
    placings = [_Placing(place, seat) for place, seat in ranking(final)]
    is_party = not setup.is_defeat(final.winners)
    lowest = _LOWEST_STEP if len(setup.people) == len(setup.seats) else _LOWEST_STEP + _LEVEL
    stands: dict[int, Box] = {}
    for step, column in _steps(page, box, placings):
        # The winners are drawn first, so that everyone else can be smaller.
        winner = stands.get(placings[0].seat)
        largest_pig = winner.w * _RUNNER_UP_SIZE if winner else _LARGEST_PIG
        has_rays = is_party and step.place == 1
        spaces = _draw_step(page, column, step, lowest=lowest, largest_pig=largest_pig, has_rays=has_rays)
        lift = 0 if page.state.is_reduced else _height_above_step(step.place, age)
        for seat, (stand, plate) in zip(step.seats, spaces, strict=True):
            sprites.pig(page, setup.seats[seat], _mood(setup, final, seat), stand.moved(0, -lift))
            _draw_plate(page, plate, setup, final, seat=seat, wins=wins.get(seat, 0))
            stands[seat] = stand
    return stands


def _mood(setup: Setup, final: Position, seat: int) -> Mood:
    if seat not in final.winners:
        return Mood.CLAPPING
    return Mood.PROUD if setup.is_defeat(final.winners) else Mood.CHEERING


def _height_above_step(place: int, age: float) -> float:
    """Return how high a pig is as it drops and bounces once. The better placed land sooner."""
    lands_at = 0.5 + 0.06 * place
    fallen = overshoot(part(age, 0.1, lands_at))
    return abs(1 - fallen) * _DROP


def _steps(page: Page, box: Box, placings: list[_Placing]) -> list[tuple[_Step, Box]]:
    """Return each step and its column, the best first. A crowd in an upright window takes two rows."""
    if not page.is_upright or len(placings) <= _MOST_IN_ONE_UPRIGHT_ROW:
        return _row_of_steps(box, placings)
    upper, lower = box.rows((5, 4), gap=Space.SNUG)
    split = _split(placings)
    return _row_of_steps(upper, placings[:split]) + _row_of_steps(lower, placings[split:])


def _split(placings: list[_Placing]) -> int:
    """Return where the lower row begins: near the middle, and between two places unless that crowds a row."""
    count = len(placings)
    roomy = [split for split in range(1, count) if max(split, count - split) <= _MOST_IN_A_SPLIT_ROW]

    def faults(split: int) -> tuple[bool, float]:
        parts_equals = placings[split - 1].place == placings[split].place
        unevenness = abs(split - count / 2)
        return parts_equals, unevenness

    return min(roomy, key=faults)


def _row_of_steps(row: Box, placings: list[_Placing]) -> list[tuple[_Step, Box]]:
    """Return each step and its column, the best first."""
    steps = [
        _Step(place, [placing.seat for placing in equals])
        for place, equals in groupby(placings, key=attrgetter("place"))
    ]
    left_to_right = _round_the_best(steps)
    widths = tuple(step.width for step in left_to_right)
    columns = row.at_most(_WIDEST_PLACE * sum(widths), row.h).columns(widths, gap=_STEP_GAP)
    return sorted(zip(left_to_right, columns, strict=True))


def _round_the_best(steps: list[_Step]) -> list[_Step]:
    """Return the steps from left to right, with the best in the middle and the rest falling away from it.

    Each goes to the emptier side. A tie that would overfill that side gets a step on both.
    """
    best, *others = steps
    side_holds = math.ceil(sum(len(step.seats) for step in others) / 2)
    left: list[_Step] = []
    right: list[_Step] = []

    def seats_on(side: list[_Step]) -> int:
        return sum(len(step.seats) for step in side)

    for step in others:
        emptier, fuller = sorted((left, right), key=seats_on)
        room = side_holds - seats_on(emptier)
        emptier.append(_Step(step.place, step.seats[:room]))
        if overflow := step.seats[room:]:
            fuller.append(_Step(step.place, overflow))
    return [*reversed(left), best, *right]


def _draw_step(
    page: Page, column: Box, step: _Step, *, lowest: float, largest_pig: float, has_rays: bool
) -> list[tuple[Box, Box]]:
    """Draw an empty step. Return, for each of its seats, where the pig stands and where its name goes."""
    height = lowest + min(column.h, _TALLEST_ROW) * _STEP_RISES.get(step.place, 0)
    block, above = column.cut_bottom(height, gap=-_FEET_ON_STEP)
    count = len(step.seats)
    # A pig does not fill its square from side to side, so the square may be a little wider than its room.
    size = min(above.h * _TALLEST_PIG, above.w / count * 1.1, largest_pig)
    stands = [
        Box(cell.centre[0] - size / 2, above.bottom - size, size, size) for cell in above.columns(count)
    ]
    if has_rays:
        page.put(lights.rays(page.px(size * _RAYS)), (column.centre[0], stands[0].centre[1]))
    page.fill(block, lambda w, h: props.drum(w, h, place=step.place, band=page.px(_BAND)))
    medal = Box.around((block.centre[0], block.y + _MEDAL / 2 - _MEDAL_OVERHANG), _MEDAL, _MEDAL)
    page.dot(medal.centre, _MEDAL, props.medal_colour(step.place), edge=theme.INK)
    page.text(str(step.place), medal.inset(2), TextSize.BODY, colour=theme.INK)
    plates = block.without_top(_MEDAL - _MEDAL_OVERHANG).without_bottom(_BAND).columns(count)
    return [(stand, plate.inset(5, 0)) for stand, plate in zip(stands, plates, strict=True)]


def _draw_plate(page: Page, plate: Box, setup: Setup, final: Position, *, seat: int, wins: int) -> None:
    """Write a name, a rival's level, a score, and beside a star how many games this seat has won."""
    level = setup.seats[seat].level
    score = final.scores[seat]
    level_height = _LEVEL if level else 0
    is_large = seat in final.winners and plate.h >= _LARGE_NAME + _LARGE_SCORE + level_height
    name_size = _LARGE_NAME if is_large else _NAME
    score_size = _LARGE_SCORE if is_large else _SCORE
    lines = plate.at_most(plate.w, page.enlarged(name_size + score_size) + level_height)
    top, figures = lines.cut_top(name_size * max(1, (lines.h - level_height) / (name_size + score_size)))
    page.text(setup.names[seat], top, name_size)
    if level:
        beneath, figures = figures.cut_top(_LEVEL)
        page.text(level.label, beneath, TextSize.SMALL, colour=theme.GOLD, weight=BOLD)
    if wins:
        width = page.width_of(str(score), score_size) + Space.USUAL + _TALLY
        tally, figures = figures.at_most(width, figures.h).cut_right(min(_TALLY, figures.w / 2), gap=2)
        star, count = tally.cut_left(_STAR)
        page.picture("star", star.square().inset(1))
        page.text(str(wins), count, _NAME, colour=theme.GOLD, align=LEFT)
    page.text(str(score), figures, score_size)
