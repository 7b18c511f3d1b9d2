"""Giving freed memory back to the system."""

import platform

import pytest

from pig.ui.framework.drawing import cache
from tests.memory import resident_megabytes

pytestmark = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc can be asked")


@pytest.mark.parametrize(("window", "is_given_back"), [((3840, 2160), True), ((1920, 1080), False)])
def test_the_gaps_between_pictures_go_back_to_the_system_only_for_a_large_window(window, is_given_back):
    pictures = [bytearray(b"x") * 50_000 for _ in range(2000)]
    pictures = pictures[::50]  # those that stay keep the heap from shrinking by itself
    before = resident_megabytes()
    cache.make_room(*window)
    assert (before - resident_megabytes() > 50) == is_given_back
