"""What the picture cache keeps, what it lets go, and when it refuses to draw."""

import math
import weakref

import pygame
import pytest

from pig.ui.framework.drawing import cache
from pig.ui.framework.drawing.budget import OutOfTimeError, TimeBudget

WINDOW = (800, 480)
SIDE = 1000
ROOM_FOR = 2  # pictures of that side, in `cached_briefly`


@pytest.fixture
def drawn():
    """The name of each picture that had to be drawn."""
    return []


@pytest.fixture
def picture(drawn):
    @cache.cached_briefly
    def picture(name):
        drawn.append(name)
        return pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)

    cache.start_afresh(WINDOW)
    yield picture
    cache.start_afresh(WINDOW)


@pytest.fixture
def timed_picture(drawn, monkeypatch):
    """Pictures that take a second to draw, apart from "slow", which takes nine."""
    monkeypatch.setattr("time.perf_counter", lambda: sum(9 if name == "slow" else 1 for name in drawn))

    @cache.cached
    def picture(name):
        drawn.append(name)
        return pygame.Surface((5 * SIDE, SIDE))  # there is room for two

    cache.start_afresh(WINDOW)
    yield picture
    cache.start_afresh(WINDOW)


def test_a_full_cache_lets_go_of_only_enough_to_make_room(picture):
    pictures = [weakref.ref(picture(name)) for name in "abcdef"]
    is_kept = [each() is not None for each in pictures]
    assert is_kept == [False] * (6 - ROOM_FOR) + [True] * ROOM_FOR


def test_the_picture_that_has_gone_longest_unused_is_the_one_to_go(picture, drawn):
    for name in "abacab":
        picture(name)
    assert drawn == list("abcb")


def test_of_an_earlier_scenes_pictures_the_quickest_to_draw_again_goes_first(timed_picture, drawn):
    timed_picture("slow")
    timed_picture("quick")
    cache.change_scene()
    for name in ("new", "slow", "quick"):
        timed_picture(name)
    assert drawn == ["slow", "quick", "new", "quick"]


def test_a_picture_that_is_still_in_use_is_not_drawn_again_when_the_cache_is_full(picture):
    in_use = picture("in use")
    unused = weakref.ref(picture("unused"))
    for name in "abc":
        picture(name)
    assert unused() is None
    assert picture("in use") is in_use


def test_a_slow_picture_that_was_let_go_and_taken_back_is_still_known_to_be_slow(timed_picture, drawn):
    on_screen = timed_picture("slow")
    for name in ("a", "b", "slow"):
        timed_picture(name)
    del on_screen
    cache.change_scene()
    for name in ("new", "slow"):
        timed_picture(name)
    assert drawn == ["slow", "a", "b", "new"]


def test_a_budget_that_has_run_out_still_allows_one_picture_and_keeps_it(picture):
    with TimeBudget(-math.inf):
        first = picture("first")
        with pytest.raises(OutOfTimeError):
            picture("second")
        assert picture("first") is first
