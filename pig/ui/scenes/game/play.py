"""The game itself."""

from pig.match.match import Match
from pig.rules.position import Move
from pig.strategy.coach import advise
from pig.timeline import advice, wording
from pig.timeline.beats import Act, Beat
from pig.timeline.frame import Frame
from pig.timeline.timing import REST
from pig.ui.input.bindings import bound
from pig.ui.input.press import DIRECTIONS, Intent, Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Control, Page
from pig.ui.shell.hosts import Performance
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage
from pig.ui.views.board.board import draw_board
from pig.ui.views.board.buttons import draw_move_buttons

_DECIDING = (Act.TURN, Act.SCORE, Act.BONUS, Act.SPARED, Act.CHOICE)
_MOVES = ("roll", "bank")
_FOCUS_INTENTS = (*DIRECTIONS, Intent.NEXT, Intent.PREVIOUS, Intent.CONFIRM)
_LONG_PRESS = 1.5


class Play(Scene):
    default_focus = "roll"
    has_commentary = True
    has_tune = False

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self._match = match
        self._performance = Performance(stage, match)
        self.director = self._performance.director
        self._asked_at: Beat | None = None  # the coach's answer stays up for that beat
        self._remark_spoken: advice.Remark | None = None
        self._was_hand_over = True
        self._has_begun = False
        self._held: tuple[Press, float] | None = None  # an encoder's button, and when it went down

    @property
    def spoken(self) -> str:
        """Where things stand, after a pause. The opening line is the performance's to say."""
        return self.director.frame.status if self._has_begun else ""

    @property
    def is_busy(self) -> bool:
        return not self.director.is_waiting or self.stage.session.thinker.is_busy

    def come_to_front(self) -> None:
        super().come_to_front()
        self.focus, self._held = "roll", None

    def update(self, dt: float) -> None:
        super().update(dt)
        self._has_begun = True
        self._performance.update(dt)
        if self.director.is_hand_over and not self._was_hand_over:
            self.focus = "roll"
        self._was_hand_over = self.director.is_hand_over
        remark = self._coaching(self.director.frame)
        if remark and remark != self._remark_spoken and remark.figures:
            self.stage.say(remark.spoken, interrupt=False)
        self._remark_spoken = remark
        if self.director.is_finished:
            self.stage.switch("result", self._match)
        else:
            self._watch_long_press()

    def _watch_long_press(self) -> None:
        """An encoder may have no other buttons, so holding Roll asks the coach and holding Bank pauses."""
        if self._held is None or self.age - self._held[1] < _LONG_PRESS:
            return
        press, self._held = self._held[0], None
        if self.stage.devices.is_held(press):
            (self._ask_coach if bound(self.stage.settings, press) == "roll" else self._pause)()

    def go_back(self) -> None:
        self._pause()

    def pad_changed(self, message: str, is_lost: bool) -> None:
        if is_lost:
            self._pause(message)

    def _pause(self, message: str = "") -> None:
        self.stage.open("pause", self._match, self.director.frame.position, message)

    def takes_over(self, press: Press) -> bool:
        return bound(self.stage.settings, press) is not None

    def handle(self, press: Press, page: Page) -> None:
        action = bound(self.stage.settings, press)
        if press.at:
            if control := page.control_at(press.at):
                self.activate(control, press)  # the focus stays put, so that Space still rolls
            else:
                self.director.hurry()
        elif action and (control := page.control(action)):
            self._held = (press, self.age) if press.kind == "button" else None
            self.activate(control, press)
        elif press.intent is Intent.COACH:
            self._ask_coach()
        elif not press.is_pad or press.intent not in _FOCUS_INTENTS:
            super().handle(press, page)  # a pad has a button for everything here, so it has no focus to move

    def activate(self, control: Control, press: Press) -> None:
        if control.id not in _MOVES:
            if not (press.at and self.is_stray(press)):
                super().activate(control, press)
            return
        director, setup = self.director, self._match.setup
        seat = director.frame.position.seat
        is_person = seat in setup.people
        if press.is_pad and is_person and not self.stage.devices.claims.may_play(press.device, setup, seat):
            self.nudge(control.id)
        elif director.is_tumbling or not is_person:
            director.hurry()
        elif (
            not director.is_waiting
            or not control.is_enabled
            or self.is_stray(press)
            or (director.is_hand_over and press.rested < REST)
        ):
            self.nudge(control.id)
        else:
            self.sink(control.id)
            self._performance.mover = press.device
            control.press()

    def _move(self, id: str) -> None:
        self.director.offer(self._match.position.stop or Move.BANK if id == "bank" else Move.ROLL)

    def _ask_coach(self) -> None:
        self._asked_at, self._remark_spoken = self.director.frame.beat, None

    def compose(self, page: Page) -> None:
        frame = self.director.frame
        layout = draw_board(page, frame, self._coaching(frame) or self._prompt(frame))
        draw_move_buttons(
            page, layout.buttons, frame.position, _is_deciding(frame), self.stage.prompt, self._move
        )
        coach, pause = layout.tools.columns(2, 10)
        widgets.icon_button(page, "coach", coach, "Ask the coach", self._ask_coach, "bulb")
        widgets.icon_button(page, "pause", pause, "Pause", self._pause, "pause")

    def _coaching(self, frame: Frame) -> advice.Remark | None:
        if not _is_deciding(frame) or not (self.stage.settings.coach or frame.beat is self._asked_at):
            return None
        thinker, position = self.stage.session.thinker, frame.position
        table = thinker.table(position.variant, position.goal)
        if table is None:
            return advice.Remark("Coach", wording.thinking(thinker.progress), is_coach=True)
        return advice.coaching(position, advise(position, table))

    def _prompt(self, frame: Frame) -> advice.Remark | None:
        is_newcomer = self.stage.session.is_kiosk or not self.stage.settings.has_played
        return advice.newcomer_prompt(frame.beat) if is_newcomer and _is_deciding(frame) else None


def _is_deciding(frame: Frame) -> bool:
    """Whether the board shows a person with a move to make."""
    return frame.position.seat in frame.setup.people and frame.beat.act in _DECIDING
