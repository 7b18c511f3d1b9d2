"""The costliest moments of a game, to try again. The answer stays hidden until the player picks."""

from collections.abc import Sequence

from pig.match.match import Match
from pig.match.scorecard import throws_at_stake
from pig.rules.position import Move
from pig.strategy.coach import advise
from pig.strategy.review import Step
from pig.timeline import advice, wording
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Sound
from pig.timeline.frame import Frame, Tray
from pig.ui.input.bindings import bound
from pig.ui.input.press import Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage
from pig.ui.views.board.board import draw_board
from pig.ui.views.board.buttons import draw_move_buttons


class Retry(Scene):
    default_focus = "roll"
    needs_rest = True

    def __init__(self, stage: Stage, match: Match, moments: Sequence[Step]) -> None:
        super().__init__(stage)
        self._match, self._moments = match, moments
        self._index = 0
        self._verdict = ""
        self._answer: advice.Remark | None = None

    @property
    def spoken(self) -> str:
        position, names = self._moments[self._index].event.before, self._match.setup.names
        roll, stop = wording.move_names(position)
        standing = f"{position.score} against {position.scores[1 - position.seat]}"
        return (
            f"{names[position.seat]} has {standing}, and {position.turn_total} this turn. {roll} or {stop}?"
        )

    def takes_over(self, press: Press) -> bool:
        return bound(self.stage.settings, press) is not None

    def handle(self, press: Press, page: Page) -> None:
        if control := page.control(bound(self.stage.settings, press) or ""):
            self.activate(control, press)
        else:
            super().handle(press, page)

    def _pick(self, id: str) -> None:
        position = self._moments[self._index].event.before
        table = self.stage.session.thinker.table(position.variant, position.goal)
        assert table, "the review was made from it"
        best = advise(position, table)
        is_right = (id == "roll") == (best.move is Move.ROLL)
        self._verdict = "That's the best move!" if is_right else "Not this time, but now you know."
        self._answer, self.focus = advice.coaching(position, best), "next"
        self.stage.sound(Sound.BONUS if is_right else Sound.CHOICE)
        self.stage.say(f"{self._verdict} {self._answer.spoken}")

    def _move_on(self) -> None:
        if self._index + 1 == len(self._moments):
            self.stage.back()
            return
        self._index, self._answer, self.focus = self._index + 1, None, "roll"
        self.stage.say(self.spoken)

    def compose(self, page: Page) -> None:
        event, events = self._moments[self._index].event, self._match.events
        trail = throws_at_stake(events[: next(n for n, played in enumerate(events) if played is event)])
        status = self._verdict if self._answer else self.spoken
        beat = Beat(
            Act.TURN, event.before, status, None, f"Try again: {self._index + 1} of {len(self._moments)}"
        )
        layout = draw_board(
            page, Frame(self._match.setup, beat, 0, status, Tray(trail[-1], 0, 1), trail), self._answer
        )
        if self._answer:
            left = len(self._moments) - self._index - 1
            label = f"Next: {wording.counted(left, 'more', 'more')}" if left else "Back to the review"
            widgets.button(
                page, "next", layout.buttons.at_most(380, 70), label, self._move_on, "play", widgets.GO
            )
        else:
            draw_move_buttons(page, layout.buttons, event.before, True, self.stage.prompt, self._pick)
        widgets.icon_button(page, "back", layout.tools.columns(2, 10)[1], "Back", self.go_back, "close")
