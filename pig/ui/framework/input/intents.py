"""What a press means. That depends only on the button, the player's mapping and the kind of screen."""

from enum import Enum, auto
from typing import NamedTuple

from pig.storage.settings import Settings
from pig.ui.framework.input import speech_keys
from pig.ui.framework.input.bindings import CLICKER, MoveButton, mapped_to
from pig.ui.framework.input.keyboard import MAC_FULLSCREEN, MAC_HELP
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
    SPEECH = auto()  # turn it on or off
    REPEAT = auto()  # say where things stand
    PASTE = auto()
    ERASE = auto()
    NUMBER = auto()  # a seat that banks, or a face that was thrown
    EXIT = auto()  # the way out of a kiosk
    OTHER = auto()  # no meaning of its own, but it counts as "any button"


class Context(Enum):
    """The kinds of screen on which buttons mean different things."""

    GAME = auto()  # Roll and Bank are moves
    NUMBERED_GAME = auto()  # and so are the number keys, even the keypad's arrows
    MENU = auto()  # one of Roll and Bank presses and the other moves on, unless a menu needs the button
    TWO_BUTTON_MENU = auto()  # Roll always presses, and Bank always moves on
    TYPING = auto()  # keys are letters first


class MenuKeys(NamedTuple):
    """The keys of Roll and Bank, by what each does in a menu. A clicker may have no others."""

    presses: str
    moves_on: str


DIRECTIONS = (Intent.UP, Intent.DOWN, Intent.LEFT, Intent.RIGHT)
FOCUS_INTENTS = (*DIRECTIONS, Intent.NEXT, Intent.PREVIOUS, Intent.CONFIRM)
MOVE_INTENTS = {Intent.ROLL: MoveButton.ROLL, Intent.BANK: MoveButton.BANK}
SHORTCUTS = (Intent.HELP, Intent.MUTE, Intent.FULLSCREEN)
SPEECH_SHORTCUTS = {Intent.SPEECH: speech_keys.SWITCH, Intent.REPEAT: speech_keys.REPEAT}

# The meanings that a button keeps in a menu even when it is Roll or Bank.
_KEPT_ON_A_GAMEPAD = (*FOCUS_INTENTS, *SHORTCUTS, Intent.BACK, Intent.CLAIM)
_KEPT_ON_A_KEYBOARD = (*SHORTCUTS, Intent.PREVIOUS)
_ENTER = ("key:return", "key:enter")
_ARRIVE_AS_TEXT = ("key:m", "key:space")
_SHIFTS = {"key:left shift", "key:right shift"}
_COMMAND_KEYS = {f"key:{side} {name}" for side in ("left", "right") for name in ("ctrl", "alt", "meta")}
_HELPERS_KEYS = {"key:escape", "key:f1", "key:f11", *_SHIFTS, *_COMMAND_KEYS}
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
    MAC_HELP: Intent.HELP,
    MAC_FULLSCREEN: Intent.FULLSCREEN,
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
    """Return what a press means on this kind of screen.

    Whatever the mapping, Enter presses and Esc goes back, and Roll and Bank alone can work a menu.
    """
    usual = _usual_intent(press, settings)
    move = mapped_to(settings, press.code) or CLICKER.get(press.code)
    if context is Context.TYPING and not press.is_pad:
        if _arrives_as_text(press):
            return Intent.OTHER
        may_be_a_clicker = press.code in CLICKER or usual in FOCUS_INTENTS
        if move is None or not may_be_a_clicker:
            return usual
    if is_for_the_system(press, settings):
        return Intent.OTHER
    if move is None:
        is_number = context is Context.NUMBERED_GAME and press.digit is not None
        return Intent.NUMBER if is_number else usual
    if context in (Context.GAME, Context.NUMBERED_GAME):
        return Intent.ROLL if move is MoveButton.ROLL else Intent.BANK
    two_button_intent = Intent.CONFIRM if move is MoveButton.ROLL else Intent.NEXT
    if context is Context.TWO_BUTTON_MENU or press.kind == "button":
        return two_button_intent
    if press.kind == "pad":
        return usual if usual in _KEPT_ON_A_GAMEPAD else two_button_intent
    if usual in _KEPT_ON_A_KEYBOARD or press.code in _ENTER:
        return usual
    if mapped_to(settings, press.code) and _trade_places_in_menus(settings):
        return Intent.NEXT if move is MoveButton.ROLL else Intent.CONFIRM
    return two_button_intent


def menu_keys(settings: Settings) -> MenuKeys:
    roll = MoveButton.ROLL.key(settings)
    bank = MoveButton.BANK.key(settings)
    if _trade_places_in_menus(settings):
        return MenuKeys(presses=bank, moves_on=roll)
    return MenuKeys(presses=roll, moves_on=bank)


def is_from_a_clicker(press: Press, settings: Settings) -> bool:
    """Whether this key may be one of only two. A clicker sends Page Down and Page Up, or else arrows."""
    is_arrow_key = press.kind == "key" and press.code in _ARROWS
    return press.code in CLICKER or (is_arrow_key and mapped_to(settings, press.code) is not None)


def is_free(code: str, settings: Settings) -> bool:
    """Whether this key means nothing in a game: it is no move, no shortcut and no number."""
    return code not in _USUAL and mapped_to(settings, code) is None and not code[-1].isdecimal()


def may_be_the_switch(press: Press, settings: Settings) -> bool:
    """Whether this press counts as the one switch. Nearly any does, since a switch may be wired to anything.

    Esc, the F keys and combinations are left for a helper, and a stick may only be drifting.
    """
    if is_for_the_system(press, settings):
        return False
    is_for_a_helper = press.code in _HELPERS_KEYS or press.kind in ("chord", "stick")
    return mapped_to(settings, press.code) is not None or not is_for_a_helper


def takes_an_arrow(settings: Settings) -> bool:
    """Whether an arrow key is Roll or Bank, and so does not steer in menus."""
    return any(button.key(settings) in _ARROWS for button in MoveButton)


def _trade_places_in_menus(settings: Settings) -> bool:
    """Whether Bank's key should press and Roll's move on, because one of them does that anyway."""
    roll = MoveButton.ROLL.key(settings)
    bank = MoveButton.BANK.key(settings)
    return roll not in _ENTER and (_USUAL.get(bank) is Intent.CONFIRM or _USUAL.get(roll) is Intent.NEXT)


def _arrives_as_text(press: Press) -> bool:
    """Whether this key, which has a meaning elsewhere, also types a character."""
    is_keypad_digit = press.code in _KEYPAD and "key:numlock" in press.modifiers
    return is_keypad_digit or press.code in _ARRIVE_AS_TEXT


def is_for_the_system(press: Press, settings: Settings) -> bool:
    """Whether this is part of a shortcut of the desktop's, such as Alt+Tab or Ctrl+R.

    A cabinet wires its buttons to Ctrl and Alt, so those do not count when they are Roll or Bank.
    """
    held = (press.modifiers & _COMMAND_KEYS) - {press.code}
    return press.kind == "key" and any(mapped_to(settings, key) is None for key in held)


def _usual_intent(press: Press, settings: Settings) -> Intent:
    """Return what the button means when it is neither Roll nor Bank."""
    if press.at:
        return Intent.POINT
    if press.kind == "button":
        return Intent.BACK  # an encoder's buttons have no names, so any spare one is the way out
    if press.code == "key:tab" and press.modifiers & _SHIFTS:
        return Intent.PREVIOUS
    for intent, shortcut in SPEECH_SHORTCUTS.items():
        if press.code in speech_keys.codes_of(shortcut, settings):
            return intent
    return _USUAL.get(press.code, Intent.OTHER)
