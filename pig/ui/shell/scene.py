"""What a screen is, and how presses work its controls."""

from pig.timeline.cues import Sound
from pig.timeline.timing import MOVE_GAP, REST
from pig.ui.input.bindings import bound
from pig.ui.input.press import Intent, Press
from pig.ui.kit.page import Control, Page, above_or_below, following
from pig.ui.shell.stage import Stage

_SINK_SECONDS = 0.12
_NUDGE_SECONDS = 0.3
_SIDEWAYS = {Intent.LEFT: -1, Intent.RIGHT: 1}
_IN_ORDER = {Intent.PREVIOUS: -1, Intent.NEXT: 1}
_UP_OR_DOWN = {Intent.UP: -1, Intent.DOWN: 1}


class Scene:
    """Subclasses lay themselves out afresh in `compose`, so there is no widget tree to keep in step."""

    default_focus = ""  # a control's id
    needs_rest = False  # whether a button must have been left alone before it works here
    has_tune = True
    has_commentary = False  # whether the focus waits its turn to be spoken
    is_typing = False

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.focus = self.default_focus
        self.age = 0.0  # since it last came to the front
        self._sunk = "", 0.0
        self._nudged = "", 0.0
        self._rested: set[tuple[int, str]] = set()  # the buttons that have had their rest on this screen

    # What subclasses provide.

    def compose(self, page: Page) -> None:
        raise NotImplementedError

    @property
    def spoken(self) -> str:
        """What speech says about the screen, before the focused control."""
        return ""

    @property
    def is_busy(self) -> bool:
        """Whether the picture will change even if nobody touches anything."""
        return False

    def come_to_front(self) -> None:
        self.age = 0.0
        self._sunk = self._nudged = "", 0.0

    def update(self, dt: float) -> None:
        self.age += dt

    def go_back(self) -> None:
        self.stage.back()

    def type_text(self, text: str) -> None:
        pass

    def pad_changed(self, message: str, is_lost: bool) -> None:
        pass

    def takes_over(self, press: Press) -> bool:
        """Whether the press means something here that outranks the mute and full-screen keys."""
        return self.is_typing and press.code == "key:m"

    # How controls respond.

    def handle(self, press: Press, page: Page) -> None:
        if press.at:
            self._point(press, page)
            return
        intent = self.intent_of(press)
        current = page.control(self.focus)
        if self._is_still_mashed(press):
            self.nudge(self.focus)
        elif intent in (Intent.BACK, Intent.PAUSE):
            self.stage.sound(Sound.BACK)
            self.go_back()
        elif current is None or (intent is Intent.CONFIRM and self.is_stray(press)):
            return
        elif intent is Intent.CONFIRM:
            self.activate(current, press)
        elif intent in _SIDEWAYS and current.adjust:
            self._adjust(current, _SIDEWAYS[intent])
        elif intent in _UP_OR_DOWN:
            self._move_focus(above_or_below(page.focusable, current, _UP_OR_DOWN[intent]))
        elif intent and (step := (_SIDEWAYS | _IN_ORDER).get(intent)):
            self._move_focus(following(page.focusable, current, step))

    def _is_still_mashed(self, press: Press) -> bool:
        """A Bank that is being mashed must not go back or move the focus, any more than Roll may press."""
        button = press.device, press.code
        if press.rested >= REST:
            self._rested.add(button)
        return (
            self.needs_rest and button not in self._rested and bound(self.stage.settings, press) is not None
        )

    def intent_of(self, press: Press) -> Intent | None:
        """Roll presses and Bank moves on, so that two buttons are enough for any menu."""
        action = None if self.is_typing and not press.is_pad else bound(self.stage.settings, press)
        is_fixed = press.intent in (Intent.CONFIRM, Intent.BACK, *_SIDEWAYS, *_IN_ORDER, *_UP_OR_DOWN)
        if action and (self.stage.session.is_kiosk or press.kind == "button" or not is_fixed):
            return Intent.CONFIRM if action == "roll" else Intent.NEXT
        return press.intent

    def activate(self, control: Control, press: Press) -> None:
        if not control.is_enabled or (self.needs_rest and press.rested < REST):
            self.nudge(control.id)
            return
        self.sink(control.id)
        control.press()

    def sink(self, id: str) -> None:
        self._sunk = id, self.age + _SINK_SECONDS
        self.stage.sound(Sound.PRESS)

    def nudge(self, id: str) -> None:
        """Show that a press was noticed but came too soon."""
        if not self.nudged:
            self.stage.sound(Sound.NUDGE)
        self._nudged = id, self.age + _NUDGE_SECONDS

    @property
    def sunk(self) -> str:
        return self._sunk[0] if self.age < self._sunk[1] else ""

    @property
    def nudged(self) -> str:
        return self._nudged[0] if self.age < self._nudged[1] else ""

    @property
    def nudge_progress(self) -> float:
        return 1 - max(0.0, self._nudged[1] - self.age) / _NUDGE_SECONDS

    def is_stray(self, press: Press) -> bool:
        """The second half of a double click or press was aimed at the screen before this one."""
        return max(self.age, press.rested) < MOVE_GAP

    def _point(self, press: Press, page: Page) -> None:
        assert press.at
        control = page.control_at(press.at)
        if control is None or self.is_stray(press):
            return
        if control.is_enabled:
            self.focus = control.id
        if control.adjust:
            self._adjust(control, -1 if press.at[0] < control.box.x + control.box.w / 3 else 1)
        else:
            self.activate(control, press)

    def _adjust(self, control: Control, step: int) -> None:
        assert control.adjust
        self.sink(control.id)
        control.adjust(step)

    def _move_focus(self, control: Control) -> None:
        self.focus = control.id
        self.stage.sound(Sound.TICK)
