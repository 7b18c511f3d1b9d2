"""Entering the faces of real dice, and taking them back, for whichever game is on screen."""

from typing import Protocol

from pig.i18n import _
from pig.rules.variant import FACES, Faces
from pig.timeline.frame import Frame, Tray
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.guard import is_second_half
from pig.ui.framework.input.intents import CLICKER, Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.race.face_pad import FACE_CONTROLS, UNDO, draw_face_pad, draw_undo
from pig.ui.race.layout import Layout

FIRST_FACE = next(iter(FACE_CONTROLS))


class RealDiceGame(Protocol):
    @property
    def is_waiting(self) -> bool: ...

    @property
    def can_undo(self) -> bool: ...

    def enter(self, faces: Faces) -> None: ...

    def undo(self) -> None: ...

    def wait_for_undo(self) -> None:
        """Start again the pause in which the last entry can be taken back."""


def picks_faces(button: MoveButton, press: Press) -> bool:
    """Whether this button works as in a menu, because its device has no number keys."""
    has_only_two = press.kind == "button" or press.code in CLICKER
    return has_only_two or (press.is_pad and button is MoveButton.ROLL)


class FaceEntry:
    def __init__(self, scene: Scene, game: RealDiceGame, *, dice: int) -> None:
        self._scene, self._game, self._dice = scene, game, dice
        self.first: Faces = ()  # of a pair, until the second is entered
        self._focus = FIRST_FACE

    def watch_focus(self) -> None:
        """With two buttons, Undo is several presses away, and the game must not go on meanwhile."""
        if self._scene.focus != self._focus:
            self._focus = self._scene.focus
            self._game.wait_for_undo()

    def showing(self, frame: Frame) -> Frame:
        """The first of a pair lies alone in the tray."""
        return frame._replace(status=self._status, tray=Tray(self.first, 0, 1.0)) if self.first else frame

    @property
    def _status(self) -> str:
        return _("One die shows a {face}. What does the other show?").format(face=self.first[0])

    def takes(self, intent: Intent, press: Press) -> bool:
        """Act on a number or on Undo. Returns whether the press was one of those."""
        if intent is Intent.NUMBER and press.digit in FACES:
            self._press_face(f"face {press.digit}", press)
        elif intent is Intent.NUMBER:
            self._scene.nudge(self._scene.focus)
        elif intent in (Intent.ERASE, Intent.CLAIM):
            self._press_undo()
        else:
            return False
        return True

    def activates(self, control: Control, press: Press) -> bool:
        if control.id in FACE_CONTROLS:
            self._press_face(control.id, press)
        elif control.id == UNDO:
            self._press_undo()
        else:
            return False
        return True

    def compose(self, page: Page, layout: Layout) -> Box:
        """Returns what is left for the Bank button."""
        draw_face_pad(page, layout, is_lit=self._game.is_waiting, first=self.first, enter=self._enter)
        return draw_undo(page, layout, can_undo=self._can_undo, undo=self._undo)

    @property
    def _can_undo(self) -> bool:
        return bool(self.first) or self._game.can_undo

    def _press_face(self, id: str, press: Press) -> None:
        """A number key says what it means. Other presses may be a double click, or a masher's."""
        guard, is_typed = self._scene.guard, press.digit is not None
        is_stray = not (is_typed or self.first) and (is_second_half(press) or guard.is_mashed(press))
        if self._game.is_waiting and not is_stray:
            if not is_typed:
                guard.move_made()
            self._scene.sink(id)
            self._enter(FACE_CONTROLS[id])
        else:
            self._scene.nudge(id)

    def _press_undo(self) -> None:
        if self._can_undo:
            self._scene.sink(UNDO)
            self._undo()
        else:
            self._scene.nudge(UNDO)

    def _enter(self, face: int) -> None:
        faces, self.first = (*self.first, face), ()
        if len(faces) == self._dice:
            self._game.enter(faces)
        else:
            self.first = faces
            self._scene.services.say(self._status)

    def _undo(self) -> None:
        if self.first:
            self.first = ()
        else:
            self._game.undo()
