"""Everyone on the podium: the winners in the middle, and equal places on one step."""

from collections.abc import Mapping
from itertools import groupby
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

_MOST_IN_UPRIGHT_ROW = 4
_WIDEST_PLACE = 170
_WINNERS_WIDTH = 1.3  # in places
_STEP_GAP = 3
_LARGEST_PIG, _RUNNER_UP_SIZE = 220, 0.74
_LOWEST_STEP = 74  # room for a name and a score
_STEP_RISES = {1: 0.13, 2: 0.05, 3: 0.025}  # shares of the row's height, by place
_NAME, _SCORE, _MEDAL, _STAR = 18, 26, 24, 22
_DROP = 60
_FLOOR_BEHIND = 34


class _Step(NamedTuple):
    place: int
    seats: list[int]

    @property
    def width(self) -> float:
        return len(self.seats) * (_WINNERS_WIDTH if self.place == 1 else 1)


def draw_podium(
    page: Page, box: Box, setup: Setup, final: Position, wins: Mapping[int, int], age: float
) -> dict[int, Box]:
    """`wins` is a tally by seat. Returns the box that each seat's pig stands in."""
    furniture.floor(page, box.bottom - _FLOOR_BEHIND)
    ranked = ranking(final)
    rows = [(box, ranked)]
    if page.is_upright and len(ranked) > _MOST_IN_UPRIGHT_ROW:
        upper, lower = box.rows((5, 4), gap=6)
        split = _split(ranked)
        rows = [(upper, ranked[:split]), (lower, ranked[split:])]
    stands: dict[int, Box] = {}
    for row, standing in rows:
        for step, column in _arranged(row, standing):
            winners_size = next((stand.w for stand in stands.values()), None)
            largest = winners_size * _RUNNER_UP_SIZE if winners_size else _LARGEST_PIG
            places = _draw_step(page, column, step, largest)
            for seat, (stand, face) in zip(step.seats, places, strict=True):
                landing = 1.0 if page.state.is_reduced else overshoot(part(age, 0.1, 0.5 + 0.06 * step.place))
                mood = Mood.CHEERING if step.place == 1 else Mood.CLAPPING
                sprites.pig(page, setup.seats[seat], mood, stand.moved(0, -abs(1 - landing) * _DROP))
                _draw_plate(page, face, setup.names[seat], final.scores[seat], wins.get(seat, 0))
                stands[seat] = stand
    return stands


def _split(ranked: list[tuple[int, int]]) -> int:
    """Where the lower row begins: near the middle, and between two places unless that crowds a row."""
    count = len(ranked)
    roomy = [split for split in range(1, count) if max(split, count - split) <= _MOST_IN_UPRIGHT_ROW + 1]

    def faults(split: int) -> tuple[bool, float]:
        return ranked[split - 1][0] == ranked[split][0], abs(split - count / 2)

    return min(roomy, key=faults)


def _arranged(row: Box, standing: list[tuple[int, int]]) -> list[tuple[_Step, Box]]:
    """Each step and its column, the best first. They go to the left and the right of it in turn."""
    steps = [_Step(place, [seat for _, seat in equal]) for place, equal in groupby(standing, lambda s: s[0])]
    across = [*reversed(steps[1::2]), *steps[::2]]
    widths = tuple(step.width for step in across)
    columns = row.at_most(_WIDEST_PLACE * sum(widths), row.h).columns(widths, gap=_STEP_GAP)
    return sorted(zip(across, columns, strict=True))


def _draw_step(page: Page, column: Box, step: _Step, largest_pig: float) -> list[tuple[Box, Box]]:
    """Draw an empty step. Returns, for each of its seats, where the pig stands and where its name goes."""
    height = _LOWEST_STEP + min(column.h, 320) * _STEP_RISES.get(step.place, 0)
    block, above = column.cut_bottom(height, gap=-4)
    count = len(step.seats)
    size = min(above.h + 8, above.w / count * 1.1, largest_pig)
    stands = [
        Box(cell.centre[0] - size / 2, above.bottom - size, size, size) for cell in above.columns(count)
    ]
    if step.place == 1:
        page.put(lights.rays(page.px(size * 1.7)), (column.centre[0], stands[0].centre[1]))
    page.fill(block, lambda w, h: props.podium(w, h, step.place, page.px(9)))
    medal = Box.around((block.centre[0], block.y + _MEDAL / 2 - 3), _MEDAL, _MEDAL)
    page.dot(medal.centre, _MEDAL, props.medal_colour(step.place), edge=theme.INK)
    page.text(str(step.place), medal.inset(3), 17, colour=theme.INK)
    faces = block.without_top(_MEDAL - 3).without_bottom(9).columns(count)
    return [(stand, face.inset(5, 0)) for stand, face in zip(stands, faces, strict=True)]


def _draw_plate(page: Page, face: Box, name: str, score: int, wins: int) -> None:
    """Write a name and a score, and beside a star how many games this seat has won."""
    top, figures = face.at_most(face.w, _NAME + _SCORE).cut_top(_NAME)
    page.text(name, top, _NAME)
    if wins:
        figures, tally = figures.at_most(110, figures.h).columns(2, gap=2)
        star, count = tally.cut_left(_STAR)
        page.picture("star", star.square().inset(1))
        page.text(str(wins), count, _NAME, colour=theme.GOLD, align=LEFT)
    page.text(str(score), figures, _SCORE)
