"""A Mac's keys and green button, acted out on this system."""

from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from pig.ui.framework.input.captions import caption
from pig.ui.framework.platform import sdl
from pig.ui.framework.platform.placement import is_mac_full_screen

CMD = pygame.KMOD_LGUI
CTRL_CMD = pygame.KMOD_LCTRL | pygame.KMOD_LGUI


@pytest.fixture(params=["darwin", "win32"])
def is_mac(request, monkeypatch):
    monkeypatch.setattr("pig.ui.framework.input.keyboard.sys", SimpleNamespace(platform=request.param))
    return request.param == "darwin"


def test_the_macs_shortcuts_work_only_there(launch, is_mac):
    game = launch()
    game.key("i", mod=CMD)
    assert game.scene == ("help" if is_mac else "menu")
    game.key("f", mod=CTRL_CMD)
    assert game.settings.fullscreen is is_mac
    game.key("f", mod=CTRL_CMD)
    assert not game.settings.fullscreen


def test_each_system_is_told_its_own_keys(launch, is_mac):
    game = launch(size=(800, 480))
    game.click("help", "tab keys")
    shown = {text.line for text in game.page.texts} & {"F1", "F11", "Cmd+I", "Ctrl+Cmd+F"}
    assert shown == ({"Cmd+I", "Ctrl+Cmd+F"} if is_mac else {"F1", "F11"})
    game.click("back", "settings", "tab screen")
    game.front.focus = "fullscreen"
    game.step()
    assert f"{'Ctrl+Cmd+F' if is_mac else 'F11'} does this at any time." in game.words
    assert caption("key:left alt").word == ("Option" if is_mac else "Alt")


@pytest.mark.parametrize(
    ("size", "is_full"),
    [
        ((1512, 982), True),
        ((1512, 945), True),
        ((1512, 917), False),
        ((1512, 954), False),
        ((756, 982), False),
    ],
    ids=["whole", "below the camera", "zoomed", "zoomed with no menu bar", "half"],
)
def test_full_screen_is_told_by_its_size(size, is_full):
    monitor = sdl.Monitor(whole=Rect(0, 0, 1512, 982), usable=Rect(0, 37, 1512, 945))
    assert is_mac_full_screen(size, monitor) is is_full


def test_the_setting_follows_the_green_button(launch, monkeypatch):
    game = launch()
    monitor = game.window.desktops[0]
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    game.window.resize(monitor)
    game.wait(0.6)
    assert game.settings.fullscreen
    game.key("f11")
    assert not game.settings.fullscreen
