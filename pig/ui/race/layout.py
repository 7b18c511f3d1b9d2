"""Where each part of the race goes."""

from functools import lru_cache
from typing import NamedTuple

from pig.match.setup import Setup
from pig.ui.fair.art.stalls import Stall, stall_for
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space
from pig.ui.race.course import Course
from pig.ui.race.regions.counter import upright_counter, wide_counter
from pig.ui.race.regions.header import upright_header, wide_header
from pig.ui.race.regions.track import Contest, track_between

_TITLE = Box(8, 1, 230, 21)
_BRASS_EDGE = 5  # along the top of the counter's front


class Layout(NamedTuple):
    """The places of everything in the race, from the top of the window to the bottom.

    Nothing in it moves during a game, except that in a crowd the deep lane passes with the turn. Every layer
    is given it, and a scene uses it to place its own controls.
    """

    stall: Stall
    contest: Contest
    title: Box
    signs: tuple[Box, ...]  # by seat
    callouts: Box  # under the signs
    sky: Box
    fence: Box
    course: Course
    rail: Box
    counter: Box
    counter_front: Box
    status: Box
    tray: Box
    die_edge: float
    # What can be pressed.
    roll: Box
    bank: Box
    die: Box
    coach: Box
    pause: Box
    call: Box  # for a banner, when Roll and Bank are absent


def race_layout(page: Page, setup: Setup, *, mover: int | None = None, counter_scale: float = 1.0) -> Layout:
    """Return the layout for a game.

    Without a `mover`, its lanes are all alike. `counter_scale` resizes the counter of a wide window only.
    """
    contest = Contest.of(setup, mover=mover)
    stall = stall_for(setup.variant.id)
    return _layout(page.area, stall, contest, is_upright=page.is_upright, counter_scale=counter_scale)


@lru_cache(maxsize=8)
def _layout(area: Box, stall: Stall, contest: Contest, *, is_upright: bool, counter_scale: float) -> Layout:
    if is_upright:
        counter = upright_counter(area, contest.dice)
        header = upright_header(area, contest.seats, counter.tray)
    else:
        counter = wide_counter(area, contest.dice, scale=counter_scale)
        header = wide_header(area, contest.seats)
    track = track_between(header.callouts, counter.top, contest=contest, is_upright=is_upright)
    return Layout(
        stall=stall,
        contest=contest,
        title=_TITLE,
        signs=tuple(header.signs),
        callouts=header.callouts,
        sky=track.sky,
        fence=track.fence,
        course=track.course,
        rail=track.rail,
        counter=counter.top,
        counter_front=counter.front,
        status=counter.front.without_top(_BRASS_EDGE).inset(Space.USUAL, 0),
        tray=counter.tray,
        die_edge=counter.die_edge,
        roll=counter.roll,
        bank=counter.bank,
        die=counter.tray,
        coach=header.coach,
        pause=header.pause,
        call=counter.call,
    )
