"""Where the focus goes next."""

from collections.abc import Sequence

from pig.ui.framework.pages.page import Control

_SAME_ROW = 20  # units between centres


def following(controls: Sequence[Control], current: Control, step: int) -> Control:
    """Return the control so many places on in the order of layout, wrapping round at the end."""
    return controls[(controls.index(current) + step) % len(controls)]


def above_or_below(controls: Sequence[Control], current: Control, direction: int) -> Control:
    """Return the nearest control in the next row, wrapping round at the edge."""
    x, y = current.box.centre
    other_rows = [control for control in controls if abs(control.box.centre[1] - y) > _SAME_ROW]
    if current.adjust or not other_rows:  # where sideways is taken, up and down must reach the neighbours
        return following(controls, current, direction)

    def distance(control: Control) -> tuple[bool, float]:
        box = control.box
        ahead = (box.centre[1] - y) * direction
        aside = max(0.0, box.x - x, x - box.right)
        tie_breaker = abs(box.centre[0] - x) / 100
        is_behind = ahead < 0
        return is_behind, ahead + aside / 4 + tie_breaker

    return min(other_rows, key=distance)
