"""The codes that keys and buttons have in settings.json, such as "key:r" and "pad:a".

A code is a kind of device, a colon and a name. The interface gives every press a code in the same form, so a
mapping can be looked up by comparing text. People also edit the file, so their usual spellings are
understood.
"""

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

# These codes stand for either of two keys.
_EITHER_KEY = {
    "key:enter": ("key:enter", "key:return"),
    **{f"key:{name}": (f"key:left {name}", f"key:right {name}") for name in ("ctrl", "shift", "alt", "meta")},
}

# These are SDL's names, as pygame gives them, in lower case.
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

# A pattern for each kind of code, which matches the names that Pig itself writes.
_KEY_PATTERNS = (
    r"\S\u0307?",  # a letter, digit or sign; İ in lower case is an i and this dot
    r"f([1-9]|1\d|2[0-4])",
    r"\[[\d*+./-]\]",  # on the keypad
    r"#\d{1,3}",  # a key with no name, by its scancode
    r"(left |right )?(ctrl|shift|alt|meta)",
    *map(re.escape, _NAMED_KEYS),
)
_KNOWN_NAMES = {
    "key": re.compile("|".join(_KEY_PATTERNS)),
    "pad": re.compile("|".join((*PAD_BUTTONS, "lt", "rt", r"extra \d{1,3}"))),
    "button": re.compile(r"0|[1-9]\d{0,2}"),
}

# What else people write, and the name that it means. Spaces, hyphens and underscores are left out.
_DIRECTIONS = ("up", "down", "left", "right")
_SIDES = {"": "", "l": "left ", "left": "left ", "r": "right ", "right": "right "}
_MODIFIERS = {
    **dict.fromkeys(("ctrl", "control"), "ctrl"),
    **dict.fromkeys(("alt", "option"), "alt"),
    **dict.fromkeys(("meta", "win", "windows", "super", "cmd", "command"), "meta"),
    "shift": "shift",
}
_KEY_SPELLINGS = {
    **{name.replace(" ", ""): name for name in _NAMED_KEYS},
    "spacebar": "space",
    "esc": "escape",
    "bksp": "backspace",
    "del": "delete",
    "ins": "insert",
    "pgup": "page up",
    "pgdn": "page down",
    "pause": "break",
    "keypadenter": "enter",
    "numpadenter": "enter",
    **{f"{direction}arrow": direction for direction in _DIRECTIONS},
    **{f"arrow{direction}": direction for direction in _DIRECTIONS},
    **{
        f"{keypad}{digit}": f"[{digit}]"
        for keypad in ("keypad", "numpad", "num", "kp")
        for digit in range(10)
    },
    **{
        written_side + written_modifier: side + modifier
        for written_side, side in _SIDES.items()
        for written_modifier, modifier in _MODIFIERS.items()
    },
}
_PAD_SPELLINGS = {
    "cross": "a",
    "circle": "b",
    "square": "x",
    "triangle": "y",
    "select": "back",
    "share": "back",
    "l1": "lb",
    "r1": "rb",
    "l2": "lt",
    "r2": "rt",
    "l3": "ls",
    "r3": "rs",
    "zl": "lt",
    "zr": "rt",
    **{f"dpad{direction}": direction for direction in _DIRECTIONS},
}
_OTHER_SPELLINGS = {"key": _KEY_SPELLINGS, "pad": _PAD_SPELLINGS, "button": {}}


def keys_for(code: str) -> tuple[str, ...]:
    """Return the codes of the keys that a code stands for: "key:ctrl" is either of two."""
    return _EITHER_KEY.get(code, (code,))


def read_codes(value: Any) -> tuple[str, ...]:
    """Read one code of each kind, in any order and any usual spelling. Return them in the order of KINDS."""
    names = {}
    for written in values.several(values.text, length=len(KINDS))(value):
        kind, _colon, name = written.lower().partition(":")
        names[kind.strip()] = name.strip()
    if names.keys() != set(KINDS):
        example = '["key:r", "pad:a", "button:0"]'
        raise DamagedError(
            _("{value} is not a list like {example}.").format(value=quoted(value), example=example)
        )
    return tuple(_read_code(kind, names[kind]) for kind in KINDS)


def _read_code(kind: str, written: str) -> str:
    """Return the code for a name as it was written. Refuse a name that is unknown, or that always pauses."""
    is_known = _KNOWN_NAMES[kind].fullmatch
    run_together = re.sub(r"[ _-]", "", written)
    name = written if is_known(written) else _OTHER_SPELLINGS[kind].get(run_together, written)
    if not is_known(name) or not name.isprintable():
        raise DamagedError(
            _("Pig knows no key or button called {name}.").format(name=quoted(f"{kind}:{written}"))
        )
    code = f"{kind}:{name}"
    if code in ALWAYS_PAUSE:
        raise DamagedError(_("{name} always pauses, so it cannot roll or bank.").format(name=quoted(code)))
    return code
