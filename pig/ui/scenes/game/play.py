"""The game itself."""

from typing import NamedTuple

from pig.i18n import _
from pig.match.match import Match
from pig.rules.position import Move
from pig.session.session import Session
from pig.strategy.coach import advise
from pig.timeline import advice
from pig.timeline.beats import Act, Beat
from pig.timeline.frame import Frame
from pig.ui.input.bindings import MoveButton
from pig.ui.input.intents import FOCUS_INTENTS, MOVE_INTENTS, Context, Intent
from pig.ui.input.press import Press
from pig.ui.kit.page import Control, Page
from pig.ui.shell import routes
from pig.ui.shell.hosts import LiveHost
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.views.race import controls
from pig.ui.views.race.race import draw_race

_LONG_PRESS = 1.5


class _Held(NamedTuple):
    """An encoder may have no other buttons, so holding Roll asks the coach and holding Bank pauses.

    Its move is therefore made when it is let go.
    """

    button: MoveButton
    press: Press
    since: float
    move_at: Beat | None = None  # the beat whose move it would make


class Play(Scene):
    default_focus = MoveButton.ROLL
    context = Context.GAME
    has_commentary = True
    has_game = True
    has_tune = False

    def __init__(self, services: Services, navigator: Navigator, session: Session, match: Match) -> None:
        super().__init__(services, navigator)
        self._session, self._match = session, match
        self._host = LiveHost(services, session, match, self.guard)
        self.director = self._host.director
        self._asked_at: Beat | None = None  # the coach's answer stays up for that beat
        self._advice_spoken = ""
        self._has_begun = False
        self._held: _Held | None = None

    @property
    def spoken(self) -> str:
        """Where things stand, after a pause. The opening line is the host's to say."""
        return self.director.frame.status if self._has_begun else ""

    @property
    def is_busy(self) -> bool:
        return not self.director.is_waiting or self._session.thinker.is_busy

    def come_to_front(self) -> None:
        super().come_to_front()
        self.focus, self._held = MoveButton.ROLL, None

    def update(self, dt: float) -> None:
        super().update(dt)
        self._has_begun = True
        self._watch_held_button()
        beat_before = self.director.frame.beat
        self._host.update(dt)
        frame = self.director.frame
        if frame.beat is not beat_before and frame.beat.is_fresh_decision:
            self.focus = MoveButton.ROLL
        self._speak_advice(frame)
        if self.director.is_finished:
            self._finish()

    def go_back(self) -> None:
        self._pause()

    def pad_changed(self, message: str, is_lost: bool) -> None:
        if is_lost:
            self.navigator.back_to_game()
            self._pause(message)

    # From an intent to a command.

    def handle(self, intent: Intent, press: Press) -> None:
        if button := MOVE_INTENTS.get(intent):
            self._watch_held_button()  # it may have been let go in this same frame
            is_move_pending = self._held is not None and self._held.move_at is not None
            if press.kind == "button" and not is_move_pending:
                self._held = _Held(button, press, self.age)
            self._press_move(button, press)
        elif intent is Intent.COACH:
            self._ask_coach()
        elif press.at:
            if control := self.page.control_at(press.at):
                self.activate(control, press)  # the focus stays put, so that Space still rolls
            else:
                self._hurry(press)
        elif not (press.is_pad and intent in FOCUS_INTENTS):  # a pad has a button for everything here
            super().handle(intent, press)

    def activate(self, control: Control, press: Press) -> None:
        if control.id == controls.DIE_CONTROL:
            self._press_move(MoveButton.ROLL, press)
        elif control.id in tuple(MoveButton):
            self._press_move(MoveButton(control.id), press)
        elif not self.guard.is_echo(press):
            self.sink(control.id)
            control.press()

    def repeat(self, intent: Intent, press: Press) -> None:
        """A held key is one move."""

    def _press_move(self, button: MoveButton, press: Press) -> None:
        director, setup = self.director, self._match.setup
        seat = director.frame.position.seat
        is_person = seat in setup.people
        is_possible = director.is_waiting and self._move_for(button) is not None
        if (
            press.is_pad
            and is_person
            and not self.services.devices.claims.may_play(press.device, setup, seat)
        ):
            self.nudge(button)
        elif not is_person:
            self.sink(button)
            self._hurry(press)
        elif director.is_tumbling:
            self._hurry(press)
        elif not is_possible or self.guard.is_echo(press) or self.guard.is_mashed(press):
            self.nudge(button)
        else:
            self.sink(button)
            self._host.mover = press.device
            if self._held and self._held.press is press:
                self._held = self._held._replace(move_at=director.frame.beat)
            else:
                self._move(button)

    def _move_for(self, button: MoveButton) -> Move | None:
        return Move.ROLL if button is MoveButton.ROLL else self._match.position.stop

    def _move(self, button: MoveButton) -> None:
        move = self._move_for(button)
        if move and self.director.offer(move):
            self.guard.move_made()

    def _hurry(self, press: Press) -> None:
        if not self.guard.is_echo(press):
            self.director.hurry()

    def _watch_held_button(self) -> None:
        held = self._held
        if held is None:
            return
        if not self.services.devices.is_held(held.press):
            self._held = None
            if held.move_at is self.director.frame.beat:
                self._move(held.button)
        elif self.age - held.since >= _LONG_PRESS:
            self._held = None
            if held.button is MoveButton.ROLL:
                self._ask_coach()
            else:
                self._pause()

    def _pause(self, message: str = "") -> None:
        self.navigator.go(routes.PauseRoute(self._match, self.director.frame.position, message))

    def _finish(self) -> None:
        if self._match.setup.people:
            self._session.note_result_seen()
        self.navigator.switch(routes.ResultRoute(self._match))

    # The picture, and what the bubble says.

    def compose(self, page: Page) -> None:
        frame = self.director.frame
        layout = draw_race(page, frame, self._coaching(frame) or self._prompt(frame))
        controls.draw_move_buttons(page, layout, frame, self.services.prompt, self._move)
        if frame.beat.act is Act.WIN:
            return
        controls.draw_round_button(page, "coach", layout.coach, _("Ask the coach"), self._ask_coach, "bulb")
        controls.draw_round_button(page, "pause", layout.pause, _("Pause"), self._pause, "pause")
        if move := self._guided_move(frame):
            controls.draw_guide(page, layout.roll if move is Move.ROLL else layout.bank)

    def _guided_move(self, frame: Frame) -> Move | None:
        """Where the hand points: at the coach's choice, or else through a newcomer's first turns."""
        if not self.director.is_waiting:
            return None
        if remark := self._coaching(frame):
            return remark.move
        return advice.guided_move(frame.position, self._match.events) if self._session.is_newcomer else None

    def _ask_coach(self) -> None:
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
        if self._session.is_newcomer and frame.is_person_deciding:
            return advice.newcomer_prompt(frame.beat)
        return None
