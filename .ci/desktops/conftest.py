"""Checks of the real program on other systems. Most of them watch its window on a virtual desktop."""

import pytest
from screen import Screen


@pytest.fixture
def screen(tmp_path):
    with Screen() as screen:
        screen.open(tmp_path)
        yield screen
