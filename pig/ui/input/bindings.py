"""Which buttons are Roll and Bank. Menus keep their fixed keys, so no mapping can lock anyone out."""

from pig.storage.settings import Settings
from pig.ui.input.press import Press

KINDS = ("key", "pad", "button")
_ALWAYS_PAUSE = ("key:escape", "pad:start")
_SHORT_NAMES = {
    "return": "Enter",
    "backspace": "Bksp",
    "left shift": "Shift",
    "left ctrl": "Ctrl",
    "left alt": "Alt",
}


def may_bind(press: Press) -> bool:
    return press.kind in KINDS and press.code not in _ALWAYS_PAUSE


def bound(settings: Settings, press: Press) -> str | None:
    """The action that a press is mapped to: "roll", "bank" or None."""
    if not may_bind(press):
        return None
    return "roll" if press.code in settings.roll else "bank" if press.code in settings.bank else None


def rebound(settings: Settings, action: str, code: str) -> dict[str, tuple[str, ...]]:
    """Both bindings after giving `code` to one action. Taking the other's button swaps the two."""
    slot = KINDS.index(code.partition(":")[0])
    codes = {"roll": list(settings.roll), "bank": list(settings.bank)}
    other = "bank" if action == "roll" else "roll"
    if codes[other][slot] == code:
        codes[other][slot] = codes[action][slot]
    codes[action][slot] = code
    return {name: tuple(slots) for name, slots in codes.items()}


def caption(code: str) -> str:
    """What is printed on the button."""
    name = code.partition(":")[2]
    return _SHORT_NAMES.get(name, name.upper() if len(name) <= 3 else name.capitalize())
