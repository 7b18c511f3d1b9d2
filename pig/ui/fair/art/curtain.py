"""The curtain that sweeps across the window between scenes. It is drawn on a grid 100 across."""

import pygame
from pygame import Surface

from pig.ui.fair.art.paint import path
from pig.ui.framework import theme
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import gradient, render

_FOLD = 20  # the width of one fold, and of the scallop over it
_EDGING = 4  # the width of the braid down each side
_VELVET = ("#74274a", "#b23e5c", "#a83352", "#682442")  # across one fold
_SCALLOPS = (theme.RED, theme.CREAM, theme.RED, theme.CREAM, theme.RED)
_DULL_GOLD = "#b8651a"
_BRAID = (_DULL_GOLD, "#fff0a8", theme.GOLD, _DULL_GOLD)

_HEM = (
    f'<rect x="-5" y="1" width="110" height="7" fill="{theme.GOLD}"'
    f' stroke="{_DULL_GOLD}" stroke-width="1.5"/>'
)
_HEM_RISE = 0.18  # above the bottom, as a share of the width


@cached
def curtain(width: int, height: int) -> Surface:
    """Return a band of velvet with a valance and gold trim. It is plain, because stripes would flash."""
    # The folds are the same all the way down, so one row is drawn and stretched.
    row = Surface((width, 1), depth=32)  # it is opaque, which is quicker to paint
    row.blit(render(_cloth(), width, 1, (0, 0, 100, 1)))
    band = pygame.transform.scale(row, (width, height))
    band.blit(render(_valance(), width, round(width * 0.5), (0, 0, 100, 50)))
    hem = render(_HEM, width, round(width * 0.1), (0, 0, 100, 10))
    band.blit(hem, (0, height - width * _HEM_RISE))
    return band


def _cloth() -> str:
    markup = ""
    for x in range(0, 100, _FOLD):
        markup += gradient(f"fold{x}", (x, 0), (x + _FOLD, 0), *_VELVET)
        markup += f'<rect x="{x}" width="{_FOLD + 1}" height="1" fill="url(#fold{x})" stroke="none"/>'
    for x in (0, 100 - _EDGING):
        markup += gradient(f"braid{x}", (x, 0), (x + _EDGING, 0), *_BRAID)
        markup += f'<rect x="{x}" width="{_EDGING}" height="1" fill="url(#braid{x})" stroke="none"/>'
    return markup


def _valance() -> str:
    shadow = f'transform="translate(0 6)" fill="{theme.INK}" stroke="none" opacity=".3"'
    markup = ""
    for number, colour in enumerate(_SCALLOPS):
        scallop = f"M{number * _FOLD} -5 V30 a10 11 0 0 0 {_FOLD} 0 V-5"
        markup += path(scallop, shadow)
        markup += path(scallop, f'fill="{colour}" stroke="{theme.GOLD}" stroke-width="2"')
    return markup
