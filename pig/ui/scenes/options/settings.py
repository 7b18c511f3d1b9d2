"""Preferences, a few to a tab."""

from collections.abc import Callable, Iterator
from functools import partial

from pig.rules.position import GOALS
from pig.rules.registry import VARIANTS
from pig.storage.settings import Motion, Pace
from pig.system.speech import install_hint
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.shell.scene import Scene

_TABS = {"Game": "dice", "Sound": "sound", "Screen": "screen", "Controls": "pad", "Kiosk": "hand"}
_HINTS = {
    "pace": "How quickly the dice, the coins and the computer move.",
    "coach": "Advice on every move. When it is off, H or the bulb asks once.",
    "motion": "Reduced stops everything that travels. System follows this computer's own setting.",
    "mute": "M does this at any time.",
    "speak": "Reads out the game and the menus.",
    "fullscreen": "F11 does this at any time.",
    "rumble": "A short shake of the controller at a pig-out.",
    "kiosk_variant": "These apply when Pig is started with --kiosk.",
    "kiosk_goal": "These apply when Pig is started with --kiosk.",
    "kiosk_idle": "How long a kiosk waits before it asks “Still playing?”",
    "attract_sound": "Whether a kiosk makes any sound while nobody is playing.",
}
_IDLE_SECONDS = (15, 30, 45, 60, 90, 120, 180, 300)


class SettingsScene(Scene):
    default_focus = "tab Game"
    spoken = "Settings."
    _tab = "Game"

    def compose(self, page: Page) -> None:
        body = widgets.sheet(page, "Settings", self.go_back).at_most(700, 420)
        tabs, card = body.cut_top(54, 12)
        widgets.tabs(page, tabs, _TABS, self._tab, partial(setattr, self, "_tab"))
        page.card(card)
        hint, form = card.inset(20, 14).cut_bottom(44, 8)
        rows = iter(form.rows(4, 12))
        {"Game": self._game, "Sound": self._sound, "Screen": self._screen, "Controls": self._controls}.get(
            self._tab, self._kiosk
        )(page, rows)
        page.paragraph(self._hint(), hint, 16, theme.LILAC)

    def _hint(self) -> str:
        if self._tab == "Sound" and not self.stage.speaker.is_available and self.focus != "mute":
            return install_hint()
        return _HINTS.get(self.focus, "Changes are saved as you make them.")

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.stage.change(**{name: value})

    def _switch(self, page: Page, row: Box, title: str, name: str) -> None:
        is_on = getattr(self.stage.settings, name)
        widgets.switch(page, name, widgets.labelled(page, row, title), title, is_on, self._setter(name))

    def _slider(self, page: Page, row: Box, title: str, name: str) -> None:
        percent = getattr(self.stage.settings, name)
        widgets.slider(page, name, widgets.labelled(page, row, title), title, percent, self._setter(name))

    def _picker(
        self,
        page: Page,
        row: Box,
        title: str,
        name: str,
        choices: list[widgets.T],
        word: Callable[[widgets.T], str],
    ) -> None:
        value = getattr(self.stage.settings, name)
        widgets.picker(
            page, name, widgets.labelled(page, row, title), title, choices, value, self._setter(name), word
        )

    def _game(self, page: Page, rows: Iterator[Box]) -> None:
        self._picker(page, next(rows), "Pace", "pace", list(Pace), str.capitalize)
        self._picker(page, next(rows), "Motion", "motion", list(Motion), str.capitalize)
        self._switch(page, next(rows), "Coach", "coach")

    def _sound(self, page: Page, rows: Iterator[Box]) -> None:
        self._slider(page, next(rows), "Effects", "volume")
        self._slider(page, next(rows), "Music", "music")
        self._switch(page, next(rows), "Mute", "mute")
        if self.stage.speaker.is_available:
            self._switch(page, next(rows), "Speech", "speak")
        else:
            cell = widgets.labelled(page, next(rows), "Speech")
            widgets.button(page, "speak", cell, "No voice found", lambda: None, is_enabled=False)

    def _screen(self, page: Page, rows: Iterator[Box]) -> None:
        desktops = self.stage.window.desktops

        def monitor(number: int) -> str:
            size = "{}×{}".format(*desktops[number]) if number < len(desktops) else "not connected"
            return f"{number + 1}: {size}"

        self._switch(page, next(rows), "Full screen", "fullscreen")
        monitors = widgets.including(range(len(desktops)), self.stage.settings.display)
        self._picker(page, next(rows), "Monitor", "display", monitors, monitor)

    def _controls(self, page: Page, rows: Iterator[Box]) -> None:
        cell = widgets.labelled(page, next(rows), "Roll and Bank")
        widgets.button(
            page, "controls", cell, "Change buttons", partial(self.stage.open, "controls"), "keyboard"
        )
        self._switch(page, next(rows), "Rumble", "rumble")

    def _kiosk(self, page: Page, rows: Iterator[Box]) -> None:
        settings = self.stage.settings
        self._picker(
            page, next(rows), "Variant", "kiosk_variant", list(VARIANTS.values()), lambda way: way.name
        )
        self._picker(
            page, next(rows), "Goal", "kiosk_goal", widgets.including(GOALS[::10], settings.kiosk_goal), str
        )
        waits = widgets.including(_IDLE_SECONDS, settings.kiosk_idle)
        self._picker(page, next(rows), "Idle time", "kiosk_idle", waits, "{} seconds".format)
        self._switch(page, next(rows), "Attract sound", "attract_sound")
