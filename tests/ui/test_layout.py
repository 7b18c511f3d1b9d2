"""Every screen of the walks, at every supported shape of window, in English and in a longer language.

The quick tests try English in the smallest window. The sweeps try the rest, and the real languages in the two
windows that have least room.
"""

from contextlib import nullcontext
from functools import partial
from itertools import combinations
from unittest.mock import patch

import pygame
import pytest

from pig.i18n import languages
from pig.ui.fair.art.backdrop import FAIR
from pig.ui.framework import theme
from pig.ui.framework.drawing import cache
from pig.ui.framework.drawing.compositor import Compositor
from pig.ui.framework.drawing.plain import luminance
from pig.ui.framework.pages.page import Page, WidgetState
from tests.driver import SCENE_NAMES, system_language
from tests.pseudo import pseudo_language
from tests.ui.languages import needs_font
from tests.walks import WALKS, starting_line

TIGHTEST = ((800, 480), (480, 800))
SIZES = (*TIGHTEST, (1024, 768), (1920, 1080), (2560, 1080), (1080, 1920), (3840, 2160))
SLACK = 0.75  # units, for rounding to pixels
MAY_BE_CUT = ("WWW", "Bartho")  # names too wide for a column keep both of their ends


@pytest.fixture
def launch(launch_full_size):
    return launch_full_size


def overlap(first, second):
    across = min(first.right, second.right) - max(first.x, second.x)
    down = min(first.bottom, second.bottom) - max(first.y, second.y)
    return across > SLACK and down > SLACK


def is_inside(box, outer):
    return (
        box.x >= outer.x - SLACK
        and box.y >= outer.y - SLACK
        and box.right <= outer.right + SLACK
        and box.bottom <= outer.bottom + SLACK
    )


def layout_faults(page, size):
    smallest = 14 if min(size) < 1080 else 26
    for text in page.texts:
        if not is_inside(text.box, page.area):
            yield f"{text.line!r} leaves the window"
        if text.is_cut and not any(name in text.line for name in MAY_BE_CUT):
            yield f"{text.line!r} is cut short"
        if text.px < smallest:
            yield f"{text.line!r} is only {text.px} px"
        for control in page.controls:
            if overlap(text.box, control.box) and not is_inside(text.box, control.box):
                yield f"{text.line!r} crosses the edge of {control.id!r}"
    for control in page.controls:
        if not is_inside(control.box.inset(-4), page.area):
            yield f"{control.id!r} or its focus ring leaves the window"
        if min(control.box.w, control.box.h) * page.scale < 44:
            yield f"{control.id!r} is too small to hit"
    for first, second in combinations(page.texts, 2):
        if overlap(first.box, second.box):
            yield f"{first.line!r} overlaps {second.line!r}"
    for first, second in combinations(page.controls, 2):
        if overlap(first.box, second.box):
            yield f"{first.id!r} overlaps {second.id!r}"


def contrast(first, second):
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def contrast_faults(page, size, least=4.5):
    """Each line against what is really painted behind it, in patches about a letter wide."""
    lettering = {text.sprite for text in page.texts}
    page.sprites = [sprite for sprite in page.sprites if sprite not in lettering]
    behind = pygame.Surface(size)
    Compositor(size, FAIR).paint(behind, page)
    for text in page.texts:
        area = pygame.Rect([round(side * page.scale) for side in text.box]).inflate(0, -text.px // 4)
        patches = [
            pygame.Rect(x, area.y, text.px, area.h).clip(area) for x in range(area.x, area.right, text.px)
        ]
        colours = (
            [theme.INK] if text.is_outlined else [pygame.transform.average_color(behind, p) for p in patches]
        )
        worst = min(contrast(text.colour, colour) for colour in colours)
        if worst < least:
            yield f"{text.line!r} has a contrast of {worst:.1f}"


def composed_at(game, size, *, is_plain=False):
    """The front scene as it would be laid out in another window."""
    page = Page(size, WidgetState(focus=game.front.focus, is_reduced=True, is_plain=is_plain))
    game.front.compose(page)
    return page


@pytest.fixture(params=[nullcontext, pseudo_language], ids=["English", "pseudo"])
def language(request):
    with request.param():
        yield


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
def test_every_screen_fits_the_smallest_window(launch, walk):
    size = TIGHTEST[0]
    faults = []
    for name, game in walk(partial(launch, "--seed", "1", size=size, fps=5, glances=True)):
        page = composed_at(game, size)
        assert page.texts
        faults += [f"{name}: {fault}" for fault in layout_faults(page, size)]
        if name != "play-bank":  # where coins fly past
            faults += [f"{name}: {fault}" for fault in contrast_faults(page, size)]
    assert not faults, "\n".join(faults)


def test_a_crowded_line_ups_ticket_says_less_so_as_to_say_it_whole(launch):
    walk = starting_line.crowded_lines(partial(launch, fps=5, glances=True))
    game = next(game for name, game in walk if name == "line-ups-eight")
    assert "Ann and 7 others" in game.words
    assert "Bartholomew Hall leads with 195" in game.words


@pytest.fixture(scope="module")
def room_for_every_size():
    """Keep the art of all the sizes at once. With room for only one, each would push out the others."""
    screenful = 4 * sum(width * height for width, height in SIZES)  # in bytes
    with patch.object(cache, "_SMALLEST_SCREENFUL", screenful):
        cache.start_afresh(TIGHTEST[0])
        yield
    cache.start_afresh(TIGHTEST[0])


@pytest.mark.sweep
@pytest.mark.usefixtures("language", "room_for_every_size")
@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
def test_nothing_is_clipped_overlapping_small_or_faint(launch, walk):
    faults = []
    for name, game in walk(partial(launch, "--seed", "1", fps=10, glances=True)):
        for size in SIZES:
            page = composed_at(game, size)
            assert page.texts
            faults += [f"{name} at {size}: {fault}" for fault in layout_faults(page, size)]
        for size in () if name == "play-bank" else ((800, 480), (480, 854)):  # where coins fly past
            faults += [
                f"{name} at {size}: {fault}" for fault in contrast_faults(composed_at(game, size), size)
            ]
    assert not faults, "\n".join(faults)


@pytest.mark.sweep
@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
@pytest.mark.parametrize("code", languages.codes()[1:], ids="in_{}_".format)
def test_every_language_fits(launch, code, walk):
    needs_font(code)
    faults = {}
    with system_language(code):
        for name, game in walk(partial(launch, "--seed", "1", fps=5, glances=True)):
            assert game.services.languages.current.code == code
            for size in TIGHTEST:
                for fault in layout_faults(composed_at(game, size), size):
                    faults.setdefault(fault, f"{name} at {size}: {fault}")
    if faults:
        pytest.fail("\n".join(faults.values()), pytrace=False)


@pytest.mark.sweep
def test_the_walks_visit_every_scene(launch):
    quick = {"fps": 5, "size": (400, 240), "glances": True}
    seen = {
        game.scene
        for walk in WALKS
        for _, game in walk(lambda *flags, **more: launch(*flags, **quick | more))
    }
    assert seen == SCENE_NAMES
