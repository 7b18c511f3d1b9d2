"""The two shortcuts of speech, which step aside for a button that the player has made Roll or Bank."""

from typing import NamedTuple

from pig.storage.settings import Settings
from pig.ui.framework.input import keyboard
from pig.ui.framework.input.bindings import mapped_to


class Shortcut(NamedTuple):
    """The codes that a shortcut may have. Of each kind it has the first that is neither Roll nor Bank."""

    keys: tuple[str, str, str]
    pad_buttons: tuple[str, ...]
    on_a_mac: str


SWITCH = Shortcut(("key:f2", "key:f5", "key:f7"), ("pad:ls", "pad:lt"), on_a_mac=keyboard.MAC_SPEECH)
REPEAT = Shortcut(("key:f3", "key:f6", "key:f8"), ("pad:rs", "pad:rt"), on_a_mac=keyboard.MAC_REPEAT)


def key_for(shortcut: Shortcut, settings: Settings) -> str:
    """Return the code of the key that a player on this system should be told of."""
    return shortcut.on_a_mac if keyboard.is_a_macs() else _first_free(shortcut.keys, settings)


def pad_button_for(shortcut: Shortcut, settings: Settings) -> str:
    """Return the code of the gamepad's button, or "" if Roll and Bank have taken both that it could be."""
    return _first_free(shortcut.pad_buttons, settings)


def codes_of(shortcut: Shortcut, settings: Settings) -> tuple[str, ...]:
    """Return every code that works this shortcut now."""
    return _first_free(shortcut.keys, settings), pad_button_for(shortcut, settings), shortcut.on_a_mac


def _first_free(codes: tuple[str, ...], settings: Settings) -> str:
    return next((code for code in codes if mapped_to(settings, code) is None), "")
