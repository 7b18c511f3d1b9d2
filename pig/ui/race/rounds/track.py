"""The race's track, rearranged for pigs who run abreast."""

from pig.ui.race.layout import Layout
from pig.ui.race.regions.track import track_above


def abreast(layout: Layout, *, top: float, ceiling: float, left: float = 0) -> Layout:
    """Return the layout with lanes from `top` down to its counter, and no pig to the left of `left`.

    All its pigs are one size.
    """
    track = track_above(layout.counter, top=top, ceiling=ceiling, contest=layout.contest, left=left)
    course = track.course._replace(watcher_size=track.course.mover_size)
    return layout._replace(sky=track.sky, fence=track.fence, course=course, rail=track.rail)
