"""The screen for choosing which buttons roll and bank."""

from functools import partial

from pig.i18n import N_, _, capitals, pgettext, sentences
from pig.match.setup import FIRST_SETUP
from pig.storage.buttons import KINDS
from pig.storage.settings import Settings
from pig.timeline.cues import Mood, Sound
from pig.ui.fair import furniture, sprites
from pig.ui.fair.art import lights
from pig.ui.fair.speech_bubbles import draw_coach_saying
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.input import bindings
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.guard import is_second_half
from pig.ui.framework.input.intents import Intent, menu_keys, takes_an_arrow
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize

# What each kind of press comes from.
_DEVICES = {
    "key": N_("Keyboard"),
    "pad": N_("Gamepad"),
    "button": N_("Arcade button"),
    # Translators: a joystick.
    "stick": N_("Stick"),
    "hat": N_("Stick"),
}
_STEERING = ("stick", "hat")  # these kinds cannot be mapped, and a knock on one must not cancel a change

_DEVICE_ICONS = {"key": "keyboard", "pad": "pad", "button": "arcade"}
_TESTER = FIRST_SETUP.seats[0]

_GAP = 12
_CARD_TESTER_AND_CARD = (3, 2, 3)
_UPRIGHT_TESTER_HEIGHT = 96
_FOOTER_HEIGHT = 64
_RESET_WIDTH = 124
_SIGN_HEIGHT = 54
_SIGN_PICTURE = 36
_BUTTON_HEIGHT = 52
_KEY_WIDTH = 84
_KEY_HEIGHT = 38
_DEVICE_ICON = 26
_READING_HEIGHT = 76
_LAMP = 96  # with its glow


class Controls(Scene):
    """Shows what Roll and Bank are on each kind of device, and changes one to whatever is pressed next.

    A lamp lights while anything is held, and names it, so that a cabinet's wiring can be tested here.
    """

    default_focus = MoveButton.ROLL
    has_shortcuts = False  # testing a button must not also mute the game or open the help

    def __init__(self, services: Services, navigator: Navigator) -> None:
        super().__init__(services, navigator)
        self._waiting_for: MoveButton | None = None  # which of the two the next press is given to
        self._latest: Press | None = None  # what the lamp shows

    @property
    def spoken(self) -> str:
        caption = self.services.devices.caption
        settings = self.services.settings
        # Translators: {device} is Keyboard, Gamepad or Arcade button.
        line = _("{device}: {roll} rolls, and {bank} banks.")
        mappings = [
            line.format(device=_(_DEVICES[kind]), roll=caption(roll).word, bank=caption(bank).word)
            for kind, roll, bank in zip(KINDS, settings.roll, settings.bank, strict=True)
        ]
        return sentences(_("Buttons for Roll and Bank."), *mappings)

    @property
    def wants_any_button(self) -> bool:
        return self._waiting_for is not None

    @property
    def is_busy(self) -> bool:
        return self._is_lit  # so that frames keep coming until the lamp goes out

    @property
    def _is_lit(self) -> bool:
        return self._latest is not None and self.services.devices.is_held(self._latest)

    def handle(self, intent: Intent, press: Press) -> None:
        if press.kind in _DEVICES:
            self._latest = press
        if self._waiting_for is None:
            super().handle(intent, press)
        elif press.kind not in _STEERING and not is_second_half(press):
            self._remap(self._waiting_for, press)
            self._waiting_for = None

    def repeat(self, intent: Intent, press: Press) -> None:
        """Ignore a held button, because buttons are held down here to test them."""

    def _wait_for(self, button: MoveButton) -> None:
        self._waiting_for = button
        # Translators: spoken while the game waits to be shown a new key or button for Roll or Bank.
        self.services.say(sentences(_("Press the new button."), self._hint()))

    def _remap(self, button: MoveButton, press: Press) -> None:
        """Give this press to Roll or Bank. One that cannot be mapped, such as Esc, cancels instead."""
        services = self.services
        if not bindings.may_bind(press):
            services.sound(Sound.BACK)
            return
        services.change_settings(**bindings.remapped(services.settings, button, press))
        news = _("Roll is now {key}.") if button is MoveButton.ROLL else _("Bank is now {key}.")
        services.say(news.format(key=services.devices.caption(press.code).word))
        services.sound(Sound.TURN)

    def _reset(self) -> None:
        self.services.change_settings(roll=Settings.roll, bank=Settings.bank)
        self.services.say(self.spoken)

    def compose(self, page: Page) -> None:
        footer, body = furniture.sheet(page, _("Buttons"), self.go_back).cut_bottom(_FOOTER_HEIGHT, gap=_GAP)
        if page.is_upright:
            tester, cards = body.cut_bottom(_UPRIGHT_TESTER_HEIGHT, gap=_GAP)
            roll, bank = cards.rows(2, gap=_GAP)
        else:
            roll, tester, bank = body.columns(_CARD_TESTER_AND_CARD, gap=_GAP)
        self._draw_card(page, roll, MoveButton.ROLL)
        self._draw_card(page, bank, MoveButton.BANK)
        self._draw_tester(page, tester)
        reset, hint = footer.cut_right(_RESET_WIDTH, gap=_GAP)
        draw_coach_saying(page, hint, self._hint())
        label = pgettext("the buttons", "Reset")
        widgets.button(page, "reset", reset, label, self._reset, icon="again")

    def _hint(self) -> str:
        if self._waiting_for:
            start = self.services.devices.caption("pad:start").word
            return _("Esc or {button} cancels.").format(button=start)
        if takes_an_arrow(self.services.settings):
            keys = menu_keys(self.services.settings)
            caption = self.services.devices.caption
            # Translators: both blanks are names of keys, such as Down and Up.
            hint = _("In menus, {presses} chooses and {moves_on} moves on. Enter and Esc always work.")
            return hint.format(presses=caption(keys.presses).word, moves_on=caption(keys.moves_on).word)
        return _("Arrows, Enter and Esc always work in the menus.")

    def _draw_card(self, page: Page, box: Box, button: MoveButton) -> None:
        """Draw Roll or Bank: its name, a row for each kind of device, and the button that changes it."""
        is_roll = button is MoveButton.ROLL
        sign, rest = furniture.board(page, box).inset(2).cut_top(_SIGN_HEIGHT, gap=Space.TIGHT)
        change, rest = rest.cut_bottom(_BUTTON_HEIGHT, gap=Space.USUAL)
        _draw_move(page, sign, is_roll=is_roll)
        rows = furniture.picture_card(page, rest).rows(len(KINDS), gap=2)
        for kind, code, row in zip(KINDS, button.codes(self.services.settings), rows, strict=True):
            key, device = row.at_most(row.w, _KEY_HEIGHT).cut_right(_KEY_WIDTH, gap=Space.TIGHT)
            icon, name = device.cut_left(_DEVICE_ICON, gap=Space.SNUG)
            page.picture(f"icons/{_DEVICE_ICONS[kind]}", icon.square(), tint=theme.RED)
            page.paragraph(_(_DEVICES[kind]), name, TextSize.BODY, colour=theme.INK, align=LEFT)
            furniture.key(page, key, self.services.devices.caption(code))

        if self._waiting_for is button:
            label = _("Press any button…")
            style = widgets.CHOSEN
        else:
            label = _("Change Roll") if is_roll else _("Change Bank")
            style = widgets.PLAIN
        widgets.button(page, button, change, label, partial(self._wait_for, button), style=style)

    def _draw_tester(self, page: Page, box: Box) -> None:
        """Draw a pig who cheers, under a lamp that lights, for as long as anything is held."""
        if page.is_upright:
            pig, rest = box.cut_left(box.h)
            lamp, reading = rest.cut_left(_LAMP / 2, gap=Space.USUAL)
        else:
            reading, rest = box.cut_bottom(_READING_HEIGHT, gap=-Space.SNUG)
            pig, lamp = rest.cut_bottom(min(rest.w, rest.h - _LAMP / 2))
        page.put(lights.bulb(theme.GOLD, page.px(_LAMP), is_lit=self._is_lit), lamp.centre)
        sprites.pig(page, _TESTER, Mood.CHEERING if self._is_lit else Mood.CALM, pig)
        page.paragraph(self._lamp_words(), furniture.plaque(page, reading), TextSize.LABEL)

    def _lamp_words(self) -> str:
        press = self._latest
        if press is None:
            return _("Press something to test it")
        line = _("Pressing: {device} {key}") if self._is_lit else _("Last: {device} {key}")
        return line.format(device=_(_DEVICES[press.kind]), key=self.services.devices.caption(press.code).word)


def _draw_move(page: Page, box: Box, *, is_roll: bool) -> None:
    """Draw a sign with the colour, picture and word that Roll or Bank has in a race."""
    words = furniture.sign(page, box, theme.GREEN if is_roll else theme.GOLD)
    picture, name = words.inset(Space.USUAL, 0).cut_left(_SIGN_PICTURE, gap=Space.TIGHT)
    if is_roll:
        sprites.faces(page, [(5,)], picture.square())
    else:
        page.picture("bank", picture.square())
    word = pgettext("move", "Roll") if is_roll else pgettext("move", "Bank")
    page.text(capitals(word), name, TextSize.HEADING, colour=theme.INK)
