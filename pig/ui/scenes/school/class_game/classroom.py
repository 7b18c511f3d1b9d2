"""The picture of the class game, with everything that matters large enough for the back of the room."""

from typing import NamedTuple

from pig.i18n import _
from pig.timeline.beats import Act
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.rounds.wording import round_name
from pig.ui.fair import colours
from pig.ui.fair.art import joinery
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import TARGET
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race import acting, place
from pig.ui.race.layout import Layout, race_layout
from pig.ui.race.rounds.herd import draw_herd
from pig.ui.race.rounds.total import draw_throws, draw_total
from pig.ui.race.rounds.track import abreast
from pig.ui.race.tray import draw_dice
from pig.ui.scenes.school.class_game.faces_chart import draw_faces_chart

# The boards in the sky.
_SKY_TOP = 32
_UNDER_AWNING = 22  # figures do not fill their line, so its top can go there
_CLEAR_OF_HATS = 24  # between the boards and the track
_SIDE_BOARD = 196
_PLAQUE_HEIGHT = 52
_TOTAL_AND_THROWS = (3, 1)
_SKUNK_AND_WORDS = (3, 2)  # in the total's place, when scores are wiped
_CALL_AND_LAST_ROUND = (3, 2)  # in the place of the total and the throws, between rounds
_LAST_TOTAL_WIDTH = 110
_UPRIGHT_BOARD_HEIGHT = 112
_UPRIGHT_CHART_AND_SIDE = (5, 4)
_UPRIGHT_TOOL_DROP = 2

# The track.
_SKY_SHARE = 0.336  # of the window's height
_UPRIGHT_SKY_SHARE = 0.367
_COUNTER_SCALE = 0.7
_TRACK_LENGTHS = (60, 100, 150, 250, 400, 600, 1000, 2000, 5000)  # in points
_LONGEST_THROW = 12

# The tags at the start of the lanes.
_NARROWEST_TAG = 138
_WIDEST_TAG = 196
_AROUND_TAGS_NAME = 58  # its margins and its score
_TALLEST_TAG = 32
_TAG_GAP = 1
_SCORE_WIDTH = 38


class Boards(NamedTuple):
    """Where each thing hangs in the sky."""

    chart: Box
    total: Box
    throws: Box
    round: Box  # the plaque with its number
    hide: Box  # the teacher's two round buttons
    look_back: Box


class Classroom(NamedTuple):
    """The class game's picture. The room presses nothing, so its counter is low and its lanes are deep."""

    has_face_pad: bool  # for real dice, which need the whole counter

    def layout(self, page: Page, frame: RoundFrame) -> Layout:
        counter_scale = 1.0 if self.has_face_pad else _COUNTER_SCALE
        layout = race_layout(page, frame.shared.setup, counter_scale=counter_scale)
        top = page.area.h * (_UPRIGHT_SKY_SHARE if page.is_upright else _SKY_SHARE)
        return _with_lanes(page, layout, frame, top=top)

    def draw(self, page: Page, frame: RoundFrame) -> tuple[Layout, Boards]:
        """Draw all but the buttons, and return where they go."""
        layout = self.layout(page, frame)
        boards = _boards(page, layout)
        _draw_classroom(page, layout, boards, frame)
        return layout, boards


def _with_lanes(page: Page, layout: Layout, frame: RoundFrame, *, top: float) -> Layout:
    """Return the layout with the pigs abreast on a track that has no finish.

    The track is drawn to a smaller scale whenever a pig could run off its end.
    """
    reach = max(acting.furthest(lane) for lane in frame.lanes) + _LONGEST_THROW
    length = next((length for length in _TRACK_LENGTHS if length > reach), _TRACK_LENGTHS[-1])
    layout = abreast(layout, top=top, ceiling=top - _CLEAR_OF_HATS, left=_tag_width(page, frame))
    course = layout.course._replace(goal=length, finish=layout.course.end, has_finish=False)
    return layout._replace(course=course)


def _tag_width(page: Page, frame: RoundFrame) -> float:
    """Return the room for the pigs' tags, which grows for a long rule."""
    longest = max(page.width_of(name, TextSize.SMALL) for name in frame.shared.setup.names)
    return min(_WIDEST_TAG, max(_NARROWEST_TAG, longest + _AROUND_TAGS_NAME))


def _boards(page: Page, layout: Layout) -> Boards:
    """Share out the sky. The chart and the plaque flank the total, or go above it in an upright window."""
    sky_height = layout.course.ceiling - _SKY_TOP
    sky = Box(0, _SKY_TOP, page.area.w, sky_height).inset(Space.USUAL, 0)
    tool_spacing = TARGET + Space.USUAL
    if page.is_upright:
        top, rest = sky.cut_top(_UPRIGHT_BOARD_HEIGHT, gap=Space.TIGHT)
        chart, side = top.columns(_UPRIGHT_CHART_AND_SIDE, gap=Space.USUAL)
        tools = side.at_most(TARGET + tool_spacing, side.h)
        hide = Box(tools.x, side.y + _UPRIGHT_TOOL_DROP, TARGET, TARGET)
    else:
        chart, rest = sky.cut_left(_SIDE_BOARD, gap=Space.USUAL)
        chart = chart.top_strip(min(chart.h, _SIDE_BOARD))
        side, rest = rest.cut_right(_SIDE_BOARD, gap=Space.USUAL)
        rest = rest._replace(y=rest.y - _UNDER_AWNING, h=rest.h + _UNDER_AWNING)
        hide = layout.pause.moved(-2 * tool_spacing, 0)
    total, throws = rest.rows(_TOTAL_AND_THROWS)
    return Boards(
        chart=chart,
        total=total,
        throws=throws,
        round=Box(side.x, hide.bottom + Space.USUAL, side.w, _PLAQUE_HEIGHT),
        hide=hide,
        look_back=hide.moved(tool_spacing, 0),
    )


def _draw_classroom(page: Page, layout: Layout, boards: Boards, frame: RoundFrame) -> None:
    draw_herd(page, layout, frame)
    draw_dice(page, layout, frame.shared)
    place.draw_plaque(page, layout, _("The class game"))
    _draw_tags(page, layout, frame)
    draw_faces_chart(page, boards.chart, frame.face_counts)
    _draw_round_plaque(page, boards.round, frame)
    if frame.shared.beat.act is Act.WIN:
        page.text(_("Add up your scores!"), boards.total, size=TextSize.BANNER, colour=theme.GOLD, outline=5)
    elif frame.coming:
        _draw_call_and_last_round(page, boards, frame)
    elif frame.shared.beat.act is Act.WIPE:
        skunk, words = boards.total.rows(_SKUNK_AND_WORDS)
        draw_total(page, skunk, frame)
        page.text(frame.shared.beat.banner, words, size=TextSize.BANNER, outline=5)
        draw_throws(page, boards.throws, frame.shared.trail)
    elif frame.shared.trail:
        draw_total(page, boards.total, frame)
        draw_throws(page, boards.throws, frame.shared.trail)
    else:
        _draw_call(page, boards.total)
    page.paragraph(frame.shared.status, layout.status, size=TextSize.LARGE)


def _draw_call(page: Page, box: Box) -> None:
    page.text(_("Stand up!"), box, size=TextSize.GIANT, colour=theme.GOLD, outline=6)


def _draw_call_and_last_round(page: Page, boards: Boards, frame: RoundFrame) -> None:
    """Call the class to its feet, above the last round's dice and total, which some are still writing."""
    sky = boards.total._replace(h=boards.total.h + boards.throws.h)
    call, last_round = sky.rows(_CALL_AND_LAST_ROUND)
    total, throws = last_round.cut_right(_LAST_TOTAL_WIDTH, gap=Space.TIGHT)
    if frame.shared.beat.act is Act.WIPE:  # the skunk alone would not tell them what to cross out
        words, call = call.cut_bottom(TextSize.LARGE)
        page.text(frame.shared.beat.banner, words, size=TextSize.LARGE, outline=3)
    _draw_call(page, call)
    draw_throws(page, throws, frame.shared.trail, align=RIGHT)
    draw_total(page, total, frame)


def _draw_round_plaque(page: Page, box: Box, frame: RoundFrame) -> None:
    page.fill(box, lambda w, h: joinery.sign(w, h, page.scale, theme.GOLD, is_lit=True))
    above_lip = box.inset(Space.ROOMY, Space.SNUG).moved(0, -2)
    page.text(round_name(frame.coming or frame.now), above_lip, size=TextSize.HEADING, colour=theme.INK)


def _draw_tags(page: Page, layout: Layout, frame: RoundFrame) -> None:
    """Draw a tag at the start of each lane."""
    for seat in range(layout.course.lanes):
        place = layout.course.lane(seat).left_strip(_tag_width(page, frame)).without_left(Space.TIGHT)
        _draw_tag(page, place.at_most(place.w, min(_TALLEST_TAG, place.h - _TAG_GAP)), frame, seat)


def _draw_tag(page: Page, tag: Box, frame: RoundFrame, seat: int) -> None:
    """Draw a pace pig's rule and its score, brightly while it stands."""
    setup = frame.shared.setup
    colour = colours.SEATS[setup.seats[seat].look]
    is_standing = frame.is_standing(seat)
    ink = theme.INK if is_standing else colour
    score = "?" if frame.is_score_secret(seat) else str(round(acting.runner(frame.lanes[seat]).carpet))
    score_box, name_box = tag.inset(Space.SNUG, 0).cut_right(_SCORE_WIDTH, gap=2)
    page.panel(tag, fill=colour if is_standing else theme.INK, radius=9, edge=ink)
    page.text(setup.names[seat], name_box, size=TextSize.BODY, colour=ink, align=LEFT)
    page.text(score, score_box, size=TextSize.LARGE, colour=ink, align=RIGHT)
