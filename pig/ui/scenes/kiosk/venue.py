"""The name and the logo of whoever has put the kiosk up, on a poster."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from pig.i18n import _, sentences
from pig.storage.settings import Settings
from pig.ui.fair import furniture
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.picture_files import PictureError, open_picture, scaled_to_fit
from pig.ui.framework.drawing.plain import luminance
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize

_PALEST_ON_PAPER = 0.6  # the luminance of a logo, above which it needs a dark ground
_OPAQUE = 255
_NEARLY_OPAQUE = 240
_NAME_MARGIN = 24
_ONE_LINE_HEIGHT = 60
_LOGO_SHARE = 0.4  # the most of the poster's width that a logo takes from the name


class Venue:
    """The museum or school that hosts a kiosk, as its settings describe it.

    The logo is read once, as the kiosk starts. If it cannot be used, `warn` is told why, and it is left out.
    """

    def __init__(self, settings: Settings, *, folder: Path, warn: Callable[[str], None]) -> None:
        self._name = settings.kiosk_title
        self._logo: Surface | None = None
        if settings.kiosk_logo:
            try:
                self._logo = open_picture(settings.kiosk_logo, folder=folder)
            except PictureError as error:
                warn(sentences(str(error), _("The kiosk runs without its logo.")))
        self._needs_dark_ground = self._logo is not None and _is_pale(self._logo)

    @property
    def is_known(self) -> bool:
        """Whether there is a name or a logo to show."""
        return bool(self._name) or self._logo is not None

    def draw(self, page: Page, box: Box) -> None:
        """Draw the logo beside the name. Where both would be tiny, the logo stands alone."""
        if self._logo is None:  # the poster need be no larger than the name
            width = page.width_of(self._name, TextSize.HEADING) + 2 * _NAME_MARGIN
            if width <= box.w:
                box = box.at_most(width, _ONE_LINE_HEIGHT)
        if self._needs_dark_ground:
            inside = furniture.plaque(page, box).inset(0, 2)
        else:
            inside = furniture.picture_card(page, box).inset(Space.TIGHT, 0)
        if self._logo is None:
            self._write_name(page, inside)
            return
        logo_width = min(inside.h * self._logo.width / self._logo.height, inside.w * _LOGO_SHARE)
        picture, words = inside.cut_left(logo_width, gap=Space.USUAL)
        lines = max(1, inside.h // (TextSize.BODY + Space.TIGHT))
        if self._name and page.least_width_of(self._name) < words.w * (lines - 0.5):
            self._write_name(page, words)
        else:
            picture = inside
        ground = theme.WALNUT if self._needs_dark_ground else theme.CREAM
        page.fill(picture, partial(_fitted, self._logo, ground))

    def _write_name(self, page: Page, box: Box) -> None:
        colour = theme.CREAM if self._needs_dark_ground else theme.INK
        page.paragraph(self._name, box, TextSize.HEADING, colour=colour, weight=BLACK)


def _is_pale(logo: Surface) -> bool:
    """Whether a logo is cut out in white or near it, and so would be lost on paper."""
    # pygame's own average by opacity overflows on a picture of this size.
    *weighted, opacity = pygame.transform.average_color(logo.premul_alpha())
    red, green, blue = (min(_OPAQUE, level * _OPAQUE // max(1, opacity)) for level in weighted)
    is_cut_out = opacity < _NEARLY_OPAQUE
    return is_cut_out and luminance(pygame.Color(red, green, blue)) > _PALEST_ON_PAPER


@cached
def _fitted(logo: Surface, ground: str, width: int, height: int) -> Surface:
    """Return the logo as large as fits. It is laid on its ground first, or its edges would darken."""
    laid = Surface(logo.size, pygame.SRCALPHA, 32)
    laid.fill(ground)
    laid.blit(logo)
    return scaled_to_fit(laid, (width, height))
