"""Which buttons are Roll and Bank. Menus keep their fixed keys, so no mapping can lock anyone out."""

from enum import StrEnum

from pig.i18n import pgettext
from pig.storage.settings import Settings, SettingsChange
from pig.ui.input.press import Press

KINDS = ("key", "pad", "button")  # in the order of a setting's codes
_ALWAYS_PAUSE = ("key:escape", "pad:start")


class MoveButton(StrEnum):
    """The two buttons that make moves. The values are also the ids of their controls on screen."""

    ROLL = "roll"
    BANK = "bank"

    def codes(self, settings: Settings) -> tuple[str, ...]:
        return settings.roll if self is MoveButton.ROLL else settings.bank


def may_bind(press: Press) -> bool:
    return press.kind in KINDS and press.code not in _ALWAYS_PAUSE


def mapped_to(settings: Settings, press: Press) -> MoveButton | None:
    if not may_bind(press):
        return None
    return next((button for button in MoveButton if press.code in button.codes(settings)), None)


def remapped(settings: Settings, button: MoveButton, press: Press) -> SettingsChange:
    """Both mappings after giving this press to one button. Taking the other's swaps the two."""
    slot = KINDS.index(press.kind)
    roll, bank = list(settings.roll), list(settings.bank)
    own, other = (roll, bank) if button is MoveButton.ROLL else (bank, roll)
    if other[slot] == press.code:
        other[slot] = own[slot]
    own[slot] = press.code
    return {"roll": tuple(roll), "bank": tuple(bank)}


def caption(code: str) -> str:
    """What is printed on the key or button."""
    name = code.partition(":")[2]
    translated = {
        "return": pgettext("key", "Enter"),
        "enter": pgettext("key", "Enter"),
        "escape": pgettext("key", "Esc"),
        "space": pgettext("key", "Space"),
        "backspace": pgettext("key", "Bksp"),
        "left shift": pgettext("key", "Shift"),
        "left ctrl": pgettext("key", "Ctrl"),
        "left alt": pgettext("key", "Alt"),
        "up": pgettext("key", "Up"),
        "down": pgettext("key", "Down"),
        "left": pgettext("key", "Left"),
        "right": pgettext("key", "Right"),
        "start": pgettext("key", "Start"),
        "back": pgettext("key", "Back"),
    }
    return translated.get(name, name.upper() if len(name) <= 3 else name.capitalize())
