"""What an entry in the table of settings can say.

A flag and a row are only described here. `pig.cli` makes the flag, and the Settings screen draws the row.
"""

from collections.abc import Callable, Collection
from dataclasses import KW_ONLY, dataclass, field, fields
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from pig.storage.settings.kinds import Kind

T = TypeVar("T")


class Flag(NamedTuple):
    """A flag that overrides a setting for one run. Its words are English, like the rest of `--help`."""

    help: str  # "{languages}" in it stands for the codes that there are
    name: str = ""  # if it is not the setting's own, with hyphens
    value_name: str = "VALUE"  # what `--help` shows after it, unless it is a switch or lists its choices
    opposite: "Flag | None" = None  # a second flag, which turns a switch off
    may_also_set: str = ""  # the name of another setting, whose value may follow this switch


class Section(Enum):
    """The tabs of the Settings screen."""

    GAME = auto()
    SOUND = auto()
    SCREEN = auto()
    CONTROLS = auto()
    KIOSK = auto()


@dataclass(frozen=True)
class Row:
    """A setting's row on the Settings screen. Its words are marked with `N_`, and translated when drawn."""

    section: Section
    title: str
    _: KW_ONLY
    icon: str = ""  # a file in art/icons, for its badge; without one it has its tab's
    hint: str = (
        ""  # shown while the row has the focus; it may have the blanks {fullscreen_key} and {speech_key}
    )
    needs_voice: bool = False  # whether it is disabled on a computer that cannot speak


class SwitchRow(Row):
    """A row with a switch."""


class SliderRow(Row):
    """A row with a level from 0 to 100."""


@dataclass(frozen=True, kw_only=True)
class PickerRow(Row):
    """A row with arrows that step through some choices."""

    choices: Collection[Any]
    word: Callable[[Any], str] = str  # what a choice is called, in the player's language
    has_ends: bool = False  # whether its arrows stop at the first and last choices


@dataclass(frozen=True, kw_only=True)
class TextRow(Row):
    """A row with a button that opens the keyboard."""

    longest: int  # in characters


class PictureRow(Row):
    """A row that names a picture's file, which may be typed or dropped on the window."""


class MonitorRow(Row):
    """A row with arrows that step through the monitors, which only the window can list."""


class Entry(NamedTuple):
    """All that is known about one setting."""

    name: str  # of its field in `Settings`, and of its control on the screen
    key: str  # in settings.json
    default: Any
    kind: Kind[Any]
    flag: Flag | None
    row: Row | None


def setting(
    kind: Kind[T], *, default: T, key: str = "", flag: Flag | None = None, row: Row | None = None
) -> T:
    """Declare a field of `Settings`. Give a key only if the file does not call it by the field's name."""
    return field(default=default, metadata={"kind": kind, "key": key, "flag": flag, "row": row})


def entries(settings: type[Any]) -> dict[str, Entry]:
    """Return the entry for each field of a dataclass, by name, in the order in which they are declared."""
    return {
        declared.name: Entry(
            name=declared.name,
            key=declared.metadata["key"] or declared.name,
            default=declared.default,
            kind=declared.metadata["kind"],
            flag=declared.metadata["flag"],
            row=declared.metadata["row"],
        )
        for declared in fields(settings)
    }
