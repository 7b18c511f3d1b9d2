"""Paints a list of sprites, redrawing only where it differs from the last list."""

from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

from pig.ui.framework.drawing.canvas import Canvas, Sprite
from pig.ui.framework.drawing.scenery import Scenery
from pig.ui.framework.geometry import Size

_CURTAIN_ASPECT = 6  # it is this many times as tall as it is wide


class Compositor:
    """Keeps a window looking like the latest canvas, for as little painting as it can.

    It remembers the sprites that it last painted, so a still screen costs nothing, and a small moving thing
    costs only its own few pixels, even at 4K. The result is always what painting afresh would have given.

    A new scene is revealed from left to right, behind a curtain. To the right of the curtain the window is
    left alone, and so still shows the old scene.
    """

    def __init__(self, size: Size, scenery: Scenery) -> None:
        self._scenery = scenery
        self._screen = Rect((0, 0), size)
        self._curtain_width = self._screen.height // _CURTAIN_ASPECT
        self._backdrop: Surface | None = None  # as last painted
        self._shown: Sequence[Sprite] = ()
        self._revealed = 0  # to the right of this, the window still holds whatever it held before

    def start_over(self) -> None:
        """Treat the window as unpainted: its pixels were lost, or a new scene is about to be revealed."""
        self._revealed = 0

    def paint(self, window: Surface, canvas: Canvas, *, reveal: float = 1.0) -> list[Rect]:
        """Paint the canvas, and return where pixels changed. `reveal` is how far the curtain has swept."""
        backdrop = self._scenery.behind(canvas)
        if backdrop is not self._backdrop:
            self._backdrop = backdrop
            self.start_over()

        edge = self._curtain_edge(reveal)
        visible = Rect(0, 0, max(0, edge), self._screen.height)
        newly_revealed = Rect(self._revealed, 0, max(0, edge - self._revealed), self._screen.height)
        changes = _changes(self._shown, canvas.sprites) if self._revealed else []
        patches = _merged(
            patch.clip(visible) for patch in (*changes, newly_revealed) if patch.colliderect(visible)
        )
        if patches:
            self._repaint(window, patches, canvas.sprites)
        if edge < self._screen.width:
            patches.append(self._hang_curtain(window, edge))

        self._shown = canvas.sprites
        self._revealed = visible.width
        return patches

    def bring_on_curtain(self, window: Surface, reveal: float) -> Rect:
        """Paint the curtain coming in at the left, while the scene behind it is still being drawn."""
        return self._hang_curtain(window, min(0, self._curtain_edge(reveal)))

    def _repaint(self, window: Surface, patches: list[Rect], sprites: Sequence[Sprite]) -> None:
        """Paint each patch from the backdrop up, with only the sprites that touch it."""
        areas = [Rect(sprite.area) for sprite in sprites]
        for patch in patches:
            window.set_clip(patch)
            if self._backdrop:
                window.blit(self._backdrop, patch, patch)
            for index in patch.collidelistall(areas):
                surface, (x, y, w, h) = sprites[index]
                window.blit(surface, (x, y), (0, 0, w, h))
        window.set_clip(None)

    def _curtain_edge(self, reveal: float) -> int:
        """Return where the curtain's left edge is. It starts outside the window."""
        journey = self._screen.width + self._curtain_width
        return min(self._screen.width, round(reveal * journey) - self._curtain_width)

    def _hang_curtain(self, window: Surface, edge: int) -> Rect:
        curtain = self._scenery.curtain(self._curtain_width, self._screen.height)
        return window.blit(curtain, (edge, 0))


def _changes(old: Sequence[Sprite], new: Sequence[Sprite]) -> list[Rect]:
    """Return the areas of sprites that came, went, or changed places in the stack."""
    if old == new:
        return []
    came_or_went = set(old) ^ set(new)
    old_order = [sprite for sprite in old if sprite not in came_or_went]
    new_order = [sprite for sprite in new if sprite not in came_or_went]
    restacked = []
    for before, after in zip(old_order, new_order, strict=False):
        if before != after:
            restacked += [before, after]
    return [Rect(sprite.area) for sprite in (*came_or_went, *restacked)]


def _merged(patches: Iterable[Rect]) -> list[Rect]:
    """Join overlapping patches, unless their union would be more to paint than the two apart."""
    merged: list[Rect] = []
    for patch in sorted(patches, key=_pixels_in, reverse=True):
        for index in patch.collidelistall(merged):
            other = merged[index]
            union = other.union(patch)
            if _pixels_in(union) <= _pixels_in(other) + _pixels_in(patch):
                merged[index] = union
                break
        else:
            merged.append(patch)
    # Joined patches may have grown over each other.
    whole = merged[0].unionall(merged) if merged else None
    if whole and _pixels_in(whole) <= sum(map(_pixels_in, merged)):
        return [whole]
    return merged


def _pixels_in(rect: Rect) -> int:
    return rect.w * rect.h
