"""What the screens that play a game have in common: two move buttons that can also be held, and a pause."""

from typing import NamedTuple

from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.intents import FOCUS_INTENTS, MOVE_INTENTS, Context, Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Control
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.race.controls import DIE_CONTROL
from pig.ui.shell.mode import Mode

_LONG_PRESS = 1.5


class _Held(NamedTuple):
    """A cabinet may have no other buttons, so holding Roll asks for help and holding Bank pauses.

    Its move is therefore made when it is let go.
    """

    button: MoveButton
    press: Press
    since: float
    move_at: object = None  # the moment whose move it would make


class GameScene(Scene):
    default_focus: str = MoveButton.ROLL
    has_numbered_moves = True
    has_commentary = True
    has_game = True
    has_tune = False

    def __init__(self, services: Services, navigator: Navigator, mode: Mode) -> None:
        super().__init__(services, navigator)
        self.mode = mode
        self._held: _Held | None = None

    # What subclasses provide.

    @property
    def moment(self) -> object:
        """Changes whenever a move would no longer mean what it did."""
        raise NotImplementedError

    def press_move(self, button: MoveButton, press: Press) -> None:
        """Judge a press, and pass it to `accept` or nudge it."""
        raise NotImplementedError

    def move(self, button: MoveButton) -> None:
        raise NotImplementedError

    def pause(self, message: str = "") -> None:
        raise NotImplementedError

    def help_player(self) -> None:
        """What H, a pad's Y and a long press of Roll do."""

    def hurry(self, press: Press) -> None:
        """What a tap on the scenery does."""

    def works_as_in_a_menu(self, button: MoveButton, press: Press) -> bool:
        """Where a device has too few buttons for the moves, Roll presses the focus and Bank moves it on."""
        return False

    # From an intent to a command.

    @property
    def context(self) -> Context:
        return Context.NUMBERED_GAME if self.has_numbered_moves else Context.GAME

    def come_to_front(self) -> None:
        super().come_to_front()
        self.focus, self._held = self.default_focus, None

    def update(self, dt: float) -> None:
        super().update(dt)
        self._watch_held_button()

    def go_back(self) -> None:
        self.pause()

    def pad_changed(self, message: str, is_lost: bool) -> None:
        if is_lost:
            self.navigator.back_to_game()
            self.pause(message=message)

    def handle(self, intent: Intent, press: Press) -> None:
        button = MOVE_INTENTS.get(intent)
        if button and self.works_as_in_a_menu(button, press):
            super().handle(Intent.CONFIRM if button is MoveButton.ROLL else Intent.NEXT, press)
        elif button:
            self._watch_held_button()  # it may have been let go in this same frame
            is_move_pending = self._held is not None and self._held.move_at is not None
            may_be_held = press.kind == "button" or self.mode.has_only_two_buttons
            if may_be_held and not is_move_pending:
                self._held = _Held(button, press, self.age)
            self.press_move(button, press)
        elif intent is Intent.COACH:
            self.help_player()
        elif press.at:
            if control := self.page.control_at(press.at):
                self.activate(control, press)  # the focus stays put, so that Space still rolls
            else:
                self.hurry(press)
        elif not (press.is_pad and intent in FOCUS_INTENTS) or self.works_as_in_a_menu(
            MoveButton.ROLL, press
        ):
            super().handle(intent, press)

    def activate(self, control: Control, press: Press) -> None:
        if control.id == DIE_CONTROL:
            self.press_move(MoveButton.ROLL, press)
        elif control.id in tuple(MoveButton):
            self.press_move(MoveButton(control.id), press)
        elif not self.guard.is_echo(press):
            self.sink(control.id)
            control.press()

    def repeat(self, intent: Intent, press: Press) -> None:
        """A held key is one move."""

    def accept(self, button: MoveButton, press: Press) -> None:
        """Make the move now, or when a button that may be held is let go."""
        if self._held and self._held.press is press:
            self._held = self._held._replace(move_at=self.moment)
        else:
            self.move(button)

    def _watch_held_button(self) -> None:
        held = self._held
        if held is None:
            return
        if not self.services.devices.is_held(held.press):
            self._held = None
            if held.move_at is self.moment:
                self.move(held.button)
        elif self.age - held.since >= _LONG_PRESS:
            self._held = None
            if held.button is MoveButton.ROLL:
                self.help_player()
            else:
                self.pause()
