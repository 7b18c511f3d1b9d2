"""The plain look, measured on every screen of the walks against the same screen as it usually looks."""

from collections import Counter
from functools import partial
from statistics import mean

import pygame
import pytest

from pig.ui.fair.art.backdrop import FAIR
from pig.ui.framework.drawing import plain
from pig.ui.framework.drawing.compositor import Compositor
from tests.pseudo import pseudo_language
from tests.ui.test_layout import TIGHTEST, composed_at, contrast_faults, layout_faults
from tests.walks import WALKS, menus, races

STRONGEST_CONTRAST = 7  # WCAG's enhanced level
LEAST_GROWTH = 1.1  # of the mean height of a walk's words; those that already fill their boxes cannot grow
FLAT_COLOURS = 6
LEAST_FLAT_SHARE = 0.5  # of the window
QUICK_WALKS = (menus.menus, races.duel)


@pytest.fixture
def launch(launch_full_size):
    return launch_full_size


def flat_share(page):
    """Return how much of the window is in its few commonest colours. Scenery is shaded, so it has many."""
    window = pygame.Surface(page.size)
    Compositor(page.size, FAIR).paint(window, page)
    samples = pygame.surfarray.array2d(window)[::4, ::4].ravel().tolist()
    return sum(count for _colour, count in Counter(samples).most_common(FLAT_COLOURS)) / len(samples)


def heights(page):
    """Leave out a name that is too wide to be written whole, which cannot be any larger."""
    return [text.px for text in page.texts if not text.is_cut]


def plain_faults(name, page, *, usual):
    size = page.size
    usual_faults = set(layout_faults(usual, size))  # which test_layout.py reports
    yield from (fault for fault in layout_faults(page, size) if fault not in usual_faults)
    if (share := flat_share(page)) < LEAST_FLAT_SHARE:
        yield f"only {share:.0%} of the window is flat"
    if name != "play-bank":  # where coins fly past
        yield from contrast_faults(page, size, least=STRONGEST_CONTRAST)


def check_walk(launch, walk, sizes):
    faults = []
    usual_heights = []
    plain_heights = []
    for name, game in walk(partial(launch, "--seed", "1", size=TIGHTEST[0], fps=5, glances=True)):
        for size in sizes:
            usual = composed_at(game, size)
            page = composed_at(game, size, is_plain=True)
            usual_heights += heights(usual)
            plain_heights += heights(page)
            faults += [f"{name} at {size}: {fault}" for fault in plain_faults(name, page, usual=usual)]
    assert not faults, "\n".join(faults)
    assert mean(plain_heights) >= LEAST_GROWTH * mean(usual_heights)


@pytest.mark.parametrize("walk", QUICK_WALKS, ids=lambda walk: walk.__name__)
def test_the_menus_and_the_race_are_quiet_large_and_strong(launch, walk):
    check_walk(launch, walk, TIGHTEST[:1])


@pytest.mark.sweep
@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
def test_every_screen_is_quiet_large_and_strong(launch, walk):
    check_walk(launch, walk, TIGHTEST)


@pytest.mark.sweep
@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
def test_longer_words_still_fit(launch, walk):
    faults = []
    with pseudo_language():
        for name, game in walk(partial(launch, "--seed", "1", fps=5, glances=True)):
            for size in TIGHTEST:
                usual = set(layout_faults(composed_at(game, size), size))
                found = set(layout_faults(composed_at(game, size, is_plain=True), size))
                faults += [f"{name} at {size}: {fault}" for fault in found - usual]
    assert not faults, "\n".join(faults)


def test_the_switch_changes_the_window_at_once_even_in_a_paused_race_and_is_kept(launch):
    game = launch("--players", "Ann,Bo", size=TIGHTEST[0], fps=5)
    game.until_ready()
    assert flat_share(game.page) < LEAST_FLAT_SHARE
    game.key("escape")
    game.click("settings", "tab screen", "plain_look")
    assert game.picture().get_at((1, 1)) == pygame.Color(plain.BACKGROUND)
    game.click("back", "resume")
    game.wait(1)
    assert game.scene == "play"
    assert flat_share(game.page) >= LEAST_FLAT_SHARE
    assert launch(again=True).page.is_plain


def test_the_flag_holds_for_one_run(launch):
    assert launch("--plain-look").page.is_plain
    assert not launch(again=True).page.is_plain
