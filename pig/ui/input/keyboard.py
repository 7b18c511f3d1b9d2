"""Key events as codes and intents, on any layout."""

import pygame
from pygame import Event

from pig.ui.input.press import KEYS, Intent, Press

_INTENTS = {
    "up": Intent.UP,
    "down": Intent.DOWN,
    "left": Intent.LEFT,
    "right": Intent.RIGHT,
    "tab": Intent.NEXT,
    "return": Intent.CONFIRM,
    "enter": Intent.CONFIRM,
    "space": Intent.CONFIRM,
    "escape": Intent.BACK,
    "backspace": Intent.ERASE,
    "f1": Intent.HELP,
    "f11": Intent.FULLSCREEN,
    "h": Intent.COACH,
    "m": Intent.MUTE,
}
_LAST_LATIN = 0x24F
_NOT_A_CHARACTER = 1 << 30
_PUNCTUATION_ON_Q = (";", "/")  # Greek and Hebrew, which would otherwise have no way out of a kiosk
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


def key_code(event: Event) -> str:
    """The letter printed on the key; on a Russian or Greek layout, the Latin letter that shares the key."""
    is_latin = 0 < event.key <= _LAST_LATIN or event.key & _NOT_A_CHARACTER
    if not is_latin and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return f"key:{chr(ord('a') + event.scancode - pygame.KSCAN_A)}"
    name = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False)
    return f"key:{name.lower() if name and name.isprintable() else f'#{event.scancode}'}"


def key_press(event: Event) -> Press:
    code, mod = key_code(event), event.mod
    name = code.removeprefix("key:")
    chord = None
    is_q = name == "q" or (event.scancode == pygame.KSCAN_Q and name in _PUNCTUATION_ON_Q)
    if is_q and mod & pygame.KMOD_CTRL and mod & pygame.KMOD_SHIFT:
        chord = Intent.EXIT
    elif name == "v" and mod & _COMMAND and not mod & pygame.KMOD_ALT:
        chord = Intent.PASTE
    elif name in ("return", "enter") and mod & pygame.KMOD_ALT:
        chord = Intent.FULLSCREEN
    if chord:
        return Press(KEYS, f"chord:{name}", chord)
    if name == "tab" and mod & pygame.KMOD_SHIFT:
        return Press(KEYS, code, Intent.PREVIOUS)
    return Press(KEYS, code, _INTENTS.get(name))
