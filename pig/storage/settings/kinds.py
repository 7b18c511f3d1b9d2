"""The kinds of value that a setting can hold, and how each is read from settings.json and written to it."""

from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from pig.i18n import _, counted
from pig.match.names import is_undecoded, visible
from pig.match.setup import Setup
from pig.rules.variant import Variant
from pig.storage import values
from pig.storage.damage import DamagedError, quoted
from pig.storage.documents import Document
from pig.storage.setups import put_setup, read_setup

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

_COORDINATES = range(-100_000, 100_001)
_SIDES = range(1, 100_001)


class WindowPlace(NamedTuple):
    """Where the window was left, in points. A width of 0 means that it has not been moved."""

    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0
    maximised: bool = False


class Kind(Generic[T]):
    """What a setting may hold.

    Any reader makes a kind, as in `Kind(values.text)`, if JSON can hold its values as they are. A subclass is
    for values that are written some other way, or that the command line reads in a way of its own.
    """

    def __init__(self, read: values.Reader[T]) -> None:
        self.read = read

    def put(self, document: Document, key: str, value: T) -> None:
        values.put(document, key, value)


class OnOrOff(Kind[bool]):
    """True or false."""

    def __init__(self) -> None:
        super().__init__(values.truth)


class Whole(Kind[int]):
    """A whole number in a range. A default outside the range means "not set", and is written as null."""

    def __init__(self, allowed: range) -> None:
        super().__init__(values.whole(allowed))
        self.allowed = allowed

    def put(self, document: Document, key: str, value: int) -> None:
        values.put(document, key, value if value in self.allowed else None)


class OneOf(Kind[E]):
    """A member of an enum."""

    def __init__(self, choices: type[E]) -> None:
        super().__init__(values.member(choices))
        self.choices = list(choices)


class OneLanguage(Kind[str]):
    """A language's code, or the word that means the system's language."""

    def __init__(self) -> None:
        super().__init__(values.language)


class SomeLanguages(Kind[tuple[str, ...]]):
    """A list of languages' codes. The file may also spell it as the flag does: "en,fr"."""

    def __init__(self) -> None:
        super().__init__(_read_languages)


class OneVariant(Kind[Variant]):
    """A variant, which is written as its id."""

    def __init__(self) -> None:
        super().__init__(values.variant)

    def put(self, document: Document, key: str, value: Variant) -> None:
        values.put(document, key, value.id)


class Line(Kind[str]):
    """One line of text, up to so many characters. Whatever in it cannot be seen is dropped."""

    def __init__(self, longest: int) -> None:
        super().__init__(self._read)
        self._longest = longest

    def _read(self, value: Any) -> str:
        written = values.text(value)
        if is_undecoded(written):
            raise DamagedError(_("{value} is not text.").format(value=quoted(value)))
        line = visible(written).strip()
        if len(line) > self._longest:
            problem = counted(
                "{value} is longer than {count} characters.", self._longest, value=quoted(value)
            )
            raise DamagedError(problem)
        return line


class FilePath(Kind[str]):
    """Where a file is, or nothing. In settings.json, a path that is not whole starts at the data folder."""

    def __init__(self) -> None:
        super().__init__(lambda value: values.text(value).strip())


class Place(Kind[WindowPlace]):
    """The window's place, which is written as null until the window has been moved."""

    def __init__(self) -> None:
        super().__init__(_read_place)

    def put(self, document: Document, key: str, value: WindowPlace) -> None:
        values.put(document, key, value._asdict() if value.width else None)


class LastSetup(Kind[Setup]):
    """A set-up that the menu offers again."""

    def __init__(self) -> None:
        super().__init__(read_setup)

    def put(self, document: Document, key: str, value: Setup) -> None:
        put_setup(document, key, value)


def _read_languages(value: Any) -> tuple[str, ...]:
    codes = value.split(",") if isinstance(value, str) else value
    return values.several(values.language_code)(codes)


def _read_place(value: Any) -> WindowPlace:
    place = values.mapping(value)
    return WindowPlace(
        x=values.field(place, "x", values.whole(_COORDINATES)),
        y=values.field(place, "y", values.whole(_COORDINATES)),
        width=values.field(place, "width", values.whole(_SIDES)),
        height=values.field(place, "height", values.whole(_SIDES)),
        maximised=values.field(place, "maximised", values.truth, default=False),
    )
