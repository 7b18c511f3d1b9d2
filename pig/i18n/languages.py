"""The languages there are: English, and one for each file in assets/languages."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import NullTranslations
from typing import NamedTuple

from pig.i18n import po
from pig.shipped import ASSETS

FOLDER = ASSETS / "languages"
SYSTEM = "system"  # in place of a code: whichever the computer is set to
NAME_HEADER = "X-Language-Name"

_ENCODING = "utf-8-sig"  # Notepad may add a byte order mark
_TRADITIONAL_PLACES = {"tw", "hk", "mo"}


class Language(NamedTuple):
    code: str
    name: str  # in the language itself


ENGLISH = Language("en", "English")


@cache
def codes() -> tuple[str, ...]:
    """English comes first. No file is opened."""
    found = sorted(path.stem for path in FOLDER.glob("[a-z]*.po"))
    return tuple(dict.fromkeys((ENGLISH.code, *found)))


@cache
def named(code: str) -> Language:
    """Reads only the header. A broken file goes by its code, and choosing it tells what is wrong."""
    if code == ENGLISH.code:
        return ENGLISH
    try:
        with (FOLDER / f"{code}.po").open(encoding=_ENCODING, errors="replace") as file:
            return Language(code, po.header(po.entries(file)).get(NAME_HEADER) or code)
    except (OSError, po.PoError):
        return Language(code, code)


@cache
def load(code: str) -> NullTranslations:
    """Raises OSError or PoError."""
    if code == ENGLISH.code:
        return NullTranslations()  # as the source has it
    data = (FOLDER / f"{code}.po").read_bytes()
    try:
        return po.Catalogue(data.decode(_ENCODING).split("\n"))
    except UnicodeDecodeError as error:
        raise po.PoError(data.count(b"\n", 0, error.start) + 1) from None


def find(locale: str) -> str | None:
    """The code of the language that serves a locale, however that is spelled: DE, de_AT.UTF-8, zh-Hans-CN."""
    language, *details = _parts(locale)
    wanted: list[tuple[str, ...]]
    if language == "zh" and "hans" not in details and {"hant", *_TRADITIONAL_PLACES} & set(details):
        # Traditional Chinese is another script, and the systems themselves do not fall back across scripts.
        wanted = [("zh", detail) for detail in (*reversed(details), "hant", "tw")]
    else:
        wanted = [*((language, detail) for detail in reversed(details)), (language,)]
    known = {_parts(code): code for code in codes()}
    return next((known[parts] for parts in wanted if parts in known), None)


def serving(locales: Iterable[str]) -> list[str]:
    """The codes for these locales, in their order, with English behind them."""
    return [*filter(None, map(find, locales)), ENGLISH.code]


def _parts(locale: str) -> tuple[str, ...]:
    name = re.split("[.@]", locale.strip().casefold())[0]
    return tuple(re.split("[-_]", name))
