"""The race rearranged for the replay: a deep counter for the graph, a tag under each sign, and no dice."""

from functools import lru_cache

from pig.match.setup import Setup
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.race.layout import Layout, race_layout
from pig.ui.race.regions.counter import counter_scale
from pig.ui.race.regions.track import track_between

CHANCE_TAG = 22  # the height of the tag under a sign

_COUNTER_DEPTH = 156
_UPRIGHT_COUNTER_DEPTH = 290
_HEADROOM = 26  # all that is left of the room for call-outs
_TAG_GAP = 2


def replay_layout(page: Page, setup: Setup) -> Layout:
    return _rearranged(race_layout(page, setup), page.area, is_upright=page.is_upright)


@lru_cache(maxsize=4)
def _rearranged(race: Layout, area: Box, *, is_upright: bool) -> Layout:
    depth = _UPRIGHT_COUNTER_DEPTH if is_upright else _COUNTER_DEPTH * counter_scale(area)
    counter = Box(0, race.counter_front.y - depth, area.w, depth)
    first_row = race.signs[0].y
    signs = tuple(sign.moved(0, CHANCE_TAG) if sign.y > first_row else sign for sign in race.signs)
    headroom = race.callouts._replace(y=signs[-1].bottom + CHANCE_TAG + _TAG_GAP, h=_HEADROOM)
    track = track_between(headroom, counter, contest=race.contest, is_upright=is_upright)
    return race._replace(
        signs=signs,
        callouts=headroom,
        sky=track.sky,
        fence=track.fence,
        course=track.course,
        rail=track.rail,
        counter=counter,
    )
