"""The race's track, rearranged for pigs who run abreast."""

import math

from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.race.layout import Layout

_NEAR_MARGIN, _FAR_MARGIN = 13, 24  # between the lanes and the edges of the track
# In pig sizes, from one pig to the next: enough for every face to show.
_STEP_ASIDE = 0.36
_STEP_BEHIND = 1.0
_HEADROOM = 0.56  # for the furthest pig, under whatever hangs in the sky
_LONGEST_SLANT = 0.26  # of the track's length
_SLANT_LEFT_AT_FINISH = 0.68  # perspective takes back the rest


def abreast(page: Page, layout: Layout, top: float, pig_size: float, left: float = 0) -> Layout:
    """The track starts at `top`, and its start line is to the right of `left`."""
    course, box = layout.course, Box(0, top, page.area.w, layout.rail.y - top)
    near, far = (
        box.bottom - _NEAR_MARGIN,
        top + max(_FAR_MARGIN, pig_size * _HEADROOM, box.h / course.lanes / 2),
    )
    depth = (near - far) / (course.lanes - 1) / pig_size
    aside = _STEP_ASIDE * pig_size * math.sqrt(max(0.0, 1 - (depth / _STEP_BEHIND) ** 2))
    slant = min(_LONGEST_SLANT * box.w, aside * (course.lanes - 1) * box.h / (near - far))
    course = course._replace(
        box=box,
        start=left + pig_size * 0.62,
        finish=box.w - slant * _SLANT_LEFT_AT_FINISH - (pig_size * 0.9 if course.has_finish else 0),
        far_feet=far,
        near_feet=near,
        mover_size=pig_size,
        watcher_size=pig_size,
        slant=slant,
    )
    fence = layout.fence._replace(y=top - layout.fence.h)
    return layout._replace(course=course, fence=fence, sky=page.area.top_strip(fence.y))
