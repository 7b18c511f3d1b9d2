"""Key events as presses, on any layout.

An event has a keycode, which is what the layout prints on the key, and a scancode, which is the key's place.
"""

import sys

import pygame
from pygame import Event

from pig.ui.framework.input.press import KEYS, Press

# A Mac keeps its F keys for itself, so it has these instead.
MAC_HELP = "chord:cmd+i"
MAC_FULLSCREEN = "chord:ctrl+cmd+f"
MAC_SPEECH = "chord:cmd+t"
MAC_REPEAT = "chord:cmd+r"
_WITH_COMMAND = {"i": MAC_HELP, "t": MAC_SPEECH, "r": MAC_REPEAT}

_LAST_LATIN = 0x24F
_LAST_CYRILLIC = 0x4FF
_SCANCODES = 512
_NOT_A_CHARACTER = 1 << 30  # SDL sets this bit in the keycodes of such keys as the arrows
_PUNCTUATION_ON_Q = (";", "/")  # Greek and Hebrew, which would otherwise have no way out of a kiosk
_MODIFIERS = {
    pygame.KMOD_LSHIFT: "key:left shift",
    pygame.KMOD_RSHIFT: "key:right shift",
    pygame.KMOD_LCTRL: "key:left ctrl",
    pygame.KMOD_RCTRL: "key:right ctrl",
    pygame.KMOD_LALT: "key:left alt",
    pygame.KMOD_RALT: "key:right alt",
    pygame.KMOD_LGUI: "key:left meta",
    pygame.KMOD_RGUI: "key:right meta",
    pygame.KMOD_NUM: "key:numlock",
}


def is_a_macs() -> bool:
    """Whether the keyboard is a Mac's, which has other names and other shortcuts."""
    return sys.platform == "darwin"


def help_key() -> str:
    """Return the code of the key that a player on this system should be told opens the help."""
    return MAC_HELP if is_a_macs() else "key:f1"


def fullscreen_key() -> str:
    """Return the code of the key that a player on this system should be told changes full screen."""
    return MAC_FULLSCREEN if is_a_macs() else "key:f11"


def key_press(event: Event) -> Press:
    """Return the press that a key going down makes."""
    modifiers = frozenset(code for bit, code in _MODIFIERS.items() if event.mod & bit)
    return Press(KEYS, _chord(event) or key_code(event), modifiers=modifiers, digit=_digit(event))


def key_code(event: Event) -> str:
    return f"key:{_name(event)}"


def read_layout() -> dict[int, str]:
    """Return the code that each key with a character on it would give, by scancode."""
    # This class looks a keycode up in a table by scancode, and here each entry is its own scancode.
    scancodes = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    keycodes = dict.fromkeys(range(pygame.KSCAN_A, pygame.KSCAN_Z + 1), 0)  # for a script that is not Latin
    keycodes |= {int(scancodes[key]): key for key in range(ord("!"), _LAST_CYRILLIC + 1) if scancodes[key]}
    events = (Event(pygame.KEYDOWN, key=key, scancode=scancode) for scancode, key in keycodes.items())
    return {event.scancode: key_code(event) for event in events}


def _name(event: Event) -> str:
    """Return what is printed on the key. On a Russian or Greek layout it is the Latin letter beside that."""
    has_usable_name = 0 < event.key <= _LAST_LATIN or event.key & _NOT_A_CHARACTER
    if not has_usable_name and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        place_in_alphabet = event.scancode - pygame.KSCAN_A
        return chr(ord("a") + place_in_alphabet)
    name = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False)
    if name and name.isprintable():
        return name.lower()
    return f"#{event.scancode}"


def _chord(event: Event) -> str | None:
    """Return the code of the combination that this key completes, if it is one of the game's."""
    name = _name(event)
    ctrl = event.mod & pygame.KMOD_CTRL
    shift = event.mod & pygame.KMOD_SHIFT
    alt = event.mod & pygame.KMOD_ALT
    command = event.mod & pygame.KMOD_GUI
    is_q = name == "q" or (event.scancode == pygame.KSCAN_Q and name in _PUNCTUATION_ON_Q)
    if is_q and ctrl and shift:
        return "chord:exit"
    if name == "v" and (ctrl or command) and not alt:  # Windows reports AltGr as Ctrl+Alt
        return "chord:paste"
    if name in ("return", "enter") and alt:
        return "chord:fullscreen"
    if name == "f" and ctrl and command and is_a_macs():
        return MAC_FULLSCREEN
    if command and is_a_macs():
        return _WITH_COMMAND.get(name)
    return None


def _digit(event: Event) -> int | None:
    """Return a number key's digit. The top row goes by place, because a French one needs Shift for digits."""
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_9:
        return int(event.scancode) - pygame.KSCAN_1 + 1
    name = _name(event).strip("[]")  # the keypad's are in brackets
    return int(name) if len(name) == 1 and name.isdecimal() else None
