"""The game itself."""

from functools import partial

from pig.i18n import _, sentences
from pig.match.match import Match
from pig.match.setup import Way
from pig.rules.position import Move
from pig.session.session import Session
from pig.strategy.coach import advise
from pig.timeline import advice
from pig.timeline.beats import Act, Beat
from pig.timeline.frame import Frame
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.services import Services
from pig.ui.race import controls, practice
from pig.ui.race.face_pad import FACE_CONTROLS
from pig.ui.race.layout import Layout
from pig.ui.race.race import draw_race
from pig.ui.scenes.play.routes import PauseRoute
from pig.ui.scenes.result.routes import ResultRoute
from pig.ui.scenes.review.routes import PracticeOverRoute
from pig.ui.shell.face_entry import FIRST_FACE, FaceEntry, picks_faces
from pig.ui.shell.game_scene import GameScene
from pig.ui.shell.hosts import LiveHost
from pig.ui.shell.mode import Mode
from pig.ui.shell.pads import pad_owners


class Play(GameScene):
    def __init__(
        self, services: Services, navigator: Navigator, mode: Mode, session: Session, match: Match
    ) -> None:
        super().__init__(services, navigator, mode)
        self._session, self._match = session, match
        self._host = LiveHost(services, session, match, self.guard)
        self.director = self._host.director
        self._asked_at: Beat | None = None  # the coach's answer stays up for that beat
        self._advice_spoken = ""
        self._has_begun = False
        self._entry: FaceEntry | None = None
        self.has_numbered_moves = match.setup.way is Way.REAL_DICE
        if self.has_numbered_moves:
            self._entry = FaceEntry(self, self.director, match.setup.variant.dice)
            self.default_focus = FIRST_FACE

    @property
    def spoken(self) -> str:
        """Where things stand, after a pause. The opening line is the host's to say."""
        reminder = practice.practice_words() if self._match.is_practice else ""
        return sentences(reminder, self.director.frame.status if self._has_begun else "")

    @property
    def is_busy(self) -> bool:
        return not self.director.is_waiting or self._session.thinker.is_busy

    @property
    def moment(self) -> Beat:
        return self.director.frame.beat

    def come_to_front(self) -> None:
        super().come_to_front()
        self.director.follow_language()  # before `spoken` is read out
        if self._entry:
            self._entry.first = ()  # a computer may have taken the seat

    def update(self, dt: float) -> None:
        super().update(dt)
        self._has_begun = True
        if self._entry:
            self._entry.watch_focus()
        beat_before = self.director.frame.beat
        self._host.update(dt)
        frame = self.director.frame
        # With real dice the focus stays, since it may be on its way to Undo.
        if frame.beat is not beat_before and frame.beat.is_fresh_decision and not self._entry:
            self.focus = self.default_focus
        self._speak_advice(frame)
        if self.director.is_finished:
            self._finish()

    # From an intent to a command.

    def handle(self, intent: Intent, press: Press) -> None:
        if not (self._entry and self._entry.takes(intent, press)):
            super().handle(intent, press)

    def activate(self, control: Control, press: Press) -> None:
        if control.id in FACE_CONTROLS and not self._is_own_pad(press):
            self.nudge(control.id)
        elif not (self._entry and self._entry.activates(control, press)):
            super().activate(control, press)

    def works_as_in_a_menu(self, button: MoveButton, press: Press) -> bool:
        return bool(self._entry) and (picks_faces(button, press) or self.mode.has_only_two_buttons)

    def _is_own_pad(self, press: Press) -> bool:
        """Or no pad at all, or a computer's turn, which anyone may hurry."""
        setup, seat = self._match.setup, self.director.frame.position.seat
        if not press.is_pad or seat not in setup.people:
            return True
        return self.services.devices.claims.may_play(press.device, pad_owners(setup), seat)

    def press_move(self, button: MoveButton, press: Press) -> None:
        director = self.director
        is_person = director.frame.position.seat in self._match.setup.people
        is_half_entered = bool(self._entry and self._entry.first)
        is_possible = director.is_waiting and self._move_for(button) is not None and not is_half_entered
        if not self._is_own_pad(press):
            self.nudge(button)
        elif is_person and self._entry and button is MoveButton.ROLL:
            self.nudge(self.focus)
        elif not is_person:
            self.sink(button)
            self.hurry(press)
        elif director.is_tumbling:
            self.hurry(press)
        elif not is_possible or self.guard.is_echo(press) or self.guard.is_mashed(press):
            self.nudge(button)
        else:
            self.sink(button)
            self._host.mover = press.device
            self.accept(button, press)

    def _move_for(self, button: MoveButton) -> Move | None:
        return Move.ROLL if button is MoveButton.ROLL else self._match.position.stop

    def move(self, button: MoveButton) -> None:
        move = self._move_for(button)
        if move and self.director.offer(move):
            self.guard.move_made()

    def hurry(self, press: Press) -> None:
        if not self.guard.is_echo(press):
            self.director.hurry()

    def pause(self, message: str = "") -> None:
        self.navigator.go(PauseRoute(self._match, self.director.frame.position, message=message))

    def _finish(self) -> None:
        if self._match.is_practice:
            self.navigator.go(PracticeOverRoute(self._match))
            return
        if self._match.setup.people:
            self._session.note_result_seen()
        self.navigator.switch(ResultRoute(self._match))

    # The picture, and what the bubble says.

    def compose(self, page: Page) -> None:
        frame = self.director.frame
        if self._entry:
            frame = self._entry.showing(frame)
        layout = draw_race(page, frame, remark=self._coaching(frame) or self._prompt(frame))
        if self._match.is_practice:
            practice.draw_on_awning(page, layout)
        if self._entry and frame.beat.act is not Act.WIN:
            self._draw_real_dice_buttons(page, layout, frame, self._entry)
        else:
            controls.draw_move_buttons(page, layout, frame, self.services.prompt, self.move)
        if frame.beat.act is Act.WIN:
            return
        controls.draw_round_button(page, "coach", layout.coach, _("Ask the coach"), self.help_player, "bulb")
        controls.draw_round_button(page, "pause", layout.pause, _("Pause"), self.pause, "pause")
        if move := self._guided_move(frame):
            controls.draw_guide(page, layout.roll if move is Move.ROLL else layout.bank)

    def _draw_real_dice_buttons(self, page: Page, layout: Layout, frame: Frame, entry: FaceEntry) -> None:
        box, bank = entry.compose(page, layout), MoveButton.BANK
        is_computers_turn = frame.position.seat not in frame.setup.people
        face = controls.move_faces(frame.position, frame.is_person_deciding)[1]
        if is_computers_turn:
            face = controls.hurry_face()
        controls.draw_big_button(
            page, layout, bank, box, face, self.services.prompt(bank), partial(self.move, bank)
        )

    def _guided_move(self, frame: Frame) -> Move | None:
        """Where the hand points: at the coach's choice, or else through a newcomer's first turns."""
        if not self.director.is_waiting or self._entry:
            return None
        if remark := self._coaching(frame):
            return remark.move
        return advice.guided_move(frame.position, self._match.events) if self._session.is_newcomer else None

    def help_player(self) -> None:
        self._asked_at, self._advice_spoken = self.director.frame.beat, ""

    def _speak_advice(self, frame: Frame) -> None:
        remark = self._coaching(frame)
        spoken = remark.spoken if remark else ""
        if spoken and spoken != self._advice_spoken:
            self.services.say(spoken, interrupt=False)
        self._advice_spoken = spoken

    def _coaching(self, frame: Frame) -> advice.Remark | None:
        is_wanted = self.services.settings.coach or frame.beat is self._asked_at
        if not is_wanted or not frame.is_person_deciding:
            return None
        thinker = self._session.thinker
        table = thinker.table(frame.setup.table_key)
        if table is None:
            return advice.coach_thinking(thinker.progress)
        return advice.coaching(frame.position, advise(frame.position, table))

    def _prompt(self, frame: Frame) -> advice.Remark | None:
        if not frame.is_person_deciding:
            return None
        if self._entry:
            return advice.real_dice_prompt(frame.beat)
        if frame.quip or not self._session.is_newcomer:  # a newcomer reads one bubble at a time
            return None
        return advice.newcomer_prompt(frame.beat)
