"""The names that keys and buttons have in settings.json."""

import re
from typing import Any

from pig.i18n import _
from pig.storage import values
from pig.storage.damage import DamagedError, quoted

KINDS = ("key", "pad", "button")  # a keyboard's, a mapped gamepad's and an arcade encoder's
ALWAYS_PAUSE = ("key:escape", "pad:start")
PAD_BUTTONS = (  # in SDL's order
    "a", "b", "x", "y", "back", "guide", "start", "ls", "rs", "lb", "rb", "up", "down", "left", "right",
)  # fmt: skip

# These names stand for either of two keys.
EITHER_KEY = {
    "key:enter": ("key:enter", "key:return"),
    **{f"key:{name}": (f"key:left {name}", f"key:right {name}") for name in ("ctrl", "shift", "alt", "meta")},
}

_NAMED_KEYS = (
    "up", "down", "left", "right", "space", "return", "enter", "tab", "backspace", "delete", "insert",
    "home", "end", "page up", "page down", "escape", "caps lock", "numlock", "scroll lock", "print screen",
    "break", "menu", "alt gr", "ac back", "ac bookmarks", "ac forward", "ac home", "ac refresh",
    "ac search", "ac stop", "again", "alterase", "app1", "app2", "application", "audiofastforward",
    "audiomute", "audionext", "audioplay", "audioprev", "audiorewind", "audiostop", "brightnessdown",
    "brightnessup", "calculator", "call", "cancel", "clear", "clear / again", "computer", "copy", "crsel",
    "currencysubunit", "cut", "decimalseparator", "displayswitch", "eject", "endcall", "equals", "euro",
    "execute", "exsel", "find", "help", "kbdillumdown", "kbdillumtoggle", "kbdillumup", "mail",
    "mediaselect", "mute", "oper", "out", "paste", "power", "prior", "select", "separator", "sleep",
    "softleft", "softright", "stop", "sys req", "thousandsseparator", "undo", "volumedown", "volumeup",
    "www", "keypad !", "keypad #", "keypad %", "keypad &", "keypad &&", "keypad (", "keypad )",
    "keypad +/-", "keypad 00", "keypad 000", "keypad :", "keypad <", "keypad = (as400)", "keypad >",
    "keypad @", "keypad ^", "keypad a", "keypad b", "keypad backspace", "keypad binary", "keypad c",
    "keypad clear", "keypad clearentry", "keypad d", "keypad decimal", "keypad e", "keypad f",
    "keypad hexadecimal", "keypad memadd", "keypad memclear", "keypad memdivide", "keypad memmultiply",
    "keypad memrecall", "keypad memstore", "keypad memsubtract", "keypad octal", "keypad space",
    "keypad tab", "keypad xor", "keypad {", "keypad |", "keypad ||", "keypad }", "keypad ,",
)  # fmt: skip
_KNOWN = {  # a letter is one character, except that İ in lower case is two
    "key": re.compile(
        r"\S\u0307?|f([1-9]|1\d|2[0-4])|\[[\d*+./-]\]|#\d{1,3}|(left |right )?(ctrl|shift|alt|meta)|"
        + "|".join(map(re.escape, _NAMED_KEYS))
    ),
    "pad": re.compile("|".join((*PAD_BUTTONS, "lt", "rt", r"extra \d{1,3}"))),
    "button": re.compile(r"0|[1-9]\d{0,2}"),
}

_SIDES = {"": "", "l": "left ", "left": "left ", "r": "right ", "right": "right "}
_MODIFIERS = {
    **{"ctrl": "ctrl", "control": "ctrl", "shift": "shift", "alt": "alt", "option": "alt"},
    **dict.fromkeys(("meta", "win", "windows", "super", "cmd", "command"), "meta"),
}
# Spellings are compared without their spaces, hyphens and underscores.
_OTHER_SPELLINGS = {
    "key": {
        **{name.replace(" ", ""): name for name in _NAMED_KEYS},
        **{"spacebar": "space", "esc": "escape", "bksp": "backspace", "del": "delete", "ins": "insert"},
        **{
            "pgup": "page up",
            "pgdn": "page down",
            "pause": "break",
            "keypadenter": "enter",
            "numpadenter": "enter",
        },
        **{f"{way}arrow": way for way in ("up", "down", "left", "right")},
        **{f"arrow{way}": way for way in ("up", "down", "left", "right")},
        **{f"{pad}{digit}": f"[{digit}]" for pad in ("keypad", "numpad", "num", "kp") for digit in range(10)},
        **{a + b: side + key for a, side in _SIDES.items() for b, key in _MODIFIERS.items()},
    },
    "pad": {
        **{"cross": "a", "circle": "b", "square": "x", "triangle": "y", "select": "back", "share": "back"},
        **{"l1": "lb", "r1": "rb", "l2": "lt", "r2": "rt", "l3": "ls", "r3": "rs", "zl": "lt", "zr": "rt"},
        **{f"dpad{way}": way for way in ("up", "down", "left", "right")},
    },
    "button": {},
}


def keys_for(code: str) -> tuple[str, ...]:
    return EITHER_KEY.get(code, (code,))


def read_codes(value: Any) -> tuple[str, ...]:
    """One code of each kind, in any order and any usual spelling."""
    written = values.several(values.text, len(KINDS))(value)
    parts = (code.lower().partition(":") for code in written)
    names = {kind.strip(): name.strip() for kind, _colon, name in parts}
    if names.keys() != set(KINDS):
        example = '["key:r", "pad:a", "button:0"]'
        raise DamagedError(
            _("{value} is not a list like {example}.").format(value=quoted(value), example=example)
        )
    return tuple(_code(kind, names[kind]) for kind in KINDS)


def _code(kind: str, written: str) -> str:
    name = written
    if not _KNOWN[kind].fullmatch(name):
        name = _OTHER_SPELLINGS[kind].get(re.sub(r"[ _-]", "", name), name)
    if not _KNOWN[kind].fullmatch(name) or not name.isprintable():
        raise DamagedError(
            _("Pig knows no key or button called {name}.").format(name=quoted(f"{kind}:{written}"))
        )
    code = f"{kind}:{name}"
    if code in ALWAYS_PAUSE:
        raise DamagedError(_("{name} always pauses, so it cannot roll or bank.").format(name=quoted(code)))
    return code
