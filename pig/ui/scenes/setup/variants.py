"""The ways to play, each in a picture and a sentence."""

from dataclasses import replace
from functools import partial

from pig.rules.registry import VARIANTS
from pig.rules.variant import Variant
from pig.ui.basics.geometry import Box
from pig.ui.kit import widgets
from pig.ui.kit.page import Control, Page
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage
from pig.ui.views import sprites

_CARDS = 8


class VariantPicker(Scene):
    spoken = "Ways to play."

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.focus = stage.draft.variant.id
        variants = list(VARIANTS.values())
        each = _CARDS if len(variants) <= _CARDS else _CARDS - 1  # leaving a card for "More"
        self._pages = [variants[first : first + each] for first in range(0, len(variants), each)]
        self._page = variants.index(stage.draft.variant) // each

    def compose(self, page: Page) -> None:
        body = widgets.sheet(page, "Ways to play", self.go_back)
        shown, has_more = self._pages[self._page], len(self._pages) > 1
        cells = body.grid(_CARDS if has_more else len(shown), 2 if page.is_upright else 4, 10)
        for variant, cell in zip(shown, cells, strict=False):
            self._card(page, cell, variant)
        if has_more:
            turn_page = partial(setattr, self, "_page", (self._page + 1) % len(self._pages))
            widgets.button(page, "more", cells[-1], "More", turn_page, "right")

    def _card(self, page: Page, cell: Box, variant: Variant) -> None:
        style = widgets.CHOSEN if variant is self.stage.draft.variant else widgets.PLAIN
        control = Control(
            variant.id, cell, f"{variant.name}. {variant.summary}", partial(self._choose, variant)
        )
        picture, name, summary = widgets.pressable(page, control, style).inset(8, 8).rows((5, 2.4, 6.4), 2)
        page.panel(picture, radius=12)
        sprites.variant_picture(page, variant, picture.inset(10, 6))
        page.text(variant.name, name, 21, style.ink)
        page.paragraph(variant.summary, summary, 15, style.ink)

    def _choose(self, variant: Variant) -> None:
        self.stage.draft = replace(self.stage.draft, variant=variant)
        self.stage.back()
