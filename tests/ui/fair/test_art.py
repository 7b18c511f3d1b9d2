"""The art is whole, distinct and readable at every size."""

import math
from itertools import combinations, product

import pygame
import pytest

from pig.match.prizes import PRIZES, Hat, Outfit
from pig.match.setup import RIVAL_LOOKS
from pig.shipped import ASSETS
from pig.strategy.levels import Level
from pig.timeline.cues import Mood
from pig.ui.fair import colours
from pig.ui.fair.art import props
from pig.ui.fair.art.backdrop import backdrop
from pig.ui.fair.art.curtain import curtain
from pig.ui.fair.art.lights import bulb
from pig.ui.fair.pigs.pig_figure import STRIDES
from pig.ui.fair.pigs.pigs import pig, portrait
from pig.ui.framework import theme
from pig.ui.framework.drawing import cache
from pig.ui.framework.drawing.budget import OutOfTimeError, TimeBudget
from pig.ui.framework.drawing.svg import picture
from pig.ui.race.art.coin import COIN_PHASES, spinning_coin

ART = ASSETS / "art"
FILES = sorted(path.relative_to(ART).with_suffix("").as_posix() for path in ART.rglob("*.svg"))
LOOKS = range(len(colours.SEATS))
READABLE = 4.5  # the least contrast for small text
LEVELS = (None, *Level)
WINDOWS = ((800, 480), (1024, 768), (1680, 720), (1080, 1920))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def all_differ(surfaces):
    drawn = [pixels(surface) for surface in surfaces]
    return len(set(drawn)) == len(drawn)


def is_clipped(surface):
    """Whether anything solid touches the picture's edge."""
    return not surface.get_rect().inflate(-2, -2).contains(surface.get_bounding_rect(200))


def luminance(colour):
    """Return a colour's relative luminance, as the accessibility guidelines (WCAG) define it."""
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour).normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def worst_contrast(text, surface, zone):
    """Return the lowest contrast that words of this colour would have in an opaque part of a picture."""
    zone = pygame.Rect(zone)
    spots = product(range(zone.left, zone.right, 5), range(zone.top, zone.bottom, 5))
    behind = {tuple(surface.get_at(spot)) for spot in spots}
    assert all(colour[3] == 255 for colour in behind)
    pairs = (sorted((luminance(text), luminance(colour))) for colour in behind)
    return min((light + 0.05) / (dark + 0.05) for dark, light in pairs)


def test_every_file_draws_something_inside_the_size_asked_for():
    assert FILES
    for name in FILES:
        drawn = picture(name, 97, 61)
        assert drawn.width <= 97 and drawn.height <= 61, name
        assert drawn.width == 97 or drawn.height == 61, name
        assert drawn.get_bounding_rect().width > 0, name


def test_icons_take_the_tint():
    assert picture("icons/plus", 24, 24).get_at((12, 12)) == pygame.Color(theme.CREAM)
    assert picture("icons/plus", 24, 24, tint=theme.INK).get_at((12, 12)) == pygame.Color(theme.INK)


@pytest.mark.parametrize("hat", [prize.hat for prize in PRIZES if prize.hat])
def test_no_prize_is_clipped(hat):
    outfit = Outfit(hat, has_wings=True)
    for mood, stride in [(mood, None) for mood in Mood] + [(Mood.KEEN, stride) for stride in range(STRIDES)]:
        assert not is_clipped(pig(0, None, mood, 100, stride=stride, outfit=outfit)), (mood, stride)
    assert not is_clipped(portrait(0, None, Mood.CALM, 100, outfit=outfit))


def test_every_hat_and_the_wings_show():
    outfits = [Outfit(hat, has_wings) for hat in Hat for has_wings in (False, True)]
    assert all_differ(portrait(0, None, Mood.CALM, 40, outfit=outfit) for outfit in outfits)
    assert all_differ(pig(0, None, Mood.CHEERING, 64, outfit=outfit) for outfit in outfits)


@pytest.mark.parametrize("look", LOOKS)
def test_no_pig_is_clipped(look):
    poses = [(mood, None) for mood in Mood] + [(Mood.SCARED, stride) for stride in range(STRIDES)]
    for level, (mood, stride) in product(LEVELS, poses):
        assert not is_clipped(pig(look, level, mood, 100, stride=stride)), (level, mood, stride)


@pytest.mark.parametrize("look", LOOKS)
def test_no_portrait_is_clipped(look):
    for level, mood in product((None, Level.EASY), Mood):
        assert not is_clipped(portrait(look, level, mood, 100)), (level, mood)


def test_pigs_rest_on_the_bottom_edge():
    for level, mood in product(LEVELS, Mood):
        assert pig(0, level, mood, 100).get_bounding_rect(200).bottom >= 96, (level, mood)


def test_looks_differ_in_silhouette_when_small():
    levels = {look: level for level, look in RIVAL_LOOKS.items()}
    masks = [pygame.mask.from_surface(pig(look, levels.get(look), Mood.CALM, 36)) for look in LOOKS]
    for one, other in combinations(masks, 2):
        in_only_one = one.count() + other.count() - 2 * one.overlap_area(other, (0, 0))
        assert in_only_one >= 20


def test_moods_levels_and_strides_differ():
    for level in LEVELS:
        assert all_differ(pig(0, level, mood, 64) for mood in Mood)
    assert all_differ(pig(0, level, Mood.CALM, 64) for level in LEVELS)
    assert all_differ(portrait(0, level, Mood.CALM, 64) for level in LEVELS)
    assert all_differ(pig(0, None, Mood.CALM, 64, stride=stride) for stride in (None, *range(STRIDES)))


@pytest.mark.parametrize(("width", "height"), WINDOWS)
def test_backdrop_fills_the_window_and_is_dark_behind_text(width, height):
    scene = backdrop(width, height)
    assert scene.size == (width, height)
    assert pygame.mask.from_threshold(scene, "black", (1, 1, 1, 255)).count() == 0
    assert worst_contrast(theme.CREAM, scene, (0, 0, width, height * 0.12)) >= READABLE
    assert worst_contrast(theme.CREAM, scene, (0, height * 0.76, width, height * 0.24)) >= READABLE


@pytest.mark.parametrize("colour", [theme.GOLD, theme.CORAL, theme.CREAM, theme.GREEN])
def test_ink_reads_on_a_ribbon(colour):
    assert worst_contrast(theme.INK, props.ribbon(600, 100, colour), (80, 8, 440, 68)) >= READABLE


@pytest.mark.parametrize("level", Level)
def test_no_rival_is_near_the_colour_of_the_first_players_pig(level):
    pink = pygame.Color(colours.SEATS[0])
    rival = pygame.Color(colours.SEATS[RIVAL_LOOKS[level]])
    hues_apart = abs(pink.hsva[0] - rival.hsva[0])
    assert min(hues_apart, 360 - hues_apart) >= 45


@pytest.mark.parametrize("place", [1, 2, 3, 8])
def test_cream_reads_on_a_podium(place):
    assert (
        worst_contrast(theme.CREAM, props.drum(300, 100, place=place, band=9), (20, 30, 260, 50)) >= READABLE
    )


def test_every_coin_adds_to_the_pile():
    piles = [props.coin_pile(count, 120, 100) for count in range(41)]
    assert all_differ(piles)
    assert piles[-1].get_bounding_rect().top > 0


def test_tumbling_things_change_with_every_phase():
    assert all_differ(spinning_coin(32, phase) for phase in range(COIN_PHASES))
    assert all_differ(props.confetti(theme.GOLD, 32, phase) for phase in range(props.CONFETTI_PHASES))
    assert all_differ(bulb(theme.GOLD, 32, is_lit=lit) for lit in (True, False))


@pytest.mark.parametrize("size", [(1, 1), (7, 43), (333, 101)])
def test_props_come_at_exactly_the_size_asked_for(size):
    drawn = (
        props.coin_pile(12, *size),
        props.ribbon(*size, theme.GOLD),
        props.drum(*size, place=1, band=9),
        curtain(*size),
        backdrop(*size),
    )
    assert [surface.size for surface in drawn] == [size] * len(drawn)


def test_a_large_pig_is_drawn_a_band_at_a_time_and_shows_no_joins():
    cache.start_afresh((800, 480))
    with TimeBudget(-math.inf), pytest.raises(OutOfTimeError):
        pig(0, None, Mood.CALM, 451)
    with TimeBudget(math.inf):
        banded = pig(0, None, Mood.CALM, 451)
    cache.start_afresh((800, 480))
    whole = pig(0, None, Mood.CALM, 451)
    assert whole is not banded
    on_white = [pygame.Surface((451, 451)) for _ in range(2)]
    for window, drawn in zip(on_white, (banded, whole), strict=True):
        window.fill("white")
        window.blit(drawn)
    alike = pygame.mask.from_threshold(on_white[0], "black", (24, 24, 24, 255), on_white[1])
    assert 451 * 451 - alike.count() < 100
