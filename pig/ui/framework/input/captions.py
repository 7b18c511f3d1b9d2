"""What is printed on each key and button."""

from enum import Enum, auto
from typing import NamedTuple

from pig.i18n import pgettext
from pig.ui.framework import theme
from pig.ui.framework.input import keyboard
from pig.ui.framework.input.bindings import MoveButton


class PadFamily(Enum):
    """Whose labels a gamepad's buttons have."""

    XBOX = auto()  # and every pad that copies it
    PLAYSTATION = auto()
    NINTENDO = auto()


class Caption(NamedTuple):
    """A button's name, for a prompt to show and for speech to say."""

    word: str
    icon: str = ""  # drawn on a key cap instead of the word
    colour: str = ""  # of the icon, if the button is known by its colour


_LONGEST_IN_CAPITALS = 3  # letters: "F11" and "LB", but "Home"

_MAC = {"left meta": "Cmd", "meta": "Cmd", "left alt": "Option", "alt": "Option"}
_PLAYSTATION = {"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "ls": "L3", "rs": "R3"}
# SDL names a Nintendo pad's A, B, X and Y by their labels, so only the others differ.
_NINTENDO = {"lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR", "start": "+", "back": "−"}


def caption(code: str, *, family: PadFamily = PadFamily.XBOX) -> Caption:
    """Return the caption of the button with this code, in the player's language."""
    kind, name = code.split(":", 1)
    if kind == "chord":
        return Caption(name.title())
    if kind == "key" and name in _MAC and keyboard.is_a_macs():
        return Caption(_MAC[name])
    if kind == "pad" and family is PadFamily.PLAYSTATION and (found := _playstation(name)):
        return found
    if kind == "pad" and family is PadFamily.NINTENDO and name in _NINTENDO:
        return Caption(_NINTENDO[name])
    return Caption(_word(name))


def cabinet_caption(button: MoveButton) -> Caption:
    """Return a picture of a cabinet's button, in the colour that its move has on screen."""
    if button is MoveButton.ROLL:
        return Caption(pgettext("move", "Roll"), icon="arcade", colour=theme.GREEN)
    return Caption(pgettext("move", "Bank"), icon="arcade", colour=theme.GOLD)


def clicker_caption(button: MoveButton) -> Caption:
    """Return the arrow that a slide clicker prints on its button for this move."""
    if button is MoveButton.ROLL:
        return Caption(_word("page down"), icon="right")
    return Caption(_word("page up"), icon="left")


def _playstation(name: str) -> Caption | None:
    """Return a PlayStation pad's caption for the button that SDL calls this, if it has its own."""
    if name in _PLAYSTATION:
        return Caption(_PLAYSTATION[name])
    return {
        "a": Caption(pgettext("pad button", "Cross"), icon="cross"),
        "b": Caption(pgettext("pad button", "Circle"), icon="circle"),
        "x": Caption(pgettext("pad button", "Square"), icon="square"),
        "y": Caption(pgettext("pad button", "Triangle"), icon="triangle"),
        "start": Caption(pgettext("pad button", "Options")),
        "back": Caption(pgettext("pad button", "Share")),
    }.get(name)


def _word(name: str) -> str:
    """Return what a keyboard or an Xbox pad prints on the button that SDL calls this."""
    if len(name) == 1:  # a race shows several such keys in every frame, so they skip the table
        return name.upper()
    translated = {
        # Translators: these go on small key caps. Use what your keyboards print, in about 6 letters.
        "return": pgettext("key", "Enter"),
        "enter": pgettext("key", "Enter"),
        "escape": pgettext("key", "Esc"),
        "space": pgettext("key", "Space"),
        "backspace": pgettext("key", "Bksp"),
        "page down": pgettext("key", "PgDn"),
        "page up": pgettext("key", "PgUp"),
        "shift": pgettext("key", "Shift"),
        "ctrl": pgettext("key", "Ctrl"),
        "alt": pgettext("key", "Alt"),
        "up": pgettext("key", "Up"),
        "down": pgettext("key", "Down"),
        "left": pgettext("key", "Left"),
        "right": pgettext("key", "Right"),
        "start": pgettext("key", "Start"),
        "back": pgettext("key", "Back"),
        # Translators: a gamepad's left and right sticks, when they are pressed down like buttons.
        "ls": pgettext("key", "L stick"),
        "rs": pgettext("key", "R stick"),
    }
    as_it_is = name.upper() if len(name) <= _LONGEST_IN_CAPITALS else name.capitalize()
    return translated.get(name.removeprefix("left "), as_it_is)
