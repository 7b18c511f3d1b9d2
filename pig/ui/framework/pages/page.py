"""A canvas that also lists what can be pressed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pig.ui.framework.drawing.cache import TimeBudget
from pig.ui.framework.drawing.canvas import Canvas, Sprite, Text
from pig.ui.framework.geometry import Box, Point, Size


class Control(NamedTuple):
    id: str  # never shown, and the same in every language
    box: Box
    label: str  # what speech says for it
    press: Callable[[], object]
    adjust: Callable[[int], object] | None = None  # left and right change a value instead of the focus
    is_enabled: bool = True
    takes_focus: bool = True  # otherwise only a pointer can press it
    repeats: bool = False  # whether holding it down works it again and again


@dataclass(frozen=True)
class WidgetState:
    """How this frame's controls and decorations should act."""

    focus: str = ""
    hovered: str = ""
    sunk: str = ""  # just pressed
    nudged: str = ""  # pressed too soon
    nudge_progress: float = 1.0
    time: float = 0.0  # for decoration; it stops when the screen comes to rest
    liveliness: float = 0.0  # from 1 while someone is playing to 0 at rest, and with reduced motion
    is_reduced: bool = False


@dataclass
class Part:
    """Some of a page, as `Replay` last drew it."""

    key: object
    sprites: list[Sprite]
    texts: list[Text]
    frames_waited: int = 0


class Page(Canvas):
    def __init__(self, size: Size, state: WidgetState, spare_time: TimeBudget | None = None) -> None:
        super().__init__(size)
        self.state = state
        self.spare_time = spare_time  # for new art that can wait a frame or two; None if none may wait
        self.stand_ins = 0  # how many parts are still as they were, while they wait for it
        self.parts: dict[object, Part] = {}  # a scene's pages all share one
        self.controls: list[Control] = []
        self.text_field: Box | None = None

    def without_pictures(self) -> "Page":
        """The controls alone, for a scene to keep without holding on to its art once it is out of sight."""
        bare = Page(self.size, self.state)
        bare.controls = self.controls
        return bare

    def control(self, id: str) -> Control | None:
        return next((control for control in self.controls if control.id == id), None)

    def control_at(self, point: Point) -> Control | None:
        return next((control for control in self.controls if control.box.contains(point)), None)

    @property
    def focusable(self) -> list[Control]:
        return [control for control in self.controls if control.is_enabled and control.takes_focus]
