"""The languages there are: English, and one for each file in assets/languages."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import NullTranslations
from typing import NamedTuple

from pig.i18n import po
from pig.i18n.catalogue import Catalogue
from pig.shipped import ASSETS

FOLDER = ASSETS / "languages"
SYSTEM = "system"  # in place of a code: whichever the computer is set to
NAME_HEADER = "X-Language-Name"

_TRADITIONAL_DETAILS = {"hant", "tw", "hk", "mo"}  # the script, and the places that write Chinese in it
_USUAL_TRADITIONAL = (("zh", "hant"), ("zh", "tw"))

_Parts = tuple[str, ...]  # a locale's language, and then any script and place, in lower case


class Language(NamedTuple):
    """A language that the game can speak."""

    code: str  # its file's name, without ".po"
    name: str  # in the language itself


ENGLISH = Language("en", "English")


@cache
def codes() -> tuple[str, ...]:
    """Return the code of every language, with English first. No file is opened."""
    found = sorted(path.stem for path in FOLDER.glob("[a-z]*.po"))
    return tuple(dict.fromkeys((ENGLISH.code, *found)))


@cache
def named(code: str) -> Language:
    """Return a language with its name, for which only its file's header is parsed.

    A broken file goes by its code, and choosing it tells what is wrong.
    """
    if code == ENGLISH.code:
        return ENGLISH
    try:
        name = po.header(_contents(code)).get(NAME_HEADER)
    except (OSError, po.PoError):
        name = None
    return Language(code, name or code)


@cache
def load(code: str) -> NullTranslations:
    """Return a language's translations. Raise OSError or PoError if its file cannot be used."""
    if code == ENGLISH.code:
        return NullTranslations()  # as the source has it
    return Catalogue(po.parse(_contents(code)))


def find(locale: str) -> str | None:
    """Return the code of the language that best serves a locale, or None if none does.

    The locale may be spelt in any usual way: DE, de_AT.UTF-8 or zh-Hans-CN. The file for its own place is
    best, then the language's plain file, then the file for any other place: a lone pt_BR.po serves pt_PT.
    """
    wanted = _parts(locale)
    candidates = {_parts(code): code for code in codes() if _can_serve(_parts(code), wanted)}
    language, *details = wanted
    best_first = [
        *((language, detail) for detail in reversed(details)),  # a place comes after a script, and says more
        (language,),
        *_USUAL_TRADITIONAL,
        *candidates,
    ]
    return next((candidates[parts] for parts in best_first if parts in candidates), None)


def serving(locales: Iterable[str]) -> list[str]:
    """Return the codes of the languages that serve these locales, in their order, and then English's."""
    return [*filter(None, map(find, locales)), ENGLISH.code]


def _contents(code: str) -> bytes:
    return (FOLDER / f"{code}.po").read_bytes()


def _parts(locale: str) -> _Parts:
    """Split a locale into its language and details: "zh-Hans_CN.UTF-8" gives ("zh", "hans", "cn")."""
    name, *_encoding_and_modifier = re.split("[.@]", locale.strip().casefold())
    return tuple(re.split("[-_]", name))


def _can_serve(offered: _Parts, wanted: _Parts) -> bool:
    # Traditional Chinese is another script, and the systems themselves do not fall back across scripts.
    return offered[0] == wanted[0] and _is_traditional_chinese(offered) == _is_traditional_chinese(wanted)


def _is_traditional_chinese(parts: _Parts) -> bool:
    language, *details = parts
    return language == "zh" and "hans" not in details and not _TRADITIONAL_DETAILS.isdisjoint(details)
