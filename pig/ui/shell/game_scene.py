"""What the screens that play a game have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from pig.i18n import _
from pig.session.session import Session
from pig.timeline.beats import Beat
from pig.timeline.director import Director
from pig.timeline.scorekeeper import RealDiceGame
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.intents import FOCUS_INTENTS, MOVE_INTENTS, Context, Intent
from pig.ui.framework.input.press import POINTER, Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.prewarmer import Job
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.race import controls
from pig.ui.race.controls import DIE_CONTROL, ButtonFace
from pig.ui.race.layout import Layout
from pig.ui.shell.face_entry import FIRST_FACE, FaceEntry, picks_faces
from pig.ui.shell.host import GameHost
from pig.ui.shell.mode import Mode

FrameT = TypeVar("FrameT")

_LONG_PRESS = 1.5  # seconds


class _Held(NamedTuple):
    """A move button that is down, and that will do something else if it is held for long enough.

    A cabinet may have no buttons but Roll and Bank, so a long press of each has a second use. The button's
    move is therefore made when it is let go.
    """

    button: MoveButton
    press: Press
    since: float  # the scene's age when it went down
    accepted_in: Beat | None = None  # if its move was accepted, the beat that the move was meant for


class GameScene(Scene, ABC, Generic[FrameT]):
    """A screen on which a game is played: turns, one die for all, or the class game.

    It keeps the director running, and sorts every press: a move button, a long press, a face of real dice, a
    tap on the scenery, or one of the ordinary controls. A subclass makes its director with `self.host`,
    decides whether a move may be made, and draws the picture.

    A press of Roll or Bank goes to `press_move`, which judges it, then to `accept`, and last to `move`.
    """

    default_focus: str = MoveButton.ROLL
    has_commentary = True
    has_game = True
    has_tune = False

    director: Director[FrameT]

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        mode: Mode,
        *,
        art: Callable[[FrameT], Iterable[Job]],
        session: Session | None = None,
    ) -> None:
        super().__init__(services, navigator)
        self.mode = mode
        self.host = GameHost(services, self.guard, art=art, session=session)
        self.face_entry: FaceEntry | None = None  # only with real dice
        self._held: _Held | None = None
        self._has_begun = False

    def use_real_dice(self, game: RealDiceGame, *, dice: int) -> None:
        """Take the faces that people have thrown, in place of Roll."""
        self.face_entry = FaceEntry(self, game, dice=dice)
        self.default_focus = FIRST_FACE

    # What subclasses provide.

    @abstractmethod
    def press_move(self, button: MoveButton, press: Press) -> None:
        """Judge a press of Roll or Bank, and either pass it to `accept` or nudge it."""

    @abstractmethod
    def move(self, button: MoveButton) -> None:
        """Make this button's move, if it can still be made."""

    @abstractmethod
    def pause(self, message: str = "") -> None:
        """Open the pause screen. The message says why, if the player did not ask for it."""

    @abstractmethod
    def show_result(self) -> None:
        """Leave a game that has finished."""

    def hold_roll(self) -> None:
        """Answer a long press of Roll. A long press of Bank always pauses."""
        self.pause()

    def tap_scenery(self, press: Press) -> None:
        """Answer a click or a touch that hit no control."""

    def may_be_held(self, button: MoveButton, press: Press) -> bool:
        """Whether this device has so few buttons that a long press of this one has a second use."""
        return press.kind == "button" or self.mode.has_only_two_buttons

    def still_means_the_same(self, button: MoveButton, pressed_in: Beat) -> bool:
        """Whether a button that went down in this beat, and has just been let go, should make its move."""
        return pressed_in is self.director.beat

    def works_as_in_a_menu(self, button: MoveButton, press: Press) -> bool:
        """Whether this device has too few buttons, so that Roll presses the focus and Bank moves it on."""
        if self.face_entry is None:
            return False
        return self.mode.has_only_two_buttons or picks_faces(button, press, self.services.settings)

    # The life of the scene.

    @property
    def context(self) -> Context:
        return Context.NUMBERED_GAME

    @property
    def spoken(self) -> str:
        """Where things stand, after a pause. The opening line is the director's to say."""
        return self.director.status if self._has_begun else ""

    @property
    def scanned_first(self) -> Sequence[str]:
        return self.face_entry.scanned_first if self.face_entry else tuple(MoveButton)

    @property
    def is_asking(self) -> bool:
        return self.director.is_waiting

    @property
    def is_busy(self) -> bool:
        return not self.director.is_waiting

    @property
    def hides_focus(self) -> bool:
        """Whether real dice are being entered by mouse or touch, when a ring would suggest a face."""
        is_pointing = self.services.devices.last.device == POINTER and not self.services.settings.one_switch
        return self.face_entry is not None and is_pointing

    def come_to_front(self) -> None:
        super().come_to_front()
        self.focus = self.default_focus
        self._held = None
        self.director.follow_language()  # before `spoken` is read out

    def update(self, dt: float) -> None:
        super().update(dt)
        self._has_begun = True
        self._watch_held_button()
        if self.face_entry:
            self.face_entry.update(dt)
        self.play_on(dt)
        if self.director.is_finished:
            self.show_result()

    def play_on(self, dt: float) -> None:
        """Move the game on by so many seconds. A subclass may add whatever must follow the game."""
        self.host.advance(self.director, dt)

    def go_back(self) -> None:
        self.pause()

    def pad_changed(self, message: str, is_lost: bool) -> None:
        if is_lost:
            self.navigator.back_to_game()
            self.pause(message=message)

    # From an intent to a command.

    def handle(self, intent: Intent, press: Press) -> None:
        if self.face_entry and self.face_entry.takes(intent, press):
            return
        if button := MOVE_INTENTS.get(intent):
            self._handle_move_button(button, press)
        elif press.at is None:
            if self._may_work_controls(intent, press):
                super().handle(intent, press)
        elif control := self.page.control_at(press.at):
            self.activate(control, press)  # the focus stays put, so that Space still rolls
        else:
            self.tap_scenery(press)

    def _handle_move_button(self, button: MoveButton, press: Press) -> None:
        if self.works_as_in_a_menu(button, press):
            super().handle(Intent.CONFIRM if button is MoveButton.ROLL else Intent.NEXT, press)
            return
        self._watch_held_button()  # it may have been let go in this same frame
        is_move_pending = self._held is not None and self._held.accepted_in is not None
        if self.may_be_held(button, press) and not is_move_pending:
            self._held = _Held(button, press, since=self.age)
        self.press_move(button, press)

    def _may_work_controls(self, intent: Intent, press: Press) -> bool:
        """Whether this press may act as in a menu. A pad whose buttons make the moves needs no focus."""
        is_pad_steering = press.is_pad and intent in FOCUS_INTENTS
        return not is_pad_steering or self.works_as_in_a_menu(MoveButton.ROLL, press)

    def activate(self, control: Control, press: Press) -> None:
        if self.face_entry and self.face_entry.activates(control, press):
            return
        if control.id == DIE_CONTROL:
            self.press_move(MoveButton.ROLL, press)
        elif control.id in tuple(MoveButton):
            self.press_move(MoveButton(control.id), press)
        elif not self.guard.is_echo(press):
            self.sink(control.id)
            control.press()

    def repeat(self, intent: Intent, press: Press) -> None:
        """Ignore a key that repeats, since however long it is held it is one move."""

    def accept(self, button: MoveButton, press: Press) -> None:
        """Show the button pressed and make its move: now, or when a button that may be held is let go."""
        self.sink(button)
        if self._held and self._held.press is press:
            self._held = self._held._replace(accepted_in=self.director.beat)
        else:
            self.move(button)

    def _watch_held_button(self) -> None:
        held = self._held
        if held is None:
            return
        if not self.services.devices.is_held(held.press):
            self._held = None
            if held.accepted_in is not None and self.still_means_the_same(held.button, held.accepted_in):
                self.move(held.button)
        elif self.age - held.since >= _LONG_PRESS:
            self._held = None
            if held.button is MoveButton.ROLL:
                self.hold_roll()
            else:
                self.pause()

    # The controls that every game has.

    def draw_move_button(
        self, page: Page, layout: Layout, button: MoveButton, face: ButtonFace, *, shows_key: bool = True
    ) -> None:
        """Draw Roll or Bank. With real dice, Bank comes with the faces and Undo, and makes room for them."""
        box = layout.roll if button is MoveButton.ROLL else layout.bank
        if self.face_entry:
            box = self.face_entry.compose(page, layout)
        key = self.services.prompt(button) if shows_key else None
        press = partial(self.move, button)
        controls.draw_big_button(page, layout, button, box, face=face, key=key, press=press)

    def draw_pause_button(self, page: Page, layout: Layout) -> None:
        controls.draw_round_button(page, "pause", layout.pause, _("Pause"), press=self.pause, icon="pause")
