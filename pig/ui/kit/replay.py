"""Saves laying out a part of a page again when nothing about it has changed since the last frame."""

from collections.abc import Callable

from pig import i18n
from pig.ui.art.cache import OutOfTimeError
from pig.ui.kit.page import Page
from pig.ui.render.canvas import Sprite, Text


class Replay:
    """For drawing that adds no controls and does not move with the page's own time."""

    def __init__(self, patience: int = 0) -> None:
        """For up to `patience` frames it stays as it was, while there is no time to draw its new art."""
        self._patience, self._frames_waited = patience, 0
        self._key: object = None
        self._sprites: list[Sprite] = []
        self._texts: list[Text] = []

    def draw(self, page: Page, depends_on: object, draw: Callable[[], object]) -> None:
        key = depends_on, page.area, page.scale, page.state.is_reduced, i18n.in_use()
        sprites, texts, stand_ins = len(page.sprites), len(page.texts), page.stand_ins
        if key != self._key and self._draws_in_time(page, draw):
            self._sprites, self._texts = page.sprites[sprites:], page.texts[texts:]
            self._key = key if page.stand_ins == stand_ins else None
        else:
            page.sprites[sprites:], page.texts[texts:] = self._sprites, self._texts

    def _draws_in_time(self, page: Page, draw: Callable[[], object]) -> bool:
        if page.spare_time is None or self._frames_waited >= self._patience:
            draw()
        else:
            try:
                with page.spare_time:
                    draw()
            except OutOfTimeError:
                self._frames_waited += 1
                page.stand_ins += 1
                return False
        self._frames_waited = 0
        return True
