"""The real program in a real window, worked from outside by xdotool."""

import json
import time

import pytest

from tests.ui.framework.platform.desktop import Desktop, eventually
from tests.ui.programs import require


@pytest.fixture
def desktop(tmp_path):
    require("Xvfb", "openbox", "xdotool", "wmctrl")
    with Desktop() as desktop:
        desktop.open(tmp_path)
        yield desktop


def test_a_whole_game_by_key_and_mouse(desktop, launch):
    flags = "--players", "Ann,gentle", "--goal", "20", "--dice", "4,5,2,2,1,6,6", "--pace", "fast"
    twin = launch(*flags, size=(900, 600))  # only to learn where the buttons are

    def click(id):
        desktop.xdotool("mousemove", "--window", desktop.window, *twin.where(id), "click", 1)

    desktop.launch(*flags, "--size", "800x480")
    desktop.expect("ready")
    desktop.xdotool("key", "r", "F11")
    eventually(lambda: desktop.size == (1024, 768), "full screen")
    desktop.expect("ready", turn_total=4)
    desktop.xdotool("key", "F11")
    eventually(lambda: desktop.size == (800, 480), "the window to come back")
    desktop.xdotool("key", "space", "windowsize", desktop.window, 900, 600)
    eventually(lambda: desktop.size == (900, 600), "the new size")
    desktop.expect("ready", turn_total=9)
    click("bank")
    desktop.expect("bank", scores=[9, 0])

    desktop.xdotool("windowminimize", "--sync", desktop.window)
    time.sleep(0.5)
    seen = desktop.log()
    time.sleep(1.5)
    assert desktop.log() == seen
    desktop.activate()

    desktop.expect("ready", seat=0, scores=[9, 0])
    click("roll")
    desktop.expect("ready", turn_total=6)
    desktop.xdotool("key", "r")
    desktop.expect("end", winners=[0], scores=[21, 0])
    desktop.expect("scene", name="result")
    desktop.xdotool("key", "alt+F4")
    assert desktop.exit() == (0, b"")


@pytest.mark.parametrize("way_out", ["chord", "SIGTERM"])
def test_a_kiosk_fills_the_screen_and_only_the_operator_can_leave(desktop, way_out):
    desktop.launch("--kiosk")
    desktop.xdotool("key", "x")
    desktop.expect("scene", name="invite")
    desktop.xdotool("key", "alt+F4", "F11", "super+d", "Escape")
    desktop.expect("scene", name="attract")
    assert desktop.size == (1024, 768)
    if way_out == "chord":
        desktop.xdotool("key", "ctrl+shift+q")
    else:
        desktop.game.terminate()
    assert desktop.exit() == (0, b"")


def saved(desktop):
    path = desktop.folder / "saves" / "settings.json"
    return json.loads(path.read_text()) if path.exists() else {}


def test_the_window_comes_back_as_it_was_left(desktop):
    desktop.launch()
    desktop.xdotool("windowsize", desktop.window, 700, 500, "windowmove", desktop.window, 40, 70)
    eventually(lambda: saved(desktop).get("window", {}).get("x") == 41, "the place to be saved")
    left_at = desktop.place
    for _ in range(2):
        desktop.xdotool("key", "alt+F4")
        assert desktop.exit() == (0, b"")
        desktop.launch()
        assert desktop.place == left_at


def test_f11_follows_a_window_manager_that_changes_full_screen(desktop):
    desktop.launch("--size", "800x480")
    place = desktop.place
    desktop.wmctrl("add,fullscreen")
    eventually(lambda: saved(desktop).get("fullscreen"), "the setting to follow")
    desktop.xdotool("key", "F11")
    eventually(lambda: desktop.place == place, "the window to come back")
    desktop.xdotool("key", "F11")
    eventually(lambda: desktop.size == (1024, 768) and saved(desktop)["fullscreen"], "full screen")
    desktop.wmctrl("remove,fullscreen")
    eventually(lambda: not saved(desktop)["fullscreen"], "the setting to follow")
    desktop.xdotool("key", "F11")
    eventually(lambda: desktop.size == (1024, 768), "full screen again")


def test_a_kiosk_goes_back_to_full_screen(desktop):
    desktop.launch("--kiosk")
    desktop.wmctrl("remove,fullscreen")
    eventually(lambda: desktop.size != (1024, 768), "the window manager")
    eventually(lambda: desktop.size == (1024, 768), "full screen again")


def test_a_maximised_window_comes_back_from_full_screen_maximised(desktop):
    desktop.launch("--size", "800x480")
    place = desktop.place
    desktop.wmctrl("add,maximized_vert,maximized_horz")
    eventually(lambda: desktop.size[0] == 1024, "the window manager")
    maximised = desktop.place
    desktop.xdotool("key", "F11")
    eventually(lambda: desktop.size == (1024, 768), "full screen")
    desktop.xdotool("key", "F11")
    eventually(lambda: desktop.place == maximised, "the window to come back maximised")
    desktop.wmctrl("remove,maximized_vert,maximized_horz")
    eventually(lambda: desktop.place == place, "the window to come back to its first place")
