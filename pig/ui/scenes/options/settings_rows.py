"""Which rows each tab of the Settings screen has, and how a row's title is drawn."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pig.i18n import N_
from pig.storage.settings import TABLE
from pig.storage.settings.entry import Row, Section
from pig.storage.settings.table import KIOSK_HINT
from pig.ui.fair import stands
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Route
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Tab
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.options.routes import ControlsRoute, KioskOfferRoute

TABS = {
    Section.GAME: Tab("tab game", N_("Game"), "dice"),
    Section.SOUND: Tab("tab sound", N_("Sound"), "sound"),
    Section.SCREEN: Tab("tab screen", N_("Screen"), "screen"),
    Section.CONTROLS: Tab("tab controls", N_("Controls"), "pad"),
    Section.KIOSK: Tab("tab kiosk", N_("Kiosk"), "tent"),
}

_TITLE_AND_WIDGET = (7, 8)
_BADGE = 42


class Door(NamedTuple):
    """A row whose button opens another screen. It comes before its tab's settings."""

    id: str
    row: Row
    label: str
    route: Callable[[], Route[Any]]


DOORS = (
    Door(
        "controls",
        Row(
            Section.CONTROLS,
            N_("Roll and Bank"),
            icon="keyboard",
            hint=N_("Choose which key or button does each."),
        ),
        label=N_("Change buttons"),
        route=ControlsRoute,
    ),
    Door(
        "kiosk_offer",
        Row(Section.KIOSK, N_("On offer"), icon="people", hint=KIOSK_HINT),
        label=N_("Languages and games"),
        route=KioskOfferRoute,
    ),
)


PREVIEW = "kiosk_preview"  # the id of the one row that is neither a setting nor a door
_PREVIEW_ROW = Row(
    Section.KIOSK,
    N_("Preview"),
    icon="eye",
    hint=N_("See the kiosk as visitors will. Nothing is saved or counted, and Esc comes back here."),
)


def rows_on(tab: Tab) -> dict[str, Row]:
    """Return a tab's rows from top to bottom, by the ids of their controls."""
    doors = {door.id: door.row for door in DOORS}
    settings = {name: entry.row for name, entry in TABLE.items() if entry.row}
    every_row = {PREVIEW: _PREVIEW_ROW} | doors | settings
    return {id: row for id, row in every_row.items() if TABS[row.section] == tab}


def draw_title(page: Page, box: Box, title: str, *, icon: str, colour: str) -> Box:
    """Draw a row's badge and title, and return the space for its widget."""
    label, widget = box.columns(_TITLE_AND_WIDGET, gap=Space.USUAL)
    badge, words = label.cut_left(_BADGE, gap=Space.USUAL)
    stands.draw_badge(page, badge.square(), icon, colour=colour)
    page.paragraph(title, words, TextSize.LARGE, align=LEFT, weight=BLACK)
    return widget
