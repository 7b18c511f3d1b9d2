"""Paints a list of sprites, redrawing only where it differs from the last list.

A still screen costs nothing, and a tumbling die costs its own few pixels even at 4K.
"""

from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

from pig.ui.framework.drawing.canvas import Canvas, Sprite
from pig.ui.framework.drawing.scenery import Scenery

_CURTAIN_ASPECT = 6


class Compositor:
    def __init__(self, size: tuple[int, int], scenery: Scenery) -> None:
        self._scenery = scenery
        self._behind: Surface | None = None  # the backdrop last painted
        self._screen = Rect((0, 0), size)
        self._shown: Sequence[Sprite] = ()
        self._revealed = 0  # to the right of this, the window still holds whatever it held before

    def start_over(self) -> None:
        """Treat the window as unpainted: its pixels were lost, or a new scene is about to be revealed."""
        self._revealed = 0

    def paint(self, window: Surface, canvas: Canvas, reveal: float = 1.0) -> list[Rect]:
        """`reveal` is how far a curtain has swept over the last scene. Returns where pixels changed."""
        sprites = canvas.sprites
        behind = self._scenery.behind(canvas)
        if behind is not self._behind:
            self._behind = behind
            self.start_over()
        width, height = self._screen.size
        edge = self._edge(reveal)
        visible = Rect(0, 0, max(0, edge), height)
        stale = _changes(self._shown, sprites) if self._revealed else []
        stale.append(Rect(self._revealed, 0, max(0, edge - self._revealed), height))
        patches = _merged(patch.clip(visible) for patch in stale if patch.colliderect(visible))

        areas = [Rect(sprite.area) for sprite in sprites] if patches else []
        for patch in patches:
            window.set_clip(patch)
            if behind:
                window.blit(behind, patch, patch)
            for index in patch.collidelistall(areas):
                surface, (x, y, w, h) = sprites[index]
                window.blit(surface, (x, y), (0, 0, w, h))
        window.set_clip(None)
        if edge < width:
            patches.append(self._hang_curtain(window, edge))
        self._shown, self._revealed = sprites, visible.width
        return patches

    def bring_on_curtain(self, window: Surface, reveal: float) -> Rect:
        """The start of the sweep, for while the scene behind it is still being drawn."""
        return self._hang_curtain(window, min(0, self._edge(reveal)))

    def _edge(self, reveal: float) -> int:
        band = self._screen.height // _CURTAIN_ASPECT
        return min(self._screen.width, round(reveal * (self._screen.width + band)) - band)

    def _hang_curtain(self, window: Surface, edge: int) -> Rect:
        height = self._screen.height
        return window.blit(self._scenery.curtain(height // _CURTAIN_ASPECT, height), (edge, 0))


def _changes(old: Sequence[Sprite], new: Sequence[Sprite]) -> list[Rect]:
    """The areas of sprites that came, went, or changed places in the stack."""
    if old == new:
        return []
    differing = set(old) ^ set(new)
    kept_old = [sprite for sprite in old if sprite not in differing]
    kept_new = [sprite for sprite in new if sprite not in differing]
    restacked = []
    for before, after in zip(kept_old, kept_new, strict=False):
        if before != after:
            restacked += [before, after]
    return [Rect(sprite.area) for sprite in (*differing, *restacked)]


def _merged(patches: Iterable[Rect]) -> list[Rect]:
    """Join overlapping patches, unless their union would be more to paint than the two apart."""
    merged: list[Rect] = []
    for patch in sorted(patches, key=lambda rect: -rect.w * rect.h):
        for index in patch.collidelistall(merged):
            other = merged[index]
            union = other.union(patch)
            if union.w * union.h <= other.w * other.h + patch.w * patch.h:
                merged[index] = union
                break
        else:
            merged.append(patch)
    return merged
