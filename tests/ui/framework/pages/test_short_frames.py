"""The page's three calls that keep a frame short: what they skip, and that they show the right thing."""

import math

import pygame
import pytest

from pig.ui.framework.drawing import cache
from pig.ui.framework.drawing.budget import TimeBudget
from pig.ui.framework.pages.page import Page, WidgetState
from pig.ui.framework.pages.reuse import Leftovers, Reuse
from pig.ui.framework.prewarmer import Prewarmer
from tests.pseudo import pseudo_language

SIZE = (800, 480)


class Scene:
    """Hands out pages as the presenter does, and draws squares on them."""

    def __init__(self):
        self._leftovers = Leftovers()
        self.laid_out = []  # the side of each square that was not reused
        self.square = cache.cached_briefly(lambda side: pygame.Surface((side, side)))

    def page(self, *, has_time=True, size=SIZE, **state):
        spare_time = TimeBudget(math.inf if has_time else -math.inf, insists=False)
        return Page(size, WidgetState(**state), reuse=Reuse(self._leftovers, spare_time=spare_time))

    def draw_square(self, page, side):
        self.laid_out.append(side)
        page.put(self.square(side), (0, 0))


@pytest.fixture
def scene():
    return Scene()


def sides(page):
    return [sprite.surface.width for sprite in page.sprites]


def test_a_part_is_laid_out_again_only_when_its_arguments_change(scene):
    for wanted in ([1, 2], [1, 2], [1, 3]):
        page = scene.page()
        for side in wanted:
            page.reuse_or_draw(scene.draw_square, side)
        assert sides(page) == wanted
    assert scene.laid_out == [1, 2, 3]


@pytest.mark.parametrize("change", [{"size": (480, 800)}, {"is_reduced": True}])
def test_a_part_is_laid_out_again_for_another_window_or_motion_setting(scene, change):
    scene.page().reuse_or_draw(scene.draw_square, 1)
    scene.page(**change).reuse_or_draw(scene.draw_square, 1)
    assert scene.laid_out == [1, 1]


def test_a_part_is_laid_out_again_in_another_language(scene):
    scene.page().reuse_or_draw(scene.draw_square, 1)
    with pseudo_language():
        scene.page().reuse_or_draw(scene.draw_square, 1)
    assert scene.laid_out == [1, 1]


@pytest.mark.parametrize(("is_animated", "times_laid_out"), [(False, 1), (True, 2)])
def test_only_an_animated_part_follows_the_time(scene, is_animated, times_laid_out):
    for time in (0.0, 0.5):
        scene.page(time=time).reuse_or_draw(scene.draw_square, 1, is_animated=is_animated)
    assert len(scene.laid_out) == times_laid_out


def test_with_no_time_a_changed_part_stays_as_it_was_until_its_patience_runs_out(scene):
    scene.page().reuse_or_draw(scene.draw_square, 1, patience=2)
    pages = [scene.page(has_time=False) for _ in range(3)]
    for page in pages:
        page.reuse_or_draw(scene.draw_square, 2, patience=2)
    assert [sides(page) for page in pages] == [[1], [1], [2]]
    assert [page.is_up_to_date for page in pages] == [False, False, True]


def test_a_part_that_held_a_last_picture_is_laid_out_again_until_it_is_right(scene):
    def draw_subject(page, side):
        page.put(page.picture_or_last("subject", lambda: scene.square(side), width=side), (0, 0))

    def shown(side, *, has_time):
        page = scene.page(has_time=has_time)
        page.reuse_or_draw(draw_subject, side)
        return page.sprites[0].surface

    scene.square(4).fill("red")
    shown(4, has_time=True)
    stretched = shown(8, has_time=False)
    assert stretched.size == (8, 8)
    assert stretched.get_at((0, 0)) == pygame.Color("red")
    assert shown(8, has_time=True) is scene.square(8)


def test_prewarming_is_done_once_and_drops_what_is_no_longer_expected(scene):
    prewarmer = Prewarmer()

    def frame(choices, *, has_spare_time=True):
        page = scene.page()
        page.prewarm(scene.draw_square, for_each=choices)
        assert not page.sprites
        prewarmer.follow(page.forecasts)
        if has_spare_time:
            prewarmer.work(scene.page, deadline=math.inf)

    frame([1, 2])
    frame([1, 2])
    frame([3], has_spare_time=False)
    frame([4])
    assert scene.laid_out == [1, 2, 4]
