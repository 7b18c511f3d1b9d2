"""Saves laying out a part of a page again when nothing about it has changed since the last frame."""

from collections.abc import Callable

from pig import i18n
from pig.ui.kit.page import Page
from pig.ui.render.canvas import Sprite, Text


class Replay:
    """For drawing that adds no controls and does not move with the page's own time."""

    def __init__(self) -> None:
        self._key: object = None
        self._sprites: list[Sprite] = []
        self._texts: list[Text] = []

    def draw(self, page: Page, depends_on: object, draw: Callable[[], object]) -> None:
        key = depends_on, page.area, page.scale, page.state.is_reduced, i18n.in_use()
        if key == self._key:
            page.sprites += self._sprites
            page.texts += self._texts
            return
        sprites, texts = len(page.sprites), len(page.texts)
        draw()
        self._key, self._sprites, self._texts = key, page.sprites[sprites:], page.texts[texts:]
