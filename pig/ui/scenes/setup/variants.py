"""The ways to play, each in a picture and a sentence."""

from dataclasses import replace
from functools import partial

from pig.i18n import _, pgettext
from pig.rules.registry import VARIANTS
from pig.rules.variant import Variant
from pig.ui.basics.geometry import Box
from pig.ui.kit import widgets
from pig.ui.kit.page import Control, Page
from pig.ui.shell.draft import Draft
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.views import sprites

_CARDS = 8


class VariantPicker(Scene):
    def __init__(self, services: Services, navigator: Navigator, draft: Draft) -> None:
        super().__init__(services, navigator)
        self._draft = draft
        self.focus = draft.setup.variant.id
        variants = list(VARIANTS.values())
        each = _CARDS if len(variants) <= _CARDS else _CARDS - 1  # leaving a card for "More"
        self._pages = [variants[first : first + each] for first in range(0, len(variants), each)]
        self._page = variants.index(draft.setup.variant) // each

    @property
    def spoken(self) -> str:
        return _("Ways to play.")

    def compose(self, page: Page) -> None:
        body = widgets.sheet(page, _("Ways to play"), self.go_back)
        shown, has_more = self._pages[self._page], len(self._pages) > 1
        cells = body.grid(_CARDS if has_more else len(shown), 2 if page.is_upright else 4, 10)
        for variant, cell in zip(shown, cells, strict=False):
            self._card(page, cell, variant)
        if has_more:
            widgets.button(page, "more", cells[-1], _("More"), self._turn_page, "right")

    def _card(self, page: Page, cell: Box, variant: Variant) -> None:
        style = widgets.CHOSEN if variant is self._draft.setup.variant else widgets.PLAIN
        label = pgettext("a variant and its summary", "{name}. {summary}")
        label = label.format(name=_(variant.name), summary=_(variant.summary))
        control = Control(variant.id, cell, label, partial(self._choose, variant))
        picture, name, summary = widgets.pressable(page, control, style).inset(8, 8).rows((5, 2.4, 6.4), 2)
        page.panel(picture, radius=12)
        sprites.variant_picture(page, variant, picture.inset(10, 6))
        page.text(_(variant.name), name, 21, style.ink)
        page.paragraph(_(variant.summary), summary, 15, style.ink)

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(self._pages)

    def _choose(self, variant: Variant) -> None:
        self._draft.choose(replace(self._draft.setup, variant=variant))
        self.navigator.back()
