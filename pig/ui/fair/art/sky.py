"""What lies behind the crowd: the sky, the far hills or sea, and the turning wheel."""

import math

from pygame import Surface

from pig.ui.fair.art.paint import disc, flat, path, stroke, through, wash
from pig.ui.fair.art.stalls import Stall
from pig.ui.framework import theme
from pig.ui.framework.drawing.budget import wait_for_time
from pig.ui.framework.drawing.cache import cached
from pig.ui.framework.drawing.svg import fitted, mix, picture, render
from pig.ui.framework.easing import scatter
from pig.ui.framework.geometry import Point

SPOKES = 16
WHEEL_PHASES = 9  # pictures of the turn from one spoke to the next

_DISTANCE_HEIGHT = 60  # units
_SQUARE_UNITS_PER_STAR = 1500
_LAMP = "#ffe0a0"


@cached.in_parts
def skyline(stall: Stall, width: int, height: int, scale: float, horizon: float, tallest: float) -> Surface:
    """The sky, with the stall's landmarks standing on the horizon. The last two lengths are in units."""
    landmarks = [picture(mark.name, width, round(tallest * mark.height * scale)) for mark in stall.landmarks]
    wait_for_time()
    scene = _bare_sky(stall, width, height, scale)
    for mark, drawn in zip(stall.landmarks, landmarks, strict=True):
        foot = width * mark.across, (horizon - tallest * mark.rise) * scale
        scene.blit(drawn, drawn.get_rect(midbottom=foot))
    return scene


@cached
def sky(stall: Stall, width: int, height: int, scale: float) -> Surface:
    """Opaque, from the top of the window down to the fence. `scale` is pixels per unit."""
    return _bare_sky(stall, width, height, scale)


def _bare_sky(stall: Stall, width: int, height: int, scale: float) -> Surface:
    scene = wash(width, height, *stall.sky, stall.sky[-1])
    stars = [fitted("sparkle", round(size * scale), round(size * scale)) for size in (3, 3, 4, 4, 8)]
    for number in range(round(width * height / scale**2 / _SQUARE_UNITS_PER_STAR)):
        star, depth = stars[number % len(stars)], scatter(number, 2)
        star.set_alpha(round(240 - 170 * depth))
        scene.blit(star, (scatter(number, 1) * width, 0.62 * depth * height))
    across = width / scale
    markup = _sea(stall, across) if stall.has_sea else _hills(stall, across)
    distance = render(markup, width, round(_DISTANCE_HEIGHT * scale), (0, 0, across, _DISTANCE_HEIGHT))
    scene.blit(distance, (0, height - distance.height))
    return scene


def _hills(stall: Stall, across: float) -> str:
    crest = [(x, 18 + 8 * math.sin(x / 70 + 1) + 4 * math.sin(x / 31)) for x in range(0, int(across) + 9, 8)]
    return path(through((0, _DISTANCE_HEIGHT), *crest, (across, _DISTANCE_HEIGHT)), flat(stall.distance))


def _sea(stall: Stall, across: float) -> str:
    glints = " ".join(
        f"M{scatter(number, 3) * across:.0f} {3 + scatter(number, 4) * 26:.0f} h{6 + number % 4 * 5}"
        for number in range(round(across / 12))
    )
    water = path(f"M0 0 H{across} V{_DISTANCE_HEIGHT} H0Z", flat(stall.distance))
    return water + path(glints, stroke(stall.sky[-1], 1.2, opacity=0.6))


def on_wheel(spoke: float, radius: float) -> Point:
    """A point on a spoke, from the hub. A fraction is part of the way round to the next spoke."""
    angle = math.tau * spoke / SPOKES
    return radius * math.cos(angle), radius * math.sin(angle)


def _steel(stall: Stall) -> str:
    return mix(stall.sky[-1], "#c8a8f0", 0.55)


@cached
def wheel(stall: Stall, size: int, phase: int) -> Surface:
    """The rim, spokes and lamps, without the cars."""
    spokes = [number + phase / WHEEL_PHASES for number in range(SPOKES)]
    markup = path(
        " ".join(through((0, 0), on_wheel(n, 96)) for n in spokes), stroke(_steel(stall), 1.6, opacity=0.7)
    )
    markup += disc((0, 0), 96, stroke(_steel(stall), 3.6)) + disc(
        (0, 0), 60, stroke(_steel(stall), 2, opacity=0.8)
    )
    markup += "".join(disc(on_wheel(n, radius), 2.8, flat(_LAMP)) for n in spokes for radius in (60, 96))
    return render(markup, size, size, (-100, -100, 200, 200))


@cached
def wheel_stand(stall: Stall, size: int) -> Surface:
    """The legs and the hub, which is in the middle of the top fifth."""
    legs = path("M-46 130 L0 0 L46 130 M-26 74 H26", stroke(mix(stall.sky[1], theme.INK, 0.3), 7))
    hub = disc((0, 0), 12, f'fill="{stall.stripes[0]}"') + disc((0, 0), 5, flat(_LAMP))
    return render(legs + hub, size * 2 // 3, size, (-50, -15, 100, 150), outline=2)


@cached
def wheel_car(colour: str, size: int) -> Surface:
    """It hangs from the middle of its top edge."""
    markup = (
        path("M-7 6 H7 V14 H-7Z", flat(_LAMP))
        + path("M-10 7 Q0 -5 10 7Z M-10 13 H10 Q10 21 0 21 Q-10 21 -10 13Z", f'fill="{colour}"')
        + path("M0 7 V13", "")
    )
    return render(markup, size, size, (-11, 0, 22, 22), outline=1.2)
