"""Reads and stores single values. Any usual spelling is accepted, and a wrong value is named."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypeVar

from pig.i18n import _, languages, ngettext
from pig.rules.registry import VARIANTS, find_variant
from pig.rules.variant import Variant
from pig.storage.damage import DamagedError, UnknownError, quoted
from pig.storage.documents import Document
from pig.strategy.levels import Level

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
Reader = Callable[[Any], T]  # it takes a value as JSON gave it, and raises DamagedError if that is no use

_TRUE_WORDS = ("true", "yes", "on", "1")
_FALSE_WORDS = ("false", "no", "off", "0")
_LONGEST_ID = 64


def spelling(document: Document, key: str) -> str:
    """Return a lower-case key as this document spells it, or unchanged if the document lacks it."""
    if key in document:
        return key
    for written in document:
        if written.strip().casefold() == key:
            return written
    return key


def field(document: Document, key: str, read: Reader[T], default: T | None = None) -> T:
    """Read one key's value. A key with no default must be there, and null counts as missing.

    An error from `read` gains the key, so that the notice can say where to look.
    """
    value = document.get(spelling(document, key))
    if value is None:
        if default is None:
            raise DamagedError(_("The key {key} is missing.").format(key=quoted(key)))
        return default
    try:
        return read(value)
    except DamagedError as error:
        error.place.insert(0, quoted(key))
        raise


def put(document: Document, key: str, value: object) -> None:
    """Store a value. Keys inside it that this version does not know are kept."""
    key = spelling(document, key)
    if isinstance(value, dict) and isinstance(document.get(key), dict):
        for inner, item in value.items():
            put(document[key], inner, item)
    else:
        document[key] = value


def drop(document: Document, key: str) -> None:
    """Remove a key, however it is spelt, if it is there."""
    document.pop(spelling(document, key), None)


def whole(allowed: range) -> Reader[int]:
    """Make a reader of whole numbers in this range. A number may be in quotes."""

    def read(value: Any) -> int:
        try:
            number = float(value)
        except (TypeError, ValueError, OverflowError):
            number = float("nan")
        if isinstance(value, bool) or not number.is_integer() or int(number) not in allowed:
            raise DamagedError(
                _("{value} is not a whole number from {lowest} to {highest}.").format(
                    value=quoted(value), lowest=allowed[0], highest=allowed[-1]
                )
            )
        return int(number)

    return read


def seconds(shortest: float, longest: float) -> Reader[float]:
    """Make a reader of a time within these limits. It may also be written like "1,5" or "2s"."""

    def read(value: Any) -> float:
        try:
            time = float(str(value).strip().casefold().removesuffix("s").replace(",", "."))
        except ValueError:
            time = float("nan")
        if not shortest <= time <= longest:
            raise DamagedError(
                _("{value} is not a number of seconds from {lowest} to {highest}.").format(
                    value=quoted(value), lowest=shortest, highest=longest
                )
            )
        return time

    return read


positive = whole(range(1, 1_000_000))  # for a number that has no natural limit
points = whole(range(1000))  # a score or a turn's gain


def truth(value: Any) -> bool:
    """Read true or false, or a usual word for either."""
    word = str(value).strip().casefold()
    if word not in _TRUE_WORDS + _FALSE_WORDS:
        # Translators: true and false are written in the file, and stay in English.
        raise DamagedError(_("{value} is not true or false.").format(value=quoted(value)))
    return word in _TRUE_WORDS


def text(value: Any) -> str:
    if not isinstance(value, str):
        raise DamagedError(_("{value} is not text.").format(value=quoted(value)))
    return value


def identifier(value: Any) -> str:
    """Read an id, in lower case so that an editor's capitals cannot make a counted game look new."""
    written = text(value).strip().lower()
    if not 0 < len(written) <= _LONGEST_ID:
        raise DamagedError(_("{value} is not an id of 1 to 64 characters.").format(value=quoted(value)))
    return written


def member(choices: type[E]) -> Reader[E]:
    """Make a reader of the words that stand for an enum's members."""

    def read(value: Any) -> E:
        try:
            return choices(str(value).strip().casefold())
        except ValueError:
            raise DamagedError(
                _("{value} is not one of these: {choices}.").format(
                    value=quoted(value), choices=", ".join(choices)
                )
            ) from None

    return read


def variant(value: Any) -> Variant:
    """Read the name of a variant. Raise UnknownError if this version lacks it."""
    name = text(value)
    try:
        return VARIANTS.get(name) or find_variant(name)
    except ValueError:
        raise UnknownError(
            _("This version of Pig has no variant called {name}.").format(name=quoted(name))
        ) from None


def level(value: Any) -> Level:
    """Read the name of a computer's level. Raise UnknownError if this version lacks it."""
    name = text(value)
    try:
        return Level(name.strip().casefold())
    except ValueError:
        raise UnknownError(
            _("This version of Pig has no level called {name}.").format(name=quoted(name))
        ) from None


def language(value: Any) -> str:
    """Read a language's code, or the word that means the system's language."""
    return languages.SYSTEM if text(value).strip().casefold() == languages.SYSTEM else language_code(value)


def language_code(value: Any) -> str:
    """Read a language as its code. Raise UnknownError if this version lacks it."""
    name = text(value)
    if code := languages.find(name):
        return code
    raise UnknownError(_("This version of Pig has no language called {name}.").format(name=quoted(name)))


def if_known(read: Reader[T]) -> Reader[T | UnknownError]:
    """Make a reader that returns an UnknownError instead of raising it, so the rest of a list is read."""

    def read_if_known(value: Any) -> T | UnknownError:
        try:
            return read(value)
        except UnknownError as error:
            return error

    return read_if_known


def rows(document: Document, key: str) -> list[Document]:
    """Return a new list of the objects under a key. They are the document's own, so changes to them stay."""
    found: tuple[Document, ...] = field(document, key, several(mapping), default=())
    return list(found)


def part(document: Document, key: str) -> Document:
    """Return the document's own object under a key, or an empty one if there is none."""
    found: Document = field(document, key, mapping, default={})
    return found


def mapping(value: Any) -> Document:
    """Read a JSON object, without copying it."""
    if not isinstance(value, dict):
        raise DamagedError(_("{value} is not a JSON object.").format(value=quoted(value)))
    return value


def several(read: Reader[T], length: int | None = None) -> Reader[tuple[T, ...]]:
    """Make a reader of lists, of any length unless one is given. An error gains its item's number."""

    def read_all(value: Any) -> tuple[T, ...]:
        if not isinstance(value, list):
            raise DamagedError(_("{value} is not a list.").format(value=quoted(value)))
        if length is not None and len(value) != length:
            raise DamagedError(
                ngettext(
                    "{value} is not a list of {count} item.",
                    "{value} is not a list of {count} items.",
                    length,
                ).format(value=quoted(value), count=length)
            )
        items = []
        for number, item in enumerate(value, 1):
            try:
                items.append(read(item))
            except DamagedError as error:
                error.place.insert(0, str(number))
                raise
        return tuple(items)

    return read_all
