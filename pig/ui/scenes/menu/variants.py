"""The ways to play, each in a picture and a sentence."""

from dataclasses import replace
from functools import partial

from pig.i18n import _, pgettext
from pig.match.setup import Way
from pig.rules.registry import VARIANTS
from pig.rules.variant import Variant
from pig.ui.fair import furniture, sprites, ways
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import AnyRoute, Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.scenes.menu.routes import WayIntroRoute
from pig.ui.scenes.school.routes import ClassIntroRoute
from pig.ui.shell.draft import Draft

_CARDS = 8
_TICKETS, _UPRIGHT_TICKETS = 70, 104  # the height of the row for a whole room
_TICKET = widgets.Style("#8fd4ff", theme.INK, theme.INK)


def _label(name: str, summary: str) -> str:
    return pgettext("a variant and its summary", "{name}. {summary}").format(name=_(name), summary=_(summary))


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
        body = furniture.sheet(page, _("Ways to play"), self.go_back)
        tickets, body = body.cut_top(_UPRIGHT_TICKETS if page.is_upright else _TICKETS, gap=9)
        self._tickets(page, tickets)
        shown, has_more = self._pages[self._page], len(self._pages) > 1
        cells = body.grid(_CARDS if has_more else len(shown), 2 if page.is_upright else 4, 10)
        for variant, cell in zip(shown, cells, strict=False):
            self._card(page, cell, variant)
        if has_more:
            widgets.button(page, "more", cells[-1], _("More"), self._turn_page, icon="right")

    def _tickets(self, page: Page, row: Box) -> None:
        offers: tuple[tuple[str, ways.Guide, AnyRoute], ...] = (
            (Way.TOGETHER, ways.TOGETHER, WayIntroRoute(Way.TOGETHER)),
            ("class", ways.CLASS, ClassIntroRoute()),
            (Way.REAL_DICE, ways.REAL_DICE, WayIntroRoute(Way.REAL_DICE)),
        )
        for (id, guide, route), cell in zip(offers, row.columns(len(offers), gap=10), strict=True):
            style = widgets.CHOSEN if id == self._draft.setup.way else _TICKET
            control = Control(id, cell, _label(guide.name, guide.summary), partial(self.navigator.go, route))
            face = widgets.pressable(page, control, style=style).inset(5, 3)
            picture, words = face.rows((3, 2)) if page.is_upright else face.columns((2, 3), gap=4)
            guide.emblem(page, picture)
            page.paragraph(_(guide.name), words, 21, colour=style.ink, weight=BLACK)

    def _card(self, page: Page, cell: Box, variant: Variant) -> None:
        setup = self._draft.setup
        style = widgets.CHOSEN if variant is setup.variant and setup.way is Way.TURNS else widgets.PLAIN
        label = _label(variant.name, variant.summary)
        control = Control(variant.id, cell, label, partial(self._choose, variant))
        picture, name, summary = (
            widgets.pressable(page, control, style=style).inset(6, 4).rows((4.2, 2.2, 7.4), gap=1)
        )
        page.panel(picture, radius=12)
        sprites.variant_picture(page, variant, picture.inset(10, 3))
        page.text(_(variant.name), name, 21, colour=style.ink)
        page.paragraph(_(variant.summary), summary, 15, colour=style.ink)

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(self._pages)

    def _choose(self, variant: Variant) -> None:
        self._draft.choose(replace(self._draft.setup, variant=variant, way=Way.TURNS))
        self.navigator.back()
