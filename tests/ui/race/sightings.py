"""Reads a page of the race as a player would: where each pig and flag is, and how much of it can be seen."""

from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

import pygame

from pig.ui.fair import sprites
from pig.ui.race.art import markers

OPAQUE = 200
# In shares of a pig's square. These hold for a pig that stands or sits.
CHEEKS = (0.45, 0.66)  # from top to bottom
EYES = (0.42, 0.44, 0.36, 0.14)


class Cast(NamedTuple):
    """The pictures that have been drawn of each look's pig and flag."""

    pigs: dict
    flags: dict


@contextmanager
def watching():
    """Note whose each picture of a pig or a flag is."""
    cast = Cast(pigs={}, flags={})
    draw_pig = sprites.pig
    draw_flag = markers.flag

    def pig(page, seat, *args, **options):
        draw_pig(page, seat, *args, **options)
        cast.pigs[page.sprites[-1].surface] = seat.look

    def flag(look, *args):
        picture = draw_flag(look, *args)
        cast.flags[picture] = look
        return picture

    with patch.object(sprites, "pig", pig), patch.object(markers, "flag", flag):
        yield cast


def found(page, pictures):
    """Return the sprite that each look has on the page, among these pictures."""
    return {pictures[sprite.surface]: sprite for sprite in page.sprites if sprite.surface in pictures}


def ruler(page):
    """Return a function from a score to its x in pixels, as the numbered posts along the rail give it."""
    rows = {}
    for text in page.texts:
        if text.line.isdecimal():
            rows.setdefault(round(text.box.centre[1]), []).append((int(text.line), text.box.centre[0]))
    (posts,) = (row for row in rows.values() if is_a_rail(row))
    (_zero, start), *_, (last, end) = posts

    def x_of(points):
        return (start + (end - start) * points / last) * page.scale

    assert all(abs(x * page.scale - x_of(points)) <= 1.5 for points, x in posts)
    return x_of


def is_a_rail(row):
    """Whether a row of figures counts up from 0 in even steps. A long one may end at any goal."""
    figures = [points for points, _x in row]
    even = figures[:-1] if len(figures) > 3 else figures
    return len(even) >= 3 and even[1] > 0 and even == [number * even[1] for number in range(len(even))]


def front_of_face(pig):
    """Return the x of the foremost pixel of a pig's face."""
    x, _y, size, _height = pig.area
    top, bottom = (round(size * share) for share in CHEEKS)
    return x + pig.surface.subsurface(0, top, size, bottom - top).get_bounding_rect(OPAQUE).right


def pole(flag):
    """Return the x of the foot of a flag's pole."""
    x, _y, width, height = flag.area
    return (
        x + flag.surface.subsurface(0, height * 3 // 4, width, height // 8).get_bounding_rect(OPAQUE).centerx
    )


def share_in_view(page, sprite, part=(0, 0, 1, 1)):
    """Return how much of part of a sprite is inside the window with nothing opaque in front of it."""
    x, y, width, height = sprite.area
    wanted = pygame.Rect(part[0] * width, part[1] * height, part[2] * width, part[3] * height)
    ink = pygame.mask.from_surface(sprite.surface.subsurface(wanted), OPAQUE)
    place = wanted.move(x, y)
    whole = ink.count()
    ink = ink.overlap_mask(pygame.Mask(page.size, fill=True), (-place.x, -place.y))
    for other in page.sprites[page.sprites.index(sprite) + 1 :]:
        if shared := place.clip(other.area):
            piece = other.surface.subsurface(shared.move(-other.area[0], -other.area[1]))
            ink.erase(pygame.mask.from_surface(piece, OPAQUE), (shared.x - place.x, shared.y - place.y))
    return ink.count() / whole


def untruths(page, cast, seats, *, places, scores):
    """Yield each way in which a page hides a pig or a flag, or puts it anywhere but at its points."""
    x_of = ruler(page)
    pigs = found(page, cast.pigs)
    flags = found(page, cast.flags)
    for number, seat in enumerate(seats):
        pig = pigs[seat.look]
        flag = flags[seat.look]
        if abs(off := front_of_face(pig) - x_of(places[number])) > 0.06 * pig.area[2] + 1:
            yield f"pig {number} is {off:.0f} px from {places[number]}"
        if abs(off := pole(flag) - x_of(scores[number])) > 2:
            yield f"flag {number} is {off:.0f} px from {scores[number]}"
        for what, share, least in (
            ("eyes of pig", share_in_view(page, pig, EYES), 0.9),
            ("pig", share_in_view(page, pig), 0.6),
            ("flag", share_in_view(page, flag), 0.9),
        ):
            if share < least:
                yield f"{what} {number}: only {share:.0%} in view"
