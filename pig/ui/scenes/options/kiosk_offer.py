"""The screen on which an operator decides what a kiosk's visitors may choose."""

from pig.i18n import _
from pig.i18n.languages import Language
from pig.rules.rounds import can_be_shared
from pig.ui.fair import furniture
from pig.ui.fair.speech_bubbles import draw_coach_saying
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import TARGET
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space
from pig.ui.scenes.options.language_signs import control_id, draw_languages
from pig.ui.scenes.options.settings_rows import draw_title

_HINT_HEIGHT = 62
_UPRIGHT_HINT_HEIGHT = 90
_WIDEST = 640  # of the hint and the board
_BOARD_HEIGHT = TARGET + 28  # a switch, and the frame round it
_BOARD_MARGINS = (8, 2)


class KioskOffer(Scene):
    """Lets an operator tick a kiosk's languages, and offer one die for all if its variant can be shared."""

    def __init__(self, services: Services, navigator: Navigator) -> None:
        super().__init__(services, navigator)
        self._languages = services.languages.offered()
        self.focus = control_id(services.languages.current)

    @property
    def spoken(self) -> str:
        return _("Tick the languages that visitors may pick. The one in use now is always offered.")

    @property
    def _ticked(self) -> list[Language]:
        codes = self.services.settings.kiosk_languages
        if not codes:
            return self._languages
        current = self.services.languages.current
        return [language for language in self._languages if language.code in codes or language == current]

    def _toggle(self, code: str) -> None:
        current = self.services.languages.current
        if code == current.code:
            self.nudge(control_id(current))
            return
        ticked = {language.code for language in self._ticked} ^ {code}
        in_order = tuple(language.code for language in self._languages if language.code in ticked)
        self.services.change_settings(kiosk_languages=in_order)
        self.services.say(_("Offered.") if code in ticked else _("Not offered."))

    def _offer_together(self, is_on: bool) -> None:
        self.services.change_settings(kiosk_together=is_on)

    def compose(self, page: Page) -> None:
        body = furniture.sheet(page, _("On offer"), self.go_back)
        hint, body = body.cut_top(_UPRIGHT_HINT_HEIGHT if page.is_upright else _HINT_HEIGHT, gap=Space.TIGHT)
        footer, signs = body.cut_bottom(_BOARD_HEIGHT, gap=Space.USUAL)
        draw_coach_saying(page, hint.at_most(_WIDEST, hint.h), self.spoken)
        draw_languages(
            page,
            signs.inset(Space.TIGHT),
            self._languages,
            chosen=self._ticked,
            choose=self._toggle,
            are_others_lit=False,
        )
        board = furniture.board(page, footer.at_most(_WIDEST, footer.h))
        self._draw_together(page, board.inset(*_BOARD_MARGINS))

    def _draw_together(self, page: Page, box: Box) -> None:
        settings = self.services.settings
        title = _("One die for all")
        widget = draw_title(page, box, title, icon="people", colour=theme.GOLD)
        if can_be_shared(settings.kiosk_variant):
            is_on = settings.kiosk_together
            widgets.switch(page, "kiosk_together", widget, title, is_on=is_on, choose=self._offer_together)
        else:
            label = _("Not in this variant")
            widgets.button(page, "kiosk_together", widget, label, press=lambda: None, is_enabled=False)
