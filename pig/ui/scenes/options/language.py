"""The screen for picking a language."""

from pig.i18n import _
from pig.i18n.languages import SYSTEM
from pig.ui.fair import furniture
from pig.ui.framework.input.press import POINTER
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import TARGET
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space
from pig.ui.scenes.options.language_signs import control_id, draw_languages
from pig.ui.scenes.options.routes import LanguageRoute

_GLOBE = 44
_FOOTER_GAP = 10
_SYSTEM_BUTTON_WIDTH = 340


class LanguagePicker(Scene):
    """Offers the languages, changes to the one that is picked, and goes back.

    For a kiosk's visitor who is using buttons, the focus walks along them by itself.
    """

    def __init__(self, services: Services, navigator: Navigator, route: LanguageRoute) -> None:
        super().__init__(services, navigator)
        self._is_saved = not route.is_for_a_visitor
        self._offered = services.languages.offered(codes=route.codes) or [services.languages.current]
        self.focus = control_id(services.languages.current)
        should_walk = route.is_for_a_visitor and services.devices.last.device != POINTER
        self._walked = list(map(control_id, self._offered)) if should_walk else []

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
        draw_languages(page, signs.inset(Space.TIGHT), self._offered, chosen=[current], choose=self._pick)
        if footer:
            box = footer.at_most(_SYSTEM_BUTTON_WIDTH, TARGET)
            widgets.button(
                page, "system", box, _("Same as this computer"), lambda: self._pick(SYSTEM), icon="screen"
            )
