"""The flags that override a setting for one run. They are all made from the table of settings."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pig.cli import values
from pig.i18n import languages
from pig.storage.damage import DamagedError
from pig.storage.settings import TABLE
from pig.storage.settings.entry import Entry, Flag
from pig.storage.settings.kinds import FilePath, Kind, OneLanguage, OneOf, OnOrOff, SomeLanguages, Whole


def add_all(add_argument: Callable[..., object]) -> None:
    """Add each setting's flag. It is parsed to the setting's own name, and to None if it is not given."""
    codes = ", ".join((languages.SYSTEM, *languages.codes()))
    for entry in TABLE.values():
        if not (flag := entry.flag):
            continue
        add = partial(add_argument, dest=entry.name, default=None, help=flag.help.format(languages=codes))
        if flag.may_also_set:
            read = _reader(TABLE[flag.may_also_set].kind)
            add(_name(entry, flag), nargs="?", const=True, type=read, metavar=flag.value_name)
        elif isinstance(entry.kind, OnOrOff):
            add(_name(entry, flag), action="store_true")
            if flag.opposite:
                add(flag.opposite.name, action="store_false", help=flag.opposite.help)
        else:
            value_name = "|".join(entry.kind.choices) if isinstance(entry.kind, OneOf) else flag.value_name
            add(_name(entry, flag), type=_reader(entry.kind), metavar=value_name)


def given(flags: Namespace) -> dict[str, Any]:
    """Return the value of each setting whose flag was given, by the setting's name."""
    settings = {}
    for name, entry in TABLE.items():
        if entry.flag is None or (value := getattr(flags, name)) is None:
            continue
        if entry.flag.may_also_set and value is not True:
            settings[name] = True
            settings[entry.flag.may_also_set] = value
        else:
            settings[name] = value
    return settings


def taking_lists() -> list[str]:
    """Return the flags whose value is a list with commas."""
    return [
        _name(entry, entry.flag)
        for entry in TABLE.values()
        if entry.flag and isinstance(entry.kind, SomeLanguages)
    ]


def _name(entry: Entry, flag: Flag) -> str:
    return flag.name or "--" + entry.name.replace("_", "-")


def _reader(kind: Kind[Any]) -> Callable[[str], object]:
    """Return what reads a value of this kind as people type it."""
    match kind:
        case Whole():
            return values.whole(kind.allowed)
        case OneOf():
            return values.one_of(kind.choices)
        case OneLanguage():
            return values.language
        case SomeLanguages():
            return values.several(values.language_code)
        case FilePath():
            return lambda text: str(Path(values.path(text)).absolute())
        case _:
            return partial(_read_as_in_the_file, kind)


def _read_as_in_the_file(kind: Kind[Any], text: str) -> object:
    try:
        return kind.read(text)
    except DamagedError as error:
        raise ArgumentTypeError(str(error)) from None
