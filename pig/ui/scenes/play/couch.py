"""What the people who are not moving can do: cheer, and take the die from a little one."""

from dataclasses import replace
from functools import partial

from pig.i18n import _, sentences
from pig.match.setup import Seat, Setup
from pig.timeline.beats import Beat
from pig.timeline.frame import Frame
from pig.timeline.turns import TurnDirector
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.captions import Caption
from pig.ui.framework.input.intents import Context, is_from_a_clicker
from pig.ui.framework.input.press import POINTER, Press
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.race import cheering
from pig.ui.race.cheering import DiePass, sign_control
from pig.ui.race.layout import Layout
from pig.ui.shell.keys import own_key_caption, own_key_captions, seat_of_key
from pig.ui.shell.mode import Mode
from pig.ui.shell.pads import pad_owners

_PASS_SECONDS = 0.55


class Couch:
    """Answers each person's own key, pad and sign, in one game of turns.

    Those cheer while the person waits, and take the die when it must be taken. They never make a move. People
    who share two buttons have none of their own, so they take the die by moving the focus to their sign.
    """

    def __init__(self, scene: Scene, director: TurnDirector, mode: Mode) -> None:
        self._scene = scene
        self._services = scene.services
        self._director = director
        self._mode = mode
        self._die = DiePass(giver=director.die_holder, taker=director.die_holder, progress=1.0)
        self._has_two_buttons = False  # whether the last press came from a shared pad, encoder or clicker
        self._last_asked: int | None = None
        self._mover_pressed_in: Beat | None = None

    @property
    def _setup(self) -> Setup:
        return self._director.frame.setup

    def update(self, dt: float) -> None:
        holder = self._director.die_holder
        if holder == self._die.taker:
            self._die = self._die._replace(progress=min(1.0, self._die.progress + dt / _PASS_SECONDS))
        else:
            self._die = DiePass(giver=self._die.taker, taker=holder, progress=0.0)
        taker = self._director.taker
        if taker is not None and taker != self._last_asked:
            self._services.say(self._request(taker), interrupt=False)
        self._last_asked = taker

    # Presses.

    def note(self, press: Press) -> None:
        """Hear of any press, so that the next person is told what they can really press."""
        is_shared_pad = press.is_pad and self.seat_of_pad(press) is None
        self._has_two_buttons = is_shared_pad or is_from_a_clicker(press, self._services.settings)

    def seat_of_pad(self, press: Press) -> int | None:
        return self._services.devices.claims.seat_of(press.device, pad_owners(self._setup))

    def owner_of(self, press: Press) -> int | None:
        """Return whose own key or pad this is. A seat's number will do, unless numbers are faces."""
        if press.is_pad:
            return self.seat_of_pad(press)
        if press.digit is not None and self._scene.context is Context.GAME:
            return press.digit - 1 if press.digit - 1 in self._setup.people else None
        return seat_of_key(self._services, self._setup, press)

    def seat_of_sign(self, id: str) -> int | None:
        return next((seat for seat in self._setup.people if sign_control(seat) == id), None)

    def press_own(self, seat: int) -> None:
        """Answer a person's own key, pad or sign."""
        if seat == self._director.taker:
            self._director.take_die()
            self._scene.focus = self._scene.default_focus
            self._scene.sink(sign_control(seat))
            return
        self._director.cheer(seat)
        self._scene.sink(sign_control(seat), is_silent=True)  # even if it is too soon to cheer again
        if seat == self._director.beat.position.seat:
            self._mover_pressed_in = self._director.beat

    @property
    def has_mover_tried_own_key(self) -> bool:
        """Whether the mover has pressed their own key in this beat, perhaps expecting it to roll."""
        return self._mover_pressed_in is self._director.beat

    def press_move_before_taking(self, taker: int, button: MoveButton, press: Press) -> None:
        """Answer Roll or Bank while the die has still to be taken."""
        scene = self._scene
        if self.seat_of_pad(press) == taker:
            self.press_own(taker)
        elif not self._has_two_buttons or scene.guard.is_left_over(press):
            scene.nudge(button)
        elif button is MoveButton.BANK:
            scene.focus = sign_control(taker)
        elif scene.focus == sign_control(taker):
            self.press_own(taker)
        else:
            scene.nudge(button)

    # The picture.

    def showing(self, frame: Frame) -> Frame:
        """Return the frame with a cheer's words in the bubble, or with the request to take the die."""
        taker = self._director.taker
        if taker is not None:
            # The taker's button goes where the banner would.
            beat = replace(frame.beat, banner="", lingering="")
            return frame._replace(beat=beat, status=self._request(taker), quip=None)
        words = next(((cheer.seat, cheer.line) for cheer in frame.cheers if cheer.line), None)
        return frame._replace(quip=frame.quip or words)

    def compose(self, page: Page, layout: Layout, frame: Frame) -> None:
        """Draw each waiting person's key and the die, and let their signs be pressed."""
        taker = self._director.taker
        captions = self._captions(frame.setup)
        if taker is not None:
            take = partial(self.press_own, taker)
            cheering.draw_take_button(page, layout, frame, taker, key=captions.get(taker), press=take)
        may_cheer_by_switch = self._services.settings.one_switch and not self._director.is_person_in_spotlight
        for seat in frame.setup.people:
            if seat == frame.position.seat and seat != taker:
                continue
            # Translators: what a waiting player's sign does when it is pressed.
            cheer = _("Cheer as {name}").format(name=frame.setup.names[seat])
            label = _("Take the die") if seat == taker else cheer
            cheering.add_sign_control(
                page,
                layout,
                seat,
                label,
                press=self.press_own,
                takes_focus=seat == taker or may_cheer_by_switch,
            )
            if seat not in (taker, self._die.taker) and (key := captions.get(seat)):
                cheering.draw_own_key(page, layout, frame, seat, key)
        cheering.draw_die_pass(page, layout, frame, self._die)

    def _has_own_pad(self, player: Seat) -> bool:
        return self._services.devices.claims.device_of(player.look) is not None

    def _captions(self, setup: Setup) -> dict[int, Caption]:
        """Return what to show on each waiting person's sign, by seat: their pad, a finger, or their key."""
        devices = self._services.devices
        if self._services.settings.one_switch:
            return {}
        if devices.last.device == POINTER:
            captions = dict.fromkeys(setup.people, Caption("", icon="hand"))
        elif self._mode.has_only_two_buttons or self._has_two_buttons:
            captions = {}
        else:
            captions = own_key_captions(self._services, setup)
        for seat in setup.people:
            if self._has_own_pad(setup.seats[seat]):
                captions[seat] = Caption("", icon="pad")
        return captions

    def _request(self, taker: int) -> str:
        # Translators: after a small child's turn. The next messages say how to take it.
        request = _("{name}, take the die!").format(name=self._setup.names[taker])
        return sentences(request, self._how_to_take(taker))

    def _how_to_take(self, taker: int) -> str:
        """Return which key or button takes the die. A finger needs no telling."""
        roll = self._services.prompt(MoveButton.ROLL)
        bank = self._services.prompt(MoveButton.BANK)
        key = own_key_caption(self._services, self._setup, taker)
        if self._has_own_pad(self._setup.seats[taker]):
            return _("Press Roll on your controller.")
        if not (roll and bank and key):
            return ""
        if self._has_two_buttons:
            return _("Press {first}, then {second}.").format(first=bank.word, second=roll.word)
        return _("Press {key}.").format(key=key.word)
