"""A canvas that also lists what can be pressed."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar, TypeVarTuple

from pygame import Surface

from pig import i18n
from pig.ui.framework.drawing.canvas import Canvas
from pig.ui.framework.geometry import Box, Point, Size
from pig.ui.framework.pages.reuse import Leftovers, Reuse

Args = TypeVarTuple("Args")
Choice = TypeVar("Choice")


class Control(NamedTuple):
    """Something on a page that can be pressed. It has no picture of its own."""

    id: str  # never shown, and the same in every language
    box: Box
    label: str  # what speech says for it
    press: Callable[[], object]
    adjust: Callable[[int], object] | None = None  # left and right change a value instead of the focus
    is_enabled: bool = True
    takes_focus: bool = True  # otherwise only a pointer can press it
    repeats: bool = False  # whether holding it down works it again and again
    flips: bool = False  # whether left, right and a press all do the same


class WidgetState(NamedTuple):
    """How this frame's controls and decorations should act. Each string is a control's id, or empty."""

    focus: str = ""
    hovered: str = ""
    sunk: str = ""  # just pressed
    nudged: str = ""  # pressed too soon
    nudge_progress: float = 1.0
    time: float = 0.0  # for decoration; it stops when the screen comes to rest
    liveliness: float = 0.0  # from 1 while someone is playing to 0 at rest, and with reduced motion
    is_reduced: bool = False
    is_plain: bool = False


class Forecast(NamedTuple):
    """A drawing that a page expects to need soon, as `Page.prewarm` was told of it."""

    draw: Callable[..., object]
    args: tuple[object, ...]
    choices: tuple[object, ...]


class Page(Canvas):
    """One frame's layout of a scene: its pictures, and the controls among them.

    The presenter makes a blank one for each frame, and the scene's `compose` fills it. That is all that most
    scenes need. One whose frames take too long has three calls to shorten them, none of which changes what
    is finally shown:

    - `reuse_or_draw` skips laying out a part that has not changed;
    - `picture_or_last` shows a subject's old picture while there is no time to draw its new one;
    - `prewarm` has what may come next drawn in spare time.
    """

    def __init__(self, size: Size, state: WidgetState, *, reuse: Reuse | None = None) -> None:
        super().__init__(size, is_plain=state.is_plain)
        self.state = state
        self.controls: list[Control] = []
        self.text_field: Box | None = None  # where an input method should show what is being typed
        self.forecasts: list[Forecast] = []
        self._reuse = reuse or Reuse(Leftovers())

    # Controls.

    def control(self, id: str) -> Control | None:
        return next((control for control in self.controls if control.id == id), None)

    def control_at(self, point: Point) -> Control | None:
        return next((control for control in self.controls if control.box.contains(point)), None)

    @property
    def focusable(self) -> list[Control]:
        return [control for control in self.controls if control.is_enabled and control.takes_focus]

    def without_pictures(self) -> "Page":
        """Return the controls alone, for a scene to keep without holding on to its art."""
        bare = Page(self.size, self.state)
        bare.controls = self.controls
        return bare

    # Keeping frames short.

    def reuse_or_draw(
        self,
        draw: Callable[["Page", *Args], object],
        *args: *Args,
        patience: int = 0,
        is_animated: bool = False,
    ) -> None:
        """Call `draw(page, *args)`, or reuse what it listed last time if the arguments are still equal.

        So `draw` must depend on nothing but its arguments, and must add no controls. It must be the same
        function or method each time, not a lambda. A part that moves with the page's own time `is_animated`.

        With `patience`, a part that has changed may stay as it was for up to that many frames, while there
        is no time to draw its new art.
        """
        state = self.state
        clock = (state.time, state.liveliness) if is_animated else None
        inputs = (args, clock, self.size, state.is_reduced, state.is_plain, i18n.in_use())
        self._reuse.part(self, draw, lambda: draw(self, *args), inputs=inputs, patience=patience)

    def picture_or_last(self, subject: Hashable, draw: Callable[[], Surface], *, width: int) -> Surface:
        """Return what `draw` makes, or the same subject's last picture if there is no time for a new one."""
        return self._reuse.picture(subject, draw, width=width)

    def prewarm(
        self, draw: Callable[["Page", *Args, Choice], object], *args: *Args, for_each: Iterable[Choice]
    ) -> None:
        """Have `draw(page, *args, choice)` called in spare time for each choice, on a page that nobody sees.

        Its pictures are then in the cache by the time that the player makes one of those choices. Call this
        on every frame: the work is done once, and again only when the arguments change.
        """
        self.forecasts.append(Forecast(draw, args, tuple(for_each)))

    @property
    def is_up_to_date(self) -> bool:
        """Whether nothing on the page is still waiting for its new art."""
        return self._reuse.out_of_date == 0
