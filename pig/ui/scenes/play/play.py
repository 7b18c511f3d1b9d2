"""A game of turns, as it is played."""

from collections.abc import Sequence
from functools import partial

from pig.i18n import _, sentences
from pig.match.match import Match
from pig.match.setup import Way
from pig.rules.position import Move
from pig.session.session import Session
from pig.timeline import so_far
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.timeline.turns import TurnDirector
from pig.ui.framework.input.bindings import CLICKER, MoveButton
from pig.ui.framework.input.guard import has_rested
from pig.ui.framework.input.intents import Context, Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.services import Services
from pig.ui.race import controls, practice
from pig.ui.race.ahead import prewarm_jobs
from pig.ui.race.cheering import sign_control
from pig.ui.race.controls import ButtonFace
from pig.ui.race.face_pad import FACE_CONTROLS
from pig.ui.race.layout import Layout
from pig.ui.race.race import draw_race
from pig.ui.scenes.play.couch import Couch
from pig.ui.scenes.play.hints import Hints
from pig.ui.scenes.play.routes import PauseRoute
from pig.ui.scenes.result.routes import ResultRoute
from pig.ui.shell.game_scene import GameScene
from pig.ui.shell.mode import Mode
from pig.ui.shell.pads import pad_owners


class Play(GameScene[Frame]):
    """The race in which the players take turns, with the screen's dice or real ones.

    Roll and Bank make the move of the person whose turn it is. While the dice are in the air either one
    lands them, and on a computer's turn Roll is Hurry. The `Couch` answers those who are waiting.
    """

    director: TurnDirector

    def __init__(
        self, services: Services, navigator: Navigator, mode: Mode, session: Session, match: Match
    ) -> None:
        art = partial(prewarm_jobs, prompt=services.prompt)
        super().__init__(services, navigator, mode, art=art, session=session)
        self._session = session
        self._match = match
        self._people = match.setup.people
        self._hints = Hints(services, session, match)
        self.director = TurnDirector(match, session.dice, session.thinker, self.host)
        self._couch = Couch(self, self.director, mode)
        if match.setup.way is Way.REAL_DICE:
            self.use_real_dice(self.director, dice=match.setup.variant.dice)

    @property
    def context(self) -> Context:
        return Context.NUMBERED_GAME if self.face_entry else Context.GAME

    @property
    def spoken(self) -> str:
        reminder = practice.practice_words() if self._match.is_practice else ""
        return sentences(reminder, super().spoken)

    @property
    def spoken_on_request(self) -> str:
        frame = self.director.frame
        remark = self._hints.remark(frame)
        return sentences(so_far.of_turns(frame), remark.spoken if remark else "")

    @property
    def spoken_hint(self) -> str:
        """The keys of Roll and Bank, for a newcomer who cannot see them on the buttons."""
        roll = self.services.prompt(MoveButton.ROLL)
        bank = self.services.prompt(MoveButton.BANK)
        if not (roll and bank and self._session.is_newcomer) or self.face_entry or not self._people:
            return ""
        return _("Press {roll} to roll, and {bank} to bank.").format(roll=roll.word, bank=bank.word)

    @property
    def scanned_first(self) -> Sequence[str]:
        taker = self.director.taker
        return super().scanned_first if taker is None else (sign_control(taker),)

    @property
    def hides_focus(self) -> bool:
        """Whether the ring would mislead, as it does on Roll while the die has still to be taken.

        The focus does not go to the taker's sign by itself, or the little one's next press would take it.
        """
        is_on_a_dead_move = self.director.taker is not None and self.focus == self.default_focus
        return super().hides_focus or (is_on_a_dead_move and not self.services.settings.one_switch)

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._session.thinker.is_busy

    def come_to_front(self) -> None:
        super().come_to_front()
        if self.face_entry and self._people != self._match.setup.people:  # someone left during the pause
            self._people = self._match.setup.people
            self.face_entry.scorekeeper.forget()

    def play_on(self, dt: float) -> None:
        beat_before = self.director.beat
        super().play_on(dt)
        beat = self.director.beat
        # With real dice the focus stays, since it may be on its way to Undo.
        if beat is not beat_before and beat.is_fresh_decision and not self.face_entry:
            self.focus = self.default_focus
        self._couch.update(dt)
        self._hints.speak(self.director.frame)

    def pause(self, message: str = "") -> None:
        self.navigator.go(PauseRoute(self._match, shown=self.director.beat.position, message=message))

    def show_result(self) -> None:
        if self._match.is_practice:
            self.navigator.go(ResultRoute(self._match))  # over the review or the workshop
            return
        if self._match.setup.people:
            self._session.note_result_seen()
        self.navigator.switch(ResultRoute(self._match))

    # From an intent to a command.

    def handle(self, intent: Intent, press: Press) -> None:
        self._couch.note(press)
        owner = self._couch.owner_of(press)
        if intent is Intent.COACH:
            self._ask_coach()
        elif owner is not None and intent is Intent.OTHER:
            self._couch.press_own(owner)
        else:
            super().handle(intent, press)

    def activate(self, control: Control, press: Press) -> None:
        if (seat := self._couch.seat_of_sign(control.id)) is not None:
            self._couch.press_own(seat)
        elif control.id in FACE_CONTROLS and not self._may_play(press):
            self.nudge(control.id)
        else:
            super().activate(control, press)

    def works_as_in_a_menu(self, button: MoveButton, press: Press) -> bool:
        return self.director.taker is None and super().works_as_in_a_menu(button, press)

    def press_move(self, button: MoveButton, press: Press) -> None:
        own_seat = self._couch.seat_of_pad(press)
        taker = self.director.taker
        if own_seat is None:
            self.guard.note_try(press, opens_a_turn=button is MoveButton.ROLL)
        if not self._may_play(press):
            self._cheer_or_nudge(own_seat, button)
        elif self._is_computer_playing:
            self._press_while_computer_plays(button, press)
        elif taker is not None:
            self._couch.press_move_before_taking(taker, button, press)
        elif self.face_entry:
            self.host.moving_device = press.device
            self.face_entry.press_move(button, press)
        else:
            self._press_in_persons_turn(button, press, is_own_pad=own_seat is not None)

    def _press_while_computer_plays(self, button: MoveButton, press: Press) -> None:
        """Hurry, or with the other button cheer. With real dice, Hurry stands in Bank's place."""
        if button is MoveButton.ROLL or self.face_entry:
            self.sink(button)
            self._hurry(press)
        elif len(self._match.setup.people) == 1:
            self._couch.press_own(self._match.setup.people[0])
        else:
            self._cheer_or_nudge(self._couch.seat_of_pad(press), button)

    def _cheer_or_nudge(self, seat: int | None, button: MoveButton) -> None:
        if seat is None:
            self.nudge(button)
        else:
            self._couch.press_own(seat)

    def _press_in_persons_turn(self, button: MoveButton, press: Press, *, is_own_pad: bool) -> None:
        position = self.director.beat.position
        if is_own_pad:  # however long it has been pressed for, it was by this person
            self.guard.note_mover(press, position.seat)
        if self._is_clickers_way_out(button, press):
            self.pause()
        elif self.guard.is_left_over(press):
            if self._is_turn_untouched:  # after that, a masher is not even allowed to shake the buttons
                self.nudge(button)
        elif self.director.is_tumbling:
            self._hurry(press)
        elif not self._is_possible(button) or self.guard.is_echo(press) or self.guard.is_mashed(press):
            self.nudge(button)
        else:
            self.host.moving_device = press.device
            self.guard.note_mover(press, position.seat)
            self.accept(button, press)

    def _is_clickers_way_out(self, button: MoveButton, press: Press) -> bool:
        """Whether this is a clicker's Back with nothing to bank. It pauses, since a clicker has no Esc."""
        is_clickers_back = button is MoveButton.BANK and press.code in CLICKER
        return is_clickers_back and self._has_nothing_to_bank and has_rested(press)

    @property
    def _has_nothing_to_bank(self) -> bool:
        return self.director.is_waiting and self._move_for(MoveButton.BANK) is None

    @property
    def _is_turn_untouched(self) -> bool:
        return self.director.beat.act is Act.TURN and self.director.is_waiting

    def move(self, button: MoveButton) -> None:
        move = self._move_for(button)
        if move and self.director.offer(move):
            self.guard.move_made()

    def hold_roll(self) -> None:
        self._ask_coach()

    def tap_scenery(self, press: Press) -> None:
        self._hurry(press)

    @property
    def _is_computer_playing(self) -> bool:
        """Whether Roll and Bank mean Hurry. After a face that was typed ahead, Bank goes with that face."""
        is_typing_ahead = self.face_entry is not None and self.face_entry.scorekeeper.is_behind
        return not self.director.is_person_in_spotlight and not is_typing_ahead

    def _may_play(self, press: Press) -> bool:
        """Whether this press may act now.

        A claimed pad plays only its own seat. Keys always play, and anyone may hurry a computer.
        """
        if not press.is_pad or not self.director.is_person_in_spotlight:
            return True
        # An entry of real dice counts for whoever is next, even before the spotlight has reached them.
        position = self._match.position if self.face_entry else self.director.beat.position
        owners = pad_owners(self._match.setup)
        return self.services.devices.claims.may_play(press.device, owners, position.seat)

    def _is_possible(self, button: MoveButton) -> bool:
        return self.director.is_waiting and self._move_for(button) is not None

    def _move_for(self, button: MoveButton) -> Move | None:
        """Return the move that this button stands for. Bank gives up a second chance, and may be no move."""
        return Move.ROLL if button is MoveButton.ROLL else self._match.position.stop

    def _hurry(self, press: Press) -> None:
        if not self.guard.is_echo(press):
            self.director.hurry()

    def _ask_coach(self) -> None:
        self._hints.ask_coach(self.director.beat)

    # The picture.

    def compose(self, page: Page) -> None:
        frame = self.director.frame
        if self.face_entry:
            frame = self.face_entry.showing(frame)
        held_back = self._held_back_roll(frame)
        remark = self._hints.remark(frame) if held_back is None else None
        layout = draw_race(page, self._couch.showing(frame), remark=remark)
        if self._match.is_practice:
            practice.draw_on_awning(page, layout)
        if frame.beat.act is Act.WIN:
            controls.draw_cheers(page, layout, frame)
            return
        if self.face_entry:
            self._draw_real_dice_buttons(page, layout, frame)
        else:
            pause = self.pause if self.services.prompts_a_clicker and self._has_nothing_to_bank else None
            controls.draw_move_buttons(
                page, layout, frame, self.services.prompt, self.move, roll_face=held_back, pause=pause
            )
        controls.draw_round_button(
            page, "coach", layout.coach, _("Ask the coach"), press=self._ask_coach, icon="bulb"
        )
        self.draw_pause_button(page, layout)
        self._couch.compose(page, layout, frame)
        if self.director.is_waiting and held_back is None:
            self._draw_pointing_hand(page, layout, frame)

    def _held_back_roll(self, frame: Frame) -> ButtonFace | None:
        """Return how Roll looks while it will not roll."""
        if self.director.taker is not None:
            face, _bank_face = controls.move_faces(frame)
            return face._replace(style=controls.DIMMED, mood=None)
        if self._is_turn_untouched and self.guard.rest_so_far < 1:
            return controls.resting_face(frame, rest=self.guard.rest_so_far)
        return None

    def _draw_real_dice_buttons(self, page: Page, layout: Layout, frame: Frame) -> None:
        if self.director.is_person_in_spotlight:
            _roll_face, face = controls.move_faces(frame)
        else:
            face = controls.hurry_face(frame)
        self.draw_move_button(page, layout, MoveButton.BANK, face)

    def _draw_pointing_hand(self, page: Page, layout: Layout, frame: Frame) -> None:
        is_looking_for_roll = self._couch.has_mover_tried_own_key and self._is_turn_untouched
        move = Move.ROLL if is_looking_for_roll else self._hints.move_to_point_at(frame)
        # Real dice have no Roll, and the hand must not seem to choose a face.
        if move and (button := page.control(MoveButton.ROLL if move is Move.ROLL else MoveButton.BANK)):
            controls.draw_move_guide(page, button.box)
