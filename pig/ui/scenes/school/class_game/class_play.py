"""The class game, as the teacher plays it."""

from functools import partial

from pig.i18n import _, pgettext
from pig.match.class_game import ClassGame
from pig.match.dice import Dice
from pig.rules.rounds import Round
from pig.timeline.rounds.classroom import ClassDirector
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.wording import ButtonWords
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import CHOSEN, GO
from pig.ui.framework.services import Services
from pig.ui.race import controls
from pig.ui.race.controls import DIE, DIMMED, ButtonFace
from pig.ui.race.layout import Layout
from pig.ui.race.rounds.herd import RoundPicture, prewarm_jobs
from pig.ui.scenes.school.class_game.classroom import Boards, class_layout, draw_classroom
from pig.ui.scenes.school.routes import ClassPauseRoute, ClassResultRoute, LookBackRoute
from pig.ui.shell.game_scene import GameScene
from pig.ui.shell.mode import Mode

_LOOK_BACK_KEY = "key:l"


class ClassPlay(GameScene[RoundFrame]):
    """The class game's race. Roll throws for everyone, and Bank says that all the pupils have sat down.

    There is no coach, so the buttons that would ask it hide and show the total instead.
    """

    director: ClassDirector

    def __init__(
        self, services: Services, navigator: Navigator, mode: Mode, dice: Dice, game: ClassGame
    ) -> None:
        art = partial(prewarm_jobs, picture=RoundPicture(class_layout, draw_classroom))
        super().__init__(services, navigator, mode, art=art)
        self._game = game
        self.director = ClassDirector(game, dice, self.host)
        if game.lesson.has_real_dice:
            self.use_real_dice(self.director, dice=game.lesson.variant.dice)

    def pause(self, message: str = "") -> None:
        self.navigator.go(ClassPauseRoute(self._game, seen=self.director.seen))

    def show_result(self) -> None:
        self.navigator.switch(ClassResultRoute(self._game))

    # From an intent to a command.

    def handle(self, intent: Intent, press: Press) -> None:
        is_look_back_key = intent is Intent.OTHER and press.code == _LOOK_BACK_KEY
        is_look_back_button = intent is Intent.CLAIM and not self.face_entry  # with real dice, it is Undo
        if is_look_back_key or is_look_back_button:
            self._look_back()
        elif intent is Intent.COACH:
            self._hide_or_show_total()
        elif intent is Intent.NUMBER and not self.face_entry:
            self.nudge(MoveButton.ROLL)
        else:
            super().handle(intent, press)

    def press_move(self, button: MoveButton, press: Press) -> None:
        if self.face_entry:
            self.face_entry.press_move(button, press)
        elif self._is_possible(button) and not self.guard.is_echo(press):
            self.accept(button, press)
        else:
            self.nudge(button)

    def move(self, button: MoveButton) -> None:
        if not self._is_possible(button):
            return
        self.guard.move_made()
        if button is MoveButton.ROLL:
            self.director.roll()
        else:
            self.director.stop()

    def hold_roll(self) -> None:
        self._hide_or_show_total()

    def _is_possible(self, button: MoveButton) -> bool:
        return self.director.is_waiting and (button is MoveButton.ROLL or self.director.may_stop)

    def _hide_or_show_total(self) -> None:
        self._game.is_total_hidden = not self._game.is_total_hidden

    def _look_back(self) -> None:
        self.navigator.go(LookBackRoute(self._game, seen=self.director.seen))

    # The picture.

    def compose(self, page: Page) -> None:
        frame = self.director.frame
        if self.face_entry:
            frame = frame._replace(shared=self.face_entry.showing(frame.shared))
        layout, boards = draw_classroom(page, frame)
        self._draw_move_buttons(page, layout, frame.now)
        self._draw_tools(page, boards)
        self.draw_pause_button(page, layout)

    def _draw_move_buttons(self, page: Page, layout: Layout, shown: Round) -> None:
        """Light them by what is on screen, so that they do not blink while the die is in the air."""
        if not self.face_entry:
            words = ButtonWords(pgettext("move", "Roll"), "")
            face = ButtonFace(DIE, words, GO if shown.is_class_standing else DIMMED)
            self.draw_move_button(page, layout, MoveButton.ROLL, face)
            controls.draw_die_control(page, layout, words.spoken, partial(self.move, MoveButton.ROLL))
        may_sit = shown.may_bank(seat=None)
        # Translators: the teacher's big button: every pupil has sat down.
        words = ButtonWords(_("All sat"), "")
        face = ButtonFace("bank", words, CHOSEN if may_sit else DIMMED, is_enabled=may_sit)
        self.draw_move_button(page, layout, MoveButton.BANK, face)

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
