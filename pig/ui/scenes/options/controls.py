"""Remapping Roll and Bank, with a lamp that shows whatever is pressed."""

from functools import partial

from pig.storage.settings import Settings
from pig.timeline.cues import Sound
from pig.timeline.timing import MOVE_GAP
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.input import bindings
from pig.ui.input.press import Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.render.canvas import LEFT
from pig.ui.shell.scene import Scene
from pig.ui.text.fonts import BOLD

_DEVICES = {"key": "Keyboard", "pad": "Gamepad", "button": "Arcade button", "stick": "Stick", "hat": "Stick"}


class Controls(Scene):
    default_focus = "roll"
    spoken = "Buttons for Roll and Bank."
    _waiting_for = ""  # the action that the next press is given to
    _latest: Press | None = None

    @property
    def is_busy(self) -> bool:
        return self._latest is not None and self.stage.devices.is_held(self._latest)

    def takes_over(self, press: Press) -> bool:
        return True  # testing a button must not also mute the game or open the help

    def handle(self, press: Press, page: Page) -> None:
        if press.kind in _DEVICES:
            self._latest = press
        if not self._waiting_for:
            super().handle(press, page)
        elif press.kind not in ("stick", "hat") and press.rested >= MOVE_GAP:  # not a double press's echo
            action, self._waiting_for = self._waiting_for, ""
            if bindings.may_bind(press):
                self.stage.change(**bindings.rebound(self.stage.settings, action, press.code))
                self.stage.say(f"{action.capitalize()} is now {bindings.caption(press.code)}.")
            self.stage.sound(Sound.TURN if bindings.may_bind(press) else Sound.BACK)

    def compose(self, page: Page) -> None:
        settings = self.stage.settings
        body = widgets.sheet(page, "Buttons", self.go_back).at_most(700, 640 if page.is_upright else 420)
        footer, body = body.cut_bottom(52, 10)
        hint, body = body.cut_bottom(40, 6)
        cards = body.rows(2, 10) if page.is_upright else body.columns(2, 14)
        self._card(page, cards[0], "roll", settings.roll)
        self._card(page, cards[1], "bank", settings.bank)
        advice = (
            "Esc or Start cancels."
            if self._waiting_for
            else "Arrows, Enter and Esc always work in the menus."
        )
        page.paragraph(advice, hint, 16, theme.LILAC)
        lamp, reset = footer.columns((2, 1), 12)
        self._lamp(page, lamp)
        defaults = partial(self.stage.change, roll=Settings.roll, bank=Settings.bank)
        widgets.button(page, "reset", reset, "Reset", defaults, "again")

    def _card(self, page: Page, box: Box, action: str, codes: tuple[str, ...]) -> None:
        page.card(box)
        change, rest = box.inset(16, 12).cut_bottom(52, 8)
        title, *rows = rest.rows((1.3, 1, 1, 1), 6)
        page.text(action.upper(), title, 32, theme.GREEN if action == "roll" else theme.GOLD)
        for kind, code, row in zip(bindings.KINDS, codes, rows, strict=True):
            cap, device = row.at_most(row.w, 36).cut_right(130, 6)
            page.text(_DEVICES[kind], device, 18, align=LEFT, weight=BOLD)
            page.panel(cap, theme.CREAM, 10)
            page.text(bindings.caption(code), cap.inset(6, 2), 20, theme.INK)
        is_waiting = self._waiting_for == action
        label = "Press any button…" if is_waiting else f"Change {action.capitalize()}"
        listen = partial(setattr, self, "_waiting_for", action)
        widgets.button(
            page, action, change, label, listen, style=widgets.CHOSEN if is_waiting else widgets.PLAIN
        )

    def _lamp(self, page: Page, box: Box) -> None:
        page.card(box)
        lamp, words = box.inset(14, 6).cut_left(26, 10)
        page.dot(lamp.centre, 24, theme.GREEN if self.is_busy else theme.GROOVE, theme.EDGE)
        text = "Press something to test it"
        if press := self._latest:
            when = "Pressing" if self.is_busy else "Last"
            text = f"{when}: {_DEVICES[press.kind]} {bindings.caption(press.code)}"
        page.text(text, words, 18, align=LEFT)
