"""Which buttons are Roll and Bank. Menus keep their fixed keys, so no mapping can lock anyone out."""

from enum import StrEnum
from typing import TypedDict

from pig.storage.buttons import ALWAYS_PAUSE, KINDS, keys_for
from pig.storage.settings import Settings
from pig.ui.framework.input.press import Press


class MoveButton(StrEnum):
    """The two buttons that make moves. The values are also the ids of their controls on screen."""

    ROLL = "roll"
    BANK = "bank"

    def codes(self, settings: Settings) -> tuple[str, ...]:
        return settings.roll if self is MoveButton.ROLL else settings.bank


class Remapping(TypedDict):
    """New values for the two settings that hold the buttons."""

    roll: tuple[str, ...]
    bank: tuple[str, ...]


def may_bind(press: Press) -> bool:
    return press.kind in KINDS and press.code not in ALWAYS_PAUSE


def mapped_to(settings: Settings, code: str) -> MoveButton | None:
    """A key's own name comes before a name that it shares with its twin."""
    if code in ALWAYS_PAUSE:
        return None
    by_name = [button for button in MoveButton if code in button.codes(settings)]
    by_twin = [button for button in MoveButton if code in keys_for(button.codes(settings)[0])]
    return next(iter(by_name + by_twin), None)


def remapped(settings: Settings, button: MoveButton, press: Press) -> Remapping:
    """Both mappings after giving this press to one button. Taking the other's swaps the two."""
    slot = KINDS.index(press.kind)
    roll, bank = list(settings.roll), list(settings.bank)
    own, other = (roll, bank) if button is MoveButton.ROLL else (bank, roll)
    if other[slot] == press.code:
        other[slot] = own[slot]
    own[slot] = press.code
    return {"roll": tuple(roll), "bank": tuple(bank)}
