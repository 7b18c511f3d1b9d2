"""The screen on which an operator decides what a kiosk's visitors may choose."""

from pig.i18n import _
from pig.i18n.languages import Language
from pig.rules.rounds import can_be_shared
from pig.ui.fair import furniture
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.form import Form
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import TARGET
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.options.language_signs import control_id, draw_languages

_HINT_HEIGHT = 44
_BOARD_WIDTH = 600
_BOARD_HEIGHT = TARGET + 28  # a switch, and the frame round it
_BOARD_MARGINS = (6, 2)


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
        hint, body = body.cut_top(_HINT_HEIGHT, gap=Space.TIGHT)
        footer, signs = body.cut_bottom(_BOARD_HEIGHT, gap=Space.USUAL)
        page.paragraph(self.spoken, hint, TextSize.BODY)
        draw_languages(
            page, signs.inset(Space.TIGHT), self._languages, chosen=self._ticked, choose=self._toggle
        )
        board = furniture.board(page, footer.at_most(_BOARD_WIDTH, footer.h))
        self._draw_together(Form(page, [board.inset(*_BOARD_MARGINS)]))

    def _draw_together(self, form: Form) -> None:
        settings = self.services.settings
        title = _("One die for all")
        if can_be_shared(settings.kiosk_variant):
            form.switch("kiosk_together", title, is_on=settings.kiosk_together, choose=self._offer_together)
        else:
            form.button(
                "kiosk_together", title, _("Not in this variant"), press=lambda: None, is_enabled=False
            )
