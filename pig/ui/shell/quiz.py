"""The base of the scenes that ask "Roll or Bank?"."""

from pig.i18n import _, counted, sentences
from pig.match.setup import Setup
from pig.rules.position import Move, Position
from pig.rules.variant import Faces
from pig.strategy.coach import Advice, advise
from pig.strategy.table import Table
from pig.timeline import wording
from pig.timeline.advice import coaching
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
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race import controls
from pig.ui.race.layout import Layout
from pig.ui.race.race import draw_race

_MARK_WIDTH = 38  # the tick or cross on the verdict's sign
_ROOM_BESIDE_VERDICT = 54  # for the mark, its gap and a margin


class Quiz(Scene):
    """A scene that shows a position on the track, and asks for the best move.

    Each question has two stages. First the player picks a move, with the same buttons as in a game. Then a
    sign says whether it was right, the coach explains, and a button leads on. No move is ever made.

    A subclass supplies the questions: the Tour has its puzzles, and the review asks about a finished game.
    After the last one the quiz leaves by `go_back`.
    """

    default_focus = MoveButton.ROLL
    needs_rest = True

    def __init__(self, services: Services, navigator: Navigator, setup: Setup, table: Table) -> None:
        super().__init__(services, navigator)
        self._setup = setup
        self._table = table
        self._advice: Advice | None = None  # the coach's, once the player has picked
        self.is_right = False  # whether that pick was

    # What subclasses provide.

    @property
    def position(self) -> Position:
        """The position that is being asked about."""
        raise NotImplementedError

    @property
    def throws(self) -> tuple[Faces, ...]:
        """The throws that made the position's turn total. There is at least one."""
        raise NotImplementedError

    @property
    def banner(self) -> str:
        """The words over the track, which say how far the quiz has got."""
        raise NotImplementedError

    @property
    def next_label(self) -> str:
        """The words on the button that leads on from an answer."""
        raise NotImplementedError

    def answered(self, *, is_right: bool) -> None:
        """Hear how the player did, once for each question."""

    def advance(self) -> bool:
        """Move on to the next question, or return False if there is none."""
        raise NotImplementedError

    # Asking and answering.

    @property
    def is_answered(self) -> bool:
        return self._advice is not None

    @property
    def context(self) -> Context:
        return Context.MENU if self.is_answered else Context.GAME

    @property
    def spoken(self) -> str:
        position = self.position
        standing = counted(
            "{name} has {count} against {theirs}, and {stake} this turn.",
            position.score,
            name=self._setup.names[position.seat],
            theirs=position.rival_score,
            stake=position.turn_total,
        )
        question = _("Reroll, or end the turn?") if position.is_second_chance else _("Roll or Bank?")
        return sentences(standing, wording.goal_sentence(self._setup), question)

    @property
    def spoken_on_request(self) -> str:
        if self._advice is None:
            return self.spoken
        return sentences(self.spoken, self.verdict, coaching(self.position, self._advice).spoken)

    @property
    def verdict(self) -> str:
        """What the status line says of the player's answer."""
        return _("That's the best move!") if self.is_right else _("Not this time, but now you know.")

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
        advice = advise(self.position, self._table)
        has_rolled = button is MoveButton.ROLL
        should_roll = advice.move is Move.ROLL
        self._advice = advice
        self.is_right = has_rolled == should_roll
        self.focus = "next"
        self.answered(is_right=self.is_right)
        self.services.sound(Sound.BONUS if self.is_right else Sound.CHOICE)
        self.services.say(sentences(self.verdict, coaching(self.position, advice).spoken))

    def _move_on(self) -> None:
        if not self.advance():
            self.go_back()
            return
        self._advice = None
        self.focus = MoveButton.ROLL
        self.services.say(self.spoken)

    # Drawing.

    def compose(self, page: Page) -> None:
        self.draw_quiz(page)

    def draw_quiz(self, page: Page) -> Layout:
        """Draw the whole screen, and return its layout for a subclass that has more to add."""
        frame = self._still_frame()
        remark = coaching(self.position, self._advice) if self._advice else None
        layout = draw_race(page, frame, remark=remark)
        if self.is_answered:
            self.draw_answered(page, layout)
            widgets.button(
                page, "next", layout.bank, self.next_label, self._move_on, icon="play", style=widgets.GO
            )
        else:
            controls.draw_move_buttons(page, layout, frame, self.services.prompt, self._pick)
        controls.draw_round_button(page, "back", layout.pause, _("Back"), press=self.go_back, icon="close")
        return layout

    def _still_frame(self) -> Frame:
        """Return the question as a moment of a race, with its last throw lying in the tray."""
        throws = self.throws
        status = self.verdict if self.is_answered else self.spoken
        beat = Beat(Act.TURN, self.position, status, banner=self.banner)
        tray = Tray(throws[-1], seed=0, progress=1)
        on_track = self._setup.first(len(beat.position.scores))
        return Frame(on_track, beat, age=0, status=status, tray=tray, trail=throws)

    def draw_answered(self, page: Page, layout: Layout) -> None:
        """Fill the place where the Roll button was."""
        self.draw_verdict(page, layout.roll)

    def draw_verdict(self, page: Page, box: Box) -> None:
        """Draw a sign that says whether the answer was right."""
        words = _("Right!") if self.is_right else _("Not quite")
        icon = "icons/check" if self.is_right else "icons/close"
        colour = theme.GOLD if self.is_right else theme.SAND
        face = furniture.sign(page, box.inset(0, Space.SNUG), colour)
        content = face.at_most(page.width_of(words, TextSize.HEADING) + _ROOM_BESIDE_VERDICT, face.h)
        mark, label = content.cut_left(_MARK_WIDTH, gap=Space.SNUG)
        page.picture(icon, mark.square(), tint=theme.INK)
        page.text(words, label, TextSize.HEADING, colour=theme.INK)
