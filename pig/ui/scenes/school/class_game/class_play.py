"""The class game, as the teacher plays it."""

from functools import partial

from pig.i18n import _, pgettext
from pig.match.class_game import ClassGame
from pig.match.dice import Dice
from pig.timeline.rounds.classroom import ClassDirector
from pig.timeline.wording import ButtonWords
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import CHOSEN, GO
from pig.ui.framework.services import Services
from pig.ui.race import controls
from pig.ui.race.controls import DIE, DIMMED, ButtonFace
from pig.ui.race.layout import Layout
from pig.ui.race.rounds.herd import RoundPicture
from pig.ui.scenes.school.class_game.classroom import class_layout, draw_classroom
from pig.ui.scenes.school.routes import ClassPauseRoute, ClassResultRoute, LookBackRoute
from pig.ui.shell.face_entry import FIRST_FACE, FaceEntry, picks_faces
from pig.ui.shell.game_scene import GameScene
from pig.ui.shell.mode import Mode
from pig.ui.shell.round_host import LiveRoundHost


class ClassPlay(GameScene):
    def __init__(
        self, services: Services, navigator: Navigator, mode: Mode, dice: Dice, game: ClassGame
    ) -> None:
        super().__init__(services, navigator, mode)
        self._game = game
        self._host = LiveRoundHost(services, RoundPicture(class_layout, draw_classroom))
        self.director = ClassDirector(game, dice, self._host)
        self._has_begun = False
        self._entry: FaceEntry | None = None
        if game.lesson.has_real_dice:
            self._entry = FaceEntry(self, self.director, game.lesson.variant.dice)
            self.default_focus = FIRST_FACE

    @property
    def spoken(self) -> str:
        return self.director.status if self._has_begun else ""

    @property
    def is_busy(self) -> bool:
        return not self.director.is_waiting

    @property
    def moment(self) -> object:
        return self.director.frame.shared.beat

    def update(self, dt: float) -> None:
        super().update(dt)
        self._has_begun = True
        if self._entry:
            self._entry.watch_focus()
        self._host.update(self.director, dt)
        if self.director.is_finished:
            self.navigator.switch(ClassResultRoute(self._game))

    def pause(self, message: str = "") -> None:
        self.navigator.go(ClassPauseRoute(self._game, self.director.seen))

    def help_player(self) -> None:
        """H is for Hide."""
        self._game.is_total_hidden = not self._game.is_total_hidden

    def _look_back(self) -> None:
        self.navigator.go(LookBackRoute(self._game, self.director.seen))

    def handle(self, intent: Intent, press: Press) -> None:
        if self._entry and self._entry.takes(intent, press):
            return
        if intent is Intent.NUMBER:
            self.nudge(MoveButton.ROLL)
        elif intent is Intent.CLAIM or (intent is Intent.OTHER and press.code == "key:l"):
            self._look_back()
        else:
            super().handle(intent, press)

    def activate(self, control: Control, press: Press) -> None:
        if not (self._entry and self._entry.activates(control, press)):
            super().activate(control, press)

    def works_as_in_a_menu(self, button: MoveButton, press: Press) -> bool:
        return bool(self._entry) and picks_faces(button, press)

    def _is_possible(self, button: MoveButton) -> bool:
        if button is MoveButton.ROLL:
            return self.director.is_waiting and not self._entry
        return self.director.may_sit and not (self._entry and self._entry.first)

    def press_move(self, button: MoveButton, press: Press) -> None:
        if self._is_possible(button) and not self.guard.is_echo(press):
            self.sink(button)
            self.accept(button, press)
        else:
            self.nudge(self.focus if self._entry and button is MoveButton.ROLL else button)

    def move(self, button: MoveButton) -> None:
        if not self._is_possible(button):
            return
        self.guard.move_made()
        if button is MoveButton.ROLL:
            self.director.roll()
        else:
            self.director.sit_class()

    def compose(self, page: Page) -> None:
        frame = self.director.frame
        if self._entry:
            frame = frame._replace(shared=self._entry.showing(frame.shared))
        layout, boards = draw_classroom(page, frame)
        # Lit by what is on screen, so that they do not blink while the die is in the air.
        self._draw_buttons(page, layout, frame.now.is_class_standing, frame.now.may_bank(None))
        if self._game.is_total_hidden:
            controls.draw_round_button(
                page, "hide", boards.hide, _("Show the total"), self.help_player, "eye-shut"
            )
        else:
            controls.draw_round_button(
                page, "hide", boards.hide, _("Hide the total"), self.help_player, "eye"
            )
        controls.draw_round_button(
            page, "look back", boards.look_back, _("Look back"), self._look_back, "list"
        )
        controls.draw_round_button(page, "pause", layout.pause, _("Pause"), self.pause, "pause")

    def _draw_buttons(self, page: Page, layout: Layout, may_roll: bool, may_sit: bool) -> None:
        roll, bank, prompt, box = MoveButton.ROLL, MoveButton.BANK, self.services.prompt, layout.bank
        if self._entry:
            box = self._entry.compose(page, layout)
        else:
            face = ButtonFace(DIE, ButtonWords(pgettext("move", "Roll"), ""), GO if may_roll else DIMMED)
            controls.draw_big_button(
                page, layout, roll, layout.roll, face, prompt(roll), partial(self.move, roll)
            )
            controls.draw_die_control(page, layout, face.words.spoken, partial(self.move, roll))
        # Translators: the teacher's big button: every pupil has sat down.
        face = ButtonFace(
            "bank", ButtonWords(_("All sat"), ""), CHOSEN if may_sit else DIMMED, is_enabled=may_sit
        )
        controls.draw_big_button(page, layout, bank, box, face, prompt(bank), partial(self.move, bank))
