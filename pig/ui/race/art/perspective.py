"""Lines and patches that lie flat on the track. Each x is in units, at the track's near edge."""

from pig.ui.fair.art.paint import through
from pig.ui.race.course import Course

_OVERHANG = 100  # patterns start this far outside the window, because the far edge is narrower
_FORESHORTENING = 1.2  # the power by which rows deepen towards the viewer


def line_across(course: Course, x: float) -> str:
    """Return the steps of a line from the far edge to the near one."""
    return through(course.project(x, course.box.y), course.project(x, course.box.bottom))


def patch(course: Course, left: float, *, width: float, top: float, bottom: float) -> str:
    """Return the steps of a rectangle on the ground."""
    right = left + width
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return through(*(course.project(x, y) for x, y in corners)) + "Z"


def column_edges(course: Course, width: int) -> range:
    """Return the left edges of enough columns to cover the whole track."""
    return range(-_OVERHANG - round(course.slant), round(course.box.right) + _OVERHANG, width)


def row_edges(course: Course, depth: float) -> list[float]:
    """Return the heights that divide the track into rows of about this depth."""
    count = round(course.box.h / depth)
    return [course.box.y + course.box.h * (row / count) ** _FORESHORTENING for row in range(count + 1)]
