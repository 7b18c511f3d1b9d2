"""Remapping Roll and Bank, with a lamp that shows whatever is pressed."""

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
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BOLD

_DEVICES = {
    "key": N_("Keyboard"),
    "pad": N_("Gamepad"),
    "button": N_("Arcade button"),
    # Translators: a joystick.
    "stick": N_("Stick"),
    "hat": N_("Stick"),
}


class Controls(Scene):
    default_focus = MoveButton.ROLL
    has_shortcuts = False  # testing a button must not also mute the game or open the help

    def __init__(self, services: Services, navigator: Navigator) -> None:
        super().__init__(services, navigator)
        self._waiting_for: MoveButton | None = None  # which of the two the next press is given to
        self._latest: Press | None = None

    @property
    def spoken(self) -> str:
        return _("Buttons for Roll and Bank.")

    @property
    def is_busy(self) -> bool:
        return self._latest is not None and self.services.devices.is_held(self._latest)

    def handle(self, intent: Intent, press: Press) -> None:
        if press.kind in _DEVICES:
            self._latest = press
        if self._waiting_for is None:
            super().handle(intent, press)
        elif press.kind not in ("stick", "hat") and not is_second_half(press):
            self._remap(self._waiting_for, press)
            self._waiting_for = None

    def repeat(self, intent: Intent, press: Press) -> None:
        """Buttons are held down here to test them."""

    def _wait_for(self, button: MoveButton) -> None:
        self._waiting_for = button

    def _remap(self, button: MoveButton, press: Press) -> None:
        services = self.services
        if not bindings.may_bind(press):
            services.sound(Sound.BACK)
            return
        services.change_settings(**bindings.remapped(services.settings, button, press))
        news = _("Roll is now {key}.") if button is MoveButton.ROLL else _("Bank is now {key}.")
        services.say(news.format(key=self.services.devices.caption(press.code).word))
        services.sound(Sound.TURN)

    def _reset(self) -> None:
        self.services.change_settings(roll=Settings.roll, bank=Settings.bank)

    def compose(self, page: Page) -> None:
        body = furniture.sheet(page, _("Buttons"), self.go_back).at_most(700, 640 if page.is_upright else 420)
        footer, body = body.cut_bottom(52, gap=10)
        hint, body = body.cut_bottom(40, gap=6)
        cards = body.rows(2, gap=10) if page.is_upright else body.columns(2, gap=14)
        for button, card in zip(MoveButton, cards, strict=True):
            self._card(page, card, button)
        if self._waiting_for:
            start = self.services.devices.caption("pad:start").word
            page.paragraph(_("Esc or {button} cancels.").format(button=start), hint, 16, colour=theme.LILAC)
        else:
            page.paragraph(_("Arrows, Enter and Esc always work in the menus."), hint, 16, colour=theme.LILAC)
        lamp, reset = footer.columns((2, 1), gap=12)
        self._lamp(page, lamp)
        widgets.button(page, "reset", reset, pgettext("the buttons", "Reset"), self._reset, icon="again")

    def _card(self, page: Page, box: Box, button: MoveButton) -> None:
        page.card(box)
        change, rest = box.inset(16, 12).cut_bottom(52, gap=8)
        title, *rows = rest.rows((1.3, 1, 1, 1), gap=6)
        if button is MoveButton.ROLL:
            name, label, colour = pgettext("move", "Roll"), _("Change Roll"), theme.GREEN
        else:
            name, label, colour = pgettext("move", "Bank"), _("Change Bank"), theme.GOLD
        page.text(capitals(name), title, 32, colour=colour)
        for kind, code, row in zip(KINDS, button.codes(self.services.settings), rows, strict=True):
            cap, device = row.at_most(row.w, 36).cut_right(130, gap=6)
            page.text(_(_DEVICES[kind]), device, 18, align=LEFT, weight=BOLD)
            page.panel(cap, fill=theme.CREAM, radius=10)
            widgets.key_caption(page, cap.inset(6, 2), self.services.devices.caption(code), 20, theme.INK)
        style = widgets.PLAIN
        if self._waiting_for is button:
            label, style = _("Press any button…"), widgets.CHOSEN
        widgets.button(page, button, change, label, partial(self._wait_for, button), style=style)

    def _lamp(self, page: Page, box: Box) -> None:
        page.card(box)
        lamp, words = box.inset(14, 6).cut_left(26, gap=10)
        page.dot(lamp.centre, 24, theme.GREEN if self.is_busy else theme.GROOVE, edge=theme.EDGE)
        text = _("Press something to test it")
        if press := self._latest:
            line = _("Pressing: {device} {key}") if self.is_busy else _("Last: {device} {key}")
            text = line.format(
                device=_(_DEVICES[press.kind]), key=self.services.devices.caption(press.code).word
            )
        page.text(text, words, 18, align=LEFT)
