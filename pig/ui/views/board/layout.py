"""Where each part of the board goes."""

from typing import NamedTuple

from pig.ui.basics.geometry import Box
from pig.ui.kit.page import Page
from pig.ui.kit.widgets import TARGET

TRACK_PADDING = 5
_TRACK_SHARE = 0.54
_SHORTEST_LANE = 40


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
    whole = page.area.inset(10, 7).at_most(*((520, 980) if page.is_upright else (1080, 640)))
    header, rest = whole.cut_top(TARGET, 6)
    tools, header = header.cut_right(2 * TARGET + 10, 8)
    if page.is_upright:
        title = header
        banner, rest = rest.cut_top(44, 6)
        buttons, rest = rest.cut_bottom(84, 4)
        status, rest = rest.cut_bottom(54, 4)
        track, rest = _cut_track(rest, seats, 0.52)
        lower, tray = rest.cut_bottom(max(126, rest.h * 0.46), 8)
        pot, actor = lower.columns((4, 5), 8)
        return Layout(title, banner, tools, track, pot, tray, actor, status, buttons)

    title = header.cut_left(206)[0]
    banner = Box.around((whole.centre[0], header.centre[1] + 2), whole.w - 2 * title.w - 8, TARGET + 2)
    buttons, rest = rest.cut_bottom(68, 3)
    buttons = buttons.at_most(640, buttons.h)
    status, rest = rest.cut_bottom(34, 2)
    if rest.h * _TRACK_SHARE / seats < _SHORTEST_LANE:  # stacked, the pigs would be too small to tell apart
        table, track = rest.cut_right(max(330, rest.w * 0.4), 10)
        lower, tray = table.cut_bottom(max(136, table.h * 0.42), 8)
        pot, actor = lower.columns((4, 5), 8)
    else:
        track, rest = _cut_track(rest, seats, _TRACK_SHARE)
        pot, tray, actor = rest.columns((5, 6, 5), 10)
    tray = tray.at_most(tray.h * 2.6, tray.h)
    return Layout(title, banner, tools, track, pot.at_most(250, 210), tray, actor, status, buttons)


def _cut_track(space: Box, seats: int, most: float) -> tuple[Box, Box]:
    lane = max(57, space.h * 0.17) * (2 / seats) ** 0.5
    return space.cut_top(min(space.h * most, seats * lane + 2 * TRACK_PADDING), 8)
