"""One die for all, as it is played."""

from collections.abc import Sequence
from functools import partial

from pig.i18n import _
from pig.match.together import TogetherMatch
from pig.session.session import Session
from pig.timeline import so_far
from pig.timeline.beats import Act
from pig.timeline.rounds.frame import RoundFrame
from pig.timeline.rounds.together import TogetherDirector
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.captions import Caption
from pig.ui.framework.input.guard import is_second_half
from pig.ui.framework.input.intents import MOVE_INTENTS, Intent, is_from_a_clicker
from pig.ui.framework.input.press import POINTER, Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.services import Services
from pig.ui.race import controls
from pig.ui.race.layout import Layout
from pig.ui.race.rounds.herd import RoundPicture, prewarm_jobs
from pig.ui.scenes.play.routes import PauseRoute
from pig.ui.scenes.result.routes import ResultRoute
from pig.ui.scenes.together import buttons, picture
from pig.ui.scenes.together.buttons import Banks, bank_control
from pig.ui.scenes.together.roll_call import RollCall
from pig.ui.shell.game_scene import GameScene
from pig.ui.shell.keys import own_key_captions, seat_of_key
from pig.ui.shell.mode import Mode
from pig.ui.shell.pads import pad_owners

_HAND_DROP = 20  # clear of the word and the key on Roll, which is low here


class TogetherPlay(GameScene[RoundFrame]):
    """The race in which everyone shares each roll.

    Each person has a Bank button on screen, which their own key or their seat's number also presses. A
    device's Bank button banks only if it can mean just one person. If it could mean several, it moves the
    focus between their buttons, or on a kiosk it answers a `RollCall`.
    """

    director: TogetherDirector

    def __init__(
        self, services: Services, navigator: Navigator, mode: Mode, session: Session, match: TogetherMatch
    ) -> None:
        self._banks = Banks(press=self._bank, keys=self._keys)
        draw = partial(picture.draw_together, banks=self._banks)
        art = partial(prewarm_jobs, picture=RoundPicture(picture.together_layout, draw))
        super().__init__(services, navigator, mode, art=art, session=session)
        self._session = session
        self._match = match
        self.director = TogetherDirector(match, session.dice, session.thinker, self.host)
        self._roll_call: RollCall | None = None
        self._last_asked: int | None = None
        if services.devices.last.device != POINTER:
            self._start_roll_call_if_needed()

    @property
    def spoken_on_request(self) -> str:
        return so_far.of_rounds(self.director.frame)

    @property
    def scanned_first(self) -> Sequence[str]:
        may_bank = filter(self.director.may_bank, self._match.setup.people)
        return (*MoveButton, *map(bank_control, may_bank))

    @property
    def is_busy(self) -> bool:
        is_at_rest = self.director.is_waiting and self.director.needs_press
        return not is_at_rest or self._session.thinker.is_busy

    def come_to_front(self) -> None:
        super().come_to_front()
        settings = self.services.settings
        self.director.has_countdown = settings.countdown and not (self._roll_call or settings.one_switch)
        self.director.restart_countdown()

    def play_on(self, dt: float) -> None:
        if self._roll_call:
            self._roll_call.roll_if_all_have_answered()
        super().play_on(dt)
        self._speak_question()

    def pause(self, message: str = "") -> None:
        self.navigator.go(PauseRoute(self._match, shown=self.director.beat.position, message=message))

    def show_result(self) -> None:
        self.navigator.switch(ResultRoute(self._match))

    # The roll call.

    def _start_roll_call_if_needed(self) -> None:
        if self.mode.has_only_two_buttons and len(self._match.setup.people) > 1:
            self._roll_call = RollCall(self.director, self._match)
            self.director.has_countdown = False

    @property
    def _asked(self) -> int | None:
        """The seat that a roll call is asking, if there is one."""
        return self._roll_call.asked if self._roll_call else None

    def _question_for(self, seat: int) -> str:
        return _("{name}: roll or bank?").format(name=self._match.setup.names[seat])

    def _speak_question(self) -> None:
        asked = self._asked
        if asked is not None and asked != self._last_asked:
            self.services.say(self._question_for(asked), interrupt=False)
        self._last_asked = asked

    # From an intent to a command.

    def handle(self, intent: Intent, press: Press) -> None:
        if intent in MOVE_INTENTS and not self._roll_call:  # people who began by touch may turn to buttons
            self._start_roll_call_if_needed()
            if self._asked is not None:
                return  # nobody has seen yet whom this press would answer for
        if (seat := seat_of_key(self.services, self._match.setup, press)) is not None:
            self._bank(seat)
        elif intent is Intent.NUMBER and press.digit is not None:
            self._bank(seat=press.digit - 1)
        elif intent is Intent.COACH:
            self.nudge(self.focus)  # this game has no coach
        else:
            super().handle(intent, press)

    def activate(self, control: Control, press: Press) -> None:
        seats_by_button = {bank_control(seat): seat for seat in self._match.setup.people}
        seat = seats_by_button.get(control.id)
        if seat is None:
            super().activate(control, press)
        elif press.is_pad and seat not in self._seats_of(press):
            self.nudge(control.id)
        else:
            self._bank(seat)

    def works_as_in_a_menu(self, button: MoveButton, press: Press) -> bool:
        has_no_number_keys = press.is_pad or is_from_a_clicker(press, self.services.settings)
        return has_no_number_keys and len(self._seats_of(press)) > 1 and not self._roll_call

    def _seats_of(self, press: Press) -> list[int]:
        """Return the people that this device's Bank button could mean."""
        setup = self._match.setup
        claims = self.services.devices.claims
        if press.is_pad:
            return [seat for seat in setup.people if claims.may_play(press.device, pad_owners(setup), seat)]
        padless = [seat for seat in setup.people if claims.device_of(setup.seats[seat].look) is None]
        return padless or list(setup.people)

    def press_move(self, button: MoveButton, press: Press) -> None:
        seats = self._seats_of(press)
        is_answer = self._asked is not None
        is_roll = button is MoveButton.ROLL and self.director.may_roll
        if (is_answer or is_roll) and not is_second_half(press):
            self.accept(button, press)
        elif button is MoveButton.BANK and len(seats) == 1:
            # This is a race against the countdown, so even a button that can be held banks as it goes down.
            (seat,) = seats
            self._bank(seat)
        else:
            self.nudge(button)

    def move(self, button: MoveButton) -> None:
        asked = self._asked
        if button is MoveButton.BANK:
            self._bank(self._seat_of_bank_button)
        elif self._roll_call and asked is not None:
            self._roll_call.stay(asked)
        elif self.director.may_roll:
            self.director.roll()

    @property
    def _seat_of_bank_button(self) -> int:
        """The seat that a shared Bank button is for: whoever is being asked, or else the only person."""
        asked = self._asked
        return self._match.setup.people[0] if asked is None else asked

    def _bank(self, seat: int) -> None:
        """Bank for this seat if it may, and show on its button whether it did."""
        if self.director.may_bank(seat):
            self.sink(bank_control(seat))
            self.director.bank(seat)
            self.focus = MoveButton.ROLL
        else:
            self.nudge(bank_control(seat))

    # The picture.

    def compose(self, page: Page) -> None:
        frame = self.director.frame
        asked = self._asked
        if asked is not None:
            frame = frame._replace(shared=frame.shared._replace(status=self._question_for(asked)))
        layout = picture.draw_together(page, frame, banks=self._banks, asked=asked)
        if frame.shared.beat.act is Act.WIN:
            return
        may_roll = self.director.may_roll
        roll_face = buttons.roll_face(frame, may_roll=may_roll)
        self.draw_move_button(page, layout, MoveButton.ROLL, roll_face, shows_key=may_roll)
        controls.draw_die_control(page, layout, _("Roll the dice"), partial(self.move, MoveButton.ROLL))
        self.draw_pause_button(page, layout)
        # Roll goes first, so that a shared Bank button moves the focus from it straight to the people's own.
        page.controls.sort(key=lambda control: control.id != MoveButton.ROLL)
        if asked is None:
            self._draw_hands(page, layout)

    def _draw_hands(self, page: Page, layout: Layout) -> None:
        """Point at Roll to start the game, and show each little one what to press whenever they should."""
        director = self.director
        bankers = director.little_ones_to_bank
        for seat in bankers:
            button = layout.signs[seat]
            controls.draw_move_guide(page, button.left_strip(min(button.w, button.h)))  # on their own face
        is_little_one_in = any(seat in director.frame.now.standing for seat in director.setup.little_ones)
        wants_roll = not director.has_started or (is_little_one_in and not bankers)
        if wants_roll and director.needs_press and director.may_roll:
            controls.draw_move_guide(page, layout.roll.moved(0, _HAND_DROP))

    def _keys(self) -> dict[int, Caption]:
        """Return the key on each person's button: the usual Bank if that is theirs alone, or their own."""
        setup = self._match.setup
        if self.services.settings.one_switch:
            return {}
        is_alone = len(setup.people) == 1
        keys = {} if is_alone or self.mode.has_only_two_buttons else own_key_captions(self.services, setup)
        if (is_alone or self._asked is not None) and (bank_key := self.services.prompt(MoveButton.BANK)):
            keys[self._seat_of_bank_button] = bank_key
        return keys
