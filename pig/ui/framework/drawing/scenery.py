"""The pictures that a program supplies to go behind its scenes and between them."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from pig.ui.framework.drawing import plain
from pig.ui.framework.drawing.canvas import Canvas


class Scenery(NamedTuple):
    """Three functions that each draw a picture of a given width and height, in pixels."""

    backdrop: Callable[[int, int], Surface]
    dim_backdrop: Callable[[int, int], Surface]
    curtain: Callable[[int, int], Surface]

    def behind(self, canvas: Canvas) -> Surface | None:
        """Return what lies behind a canvas's sprites, or None if they cover the window themselves."""
        if canvas.is_plain:  # a scene's own scenery is left out, so it always needs a backdrop
            return plain.backdrop(*canvas.size)
        if canvas.has_scenery:
            return None
        draw = self.dim_backdrop if canvas.is_dim else self.backdrop
        return draw(*canvas.size)
