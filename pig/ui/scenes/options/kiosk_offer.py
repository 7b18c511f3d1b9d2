"""What an operator lets a kiosk's visitors choose: which languages, and whether one die for all."""

from pig.i18n import _
from pig.i18n.languages import Language
from pig.rules.rounds import can_be_shared
from pig.ui.fair import furniture
from pig.ui.fair.languages import control_id, draw_languages
from pig.ui.framework import theme
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.form import Form
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import TARGET
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services


class KioskOffer(Scene):
    def __init__(self, services: Services, navigator: Navigator) -> None:
        super().__init__(services, navigator)
        self._languages = services.languages.offered()
        self.focus = control_id(services.languages.current)

    @property
    def spoken(self) -> str:
        return _("Tick the languages that visitors may pick. The one in use now is always offered.")

    @property
    def _ticked(self) -> list[Language]:
        codes, own = self.services.settings.kiosk_languages, self.services.languages.current
        return [each for each in self._languages if not codes or each.code in codes or each == own]

    def _toggle(self, code: str) -> None:
        own = self.services.languages.current
        if code == own.code:
            self.nudge(control_id(own))
            return
        ticked = {each.code for each in self._ticked} ^ {code}
        codes = tuple(each.code for each in self._languages if each.code in ticked)
        self.services.change_settings(kiosk_languages=codes)
        self.services.say(_("Offered.") if code in ticked else _("Not offered."))

    def compose(self, page: Page) -> None:
        page.is_dim = True
        now, change = self.services.settings, self.services.change_settings
        _corner, body = furniture.stall_front(page, _("On offer"), self.go_back)
        hint, body = body.cut_top(44, gap=4)
        footer, signs = body.cut_bottom(TARGET + 28, gap=8)
        page.paragraph(self.spoken, hint, 18, colour=theme.LILAC)
        draw_languages(page, signs.inset(4), self._languages, self._ticked, self._toggle)
        form = Form(page, [furniture.board(page, footer.at_most(600, footer.h)).inset(6, 2)])
        title = _("One die for all")
        if can_be_shared(now.kiosk_variant):
            form.switch(
                "kiosk_together", title, now.kiosk_together, lambda is_on: change(kiosk_together=is_on)
            )
        else:
            form.button("kiosk_together", title, _("Not in this variant"), lambda: None, is_enabled=False)
