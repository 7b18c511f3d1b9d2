"""The Settings screen, whose rows come from the table of settings."""

from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pig.i18n import _, pgettext
from pig.rules.rounds import can_be_shared
from pig.storage.settings.entry import (
    MonitorRow,
    PickerRow,
    PictureRow,
    Row,
    Section,
    SliderRow,
    SwitchRow,
    TextRow,
)
from pig.system.voices import install_hint
from pig.ui.fair import colours, furniture
from pig.ui.fair.furniture import globe_button
from pig.ui.fair.speech_bubbles import draw_coach_saying
from pig.ui.framework.drawing.picture_files import PictureError, open_picture
from pig.ui.framework.geometry import Box
from pig.ui.framework.input import speech_keys
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.keyboard import fullscreen_key
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import TARGET, Tab
from pig.ui.framework.platform.window import Window
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.menu.routes import FreeText, NameRoute
from pig.ui.scenes.options.routes import ControlsRoute, LanguageRoute
from pig.ui.scenes.options.settings_rows import (
    BUTTONS,
    MOST_ROWS,
    PREVIEW,
    TABS,
    LanguageRow,
    draw_title,
    pages_of,
    rows_on,
)
from pig.ui.shell.confirm import ConfirmRoute

_KIOSK = TABS[Section.KIOSK]
_EVERYDAY_TABS = [tab for tab in TABS.values() if tab != _KIOSK]

_TABS_HEIGHT = 52
_SIDE_WIDTH = 204  # for the coach and the corner
_CORNER_HEIGHT = 54
_ERASE_AND_KIOSK = (3, 2)
_UPRIGHT_CORNER_WIDTH = 300
_UPRIGHT_HINT_HEIGHT = 104
_TALLEST_HINT = 270
_BOARD_MARGINS = (22, 16)
_TALLEST_ROW = 62
_TALLEST_UPRIGHT_ROW = 78
_MORE_WIDTH = 200
_PENCIL = 22
_LONGEST_PATH = 500


class _Places(NamedTuple):
    """Where the parts of the screen go."""

    tabs: Box
    board: Box  # the most that it may take up
    hint: Box
    corner: Box


def _places(page: Page, body: Box) -> _Places:
    if page.is_upright:
        tabs, rest = body.cut_top(_TABS_HEIGHT + Space.USUAL, gap=Space.ROOMY)
        corner, rest = rest.cut_bottom(_CORNER_HEIGHT, gap=Space.ROOMY)
        hint, board = rest.cut_bottom(_UPRIGHT_HINT_HEIGHT, gap=Space.ROOMY)
        return _Places(tabs, board, hint, corner.right_strip(_UPRIGHT_CORNER_WIDTH))
    side, rest = body.cut_right(_SIDE_WIDTH, gap=Space.ROOMY)
    tabs, board = rest.cut_top(_TABS_HEIGHT, gap=Space.USUAL)
    corner, hint = side.cut_bottom(_CORNER_HEIGHT, gap=Space.SNUG)
    return _Places(tabs, board, hint.bottom_strip(_TALLEST_HINT), corner)


class SettingsScene(Scene):
    """Shows the settings a tab at a time, with a hint for the row in focus, and saves each change at once.

    A tab may have any number of rows. If they do not all fit, a More button leads through them and round
    again. What few people need is in a corner of its own: setting up a kiosk, and erasing the records, which
    is offered only if there is an `erase_records` to call.
    """

    default_focus = TABS[Section.GAME].id

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        window: Window,
        *,
        erase_records: widgets.Action | None,
        preview_kiosk: widgets.Action,
        data_folder: Path,
    ) -> None:
        super().__init__(services, navigator)
        self._window = window
        self._erase_records = erase_records
        self._preview_kiosk = preview_kiosk
        self._data_folder = data_folder
        self._drop_objection = ""  # why the file that was just dropped will not do
        self._has_erased = False
        self._tab = TABS[Section.GAME]
        self._pages_turned = 0

    @property
    def spoken(self) -> str:
        return _("The records have been erased.") if self._has_just_erased else _("Settings.")

    @property
    def spoken_hint(self) -> str:
        rows = rows_on(self._tab, self.services.languages)
        row = rows.get(self.focus)
        has_own_hint = self.focus in ("erase", _KIOSK.id) or bool(row and row.hint)
        return self._hint(rows) if has_own_hint and not self._has_just_erased else ""

    @property
    def _has_just_erased(self) -> bool:
        return self._has_erased and self.focus == "erase"

    def _show(self, tab: Tab) -> None:
        self._tab = tab
        self._pages_turned = 0

    def _turn_page(self) -> None:
        self._pages_turned += 1

    def handle(self, intent: Intent, press: Press) -> None:
        self._drop_objection = ""
        super().handle(intent, press)

    def drop_file(self, path: str) -> None:
        """Give a picture to this tab's row for one, if it has such a row, and turn to that row."""
        rows = rows_on(self._tab, self.services.languages)
        name = next((name for name, row in rows.items() if isinstance(row, PictureRow)), None)
        if name is None:
            return
        self._pages_turned = next(number for number, ids in enumerate(pages_of(rows)) if name in ids)
        self.focus = name
        self._drop_objection = self._picture_objection(path)
        if not self._drop_objection:
            self._change(name, path)
        self.services.say(self._drop_objection or widgets.titled(_(rows[name].title), Path(path).name))

    def _picture_objection(self, path: str) -> str:
        """Return why a file will not do as a picture, or nothing if it will. No file at all will do."""
        try:
            if _unquoted(path):
                open_picture(_unquoted(path), folder=self._data_folder)
        except PictureError as error:
            return str(error)
        return ""

    def _change(self, name: str, value: Any) -> None:
        self.services.change_settings(**{name: value})

    def _is_on_offer(self, code: str) -> bool:
        chosen = self.services.settings.kiosk_languages
        return not chosen or code in chosen or code == self.services.languages.current.code

    def _offer_language(self, code: str, is_on: bool) -> None:
        codes = [language.code for language in self.services.languages.offered()]
        offered = {each: self._is_on_offer(each) for each in codes} | {code: is_on}
        self.services.change_settings(kiosk_languages=tuple(each for each in codes if offered[each]))

    def _ask_to_erase(self, erase_records: widgets.Action) -> None:
        def erase() -> None:
            erase_records()
            self._has_erased = True
            self.navigator.back()

        question = ConfirmRoute(
            title=_("Erase the records?"),
            detail=_(
                "Everyone's wins, cups and past games will be gone for good."
                " People keep their pigs, rosettes, prizes and unfinished games."
            ),
            safe=pgettext("the records", "Keep them"),
            risky=pgettext("the records", "Erase"),
            on_risky=erase,
        )
        self.navigator.go(question)

    def compose(self, page: Page) -> None:
        page.is_dim = True
        globe, body = furniture.stall_front(page, _("Settings"), self.go_back)
        globe_button(page, globe, partial(self.navigator.go, LanguageRoute()))
        places = _places(page, body)
        rows = rows_on(self._tab, self.services.languages)
        boxes = _draw_board(page, places.board, rows=min(len(rows), MOST_ROWS))
        widgets.tabs(page, places.tabs, _EVERYDAY_TABS, chosen=self._tab, choose=self._show)
        self._draw_rows(page, boxes, rows)
        draw_coach_saying(page, places.hint, self._hint(rows))
        self._draw_corner(page, places.corner)

    def _draw_corner(self, page: Page, box: Box) -> None:
        erase, kiosk = box.columns(_ERASE_AND_KIOSK, gap=Space.USUAL)
        if self._erase_records:
            ask = partial(self._ask_to_erase, self._erase_records)
            widgets.button(page, "erase", erase, _("Erase records"), ask, icon="trash", style=widgets.QUIET)
        style = widgets.CHOSEN if self._tab == _KIOSK else widgets.QUIET
        show = partial(self._show, _KIOSK)
        widgets.button(page, _KIOSK.id, kiosk, _(_KIOSK.label), show, icon=_KIOSK.icon, style=style)

    def _draw_rows(self, page: Page, boxes: list[Box], rows: dict[str, Row]) -> None:
        """Draw all the rows if they fit, and otherwise a page of them and the More button."""
        pages = pages_of(rows)
        showing = self._pages_turned % len(pages)
        for number, (id, box) in enumerate(zip(pages[showing], boxes, strict=False)):
            row = rows[id]
            icon = row.icon or self._tab.icon
            widget = draw_title(page, box, _(row.title), icon=icon, colour=colours.SEATS[number])
            self._draw_widget(page, widget, id, row)
        if len(pages) > 1:
            more = boxes[-1].right_strip(_MORE_WIDTH)
            spoken = widgets.spoken_more(showing=showing, pages=len(pages))
            widgets.button(page, "more", more, _("More"), self._turn_page, icon="right", spoken=spoken)

    def _draw_widget(self, page: Page, box: Box, id: str, row: Row) -> None:
        if self._lacks_voice(row):
            widgets.button(page, id, box, _("No voice found"), press=lambda: None, is_enabled=False)
        elif id == PREVIEW:
            widgets.button(page, id, box, _("Try it"), self._preview_kiosk, icon="play", style=widgets.GO)
        elif id == BUTTONS:
            widgets.button(page, id, box, _("Change buttons"), partial(self.navigator.go, ControlsRoute()))
        elif id == "kiosk_together" and not can_be_shared(self.services.settings.kiosk_variant):
            widgets.button(page, id, box, _("Not in this variant"), press=lambda: None, is_enabled=False)
        elif isinstance(row, LanguageRow):
            offer = partial(self._offer_language, row.code)
            widgets.switch(page, id, box, row.title, is_on=self._is_on_offer(row.code), choose=offer)
        else:
            self._draw_setting(page, box, id, row)

    def _draw_setting(self, page: Page, box: Box, name: str, row: Row) -> None:
        title = _(row.title)
        value = getattr(self.services.settings, name)
        choose = partial(self._change, name)
        match row:
            case SwitchRow():
                widgets.switch(page, name, box, title, is_on=value, choose=choose)
            case SliderRow():
                widgets.slider(page, name, box, title, level=value, choose=choose)
            case PickerRow():
                choices = list(row.choices)
                if value not in choices:  # a flag or the file may hold a number between the usual ones
                    choices = widgets.including(choices, value)
                widgets.picker(
                    page,
                    name,
                    box,
                    title,
                    choices=choices,
                    value=value,
                    choose=choose,
                    word=row.word,
                    has_ends=row.has_ends,
                )
            case TextRow():
                route = NameRoute(choose, free_text=FreeText(title, value, row.longest))
                _draw_text_button(page, name, box, title, text=value, press=partial(self.navigator.go, route))
            case PictureRow():
                question = FreeText(title, value, _LONGEST_PATH, objection=self._picture_objection)
                route = NameRoute(lambda path: choose(_unquoted(path)), free_text=question)
                press = partial(self.navigator.go, route)
                _draw_text_button(page, name, box, title, text=Path(value).name, press=press)
            case MonitorRow():
                monitors = widgets.including(range(len(self._window.desktops)), value)
                word = self._monitor_word
                widgets.picker(
                    page, name, box, title, choices=monitors, value=value, choose=choose, word=word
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
        """Return the hint for what has the focus, or else the most useful thing to say about the tab."""
        if self._has_just_erased:
            return self.spoken
        if self._drop_objection:
            return self._drop_objection
        if self.focus == "erase":
            return _("This erases everyone's wins and past games. It asks first.")
        if self.focus == _KIOSK.id:
            return _("A kiosk is Pig for visitors, at a museum or a fair.")
        focused = rows.get(self.focus)
        if focused and focused.hint and not self._lacks_voice(focused):
            caption = self.services.devices.caption
            speech_key = speech_keys.key_for(speech_keys.SWITCH, self.services.settings)
            return _(focused.hint).format(
                fullscreen_key=caption(fullscreen_key()).word, speech_key=caption(speech_key).word
            )
        if any(self._lacks_voice(row) for row in rows.values()):
            return install_hint()  # a disabled row cannot take the focus to say this for itself
        return _("Changes are saved as you make them.")


def _unquoted(path: str) -> str:
    """Return a path without the quotes that a file manager may put round it when it is copied."""
    return path.strip('"')


def _draw_text_button(page: Page, id: str, box: Box, title: str, *, text: str, press: widgets.Action) -> None:
    """Draw a button that shows some text of the player's own, beside a pencil."""
    shown = text or pgettext("no name or logo", "None")
    face = widgets.pressable(page, Control(id, box, widgets.titled(title, shown), press))
    pencil, words = face.inset(Space.USUAL, 0).cut_right(_PENCIL, gap=Space.TIGHT)
    page.picture("icons/pencil", pencil.square(), tint=widgets.PLAIN.ink)
    page.paragraph(shown, words, TextSize.LABEL, colour=widgets.PLAIN.ink)


def _draw_board(page: Page, space: Box, *, rows: int) -> list[Box]:
    """Draw a board on legs, no taller than so many rows need, and return a box for each row."""
    _across, down = _BOARD_MARGINS
    tallest_row = _TALLEST_UPRIGHT_ROW if page.is_upright else _TALLEST_ROW
    wanted = rows * (tallest_row + Space.ROOMY) - Space.ROOMY + 2 * down
    board = space.top_strip(min(space.h, wanted))
    if not page.is_upright:  # where they would stand behind the coach
        furniture.legs(page, board)
    furniture.board(page, board)
    inside = board.inset(*_BOARD_MARGINS)
    spare = inside.h / rows - TARGET  # beyond what a finger needs, for each row
    return inside.rows(rows, gap=min(Space.ROOMY, spare))
