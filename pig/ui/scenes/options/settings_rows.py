"""Which rows each tab of the Settings screen has, and how a row's title is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from pig.i18n import N_
from pig.storage.settings import TABLE
from pig.storage.settings.entry import Row, Section
from pig.ui.fair import stands
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.languages import Languages
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Tab, in_pages
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize

TABS = {
    Section.GAME: Tab("tab game", N_("Game"), "dice"),
    Section.SOUND: Tab("tab sound", N_("Sound"), "sound"),
    Section.SCREEN: Tab("tab screen", N_("Screen"), "screen"),
    Section.CONTROLS: Tab("tab controls", N_("Controls"), "pad"),
    Section.KIOSK: Tab("tab kiosk", N_("Kiosk"), "tent"),
}

MOST_ROWS = 6  # any more would be too small for a finger, so a longer tab has pages
_ROWS_A_PAGE = MOST_ROWS - 1  # the More button takes a row

_TITLE_AND_WIDGET = (7, 8)
_BADGE = 42

# The ids of the rows that have a button in place of a setting. Each comes first on its tab.
BUTTONS = "controls"
PREVIEW = "kiosk_preview"

_BUTTON_ROWS = {
    BUTTONS: Row(
        Section.CONTROLS,
        N_("Roll and Bank"),
        icon="keyboard",
        hint=N_("Choose which key or button does each."),
    ),
    PREVIEW: Row(
        Section.KIOSK,
        N_("Preview"),
        icon="eye",
        hint=N_("See the kiosk as visitors will. Nothing is saved or counted, and Esc comes back here."),
    ),
}
_LANGUAGE_HINT = N_("Tick the languages that visitors may pick. The one in use now is always offered.")


@dataclass(frozen=True, kw_only=True)
class LanguageRow(Row):
    """A row with a switch for whether a kiosk offers one language."""

    code: str


def rows_on(tab: Tab, languages: Languages) -> dict[str, Row]:
    """Return a tab's rows from top to bottom, by the ids of their controls."""
    rows = _BUTTON_ROWS | {name: entry.row for name, entry in TABLE.items() if entry.row}
    if tab == TABS[Section.KIOSK]:  # only here, since finding each language's font is slow the first time
        rows |= {
            f"language {language.code}": LanguageRow(
                Section.KIOSK, language.name, icon="globe", hint=_LANGUAGE_HINT, code=language.code
            )
            for language in languages.offered()
            if language != languages.current
        }
    return {id: row for id, row in rows.items() if TABS[row.section] == tab}


def pages_of(rows: dict[str, Row]) -> list[Sequence[str]]:
    """Return the ids of the rows on each page. The languages begin a page of their own."""
    if len(rows) <= MOST_ROWS:
        return [list(rows)]
    languages = [id for id, row in rows.items() if isinstance(row, LanguageRow)]
    others = [id for id in rows if id not in languages]
    return in_pages(others, page_holds=_ROWS_A_PAGE) + in_pages(languages, page_holds=_ROWS_A_PAGE)


def draw_title(page: Page, box: Box, title: str, *, icon: str, colour: str) -> Box:
    """Draw a row's badge and title, and return the space for its widget."""
    label, widget = box.columns(_TITLE_AND_WIDGET, gap=Space.USUAL)
    badge, words = label.cut_left(_BADGE, gap=Space.USUAL)
    stands.draw_badge(page, badge.square(), icon, colour=colour)
    page.paragraph(title, words, TextSize.LARGE, align=LEFT, weight=BLACK)
    return widget
