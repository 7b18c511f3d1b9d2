"""What one page leaves for the next, so that the next need not lay it out or wait for it.

Scenes reach this through `Page.reuse_or_draw` and `Page.picture_or_last`.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from pig.ui.framework.drawing.budget import OutOfTimeError, TimeBudget
from pig.ui.framework.drawing.canvas import Canvas, Sprite, Text


@dataclass
class _Part:
    """Some of a page, as it was last laid out."""

    inputs: object  # all that it was laid out from; None if some of it was out of date even then
    sprites: list[Sprite]
    texts: list[Text]
    frames_waited: int = 0  # how often it has been shown since its inputs changed


class Leftovers:
    """The parts and pictures of earlier pages. The presenter keeps one, and hands it to each new page."""

    def __init__(self) -> None:
        self.parts: dict[Hashable, _Part] = {}
        # These are held weakly: a picture that the cache has let go of is not worth keeping for this.
        self.pictures: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    def change_scene(self) -> None:
        """Forget the last scene's parts, so that they hold on to none of its art."""
        self.parts.clear()


class Reuse:
    """One page's use of the leftovers.

    It shows something old for either of two reasons: nothing about it has changed, or its new art does not
    fit in `spare_time`. With no `spare_time`, new art is always drawn, however long that takes.
    """

    def __init__(self, leftovers: Leftovers, *, spare_time: TimeBudget | None = None) -> None:
        self._leftovers = leftovers
        self._spare_time = spare_time
        self._times_drawn: dict[Hashable, int] = {}
        self.out_of_date = 0  # how many things on the page are waiting for their new art

    def part(
        self, canvas: Canvas, kind: Hashable, draw: Callable[[], object], *, inputs: object, patience: int
    ) -> None:
        """List a part on the canvas, by calling `draw` or by copying what it listed last time.

        Several parts of one kind, such as a row of signs, are told apart by the order in which they come.
        """
        number = self._times_drawn[kind] = self._times_drawn.get(kind, 0) + 1
        last = self._leftovers.parts.get((kind, number))
        if last and last.inputs == inputs:
            canvas.sprites += last.sprites
            canvas.texts += last.texts
            return

        first_sprite = len(canvas.sprites)
        first_text = len(canvas.texts)
        out_of_date_before = self.out_of_date
        if last and last.frames_waited < patience and self._spare_time:
            try:
                with self._spare_time:
                    draw()
            except OutOfTimeError:
                canvas.sprites[first_sprite:] = last.sprites
                canvas.texts[first_text:] = last.texts
                last.frames_waited += 1
                self.out_of_date += 1
                return
        else:
            draw()
        is_up_to_date = self.out_of_date == out_of_date_before
        self._leftovers.parts[kind, number] = _Part(
            inputs=inputs if is_up_to_date else None,
            sprites=canvas.sprites[first_sprite:],
            texts=canvas.texts[first_text:],
        )

    def picture(self, subject: Hashable, draw: Callable[[], Surface], *, width: int) -> Surface:
        """Return what `draw` makes, or else the subject's last picture, stretched to this width."""
        pictures = self._leftovers.pictures
        last = pictures.get((subject, width)) or pictures.get(subject)
        if last and self._spare_time:
            try:
                with self._spare_time:
                    picture = draw()
            except OutOfTimeError:
                self.out_of_date += 1
                return last if last.width == width else pygame.transform.scale_by(last, width / last.width)
        else:
            picture = draw()
        if picture is not last:
            pictures[subject] = pictures[subject, width] = picture
        return picture
