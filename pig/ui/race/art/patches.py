"""The patches, rows and columns that the track's ground is divided into, in layout units."""

from pig.ui.race.course import Course


def patch(left: float, *, width: float, top: float, bottom: float) -> str:
    """Return the steps of a rectangle on the ground."""
    return f"M{left:.1f} {top:.1f} h{width:.1f} V{bottom:.1f} h{-width:.1f}Z"


def column_edges(course: Course, width: int) -> range:
    """Return the left edges of enough columns to cover the whole track, even if they are staggered."""
    return range(-width, round(course.box.right) + width, width)


def row_edges(course: Course, depth: float) -> list[float]:
    """Return the heights that divide the track into equal rows of about this depth."""
    count = round(course.box.h / depth)
    return [course.box.y + course.box.h * row / count for row in range(count + 1)]
