"""The screen for choosing which buttons roll and bank."""

from functools import partial

from pig.i18n import N_, _, capitals, pgettext
from pig.storage.buttons import KINDS
from pig.storage.settings import Settings
from pig.timeline.cues import Sound
from pig.ui.fair import furniture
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
from pig.ui.framework.text.fonts import BOLD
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

_LARGEST = (700, 420)
_LARGEST_UPRIGHT = (700, 640)
_GAP = 10
_GAP_BETWEEN_CARDS = 14  # when they are side by side
_BUTTON_HEIGHT = 52
_HINT_HEIGHT = 40
_CAP_WIDTH = 130
_CAP_HEIGHT = 36
_CAP_MARGINS = (6, 2)
_LAMP = 24
_LAMP_WIDTH = 26
_LAMP_MARGINS = (14, 6)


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
        return _("Buttons for Roll and Bank.")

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

    def compose(self, page: Page) -> None:
        largest = _LARGEST_UPRIGHT if page.is_upright else _LARGEST
        body = furniture.sheet(page, _("Buttons"), self.go_back).at_most(*largest)
        footer, body = body.cut_bottom(_BUTTON_HEIGHT, gap=_GAP)
        hint, body = body.cut_bottom(_HINT_HEIGHT, gap=Space.SNUG)
        cards = body.rows(2, gap=_GAP) if page.is_upright else body.columns(2, gap=_GAP_BETWEEN_CARDS)
        for button, card in zip(MoveButton, cards, strict=True):
            self._draw_card(page, card, button)
        page.paragraph(self._hint(), hint, TextSize.BODY)
        lamp, reset = footer.columns((2, 1), gap=Space.ROOMY)
        self._draw_lamp(page, lamp)
        widgets.button(page, "reset", reset, pgettext("the buttons", "Reset"), self._reset, icon="again")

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
        furniture.plaque(page, box)
        change, rest = box.inset(Space.WIDE, Space.ROOMY).cut_bottom(_BUTTON_HEIGHT, gap=Space.USUAL)
        title, *rows = rest.rows((1.3, 1, 1, 1), gap=Space.SNUG)
        name = pgettext("move", "Roll") if is_roll else pgettext("move", "Bank")
        page.text(capitals(name), title, TextSize.HEADING, colour=theme.GREEN if is_roll else theme.GOLD)

        for kind, code, row in zip(KINDS, button.codes(self.services.settings), rows, strict=True):
            cap, device = row.at_most(row.w, _CAP_HEIGHT).cut_right(_CAP_WIDTH, gap=Space.SNUG)
            page.text(_(_DEVICES[kind]), device, TextSize.BODY, align=LEFT, weight=BOLD)
            page.panel(cap, fill=theme.CREAM, radius=10)
            caption = self.services.devices.caption(code)
            widgets.key_caption(
                page, cap.inset(*_CAP_MARGINS), caption, size=TextSize.LABEL, colour=theme.INK
            )

        if self._waiting_for is button:
            label = _("Press any button…")
            style = widgets.CHOSEN
        else:
            label = _("Change Roll") if is_roll else _("Change Bank")
            style = widgets.PLAIN
        widgets.button(page, button, change, label, partial(self._wait_for, button), style=style)

    def _draw_lamp(self, page: Page, box: Box) -> None:
        furniture.plaque(page, box)
        lamp, words = box.inset(*_LAMP_MARGINS).cut_left(_LAMP_WIDTH, gap=_GAP)
        page.dot(lamp.centre, _LAMP, theme.GREEN if self._is_lit else theme.GROOVE, edge=theme.EDGE)
        page.text(self._lamp_words(), words, TextSize.BODY, align=LEFT)

    def _lamp_words(self) -> str:
        press = self._latest
        if press is None:
            return _("Press something to test it")
        line = _("Pressing: {device} {key}") if self._is_lit else _("Last: {device} {key}")
        return line.format(device=_(_DEVICES[press.kind]), key=self.services.devices.caption(press.code).word)
