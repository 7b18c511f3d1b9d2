"""The screen for picking a language, on which pigs hold a sign for each."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pig.i18n import _
from pig.i18n.languages import SYSTEM, Language
from pig.match.setup import LOOKS, Seat
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites, stands
from pig.ui.fair.art import joinery
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box, even_grid
from pig.ui.framework.input.press import POINTER
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import TARGET, spoken_choice
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.options.routes import LanguageRoute

_GLOBE = 44
_FOOTER_GAP = 10
_SYSTEM_BUTTON_WIDTH = 340

_WIDEST_CELL = 230
_TALLEST_CELL = 190
_UPRIGHT_COLUMNS = 2
_USUAL_COLUMNS = 3  # there are more if these would need too many rows
_MOST_ROWS = 3
_SIGN_HEIGHT = 58
_FEET_BEHIND_SIGN = 6
_TICK = 34
_SHELF_THICKNESS = 12


class LanguagePicker(Scene):
    """Offers the languages, changes to the one that is picked, and goes back.

    For a kiosk's visitor who is using buttons, the focus walks along them by itself.
    """

    def __init__(self, services: Services, navigator: Navigator, route: LanguageRoute) -> None:
        super().__init__(services, navigator)
        self._is_saved = not route.is_for_a_visitor
        self._offered = services.languages.offered(codes=route.codes) or [services.languages.current]
        self.focus = _control_id(services.languages.current)
        should_walk = route.is_for_a_visitor and services.devices.last.device != POINTER
        self._walked = list(map(_control_id, self._offered)) if should_walk else []

    @property
    def walked(self) -> list[str]:
        return self._walked

    @property
    def spoken(self) -> str:
        return _("Pick a language.")

    def _pick(self, code: str) -> None:
        languages = self.services.languages
        if self._is_saved:
            languages.choose(code)
        else:
            languages.use(code)
        self.navigator.back()

    def compose(self, page: Page) -> None:
        page.is_dim = True
        corner, body = furniture.stall_front(page, _("Language"), self.go_back)
        page.picture("globe", corner.at_most(_GLOBE, _GLOBE))
        can_follow_system = self._is_saved and self.services.settings.language != SYSTEM
        footer, signs = body.cut_bottom(TARGET, gap=_FOOTER_GAP) if can_follow_system else (None, body)
        current = self.services.languages.current
        _draw_languages(page, signs.inset(Space.TIGHT), self._offered, current=current, choose=self._pick)
        if footer:
            box = footer.at_most(_SYSTEM_BUTTON_WIDTH, TARGET)
            widgets.button(
                page, "system", box, _("Same as this computer"), lambda: self._pick(SYSTEM), icon="screen"
            )


def _control_id(language: Language) -> str:
    return f"language {language.code}"


def _draw_languages(
    page: Page, box: Box, offered: Sequence[Language], *, current: Language, choose: Callable[[str], object]
) -> None:
    """Draw a sign for each language, and tick the current one. Pressing one gives `choose` its code.

    Each is named in itself, and has no flag: a language is not a country.
    """
    count = len(offered)
    most_across = _UPRIGHT_COLUMNS if page.is_upright else max(_USUAL_COLUMNS, math.ceil(count / _MOST_ROWS))
    across, rows = even_grid(count, most_across=most_across)
    cells = box.at_most(across * _WIDEST_CELL, rows * _TALLEST_CELL).grid(count, across, gap=Space.ROOMY)
    for first in range(0, count, across):
        _draw_shelf(page, under=cells[first : first + across])
    for index, (language, cell) in enumerate(zip(offered, cells, strict=True)):
        is_chosen = language == current
        label = spoken_choice(language.name, is_chosen=is_chosen)
        control = Control(_control_id(language), cell, label, partial(choose, language.code))
        place = furniture.touchable(page, control)
        look = LOOKS[index % len(LOOKS)]
        _draw_language(page, place, language, look=look, is_chosen=is_chosen)


def _draw_shelf(page: Page, *, under: Sequence[Box]) -> None:
    first = under[0]
    shelf = Box(first.x, first.bottom - Space.USUAL, under[-1].right - first.x, _SHELF_THICKNESS)
    page.panel(shelf, fill=joinery.BOARD_FRAME, radius=4, edge=theme.INK)


def _draw_language(page: Page, box: Box, language: Language, *, look: int, is_chosen: bool) -> None:
    inside = box.inset(Space.TIGHT)
    sign, above = inside.cut_bottom(min(_SIGN_HEIGHT, inside.h))
    has_room_for_a_pig = above.h > _SIGN_HEIGHT / 2
    if has_room_for_a_pig:
        holder = Seat(name="", level=None, look=look)
        mood = Mood.CHEERING if is_chosen else Mood.CALM
        sprites.pig(page, holder, mood, above.top_strip(above.h + _FEET_BEHIND_SIGN))
    words = furniture.sign(page, sign, colours.SEATS[look])
    page.text(language.name, words, TextSize.HEADING, colour=theme.INK)
    if is_chosen:
        tick = Box.around((sign.right - _TICK / 2, sign.y), _TICK, _TICK)
        stands.draw_badge(page, tick, "check", colour=theme.GREEN)
