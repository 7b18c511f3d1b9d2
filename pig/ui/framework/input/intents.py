"""What a press means. That depends only on the button, the player's mapping and the kind of screen."""

from enum import Enum, auto

from pig.storage.settings import Settings
from pig.ui.framework.input.bindings import MoveButton, mapped_to
from pig.ui.framework.input.press import Press


class Intent(Enum):
    """What a press asks for, whichever device it came from."""

    ROLL = auto()
    BANK = auto()
    POINT = auto()  # a click or a tap
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()  # move the focus on, through every control in turn
    PREVIOUS = auto()
    CONFIRM = auto()  # press the focused control
    BACK = auto()
    PAUSE = auto()
    HELP = auto()
    COACH = auto()
    CLAIM = auto()  # take a seat for this pad; where there is none to take, it erases
    MUTE = auto()
    FULLSCREEN = auto()
    PASTE = auto()
    ERASE = auto()
    NUMBER = auto()  # a seat that banks, or a face that was thrown
    EXIT = auto()  # the way out of a kiosk
    OTHER = auto()  # no meaning of its own, but it counts as "any button"


class Context(Enum):
    """The kinds of screen on which buttons mean different things."""

    GAME = auto()  # Roll and Bank are moves
    NUMBERED_GAME = auto()  # and so are the number keys, even the keypad's arrows
    MENU = auto()  # Roll presses and Bank moves on, unless the button is one that menus need
    TWO_BUTTON_MENU = auto()  # they always do
    TYPING = auto()  # keys are letters first


DIRECTIONS = (Intent.UP, Intent.DOWN, Intent.LEFT, Intent.RIGHT)
FOCUS_INTENTS = (*DIRECTIONS, Intent.NEXT, Intent.PREVIOUS, Intent.CONFIRM)
MOVE_INTENTS = {Intent.ROLL: MoveButton.ROLL, Intent.BANK: MoveButton.BANK}
SHORTCUTS = (Intent.HELP, Intent.MUTE, Intent.FULLSCREEN)
CLICKER = {"key:page down": MoveButton.ROLL, "key:page up": MoveButton.BANK}  # a presenter's two buttons

_KEPT_IN_MENUS = (*FOCUS_INTENTS, *SHORTCUTS, Intent.BACK, Intent.CLAIM)
_ARRIVE_AS_TEXT = ("key:m", "key:space")
_SHIFTS = {"key:left shift", "key:right shift"}
_COMMAND_KEYS = {f"key:{side} {name}" for side in ("left", "right") for name in ("ctrl", "alt", "meta")}
_KEYPAD = {"key:[8]": Intent.UP, "key:[2]": Intent.DOWN, "key:[4]": Intent.LEFT, "key:[6]": Intent.RIGHT}
_ARROWS = {f"{kind}:{way.name.lower()}": way for kind in ("key", "pad", "stick", "hat") for way in DIRECTIONS}
_USUAL = {
    **_ARROWS,
    **_KEYPAD,
    "key:tab": Intent.NEXT,
    "key:return": Intent.CONFIRM,
    "key:enter": Intent.CONFIRM,
    "key:space": Intent.CONFIRM,
    "key:escape": Intent.BACK,
    "key:backspace": Intent.ERASE,
    "key:delete": Intent.ERASE,
    "key:f1": Intent.HELP,
    "key:f11": Intent.FULLSCREEN,
    "key:h": Intent.COACH,
    "key:m": Intent.MUTE,
    "chord:exit": Intent.EXIT,
    "chord:paste": Intent.PASTE,
    "chord:fullscreen": Intent.FULLSCREEN,
    "pad:a": Intent.CONFIRM,
    "pad:b": Intent.BACK,
    "pad:x": Intent.CLAIM,
    "pad:y": Intent.COACH,
    "pad:back": Intent.HELP,
    "pad:start": Intent.PAUSE,
    "pad:lb": Intent.PREVIOUS,
    "pad:rb": Intent.NEXT,
}


def intent_of(press: Press, settings: Settings, context: Context) -> Intent:
    usual = _usual_intent(press)
    move = mapped_to(settings, press.code) or CLICKER.get(press.code)
    if context is Context.TYPING and not press.is_pad:
        return Intent.OTHER if _arrives_as_text(press) else usual
    if _is_for_the_system(press, settings):
        return Intent.OTHER
    if move is None:
        is_number = context is Context.NUMBERED_GAME and press.digit is not None
        return Intent.NUMBER if is_number else usual
    if context in (Context.GAME, Context.NUMBERED_GAME):
        return Intent.ROLL if move is MoveButton.ROLL else Intent.BANK
    if context is Context.TWO_BUTTON_MENU or press.kind == "button" or usual not in _KEPT_IN_MENUS:
        return Intent.CONFIRM if move is MoveButton.ROLL else Intent.NEXT
    return usual


def _arrives_as_text(press: Press) -> bool:
    """Whether this key, which has a meaning elsewhere, also types a character."""
    is_keypad_digit = press.code in _KEYPAD and "key:numlock" in press.modifiers
    return is_keypad_digit or press.code in _ARRIVE_AS_TEXT


def _is_for_the_system(press: Press, settings: Settings) -> bool:
    """Whether this is part of a shortcut of the desktop's, such as Alt+Tab or Ctrl+R.

    A cabinet wires its buttons to Ctrl and Alt, so those do not count when they are Roll or Bank.
    """
    held = (press.modifiers & _COMMAND_KEYS) - {press.code}
    return press.kind == "key" and any(mapped_to(settings, key) is None for key in held)


def _usual_intent(press: Press) -> Intent:
    """Return what the button means when it is neither Roll nor Bank."""
    if press.at:
        return Intent.POINT
    if press.kind == "button":
        return Intent.BACK  # an encoder's buttons have no names, so any spare one is the way out
    if press.code == "key:tab" and press.modifiers & _SHIFTS:
        return Intent.PREVIOUS
    return _USUAL.get(press.code, Intent.OTHER)
