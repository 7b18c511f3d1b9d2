"""Key events as presses, on any layout."""

import pygame
from pygame import Event

from pig.ui.framework.input.press import KEYS, Press

_LAST_LATIN = 0x24F
_NOT_A_CHARACTER = 1 << 30
_PUNCTUATION_ON_Q = (";", "/")  # Greek and Hebrew, which would otherwise have no way out of a kiosk
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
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


def key_code(event: Event) -> str:
    """The letter printed on the key; on a Russian or Greek layout, the Latin letter that shares the key."""
    is_latin = 0 < event.key <= _LAST_LATIN or event.key & _NOT_A_CHARACTER
    if not is_latin and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return f"key:{chr(ord('a') + event.scancode - pygame.KSCAN_A)}"
    name = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False)
    if name and name.isprintable():
        return f"key:{name.lower()}"
    return f"key:#{event.scancode}"


def _digit(event: Event) -> int | None:
    """By the key's place, because a French keyboard's top row needs Shift for its digits."""
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_9:
        return int(event.scancode) - pygame.KSCAN_1 + 1
    name = key_code(event).removeprefix("key:").strip("[]")  # the keypad's are in brackets
    return int(name) if len(name) == 1 and name.isdecimal() else None


def key_press(event: Event) -> Press:
    code, mod = key_code(event), event.mod
    name = code.removeprefix("key:")
    is_q = name == "q" or (event.scancode == pygame.KSCAN_Q and name in _PUNCTUATION_ON_Q)
    if is_q and mod & pygame.KMOD_CTRL and mod & pygame.KMOD_SHIFT:
        code = "chord:exit"
    elif name == "v" and mod & _COMMAND and not mod & pygame.KMOD_ALT:
        code = "chord:paste"
    elif name in ("return", "enter") and mod & pygame.KMOD_ALT:
        code = "chord:fullscreen"
    modifiers = frozenset(key for bit, key in _MODIFIERS.items() if mod & bit)
    return Press(KEYS, code, modifiers=modifiers, digit=_digit(event))
