"""The game on Python for Windows, under Wine, in a real window."""

import pytest
from PIL import ImageChops
from screen import HEIGHT, PATIENCE, SOURCE, SOURCE_ON_WINE, WIDTH, WINE, Game, stop
from whole_game import FLAGS, assert_saved, play_to_the_result

STILL_BOARD = "--players", "Ann,Bo", "--motion", "reduced", "--mute"
NO_GRAPHICS_CARD = {"SDL_FRAMEBUFFER_ACCELERATION": "0"}
NO_SOUND = {"SDL_AUDIODRIVER": "dummy"}

at_each_scale = pytest.mark.parametrize("percent", [100, 150, 175])


@pytest.fixture
def on_wine(screen):
    """Starts the game under Wine, with the display scaled to a percentage."""

    def set_scale(percent):
        dots_per_inch = 96 * percent // 100
        value = "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots_per_inch, "/f"
        screen.run(*WINE, "--tool", "reg", "add", r"HKCU\Control Panel\Desktop", *value)
        screen.run(*WINE, "--wait")  # Wine reads it only as it starts

    def start(percent, *flags, variables=None):
        set_scale(percent)
        screen.callback(screen.run, *WINE, "--wait")  # after the game, and before the display goes
        return Game(screen, SOURCE_ON_WINE, *flags, variables=NO_GRAPHICS_CARD | (variables or {}))

    return start


def test_a_whole_game(screen, on_wine):
    game = on_wine(100, *FLAGS)
    play_to_the_result(screen, game)
    screen.key("alt+F4")
    assert game.process.wait(PATIENCE) == 0
    assert [line for line in game.process.stderr if not line.startswith(b"ALSA")] == []  # those are Wine's
    assert_saved(game)


@at_each_scale
def test_scaling_leaves_the_whole_window_on_the_desktop(screen, on_wine, percent):
    on_wine(percent, *STILL_BOARD, variables=NO_SOUND).expect("ready")
    left, top, right, bottom = screen.outside()
    # Wine drops the title bar of a window that covers the desktop, where Windows would put it off screen.
    assert top < screen.inside()[1], "there is no title bar"
    assert 0 <= left < right <= WIDTH
    assert 0 <= top < bottom <= HEIGHT


def share_that_differs(first, second):
    counts = ImageChops.difference(first, second).convert("L").histogram()
    return 1 - counts[0] / sum(counts)


@at_each_scale
def test_scaling_draws_every_pixel(screen, on_wine, percent):
    """A scaled window looks like an unscaled one of as many pixels, and not like a small one enlarged."""
    width = 800 * percent // 100
    height = 480 * percent // 100
    flags = *STILL_BOARD, "--size", f"{width}x{height}"
    unscaled = Game(screen, SOURCE, *flags, name="unscaled", variables=NO_GRAPHICS_CARD | NO_SOUND)
    unscaled.expect("ready")
    expected = screen.still_picture()
    stop(unscaled.process)

    on_wine(percent, *STILL_BOARD, "--size", "800x480", variables=NO_SOUND).expect("ready")
    picture = screen.still_picture()
    assert picture.size == (width, height)
    # The two systems' lettering differs in about 1% of pixels. Enlarging would change a third of them.
    assert share_that_differs(picture, expected) < 0.05
