"""Which buttons are Roll and Bank. Each has three: a key, a gamepad's button and an arcade encoder's."""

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
        """Return this button's code on each kind of device, in the order of `KINDS`."""
        return settings.roll if self is MoveButton.ROLL else settings.bank

    def key(self, settings: Settings) -> str:
        """Return this button's code on the keyboard."""
        return self.codes(settings)[KINDS.index("key")]


CLICKER = {"key:page down": MoveButton.ROLL, "key:page up": MoveButton.BANK}  # a presenter's two buttons


class Remapping(TypedDict):
    """New values for the two settings that hold the buttons."""

    roll: tuple[str, ...]
    bank: tuple[str, ...]


def may_bind(press: Press) -> bool:
    """Whether this button may be made Roll or Bank."""
    return press.kind in KINDS and press.code not in ALWAYS_PAUSE


def mapped_to(settings: Settings, code: str) -> MoveButton | None:
    """Return the move that the player has given to this code, if any.

    Some names, such as "key:enter", stand for either of two keys. A key's own name comes before those.
    """
    if code in ALWAYS_PAUSE:
        return None
    for button in MoveButton:
        if code in button.codes(settings):
            return button
    for button in MoveButton:
        if code in keys_for(button.key(settings)):
            return button
    return None


def remapped(settings: Settings, button: MoveButton, press: Press) -> Remapping:
    """Return both mappings after giving this press to one button. Taking the other's swaps the two."""
    slot = KINDS.index(press.kind)
    codes = {each: list(each.codes(settings)) for each in MoveButton}
    given_up = codes[button][slot]
    for mapping in codes.values():
        if mapping[slot] == press.code:
            mapping[slot] = given_up
    codes[button][slot] = press.code
    return {"roll": tuple(codes[MoveButton.ROLL]), "bank": tuple(codes[MoveButton.BANK])}
