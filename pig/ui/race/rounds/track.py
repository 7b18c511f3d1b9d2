"""The race's track, rearranged for pigs who run abreast."""

import math

from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.race.layout import Layout

# Between the lanes and the edges of the track.
_NEAR_MARGIN = 13
_FAR_MARGIN = 24

# In pig sizes.
_STEP_ASIDE = 0.36  # a pig's face shows if it is this far to one side of the pig in front,
_STEP_BEHIND = 1.0  # or this far behind it, or some of each
_HEADROOM = 0.56  # for the furthest pig, under whatever hangs in the sky
_START_MARGIN = 0.62
_RUN_OUT = 0.9  # beyond the tape

_LONGEST_SLANT = 0.26  # of the track's length
_SLANT_LEFT_AT_FINISH = 0.68  # perspective takes back the rest


def abreast(page: Page, layout: Layout, *, top: float, pig_size: float, left: float = 0) -> Layout:
    """Return the layout with a track that begins at `top`, and a start line to the right of `left`.

    All its pigs are one size. Where the lanes are too close for every face to show, the track is slanted, so
    that pigs with the same score stand a little to the side of each other.
    """
    course = layout.course
    box = Box(0, top, page.area.w, layout.rail.y - top)
    near_feet = box.bottom - _NEAR_MARGIN
    far_feet = top + max(_FAR_MARGIN, pig_size * _HEADROOM, box.h / course.lanes / 2)

    steps = course.lanes - 1
    behind = (near_feet - far_feet) / steps / pig_size
    aside = _STEP_ASIDE * pig_size * math.sqrt(max(0.0, 1 - (behind / _STEP_BEHIND) ** 2))
    slant = min(_LONGEST_SLANT * box.w, aside * steps * box.h / (near_feet - far_feet))
    run_out = pig_size * _RUN_OUT if course.has_finish else 0

    course = course._replace(
        box=box,
        start=left + pig_size * _START_MARGIN,
        finish=box.w - slant * _SLANT_LEFT_AT_FINISH - run_out,
        far_feet=far_feet,
        near_feet=near_feet,
        mover_size=pig_size,
        watcher_size=pig_size,
        slant=slant,
    )
    fence = layout.fence._replace(y=top - layout.fence.h)
    return layout._replace(course=course, fence=fence, sky=page.area.top_strip(fence.y))
