"""The presses and buttons of real dice, for whichever game is on screen."""

from functools import partial

from pig.rules.variant import FACES
from pig.storage.settings import Settings
from pig.timeline.frame import Frame, Tray
from pig.timeline.scorekeeper import Command, Entry, RealDiceGame, Scorekeeper
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.bindings import MoveButton, mapped_to
from pig.ui.framework.input.guard import has_rested, is_second_half
from pig.ui.framework.input.intents import Intent, is_from_a_clicker
from pig.ui.framework.input.press import Press
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.race.face_pad import FACE_CONTROLS, UNDO, draw_face_pad, draw_undo
from pig.ui.race.layout import Layout

FIRST_FACE = next(iter(FACE_CONTROLS))
UNDO_INTENTS = (Intent.ERASE, Intent.CLAIM)

_CONTROL_OF: dict[Entry, str] = {
    **{face: id for id, face in FACE_CONTROLS.items()},
    Command.STOP: MoveButton.BANK,
    Command.UNDO: UNDO,
}


def picks_faces(button: MoveButton, press: Press, settings: Settings) -> bool:
    """Whether this button works as in a menu, because its device has no number keys."""
    has_only_two = press.kind == "button" or is_from_a_clicker(press, settings)
    return has_only_two or (press.is_pad and button is MoveButton.ROLL)


class FaceEntry:
    """Turns presses into entries for a `Scorekeeper`, and shows whether each was taken.

    A number key, Bank's key and Undo say what they mean, so they always count. A click, or a press of
    whatever has the focus, may be the second of a pair or an attempt to hurry, so it must look deliberate.
    """

    def __init__(self, scene: Scene, game: RealDiceGame, *, dice: int) -> None:
        self._scene = scene
        self._game = game
        self._focus = FIRST_FACE  # as it was on the last frame
        self._seconds_with_focus = 0.0  # how long it has been there
        self.scorekeeper = Scorekeeper(game, dice=dice, say=scene.services.say)

    def update(self, dt: float) -> None:
        has_focus_moved = self._scene.focus != self._focus
        self._focus = self._scene.focus
        self._seconds_with_focus = 0.0 if has_focus_moved else self._seconds_with_focus + dt
        if self._may_be_about_to_undo(has_focus_moved=has_focus_moved):
            self._game.wait_for_undo()
        self._nudge(self.scorekeeper.update(dt))

    def _may_be_about_to_undo(self, *, has_focus_moved: bool) -> bool:
        """Whether the game must wait: for two buttons to steer to Undo, or for one switch to press it."""
        settings = self._scene.services.settings
        if settings.one_switch:
            return self._focus == UNDO and self._seconds_with_focus < settings.switch_seconds
        return has_focus_moved

    @property
    def scanned_first(self) -> tuple[str, ...]:
        """What one switch is offered first. Once an entry has ended the turn, Undo leads: it will soon go."""
        if self._game.is_entry_due:
            return (*FACE_CONTROLS, MoveButton.BANK, UNDO)
        return (UNDO, MoveButton.BANK)

    # Presses.

    def takes(self, intent: Intent, press: Press) -> bool:
        """Act on a number or on Undo, and return whether the press was one of those."""
        if intent is Intent.NUMBER and press.digit is not None and press.digit in FACES:
            self._add(press.digit)
        elif intent is Intent.NUMBER:
            self._scene.nudge(self._scene.focus)
        elif intent in UNDO_INTENTS:
            self._add(Command.UNDO)
        else:
            return False
        return True

    def activates(self, control: Control, press: Press) -> bool:
        """Press the button of a face or of Undo, and return whether the control was one of those."""
        if control.id in FACE_CONTROLS:
            self._add_if_deliberate(FACE_CONTROLS[control.id], press)
        elif control.id == UNDO:
            self._add(Command.UNDO)
        else:
            return False
        return True

    def press_move(self, button: MoveButton, press: Press) -> None:
        """Act on Bank. Roll has nothing to do, so it only shakes the focus."""
        is_typed = press.kind == "key" and mapped_to(self._scene.services.settings, press.code) is button
        if button is MoveButton.ROLL:
            self._scene.nudge(self._scene.focus)
        elif is_typed:
            self._add(Command.STOP)
        else:
            self._add_if_deliberate(Command.STOP, press)

    def _add_if_deliberate(self, entry: Entry, press: Press) -> None:
        if self._is_deliberate(press):
            self._scene.guard.move_made()
            self._add(entry)
        else:
            self._scene.nudge(_CONTROL_OF[entry])

    def _is_deliberate(self, press: Press) -> bool:
        """Whether a press that was not typed was surely meant for the move that it would make."""
        if self.scorekeeper.is_behind or not self._game.is_entry_due:
            return False
        if self.scorekeeper.first:
            return True  # a double click is how a double is entered
        if not self._game.is_waiting:  # the last move is still acting out, and the turn may have passed
            return has_rested(press)
        return not is_second_half(press) and not self._scene.guard.is_mashed(press)

    def _add(self, entry: Entry) -> None:
        refused = self.scorekeeper.add(entry)
        if entry not in refused:
            self._scene.sink(_CONTROL_OF[entry])
        self._nudge(refused)

    def _nudge(self, refused: list[Entry]) -> None:
        for entry in refused:
            self._scene.nudge(_CONTROL_OF[entry])

    # The picture.

    def showing(self, frame: Frame) -> Frame:
        """Return the frame with the first of a pair alone in the tray, if one has been entered."""
        first = self.scorekeeper.first
        if not first:
            return frame
        return frame._replace(status=self.scorekeeper.question, tray=Tray(first, seed=0, progress=1.0))

    def compose(self, page: Page, layout: Layout) -> Box:
        """Draw the six faces and Undo, and return the space that is left for the Bank button."""
        keeper = self.scorekeeper
        draw_face_pad(page, layout, is_lit=self._game.is_entry_due, first=keeper.first, enter=self._add)
        return draw_undo(page, layout, can_undo=keeper.can_undo, undo=partial(self._add, Command.UNDO))
