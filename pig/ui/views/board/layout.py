"""Where each part of the board goes."""

from typing import NamedTuple

from pig.ui.basics.geometry import Box
from pig.ui.kit.page import Page
from pig.ui.kit.widgets import TARGET

TRACK_PADDING = 5

_MARGINS = (10, 7)
_LARGEST, _LARGEST_UPRIGHT = (1080, 640), (520, 980)
_GAP, _SMALL_GAP, _WIDE_GAP = 8, 6, 10
_TOOLS_WIDTH = 2 * TARGET + 10
_POT_AND_ACTOR = (4, 5)  # shares of a width
_SHORTEST_LANE = 40  # below this the track goes beside the tray
_LANE_OF_TWO, _LANE_SHARE = 57, 0.17  # a lane's least height with two seats, and its share of the space


class Layout(NamedTuple):
    title: Box
    banner: Box
    tools: Box
    track: Box
    pot: Box
    tray: Box
    actor: Box
    status: Box
    buttons: Box


def board_layout(page: Page, seats: int) -> Layout:
    whole = page.area.inset(*_MARGINS).at_most(*(_LARGEST_UPRIGHT if page.is_upright else _LARGEST))
    return _upright(whole, seats) if page.is_upright else _wide(whole, seats)


def _upright(whole: Box, seats: int) -> Layout:
    banner_height, buttons_height, status_height, text_gap = 44, 84, 54, 4
    track_share, least_lower_height, lower_share = 0.52, 126, 0.46

    header, rest = whole.cut_top(TARGET, _SMALL_GAP)
    tools, title = header.cut_right(_TOOLS_WIDTH, _GAP)
    banner, rest = rest.cut_top(banner_height, _SMALL_GAP)
    buttons, rest = rest.cut_bottom(buttons_height, text_gap)
    status, rest = rest.cut_bottom(status_height, text_gap)
    track, rest = _cut_track(rest, seats, track_share)
    lower, tray = rest.cut_bottom(max(least_lower_height, rest.h * lower_share), _GAP)
    pot, actor = lower.columns(_POT_AND_ACTOR, _GAP)
    return Layout(title, banner, tools, track, pot, tray, actor, status, buttons)


def _wide(whole: Box, seats: int) -> Layout:
    title_width, buttons_width, buttons_height, status_height = 206, 640, 68, 34
    track_share, least_side_width, side_share, least_lower_height, lower_share = 0.54, 330, 0.4, 136, 0.42
    pot_tray_and_actor, widest_tray, largest_pot = (5, 6, 5), 2.6, (250, 210)

    header, rest = whole.cut_top(TARGET, _SMALL_GAP)
    tools, header = header.cut_right(_TOOLS_WIDTH, _GAP)
    title = header.cut_left(title_width)[0]
    banner = Box.around((whole.centre[0], header.centre[1] + 2), whole.w - 2 * title.w - _GAP, TARGET + 2)
    buttons, rest = rest.cut_bottom(buttons_height, gap=3)
    buttons = buttons.at_most(buttons_width, buttons.h)
    status, rest = rest.cut_bottom(status_height, gap=2)
    if rest.h * track_share / seats < _SHORTEST_LANE:
        side, track = rest.cut_right(max(least_side_width, rest.w * side_share), _WIDE_GAP)
        lower, tray = side.cut_bottom(max(least_lower_height, side.h * lower_share), _GAP)
        pot, actor = lower.columns(_POT_AND_ACTOR, _GAP)
    else:
        track, rest = _cut_track(rest, seats, track_share)
        pot, tray, actor = rest.columns(pot_tray_and_actor, _WIDE_GAP)
    tray = tray.at_most(tray.h * widest_tray, tray.h)
    return Layout(title, banner, tools, track, pot.at_most(*largest_pot), tray, actor, status, buttons)


def _cut_track(space: Box, seats: int, largest_share: float) -> tuple[Box, Box]:
    lane = max(_LANE_OF_TWO, space.h * _LANE_SHARE) * (2 / seats) ** 0.5
    return space.cut_top(min(space.h * largest_share, seats * lane + 2 * TRACK_PADDING), _GAP)
