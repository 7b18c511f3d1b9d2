"""One die for all, as it is played."""

from functools import partial

from pig.i18n import _
from pig.match.together import TogetherMatch
from pig.session.session import Session
from pig.timeline.beats import Act
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.rounds.together import TogetherDirector
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.guard import is_second_half
from pig.ui.framework.input.intents import CLICKER, MOVE_INTENTS, Intent
from pig.ui.framework.input.press import POINTER, Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.services import Services
from pig.ui.race import controls
from pig.ui.race.layout import Layout
from pig.ui.race.rounds.herd import RoundPicture
from pig.ui.scenes.play.routes import PauseRoute
from pig.ui.scenes.result.routes import ResultRoute
from pig.ui.scenes.together import picture as together
from pig.ui.scenes.together.picture import sign_control
from pig.ui.scenes.together.roll_call import RollCall
from pig.ui.shell.game_scene import GameScene
from pig.ui.shell.mode import Mode
from pig.ui.shell.pads import pad_owners
from pig.ui.shell.round_host import LiveRoundHost


class TogetherPlay(GameScene):
    def __init__(
        self, services: Services, navigator: Navigator, mode: Mode, session: Session, match: TogetherMatch
    ) -> None:
        super().__init__(services, navigator, mode)
        self._session, self._match = session, match
        picture = RoundPicture(
            together.together_layout, partial(together.draw_together, bank=self._press_sign)
        )
        self._host = LiveRoundHost(services, picture, is_saved=lambda: session.folder.is_written)
        save = partial(session.save, match)
        self.director = TogetherDirector(match, session.dice, session.thinker, self._host, save)
        self._has_begun = False
        self._roll_call: RollCall | None = None
        self._last_asked: int | None = None
        if services.devices.last.device != POINTER:
            self._share_buttons()

    def _share_buttons(self) -> None:
        if self.mode.has_only_two_buttons and len(self._match.setup.people) > 1:
            self._roll_call = RollCall(self.director, self._match)
            self.director.has_countdown = False

    @property
    def _asked(self) -> int | None:
        return self._roll_call.asked if self._roll_call else None

    @property
    def spoken(self) -> str:
        return self.director.status if self._has_begun else ""

    @property
    def is_busy(self) -> bool:
        return not (self.director.is_waiting and self.director.needs_press) or self._session.thinker.is_busy

    @property
    def moment(self) -> object:
        return self.director.frame.shared.beat

    def come_to_front(self) -> None:
        super().come_to_front()
        self.director.has_countdown = self.services.settings.countdown and not self._roll_call
        self.director.restart_countdown()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._has_begun = True
        if self._roll_call:
            self._roll_call.roll_if_all_have_answered()
        before = self.director.frame
        self._host.update(self.director, dt)
        after = self.director.frame
        if after.shared.beat.act is Act.LOSS and before.shared.beat is not after.shared.beat:
            self._rumble(before)
        self._speak_question()
        if self.director.is_finished:
            self.navigator.switch(ResultRoute(self._match))

    def pause(self, message: str = "") -> None:
        self.navigator.go(PauseRoute(self._match, self.director.frame.shared.position, message=message))

    def _speak_question(self) -> None:
        asked = self._asked
        if asked is not None and asked != self._last_asked:
            self.services.say(together.question(self._match.setup.names[asked]), interrupt=False)
        self._last_asked = asked

    def _rumble(self, before: RoundFrame) -> None:
        devices, setup = self.services.devices, self._match.setup
        for seat in before.now.standing if self.services.settings.rumble else ():
            pad = devices.claims.device_of(setup.seats[seat].look)
            if seat in setup.people and pad is not None:
                devices.pads.rumble(pad)

    # From an intent to a command.

    def handle(self, intent: Intent, press: Press) -> None:
        if intent in MOVE_INTENTS and not self._roll_call:
            self._share_buttons()
            if self._asked is not None:
                return  # nobody has seen yet whom this press would answer for
        if intent is Intent.NUMBER and press.digit is not None:
            self._press_sign(press.digit - 1)
        elif intent is Intent.COACH:
            self.nudge(self.focus)
        else:
            super().handle(intent, press)

    def activate(self, control: Control, press: Press) -> None:
        setup = self._match.setup
        seat = next((seat for seat in setup.people if sign_control(seat) == control.id), None)
        if seat is None:
            super().activate(control, press)
        elif press.is_pad and not self.services.devices.claims.may_play(
            press.device, pad_owners(setup), seat
        ):
            self.nudge(control.id)
        else:
            self._press_sign(seat)

    def works_as_in_a_menu(self, button: MoveButton, press: Press) -> bool:
        is_shared = (press.is_pad or press.code in CLICKER) and len(self._seats_of(press)) > 1
        return is_shared and not self._roll_call

    def _seats_of(self, press: Press) -> list[int]:
        """The people that this device's Bank button could mean."""
        setup, claims = self._match.setup, self.services.devices.claims
        if press.is_pad:
            return [seat for seat in setup.people if claims.may_play(press.device, pad_owners(setup), seat)]
        padless = [seat for seat in setup.people if claims.device_of(setup.seats[seat].look) is None]
        return padless or list(setup.people)

    def press_move(self, button: MoveButton, press: Press) -> None:
        """A bank is made at once, even on a button that can be held: it is a race against the countdown."""
        seats = self._seats_of(press)
        is_possible = self._asked is not None or (button is MoveButton.ROLL and self.director.may_roll)
        if is_possible and not is_second_half(press):
            self.sink(button)
            self.accept(button, press)
        elif button is MoveButton.BANK and len(seats) == 1:
            self._bank(seats[0], button if len(self._match.setup.people) == 1 else sign_control(seats[0]))
        else:
            self.nudge(button)

    def move(self, button: MoveButton) -> None:
        asked = self._asked
        if button is MoveButton.BANK:
            self._bank(self._match.setup.people[0] if asked is None else asked, button)
        elif self._roll_call and asked is not None:
            self._roll_call.stay(asked)
        elif self.director.may_roll:
            self.director.roll()

    def help_player(self) -> None:
        """There is no coach, and holding Roll is the way to pause that banks nothing."""
        self.pause()

    def _press_sign(self, seat: int) -> None:
        self._bank(seat, sign_control(seat) if seat in self._match.setup.people else MoveButton.BANK)

    def _bank(self, seat: int, control: str) -> None:
        if self.director.may_bank(seat):
            self.sink(control)
            self.director.bank(seat)
            self.focus = MoveButton.ROLL
        else:
            self.nudge(control)

    def compose(self, page: Page) -> None:
        frame = self.director.frame
        if (asked := self._asked) is not None:
            question = together.question(self._match.setup.names[asked])
            frame = frame._replace(shared=frame.shared._replace(status=question))
        layout = together.draw_together(page, frame, self._press_sign)
        if frame.shared.beat.act is Act.WIN:
            controls.draw_cheers(page, layout, frame.shared)
        else:
            self._draw_buttons(page, layout, frame)
            controls.draw_round_button(page, "pause", layout.pause, _("Pause"), self.pause, "pause")
            # So that a shared Bank button goes from Roll straight to the signs.
            page.controls.sort(key=lambda control: control.id != MoveButton.ROLL)

    def _draw_buttons(self, page: Page, layout: Layout, frame: RoundFrame) -> None:
        director, people, prompt = self.director, self._match.setup.people, self.services.prompt
        roll, bank = MoveButton.ROLL, MoveButton.BANK
        face = together.roll_face(frame, director.may_roll)
        key = prompt(roll) if director.may_roll else None
        controls.draw_big_button(page, layout, roll, layout.roll, face, key, partial(self.move, roll))
        if (asked := self._asked) is not None:
            together.draw_question(page, layout, frame, asked)
        if len(people) == 1 or self._roll_call:
            face = together.bank_face(frame, director.may_bank(people[0] if asked is None else asked))
            controls.draw_big_button(
                page, layout, bank, layout.bank, face, prompt(bank), partial(self.move, bank)
            )
        elif people:
            is_by_touch = prompt(bank) is None
            together.draw_how_to_bank(page, layout, frame, any(map(director.may_bank, people)), is_by_touch)
        controls.draw_die_control(page, layout, _("Roll the dice"), partial(self.move, roll))
