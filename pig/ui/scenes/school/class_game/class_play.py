"""The class game, as the teacher plays it."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from pig.i18n import _, pgettext
from pig.match.class_game import ClassGame
from pig.match.dice import Dice
from pig.rules.rounds import Round
from pig.timeline import so_far
from pig.timeline.beats import Beat
from pig.timeline.rounds.classroom import ClassDirector
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.wording import ButtonWords
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.guard import has_rested
from pig.ui.framework.input.intents import MOVE_INTENTS, Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import CHOSEN, GO, RISKY
from pig.ui.framework.services import Services
from pig.ui.race import controls
from pig.ui.race.controls import DIE, DIMMED, ButtonFace
from pig.ui.race.layout import Layout
from pig.ui.race.rounds.herd import RoundPicture, prewarm_jobs
from pig.ui.scenes.school.class_game import clicker
from pig.ui.scenes.school.class_game.classroom import Boards, Classroom
from pig.ui.scenes.school.routes import ClassPauseRoute, ClassResultRoute, LookBackRoute
from pig.ui.shell.game_scene import GameScene
from pig.ui.shell.mode import Mode

_LOOK_BACK_KEY = "key:l"


class _SecondUse(Enum):
    """What the All sat button does while there is nobody to sit down."""

    UNDO = auto()
    PAUSE = auto()


class ClassPlay(GameScene[RoundFrame]):
    """The class game's race. Roll throws for everyone, and Bank says that all the pupils have sat down.

    There is no coach, so the buttons that would ask it hide and show the total instead.

    A clicker has only those two buttons, so Bank does more. Once all have sat, it takes that back. Before a
    round's first roll, or if it is held, it opens the pause, which has everything else.
    """

    director: ClassDirector

    def __init__(
        self, services: Services, navigator: Navigator, mode: Mode, dice: Dice, game: ClassGame
    ) -> None:
        self._classroom = Classroom(has_face_pad=game.lesson.has_real_dice)
        art = partial(prewarm_jobs, picture=RoundPicture(self._classroom.layout, self._classroom.draw))
        super().__init__(services, navigator, mode, art=art)
        self._game = game
        # The press that made the last move, or else began the game, if it was a clicker's.
        self._clicker_press = services.devices.last if services.prompts_a_clicker else None
        self._use_when_pressed: _SecondUse | None = None
        self.director = ClassDirector(game, dice, self.host)
        if game.lesson.has_real_dice:
            self.use_real_dice(self.director, dice=game.lesson.variant.dice)

    @property
    def spoken_on_request(self) -> str:
        return so_far.of_rounds(self.director.frame)

    @property
    def scanned_first(self) -> Sequence[str]:
        return (MoveButton.BANK,) if self._second_use is _SecondUse.UNDO else super().scanned_first

    def pause(self, message: str = "") -> None:
        undo = self._undo if self.director.can_undo else None
        self.navigator.go(ClassPauseRoute(self._game, seen=self.director.seen, undo=undo))

    def show_result(self) -> None:
        self.navigator.switch(ClassResultRoute(self._game))

    # From an intent to a command.

    def handle(self, intent: Intent, press: Press) -> None:
        if self._clicker_press and press.code == clicker.BLANK_SCREEN and not self.face_entry:
            devices = self.services.devices
            devices.note_use(self._clicker_press)  # so the buttons keep the clicker's arrows
            if self.services.prompt(MoveButton.BANK) != devices.caption(press.code):  # a key on show works
                return
        if not self.face_entry:  # with real dice, the arrows choose a face
            intent = clicker.in_play(intent, press)
        if intent in MOVE_INTENTS:
            self._clicker_press = press if press.code in clicker.CLICKER_KEYS else None
            self._game.is_played_by_arrows = press.code in clicker.ARROWS
        is_look_back_key = intent is Intent.OTHER and press.code == _LOOK_BACK_KEY
        is_look_back_button = intent is Intent.CLAIM and not self.face_entry  # with real dice, it is Undo
        if is_look_back_key or is_look_back_button:
            self._look_back()
        elif intent is Intent.COACH:
            self._hide_or_show_total()
        elif intent is Intent.ERASE and not self.face_entry:
            self._undo()
        elif intent is Intent.NUMBER and not self.face_entry:
            self.nudge(MoveButton.ROLL)
        else:
            super().handle(intent, press)

    def may_be_held(self, button: MoveButton, press: Press) -> bool:
        is_clickers_bank = button is MoveButton.BANK and press.code in clicker.CLICKER_KEYS
        return is_clickers_bank or super().may_be_held(button, press)

    def still_means_the_same(self, button: MoveButton, pressed_in: Beat) -> bool:
        # The pace pigs begin new beats all the time, and those change nothing for the teacher.
        return button is MoveButton.ROLL or self._second_use is self._use_when_pressed

    def works_as_in_a_menu(self, button: MoveButton, press: Press) -> bool:
        must_pick_faces = self.face_entry is not None and press.code in clicker.CLICKER_KEYS
        return must_pick_faces or super().works_as_in_a_menu(button, press)

    def press_move(self, button: MoveButton, press: Press) -> None:
        if self.face_entry:
            self.face_entry.press_move(button, press)
        elif self._takes(button, press):
            self._use_when_pressed = self._second_use
            self.accept(button, press)
        else:
            self.nudge(button)

    def _takes(self, button: MoveButton, press: Press) -> bool:
        if button is MoveButton.BANK and self._second_use:
            return has_rested(press)  # so that an eager All sat does not undo itself
        return self._is_possible(button) and not self.guard.is_echo(press)

    def move(self, button: MoveButton) -> None:
        second_use = self._second_use if button is MoveButton.BANK else None
        if second_use is _SecondUse.UNDO:
            self._undo()
        elif second_use is _SecondUse.PAUSE:
            self.pause()
        elif self._is_possible(button):
            self.guard.move_made()
            if button is MoveButton.ROLL:
                self.director.roll()
            else:
                self.director.stop()

    def hold_roll(self) -> None:
        self._hide_or_show_total()

    def _is_possible(self, button: MoveButton) -> bool:
        return self.director.is_waiting and (button is MoveButton.ROLL or self.director.may_stop)

    @property
    def _second_use(self) -> _SecondUse | None:
        """What All sat would do now instead. Real dice have a button of their own for each."""
        if self.face_entry:
            return None
        if self.director.can_undo and (self.director.is_between_rounds or not self.director.is_waiting):
            return _SecondUse.UNDO
        is_round_unrolled = self.director.is_waiting and not self.director.may_stop
        if is_round_unrolled and self._clicker_press:
            return _SecondUse.PAUSE
        return None

    def _undo(self) -> None:
        if self.director.can_undo:
            self.director.undo()
            self.guard.move_made()
        else:
            self.nudge(MoveButton.BANK)

    def _hide_or_show_total(self) -> None:
        self._game.is_total_hidden = not self._game.is_total_hidden

    def _look_back(self) -> None:
        self.navigator.go(LookBackRoute(self._game, seen=self.director.seen))

    # The picture.

    def compose(self, page: Page) -> None:
        frame = self.director.frame
        if self.face_entry:
            frame = frame._replace(shared=self.face_entry.showing(frame.shared))
        layout, boards = self._classroom.draw(page, frame)
        self._draw_move_buttons(page, layout, frame.now)
        self._draw_tools(page, boards)
        self.draw_pause_button(page, layout)

    def _draw_move_buttons(self, page: Page, layout: Layout, shown: Round) -> None:
        """Light them by what is on screen, so that they do not blink while the die is in the air."""
        if not self.face_entry:
            face = self._roll_face(shown)
            self.draw_move_button(page, layout, MoveButton.ROLL, face)
            controls.draw_die_control(page, layout, face.words.spoken, partial(self.move, MoveButton.ROLL))
        self.draw_move_button(page, layout, MoveButton.BANK, self._bank_face(shown))

    def _roll_face(self, shown: Round) -> ButtonFace:
        roll = pgettext("move", "Roll")
        if self.director.is_between_rounds:
            # Translators: under Roll, once a round of the class game has ended.
            return ButtonFace(DIE, ButtonWords(roll, _("Next round")), GO)
        is_lit = shown.is_open and shown.is_class_standing
        return ButtonFace(DIE, ButtonWords(roll, ""), GO if is_lit else DIMMED)

    def _bank_face(self, shown: Round) -> ButtonFace:
        if self._second_use is _SecondUse.UNDO:
            return ButtonFace("icons/undo", ButtonWords(_("Undo"), ""), RISKY)
        if self._second_use is _SecondUse.PAUSE:
            return controls.pause_face()
        may_sit = shown.may_bank(seat=None)
        # Translators: the teacher's big button: every pupil has sat down.
        words = ButtonWords(_("All sat"), _("End the round"))
        return ButtonFace("bank", words, CHOSEN if may_sit else DIMMED, is_enabled=may_sit)

    def _draw_tools(self, page: Page, boards: Boards) -> None:
        is_hidden = self._game.is_total_hidden
        label = _("Show the total") if is_hidden else _("Hide the total")
        icon = "eye-shut" if is_hidden else "eye"
        controls.draw_round_button(
            page, "hide", boards.hide, label, press=self._hide_or_show_total, icon=icon
        )
        controls.draw_round_button(
            page, "look back", boards.look_back, _("Look back"), press=self._look_back, icon="list"
        )
