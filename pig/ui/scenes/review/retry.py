"""The costliest moments of a game, to try again. The answer stays hidden until the player picks."""

from collections.abc import Sequence

from pig.i18n import _, counted, sentences
from pig.match.match import Match
from pig.match.scorecard import throws_at_stake
from pig.rules.position import Move
from pig.strategy.coach import advise
from pig.strategy.review import Step
from pig.strategy.thinker import Thinker
from pig.timeline import advice
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Sound
from pig.timeline.frame import Frame, Tray
from pig.ui.input.bindings import MoveButton
from pig.ui.input.intents import MOVE_INTENTS, Context, Intent
from pig.ui.input.press import Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.views.race import controls
from pig.ui.views.race.race import draw_race


class Retry(Scene):
    default_focus = MoveButton.ROLL
    needs_rest = True

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        thinker: Thinker,
        match: Match,
        moments: Sequence[Step],
    ) -> None:
        super().__init__(services, navigator)
        self._thinker, self._match, self._moments = thinker, match, moments
        self._index = 0
        self._verdict = ""
        self._answer: advice.Remark | None = None

    @property
    def context(self) -> Context:
        return Context.MENU if self._answer else Context.GAME

    @property
    def spoken(self) -> str:
        position = self._moments[self._index].event.before
        standing = counted(
            "{name} has {count} against {rival}, and {stake} this turn.",
            position.score,
            name=self._match.setup.names[position.seat],
            rival=position.rival_score,
            stake=position.turn_total,
        )
        return sentences(
            standing, _("Reroll or Give up?") if position.is_second_chance else _("Roll or Bank?")
        )

    def handle(self, intent: Intent, press: Press) -> None:
        button = MOVE_INTENTS.get(intent)
        if button is None:
            super().handle(intent, press)
        elif self.guard.is_mashed(press):
            self.nudge(button)
        else:
            self.sink(button)
            self._pick(button)

    def _pick(self, button: MoveButton) -> None:
        position = self._moments[self._index].event.before
        table = self._thinker.table(self._match.setup.table_key)
        assert table, "the review was made from it"
        best = advise(position, table)
        is_right = (button is MoveButton.ROLL) == (best.move is Move.ROLL)
        self._verdict = _("That's the best move!") if is_right else _("Not this time, but now you know.")
        self._answer, self.focus = advice.coaching(position, best), "next"
        self.services.sound(Sound.BONUS if is_right else Sound.CHOICE)
        self.services.say(sentences(self._verdict, self._answer.spoken))

    def _move_on(self) -> None:
        if self._index + 1 == len(self._moments):
            self.navigator.back()
            return
        self._index, self._answer, self.focus = self._index + 1, None, MoveButton.ROLL
        self.services.say(self.spoken)

    def _frame(self) -> Frame:
        event, events = self._moments[self._index].event, self._match.events
        moves_before = next(index for index, played in enumerate(events) if played is event)
        trail = throws_at_stake(events[:moves_before])
        status = self._verdict if self._answer else self.spoken
        banner = _("Try again: {number} of {total}").format(number=self._index + 1, total=len(self._moments))
        beat = Beat(Act.TURN, event.before, status, banner=banner)
        return Frame(self._match.setup, beat, 0, status, Tray(trail[-1], seed=0, progress=1), trail)

    def compose(self, page: Page) -> None:
        frame = self._frame()
        layout = draw_race(page, frame, self._answer)
        if self._answer:
            left = len(self._moments) - self._index - 1
            label = counted("Next: {count} more", left) if left else _("Back to the review")
            widgets.button(page, "next", layout.call, label, self._move_on, "play", widgets.GO)
        else:
            controls.draw_move_buttons(page, layout, frame, self.services.prompt, self._pick)
        controls.draw_round_button(page, "back", layout.pause, _("Back"), self.go_back, "close")
