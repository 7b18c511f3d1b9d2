"""A scene that shows a position on the track and asks "Roll or Bank?". The coach then explains."""

from pig.i18n import _, counted, sentences
from pig.match.setup import Setup
from pig.rules.position import Move, Position
from pig.rules.variant import Faces
from pig.strategy.coach import Advice, advise
from pig.strategy.table import Table
from pig.timeline import advice
from pig.timeline.beats import Act, Beat
from pig.timeline.cues import Sound
from pig.timeline.frame import Frame, Tray
from pig.ui.fair import furniture
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.intents import MOVE_INTENTS, Context, Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.race import controls
from pig.ui.race.layout import Layout
from pig.ui.race.race import draw_race


class Quiz(Scene):
    default_focus = MoveButton.ROLL
    needs_rest = True

    def __init__(self, services: Services, navigator: Navigator, setup: Setup, table: Table) -> None:
        super().__init__(services, navigator)
        self._setup, self._table = setup, table
        self._is_right = False
        self._best: Advice | None = None  # once the player has picked

    # What subclasses provide.

    @property
    def question(self) -> tuple[Position, tuple[Faces, ...]]:
        """The position, and the throws behind its turn total."""
        raise NotImplementedError

    @property
    def banner(self) -> str:
        raise NotImplementedError

    @property
    def next_label(self) -> str:
        raise NotImplementedError

    def answered(self, is_right: bool) -> None:
        pass

    def advance(self) -> bool:
        """Move on to the next question, or leave and return False."""
        raise NotImplementedError

    # Asking and answering.

    @property
    def _answer(self) -> advice.Remark | None:
        return advice.coaching(self.question[0], self._best) if self._best else None

    @property
    def context(self) -> Context:
        return Context.MENU if self._answer else Context.GAME

    @property
    def spoken(self) -> str:
        position = self.question[0]
        standing = counted(
            "{name} has {count} against {theirs}, and {stake} this turn.",
            position.score,
            name=self._setup.names[position.seat],
            theirs=position.rival_score,
            stake=position.turn_total,
        )
        return sentences(
            standing, _("Reroll or Give up?") if position.is_second_chance else _("Roll or Bank?")
        )

    @property
    def verdict(self) -> str:
        return _("That's the best move!") if self._is_right else _("Not this time, but now you know.")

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
        position = self.question[0]
        best = advise(position, self._table)
        is_right = self._is_right = (button is MoveButton.ROLL) == (best.move is Move.ROLL)
        self._best, self.focus = best, "next"
        self.answered(is_right)
        self.services.sound(Sound.BONUS if is_right else Sound.CHOICE)
        self.services.say(sentences(self.verdict, advice.coaching(position, best).spoken))

    def _move_on(self) -> None:
        if self.advance():
            self._best, self.focus = None, MoveButton.ROLL
            self.services.say(self.spoken)

    def compose(self, page: Page) -> None:
        self.draw_quiz(page)

    def draw_quiz(self, page: Page) -> Layout:
        position, trail = self.question
        status = self.verdict if self._answer else self.spoken
        beat = Beat(Act.TURN, position, status, banner=self.banner)
        frame = Frame(self._setup, beat, 0, status, Tray(trail[-1], seed=0, progress=1), trail)
        layout = draw_race(page, frame, remark=self._answer)
        if self._answer:
            self.draw_answered(page, layout)
            widgets.button(
                page, "next", layout.bank, self.next_label, self._move_on, icon="play", style=widgets.GO
            )
        else:
            controls.draw_move_buttons(page, layout, frame, self.services.prompt, self._pick)
        controls.draw_round_button(page, "back", layout.pause, _("Back"), self.go_back, "close")
        return layout

    def draw_answered(self, page: Page, layout: Layout) -> None:
        """Fill the place of the Roll button."""
        self.draw_verdict(page, layout.roll)

    def draw_verdict(self, page: Page, box: Box) -> None:
        if self._is_right:
            words, icon, colour = _("Right!"), "icons/check", theme.GOLD
        else:
            words, icon, colour = _("Not quite"), "icons/close", theme.LILAC
        face = furniture.sign(page, box.inset(0, 6), colour)
        mark, label = face.at_most(page.width_of(words, 32) + 54, face.h).cut_left(38, gap=6)
        page.picture(icon, mark.square(), tint=theme.INK)
        page.text(words, label, 32, colour=theme.INK)
