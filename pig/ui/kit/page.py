"""A canvas that also lists what can be pressed, and the one focus model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pig.ui.basics.geometry import Box, Point
from pig.ui.render.canvas import Canvas


class Control(NamedTuple):
    id: str
    box: Box
    label: str  # what speech says for it
    press: Callable[[], object]
    adjust: Callable[[int], object] | None = None  # left and right change a value instead of the focus
    is_enabled: bool = True


@dataclass(frozen=True)
class WidgetState:
    """How this frame's controls and decorations should act."""

    focus: str = ""
    hovered: str = ""
    sunk: str = ""
    nudged: str = ""
    nudge: float = 1.0  # progress
    time: float = 0.0  # for decoration; it stops when the screen comes to rest
    liveliness: float = 0.0  # from 1 while someone is playing to 0 at rest, and with reduced motion
    is_reduced: bool = False


class Page(Canvas):
    def __init__(self, size: tuple[int, int], state: WidgetState) -> None:
        super().__init__(size)
        self.state = state
        self.controls: list[Control] = []

    def control(self, id: str) -> Control | None:
        return next((control for control in self.controls if control.id == id), None)

    def control_at(self, point: Point) -> Control | None:
        return next((control for control in self.controls if control.box.contains(point)), None)

    @property
    def focusable(self) -> list[Control]:
        return [control for control in self.controls if control.is_enabled]


def following(controls: Sequence[Control], current: Control, step: int) -> Control:
    return controls[(controls.index(current) + step) % len(controls)]


def above_or_below(controls: Sequence[Control], current: Control, direction: int) -> Control:
    """The nearest control in the next row, wrapping round at the edge."""
    x, y = current.box.centre
    if current.adjust:  # sideways is taken, so up and down must reach the neighbours too
        return following(controls, current, direction)

    def distance(control: Control) -> tuple[bool, float]:
        box = control.box
        ahead = (box.centre[1] - y) * direction
        aside = max(0.0, box.x - x, x - box.right)
        return ahead < 0, ahead + aside / 4 + abs(box.centre[0] - x) / 100

    other_rows = [control for control in controls if abs(control.box.centre[1] - y) > 20]
    return min(other_rows, key=distance) if other_rows else following(controls, current, direction)
