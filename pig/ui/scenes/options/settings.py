"""The Settings screen, whose rows come from the table of settings."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pig.i18n import N_, _
from pig.storage.settings import TABLE
from pig.storage.settings.entry import MonitorRow, PickerRow, Row, Section, SliderRow, SwitchRow
from pig.storage.settings.table import KIOSK_HINT
from pig.system.voices import install_hint
from pig.ui.fair import furniture
from pig.ui.fair.furniture import globe_button
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.keyboard import fullscreen_key
from pig.ui.framework.navigator import Navigator, Route
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.form import Form
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Tab
from pig.ui.framework.platform.window import Window
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.options.routes import ControlsRoute, KioskOfferRoute, LanguageRoute

_TABS = {
    Section.GAME: Tab("tab game", N_("Game"), "dice"),
    Section.SOUND: Tab("tab sound", N_("Sound"), "sound"),
    Section.SCREEN: Tab("tab screen", N_("Screen"), "screen"),
    Section.CONTROLS: Tab("tab controls", N_("Controls"), "pad"),
    Section.KIOSK: Tab("tab kiosk", N_("Kiosk"), "hand"),
}

_LARGEST = (700, 420)
_TABS_HEIGHT = 54
_CARD_MARGINS = (20, 14)
_HINT_HEIGHT = 44
_ROOMY_ROWS = 4  # a tab with fewer rows has them no taller than this many would be
_MOST_ROWS = 5  # any more would be too small for a finger, so a longer tab has pages
_CLOSE_GAP = 7  # between the most rows that fit
_MORE_WIDTH = 200


class _Door(NamedTuple):
    """A row whose button opens another screen."""

    id: str
    row: Row
    label: str
    icon: str
    route: Callable[[], Route[Any]]
    is_first: bool = False  # whether it comes before its tab's settings, and not after them


_DOORS = (
    _Door(
        "controls",
        Row(Section.CONTROLS, N_("Roll and Bank")),
        label=N_("Change buttons"),
        icon="keyboard",
        route=ControlsRoute,
        is_first=True,
    ),
    _Door(
        "kiosk_offer",
        Row(Section.KIOSK, N_("On offer"), hint=KIOSK_HINT),
        label=N_("Languages and games"),
        icon="people",
        route=KioskOfferRoute,
    ),
)


def _rows_on(tab: Tab) -> dict[str, Row]:
    """Return a tab's rows from top to bottom, by the ids of their controls."""
    first = {door.id: door.row for door in _DOORS if door.is_first}
    settings = {name: entry.row for name, entry in TABLE.items() if entry.row}
    last = {door.id: door.row for door in _DOORS if not door.is_first}
    return {id: row for id, row in (first | settings | last).items() if _TABS[row.section] == tab}


class SettingsScene(Scene):
    """Shows the settings a tab at a time, with a hint for the row in focus, and saves each change at once.

    A tab may have any number of rows. If they do not all fit, a More button leads through them and round
    again.
    """

    default_focus = _TABS[Section.GAME].id

    def __init__(self, services: Services, navigator: Navigator, window: Window) -> None:
        super().__init__(services, navigator)
        self._window = window
        self._tab = _TABS[Section.GAME]
        self._pages_turned = 0

    @property
    def spoken(self) -> str:
        return _("Settings.")

    def _show(self, tab: Tab) -> None:
        self._tab = tab
        self._pages_turned = 0

    def _turn_page(self) -> None:
        self._pages_turned += 1

    def compose(self, page: Page) -> None:
        page.is_dim = True
        corner, body = furniture.stall_front(page, _("Settings"), self.go_back)
        globe_button(page, corner, partial(self.navigator.go, LanguageRoute()))
        tabs, card = body.at_most(*_LARGEST).cut_top(_TABS_HEIGHT, gap=Space.ROOMY)
        widgets.tabs(page, tabs, list(_TABS.values()), chosen=self._tab, choose=self._show)
        furniture.board(page, card)
        hint, space = card.inset(*_CARD_MARGINS).cut_bottom(_HINT_HEIGHT, gap=Space.USUAL)
        rows = _rows_on(self._tab)
        self._draw_rows(page, space, rows)
        page.paragraph(self._hint(rows), hint, TextSize.BODY)

    def _draw_rows(self, page: Page, space: Box, rows: dict[str, Row]) -> None:
        """Draw all the rows if they fit, and otherwise a page of them and the More button."""
        ids = list(rows)
        if len(ids) <= _ROOMY_ROWS:
            boxes = space.rows(_ROOMY_ROWS, gap=Space.ROOMY)
        else:
            boxes = space.rows(_MOST_ROWS, gap=_CLOSE_GAP)
        has_pages = len(ids) > len(boxes)
        shown = self._ids_on_this_page(ids) if has_pages else ids
        form = Form(page, boxes)
        for id in shown:
            self._draw_row(form, id, rows[id])
        if has_pages:
            more = boxes[-1].right_strip(_MORE_WIDTH)
            widgets.button(page, "more", more, _("More"), self._turn_page, icon="right")

    def _ids_on_this_page(self, ids: list[str]) -> list[str]:
        per_page = _MOST_ROWS - 1  # the More button takes a row
        page_count = math.ceil(len(ids) / per_page)
        first = self._pages_turned % page_count * per_page
        return ids[first : first + per_page]

    def _draw_row(self, form: Form, id: str, row: Row) -> None:
        door = next((door for door in _DOORS if door.id == id), None)
        if self._lacks_voice(row):
            form.button(id, _(row.title), _("No voice found"), press=lambda: None, is_enabled=False)
        elif door:
            go = partial(self.navigator.go, door.route())
            form.button(id, _(row.title), _(door.label), press=go, icon=door.icon)
        else:
            self._draw_setting(form, id, row)

    def _draw_setting(self, form: Form, name: str, row: Row) -> None:
        title = _(row.title)
        value = getattr(self.services.settings, name)

        def choose(chosen: Any) -> None:
            self.services.change_settings(**{name: chosen})

        match row:
            case SwitchRow():
                form.switch(name, title, is_on=value, choose=choose)
            case SliderRow():
                form.slider(name, title, level=value, choose=choose)
            case PickerRow():
                choices = list(row.choices)
                if value not in choices:  # a flag or the file may hold a number between the usual ones
                    choices = widgets.including(choices, value)
                form.picker(name, title, choices=choices, value=value, choose=choose, word=row.word)
            case MonitorRow():
                monitors = widgets.including(range(len(self._window.desktops)), value)
                form.picker(
                    name, title, choices=monitors, value=value, choose=choose, word=self._monitor_word
                )

    def _monitor_word(self, index: int) -> str:
        desktops = self._window.desktops
        if index >= len(desktops):
            return _("{number}: not connected").format(number=index + 1)
        width, height = desktops[index]
        return widgets.titled(str(index + 1), f"{width}×{height}")

    def _lacks_voice(self, row: Row) -> bool:
        return row.needs_voice and not self.services.speaker.is_available

    def _hint(self, rows: dict[str, Row]) -> str:
        """Return the focused row's hint, or else the most useful thing to say about the tab."""
        focused = rows.get(self.focus)
        if focused and focused.hint and not self._lacks_voice(focused):
            key = self.services.devices.caption(fullscreen_key())
            return _(focused.hint).format(fullscreen_key=key.word)
        if any(self._lacks_voice(row) for row in rows.values()):
            return install_hint()  # a disabled row cannot take the focus to say this for itself
        return _("Changes are saved as you make them.")
