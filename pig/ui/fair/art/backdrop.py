"""The night fair behind every screen, its fairy lights, and the curtain between scenes."""

from collections.abc import Iterator
from functools import lru_cache
from math import sin, tau
from random import Random
from typing import NamedTuple

import pygame
from pygame import Color, Surface

from pig.ui.fair.colours import SKY
from pig.ui.framework import theme
from pig.ui.framework.drawing.budget import NO_TIME_LIMIT, wait_for_time
from pig.ui.framework.drawing.cache import cached, make_room
from pig.ui.framework.drawing.scenery import Scenery
from pig.ui.framework.drawing.svg import fitted, gradient, mix, picture, render

_HEADER = 0.12
_HORIZON = 0.755
_GROUND = ("#231549", "#150d31")
_FAR_HILLS = "#642e74"


class _Piece(NamedTuple):
    """A file standing on the horizon. Lengths are fractions of the scene's unit, so nothing stretches."""

    name: str
    anchor: float  # a fraction of the window's width
    offset: float
    tall: float
    rise: float = 0.0


_SKYLINE = (
    _Piece("searchlights", 0, 0.27, 0.5, rise=0.04),
    _Piece("pink-firework", 1, -0.44, 0.15, rise=0.4),
    _Piece("blue-firework", 1, -0.55, 0.09, rise=0.36),
)
_FAR_RIDES = (_Piece("coaster", 0.42, 0, 0.23),)
_RIDES = (
    _Piece("wheel", 1, -0.21, 0.43),
    _Piece("helter-skelter", 0, 0.06, 0.34),
    _Piece("tent", 0.6, 0, 0.11),
    _Piece("big-top", 0, 0.28, 0.27),
    _Piece("carousel", 1, -0.48, 0.21),
    _Piece("tent", 1, -0.03, 0.14),
)


@cached.in_parts
def backdrop(width: int, height: int) -> Surface:
    """The whole fairground, opaque. Rides keep their shape and spread out as the window widens."""
    _drawn((*_SKYLINE, *_FAR_RIDES, *_RIDES), width, height)
    while True:
        wait_for_time()
        if scene := next(_painting(width, height)):
            _painting.cache_clear()
            return scene


@lru_cache(maxsize=1)
def _painting(width: int, height: int) -> Iterator[Surface | None]:
    """Pauses after each frame's worth of work, and goes on from there when it is next asked for."""
    unit = _unit(width, height)
    with NO_TIME_LIMIT:
        skyline, far_rides, rides = (_drawn(each, width, height) for each in (_SKYLINE, _FAR_RIDES, _RIDES))
    make_room(width, height)
    scene = Surface((width, height), 0, 32)
    yield None
    horizon = round(height * _HORIZON)
    dusk = mix(*SKY, 0.3)
    _wash(
        scene,
        0,
        horizon,
        SKY[0],
        mix(*SKY, 0.08),
        dusk,
        mix(*SKY, 0.68),
        SKY[1],
    )
    yield None
    _night_sky(scene, unit)
    yield None
    _glow(scene, unit, horizon)
    yield None
    _stand(scene, skyline, unit, horizon)
    _wash(scene, horizon, height, *_GROUND)
    _hills(scene, horizon, unit * 0.09, unit * 1.1, _FAR_HILLS)
    _stand(scene, far_rides, unit, horizon)
    yield None
    _bunting(scene, unit, horizon)
    _stand(scene, rides, unit, horizon)
    _hills(scene, horizon + 1, unit * 0.009, unit * 0.7, _GROUND[0])
    yield scene


def _unit(width: int, height: int) -> float:
    return min(height, width * 0.95)


@cached.in_parts
def dim_backdrop(width: int, height: int) -> Surface:
    """The same fair behind a veil of night."""
    bright = backdrop(width, height)
    wait_for_time()
    make_room(width, height)
    veiled = bright.copy()
    veil = Surface((width, 64), pygame.SRCALPHA)
    veil.fill((*pygame.Color(SKY[0])[:3], 125))
    veiled.blits([(veil, (0, y)) for y in range(0, height, veil.height)], doreturn=False)
    return veiled


def _wash(scene: Surface, top: int, bottom: int, *colours: str) -> None:
    """A vertical gradient, worked out for every row so that no step is more than one level."""
    rows = bottom - top
    for row in range(rows):
        step, amount = divmod(row / rows * (len(colours) - 1), 1)
        colour = Color(colours[int(step)]).lerp(colours[int(step) + 1], amount)
        scene.fill(colour, (0, top + row, scene.width, 1))


def _night_sky(scene: Surface, unit: float) -> None:
    width, height = scene.size
    chance = Random(6)
    stars = [fitted("sparkle", size, size) for size in (round(unit * part) for part in (0.006, 0.009, 0.018))]
    for _ in range(min(300, round(70 * width * height / max(1, unit) ** 2))):
        star = chance.choices(stars, (8, 4, 1))[0]
        depth = chance.random()
        star.set_alpha(round(chance.uniform(110, 230) * (1 - 0.6 * depth)))
        scene.blit(star, (chance.random() * width, height * (_HEADER + 0.46 * depth)))
    cloud = fitted("fair/cloud", round(unit * 0.4), height)
    for across, down in ((-0.04, 0.33), (0.42, 0.44), (0.8, 0.24)):
        scene.blit(cloud, (width * across, height * down))
    moon = fitted("fair/moon", round(unit * 0.22), height)
    scene.blit(moon, (width * 0.06, height * _HEADER + unit * 0.02))


def _glow(scene: Surface, unit: float, horizon: int) -> None:
    """The light of the fair on the sky. It is soft, so it is drawn small and stretched."""
    glow = pygame.transform.smoothscale(fitted("fair/glow", 128, 128), (round(unit), round(unit * 0.7)))
    for x in (unit * 0.25, scene.width - unit * 0.27):
        scene.blit(glow, glow.get_rect(center=(x, horizon - unit * 0.06)))


def _hills(scene: Surface, base: int, rise: float, wavelength: float, colour: str) -> None:
    crest = [
        (
            x,
            base
            - rise * (0.6 + 0.28 * sin(tau * x / wavelength + 1) + 0.12 * sin(2.3 * tau * x / wavelength)),
        )
        for x in range(0, scene.width + 8, 8)
    ]
    pygame.draw.polygon(scene, colour, [(0, base), *((x, y + 1) for x, y in crest), (scene.width, base)])
    pygame.draw.aalines(scene, colour, False, crest)


def _bunting(scene: Surface, unit: float, horizon: int) -> None:
    span = fitted("fair/bunting", round(unit * 0.26), scene.height)
    for x in range(0, scene.width, max(1, round(span.width * 0.98))):
        scene.blit(span, (x, horizon - span.height))


def _drawn(pieces: tuple[_Piece, ...], width: int, height: int) -> dict[_Piece, Surface]:
    unit = _unit(width, height)
    return {piece: picture(f"fair/{piece.name}", width, round(unit * piece.tall)) for piece in pieces}


def _stand(scene: Surface, pieces: dict[_Piece, Surface], unit: float, horizon: int) -> None:
    for piece, drawn in pieces.items():
        foot = (scene.width * piece.anchor + unit * piece.offset, horizon - unit * piece.rise)
        scene.blit(drawn, drawn.get_rect(midbottom=foot))


@cached
def bulb(colour: str, size: int, lit: bool) -> Surface:
    """A fairy light hanging from its socket. The glass is in the middle, and the glow fills the square."""
    glow = (
        '<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50">'
        f'<stop offset=".25" stop-color="{colour}" stop-opacity=".65"/>'
        f'<stop offset=".6" stop-color="{colour}" stop-opacity=".18"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        '<circle r="50" fill="url(#glow)" stroke="none"/>'
    )
    glass = colour if lit else mix(colour, theme.INK, 0.55)
    core = mix(colour, "#ffffff", 0.8) if lit else mix(colour, theme.INK, 0.35)
    markup = (
        f'<rect x="-8" y="-30" width="16" height="16" rx="4" fill="{theme.EDGE}" stroke-width="3"/>'
        f'<circle r="19" fill="{glass}" stroke="none"/>'
        f'<circle cx="-2" cy="-2" r="11" fill="{core}" stroke="none"/>'
    )
    return render((glow if lit else "") + markup, size, size, (-50, -50, 100, 100))


@cached
def curtain(width: int, height: int) -> Surface:
    """A band of velvet with a scalloped valance and gold trim. Stripes would flash as they swept by."""
    shades = ("#74274a", "#b23e5c", "#a83352", "#682442")
    cloth = valance = ""
    for n, trim in enumerate((theme.RED, theme.CREAM, theme.RED, theme.CREAM, theme.RED)):
        x = 20 * n
        cloth += gradient(f"fold{n}", (x, 0), (x + 20, 0), *shades)
        cloth += f'<rect x="{x}" width="21" height="1" fill="url(#fold{n})" stroke="none"/>'
        scallop = f"M{x} -5 V30 a10 11 0 0 0 20 0 V-5"
        valance += (
            f'<path d="{scallop}" transform="translate(0 6)" fill="{theme.INK}" stroke="none" opacity=".3"/>'
        )
        valance += f'<path d="{scallop}" fill="{trim}" stroke="{theme.GOLD}" stroke-width="2"/>'
    for x in (0, 96):
        cloth += gradient(f"trim{x}", (x, 0), (x + 4, 0), "#b8651a", "#fff0a8", theme.GOLD, "#b8651a")
        cloth += f'<rect x="{x}" width="4" height="1" fill="url(#trim{x})" stroke="none"/>'
    # The folds are the same all the way down, so one row is drawn and stretched.
    band = pygame.transform.scale(render(cloth, width, 1, (0, 0, 100, 1)), (width, height))
    band.blit(render(valance, width, round(width * 0.5), (0, 0, 100, 50)))
    hem = (
        f'<rect x="-5" y="1" width="110" height="7" fill="{theme.GOLD}" stroke="#b8651a" stroke-width="1.5"/>'
    )
    band.blit(render(hem, width, round(width * 0.1), (0, 0, 100, 10)), (0, height - width * 0.18))
    return band


FAIR = Scenery(backdrop=backdrop, dim_backdrop=dim_backdrop, curtain=curtain)
