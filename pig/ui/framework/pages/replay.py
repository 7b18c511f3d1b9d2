"""Saves laying out a part of a page again when nothing about it has changed since the last frame."""

from collections.abc import Callable

from pig import i18n
from pig.ui.framework.drawing.cache import OutOfTimeError
from pig.ui.framework.pages.page import Page, Part


class Replay:
    """Names a part of a page that adds no controls and does not move with the page's own time."""

    def __init__(self, patience: int = 0) -> None:
        """For up to `patience` frames it stays as it was, while there is no time to draw its new art."""
        self._patience = patience

    def draw(self, page: Page, depends_on: object, draw: Callable[[], object]) -> None:
        key = depends_on, page.size, page.state.is_reduced, i18n.in_use()
        sprites, texts, stand_ins = len(page.sprites), len(page.texts), page.stand_ins
        last = page.parts.get(self)
        if last and (key == last.key or not self._draws_in_time(page, last, draw)):
            page.sprites[sprites:], page.texts[texts:] = last.sprites, last.texts
            return
        if not last:
            draw()
        is_final = page.stand_ins == stand_ins
        page.parts[self] = Part(key if is_final else None, page.sprites[sprites:], page.texts[texts:])

    def _draws_in_time(self, page: Page, last: Part, draw: Callable[[], object]) -> bool:
        if page.spare_time is None or last.frames_waited >= self._patience:
            draw()
            return True
        try:
            with page.spare_time:
                draw()
        except OutOfTimeError:
            last.frames_waited += 1
            page.stand_ins += 1
            return False
        return True
