"""Checks of what `.ci/package` has left in dist/. They borrow the desktop of the other real-window checks."""

import sys
from pathlib import Path

import pytest

CI = Path(__file__).parents[2]
sys.path += [str(CI / "desktops"), str(CI / "downloads")]


@pytest.fixture
def screen(tmp_path):
    from screen import Screen

    with Screen() as screen:
        screen.open(tmp_path)
        screen.environment |= {"SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy"}
        yield screen
