"""The picture of the class game, with everything that matters large enough for the back of the room."""

from typing import NamedTuple

from pig.i18n import _
from pig.rules.variant import FACES
from pig.timeline.beats import Act
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.rounds.wording import round_name
from pig.ui.fair import colours, sprites
from pig.ui.fair.art import joinery
from pig.ui.framework import theme
from pig.ui.framework.drawing import shapes
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import TARGET
from pig.ui.race import acting, place
from pig.ui.race.layout import Layout, race_layout
from pig.ui.race.rounds.herd import draw_herd
from pig.ui.race.rounds.total import draw_throws, draw_total
from pig.ui.race.rounds.track import abreast

_MARGIN = 8
_SKY_TOP = 32
_UNDER_AWNING = 22  # figures do not fill their line, so its top can go there
_TRACK_SHARE, _UPRIGHT_TRACK_SHARE = 0.37, 0.35  # of the height above the rail
_CLEAR_OF_HATS = 24  # between the boards and the track
_SIDE_BOARD = 196
_PLAQUE_HEIGHT = 52
_UPRIGHT_BOARD_HEIGHT = 112
_TAG_WIDTH, _TALLEST_TAG = 138, 32
_PIG_SIZE, _LARGEST_PIG = 0.6, 92  # of the track's depth, and in units
_TRACK_LENGTHS = (60, 100, 150, 250, 400, 600, 1000, 2000, 5000)
_LONGEST_THROW = 12
_STATUS_SIZE = 26


class Boards(NamedTuple):
    """What hangs in the sky."""

    chart: Box
    total: Box
    throws: Box
    round: Box
    hide: Box
    look_back: Box


def class_layout(page: Page, frame: RoundFrame) -> Layout:
    """The track has no finish, and is redrawn shorter whenever a pig could run off its end."""
    layout = race_layout(page, frame.shared.setup)
    reach = max(acting.furthest(lane) for lane in frame.lanes) + _LONGEST_THROW
    length = next((length for length in _TRACK_LENGTHS if length > reach), _TRACK_LENGTHS[-1])
    layout = layout._replace(course=layout.course._replace(goal=length, has_finish=False))
    depth = layout.rail.y * (_UPRIGHT_TRACK_SHARE if page.is_upright else _TRACK_SHARE)
    top = layout.rail.y - depth
    return abreast(
        page, layout, top, min(_LARGEST_PIG, depth * _PIG_SIZE, page.area.w / 7.5), left=_TAG_WIDTH
    )


def _boards(page: Page, layout: Layout) -> Boards:
    sky = Box(_MARGIN, _SKY_TOP, page.area.w - 2 * _MARGIN, layout.course.box.y - _CLEAR_OF_HATS - _SKY_TOP)
    step = TARGET + _MARGIN
    if page.is_upright:
        top, rest = sky.cut_top(_UPRIGHT_BOARD_HEIGHT, gap=4)
        chart, side = top.columns((5, 4), gap=_MARGIN)
        tool = Box(side.centre[0] - step + _MARGIN / 2, side.y + 2, TARGET, TARGET)
    else:
        chart, rest = sky.cut_left(_SIDE_BOARD, gap=_MARGIN)
        chart = chart.top_strip(min(chart.h, _SIDE_BOARD))
        side, rest = rest.cut_right(_SIDE_BOARD, gap=_MARGIN)
        rest = rest._replace(y=rest.y - _UNDER_AWNING, h=rest.h + _UNDER_AWNING)
        tool = layout.pause.moved(-2 * step, 0)
    plaque = Box(side.x, tool.bottom + _MARGIN, side.w, _PLAQUE_HEIGHT)
    total, throws = rest.rows((3, 1))
    return Boards(chart, total, throws, plaque, tool, tool.moved(step, 0))


def draw_classroom(page: Page, frame: RoundFrame) -> tuple[Layout, Boards]:
    layout = class_layout(page, frame)
    boards = _boards(page, layout)
    draw_herd(page, layout, frame)
    place.draw_plaque(page, layout, _("The class game"))
    _draw_tags(page, layout, frame)
    _draw_chart(page, boards.chart, frame.face_counts)
    page.fill(boards.round, lambda w, h: joinery.sign(w, h, page.scale, theme.GOLD, is_lit=True))
    page.text(round_name(frame.now), boards.round.inset(12, 6).moved(0, -2), 28, colour=theme.INK)
    if frame.shared.beat.act is Act.WIN:
        page.text(_("Add up your scores!"), boards.total, 44, colour=theme.GOLD, outline=5)
    elif frame.shared.trail:
        draw_total(page, boards.total, frame)
        draw_throws(page, boards.throws, frame.shared.trail)
    else:
        page.text(_("Stand up!"), boards.total, 72, colour=theme.GOLD, outline=6)
    page.paragraph(frame.shared.status, layout.status, _STATUS_SIZE)
    return layout, boards


def _draw_tags(page: Page, layout: Layout, frame: RoundFrame) -> None:
    """One for each lane, with the pig's rule and its score. It is bright while the pig stands."""
    track, setup = layout.course.box, frame.shared.setup
    column = Box(4, track.y - 8, _TAG_WIDTH - 4, track.h + 4)
    for seat, tag in enumerate(reversed(column.stack(len(frame.lanes), _TALLEST_TAG, 1))):
        colour, is_standing = colours.SEATS[setup.seats[seat].look], seat in frame.now.standing
        ink = theme.INK if is_standing else colour
        page.panel(tag, fill=colour if is_standing else theme.INK, radius=9, edge=ink)
        score, name = tag.inset(6, 0).cut_right(38, gap=2)
        is_secret = frame.is_total_hidden and seat in frame.kept  # it would give the total away
        page.text(setup.names[seat], name, 17, colour=ink, align=LEFT)
        page.text(
            "?" if is_secret else str(round(acting.runner(frame.lanes[seat]).carpet)),
            score,
            22,
            colour=ink,
            align=RIGHT,
        )


def _draw_chart(page: Page, box: Box, counts: tuple[int, ...]) -> None:
    """How often each face has come up, against a line at one in six."""
    page.panel(box, fill=theme.INK, radius=14, edge=theme.GOLD, line=2.5)
    heading, rest = box.inset(8, 5).cut_top(19, gap=1)
    page.text(_("Faces so far"), heading, 18)
    dice, plot = rest.cut_bottom(min(26, rest.h / 4), gap=2)
    plot = plot.without_top(17)  # room for the tallest bar's figure
    tallest, fair = max(4, *counts), sum(counts) / len(FACES)
    if fair:
        line = Box(plot.x, plot.bottom - plot.h * fair / tallest - 2, plot.w, 4)
        page.fill(line, lambda w, h: shapes.dashes(w, h, theme.EDGE))
    for face, count, column, die in zip(
        FACES, counts, plot.columns(6, gap=5), dice.columns(6, gap=3), strict=True
    ):
        bar = column.bottom_strip(max(2, plot.h * count / tallest))
        page.panel(bar, fill=theme.CORAL if face == 1 else colours.SEATS[1], radius=4)
        page.text(str(count), Box(column.x - 2, bar.y - 17, column.w + 4, 17), 17, outline=3)
        sprites.faces(page, [(face,)], die)
