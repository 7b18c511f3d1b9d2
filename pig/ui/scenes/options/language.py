"""Picking a language."""

from pig.i18n import _
from pig.i18n.languages import SYSTEM
from pig.ui.fair import furniture
from pig.ui.fair.languages import control_id, draw_languages
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import TARGET
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.options.routes import LanguageRoute


class LanguagePicker(Scene):
    def __init__(self, services: Services, navigator: Navigator, route: LanguageRoute) -> None:
        super().__init__(services, navigator)
        self._is_saved = route.is_saved
        self._offered = services.languages.offered(codes=route.codes) or [services.languages.current]
        self.focus = control_id(services.languages.current)

    @property
    def spoken(self) -> str:
        return _("Pick a language.")

    def _pick(self, code: str) -> None:
        languages = self.services.languages
        (languages.choose if self._is_saved else languages.use)(code)
        self.navigator.back()

    def compose(self, page: Page) -> None:
        page.is_dim = True
        corner, body = furniture.stall_front(page, _("Language"), self.go_back)
        page.picture("globe", corner.at_most(44, 44))
        can_follow_system = self._is_saved and self.services.settings.language != SYSTEM
        footer, signs = body.cut_bottom(TARGET, gap=10) if can_follow_system else (None, body)
        draw_languages(page, signs.inset(4), self._offered, [self.services.languages.current], self._pick)
        if footer:
            label, box = _("Same as this computer"), footer.at_most(340, TARGET)
            widgets.button(page, "system", box, label, lambda: self._pick(SYSTEM), icon="screen")
