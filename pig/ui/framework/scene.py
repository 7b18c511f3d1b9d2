"""What a screen is, and how intents work its controls."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from pig.ui.framework.geometry import Point
from pig.ui.framework.input.bindings import mapped_to
from pig.ui.framework.input.guard import PressGuard
from pig.ui.framework.input.intents import FOCUS_INTENTS, Context, Intent, is_from_a_clicker
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.focus import above_or_below, following
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.stops import Stop
from pig.ui.framework.services import Services

_SINK_SECONDS = 0.12
_NUDGE_SECONDS = 0.3
_BACKWARDS = (Intent.LEFT, Intent.UP, Intent.PREVIOUS)


class Click(StrEnum):
    """The sounds that controls make, by the names of their files."""

    TICK = "tick"  # the focus has moved
    PRESS = "press"
    BACK = "back"
    NUDGE = "nudge"  # a press came too soon


class _Reaction(NamedTuple):
    """A control that is showing that it was pressed."""

    id: str = ""
    until: float = 0.0


class _Grip(NamedTuple):
    """The arrow of a control that a clicker has taken hold of."""

    id: str
    direction: int
    has_just_turned: bool = False


class Scene:
    """One screen of the game.

    A subclass writes `compose`, which lays the whole screen out on a page, afresh for every frame that is
    drawn. So there is no tree of widgets to keep in step: a scene holds only the state that is its own.

    This class does the rest. It moves the focus between the page's controls, presses them for any device,
    shows that they were pressed, and ignores the presses that the scene's `PressGuard` says nobody meant.
    """

    default_focus = ""  # a control's id
    needs_rest = False  # whether a button must have been left alone before it works here
    follows_a_game = False  # whether steady pressing from that game must stop before a button works here
    has_tune = True
    has_shortcuts = True  # for help, mute and full screen
    has_commentary = False  # whether the focus waits its turn to be spoken
    has_game = False  # whether it must hear of a lost pad, even from behind another scene
    is_unattended = False  # whether a kiosk shows it when nobody is there

    page: Page  # as it was last laid out; the presenter sets it

    def __init__(self, services: Services, navigator: Navigator) -> None:
        self.services = services
        self.navigator = navigator
        self.guard = PressGuard(needs_rest=self.needs_rest, follows_a_game=self.follows_a_game)
        self.focus = self.default_focus
        self.age = 0.0  # since it last came to the front
        self._sunk = self._nudged = _Reaction()
        self._grip: _Grip | None = None

    # What subclasses provide.

    def compose(self, page: Page) -> None:
        """List the screen's pictures and controls on the page."""
        raise NotImplementedError

    @property
    def context(self) -> Context:
        """What kind of screen this is, which decides what each button means on it."""
        return Context.MENU

    @property
    def spoken(self) -> str:
        """What speech says about the screen, before the focused control."""
        return ""

    @property
    def spoken_details(self) -> Sequence[str]:
        """What speech goes on to say of a table or a list, with a line for each of its few rows."""
        return ()

    @property
    def spoken_on_request(self) -> str:
        """What speech says when the player asks where things stand."""
        return self.spoken

    @property
    def spoken_hint(self) -> str:
        """What the screen shows about the focused control, which speech says after its label."""
        return ""

    @property
    def wants_any_button(self) -> bool:
        """Whether the next press must reach the scene as it is, whatever it would usually do."""
        return False

    @property
    def scanned_first(self) -> Sequence[str]:
        """The ids of the controls that one switch is offered first, at each decision. A menu needs none."""
        return ()

    @property
    def walked(self) -> Sequence[str]:
        """The ids of controls that the focus walks along by itself for anyone, until they steer it."""
        return ()

    @property
    def hides_focus(self) -> bool:
        """Whether the ring round the focused control would mislead just now."""
        return False

    @property
    def is_asking(self) -> bool:
        """Whether the scene is waiting for the player, as a menu always is."""
        return True

    @property
    def is_busy(self) -> bool:
        """Whether the picture will change even if nobody touches anything."""
        return False

    @property
    def is_silent(self) -> bool:
        """Whether all sound is off while this scene is in front."""
        return False

    def come_to_front(self) -> None:
        """Start again as the front scene, whether newly opened or uncovered."""
        self.age = 0.0
        self.guard.screen_arrived()
        self._grip = None
        self._sunk = self._nudged = _Reaction()

    def update(self, dt: float) -> None:
        self.age += dt
        self.guard.update(dt)

    def work(self) -> bool:
        """Do a few milliseconds of slow work in a frame's spare time, and return whether there was any."""
        return False

    def go_back(self) -> None:
        self.navigator.back()

    def type_text(self, text: str) -> None:
        """Take text that has been typed. It arrives only in the typing context."""

    def compose_text(self, text: str) -> None:
        """Take the text that an input method is putting together, and has not typed yet."""

    def drop_file(self, path: str) -> None:
        """Take a file that has been dropped on the window."""

    def pad_changed(self, message: str, is_lost: bool) -> None:
        """Hear that a pad has been unplugged, or plugged in."""

    def say_details(self) -> None:
        """Read out the details, in place of whatever is being said. Call it when a page of them is turned."""
        for index, line in enumerate(self.spoken_details):
            self.services.say(line, interrupt=index == 0)

    # How controls respond.

    def handle(self, intent: Intent, press: Press) -> None:
        """Act on a press as a menu does."""
        if not is_from_a_clicker(press, self.services.settings):
            self._grip = None
        if press.at:
            self._point(press, press.at)
        elif self._is_mashed_move_button(press):
            self.nudge(self.focus)
        elif intent in (Intent.BACK, Intent.PAUSE):
            self.services.sound(Click.BACK)
            self.go_back()
        elif intent in FOCUS_INTENTS and (focused := self.page.control(self.focus)):
            if self._grips(intent, press, focused):
                self.services.sound(Click.TICK)
            else:
                self._steer(intent, press, focused)

    def repeat(self, intent: Intent, press: Press) -> None:
        """Act on a held button, which goes on moving the focus or editing but decides nothing twice."""
        focused = self.page.control(self.focus)
        if focused is None or (press.at and not focused.box.contains(press.at)):
            return
        is_adjusting = intent in (Intent.LEFT, Intent.RIGHT) and focused.adjust is not None
        if is_adjusting or intent in (Intent.POINT, Intent.CONFIRM):
            may_repeat = focused.repeats
        else:
            may_repeat = intent in FOCUS_INTENTS
        if may_repeat:
            self.handle(intent, press)

    def activate(self, control: Control, press: Press) -> None:
        """Press a control, unless it is disabled or the press was not meant."""
        if self.guard.is_echo(press):
            return
        if not control.is_enabled or self.guard.is_mashed(press):
            self.nudge(control.id)
        else:
            self.sink(control.id)
            control.press()

    def sink(self, id: str, *, is_silent: bool = False) -> None:
        """Show that a press was taken."""
        self._sunk = _Reaction(id=id, until=self.age + _SINK_SECONDS)
        if not is_silent:
            self.services.sound(Click.PRESS)

    def nudge(self, id: str) -> None:
        """Show that a press was noticed but came too soon."""
        if not self.nudged:
            self.services.sound(Click.NUDGE)
        self._nudged = _Reaction(id=id, until=self.age + _NUDGE_SECONDS)

    @property
    def sunk(self) -> str:
        """The id of the control that is shown pressed in, if any."""
        return self._sunk.id if self.age < self._sunk.until else ""

    @property
    def nudged(self) -> str:
        """The id of the control that is shaking off a press, if any."""
        return self._nudged.id if self.age < self._nudged.until else ""

    @property
    def nudge_progress(self) -> float:
        return 1 - max(0.0, self._nudged.until - self.age) / _NUDGE_SECONDS

    @property
    def held_arrow(self) -> Stop | None:
        """The arrow that a clicker's Forward would press, if it has hold of the focused control."""
        grip = self._grip
        return Stop((grip.id,), direction=grip.direction) if grip and grip.id == self.focus else None

    def _grips(self, intent: Intent, press: Press, focused: Control) -> bool:
        """Let a clicker turn a long list of values both ways, and return whether the press was used for that.

        Forward takes hold of the control, and then presses the lit arrow. Back lights the other arrow, and a
        second Back in a row moves on.
        """
        if not (focused.adjust and focused.repeats and is_from_a_clicker(press, self.services.settings)):
            return False
        grip = self._grip if self.held_arrow else None
        if intent is Intent.CONFIRM and grip:
            self._grip = grip._replace(has_just_turned=False)
            focused.adjust(grip.direction)
        elif intent is Intent.CONFIRM:
            self._grip = _Grip(focused.id, direction=1)
        elif intent is Intent.NEXT and grip and not grip.has_just_turned:
            self._grip = _Grip(focused.id, direction=-grip.direction, has_just_turned=True)
        else:
            self._grip = None
        return self._grip is not None

    def _is_mashed_move_button(self, press: Press) -> bool:
        """Whether this is Roll or Bank, still being hammered from the screen before."""
        is_move_button = mapped_to(self.services.settings, press.code) is not None
        return is_move_button and not self.guard.lets_steer(press)

    def _steer(self, intent: Intent, press: Press, focused: Control) -> None:
        step = -1 if intent in _BACKWARDS else 1
        if intent is Intent.CONFIRM:
            self.activate(focused, press)
        elif intent in (Intent.LEFT, Intent.RIGHT) and focused.adjust:
            self.sink(focused.id)
            focused.adjust(step)
        else:
            neighbour = above_or_below if intent in (Intent.UP, Intent.DOWN) else following
            self.focus = neighbour(self.page.focusable, focused, step).id
            self.services.sound(Click.TICK)

    def _point(self, press: Press, at: Point) -> None:
        control = self.page.control_at(at)
        if control is None or self.guard.is_echo(press):
            return
        if control in self.page.focusable:
            self.focus = control.id
        if control.adjust:
            is_on_left_arrow = at[0] < control.box.x + control.box.w / 3
            self.sink(control.id)
            control.adjust(-1 if is_on_left_arrow else 1)
        else:
            self.activate(control, press)
