"""settings.json: preferences and the last set-up."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple, TypedDict, Unpack

from pig.i18n import _, ngettext, sentences
from pig.i18n.languages import SYSTEM
from pig.match.setup import FIRST_SETUP, Setup
from pig.rules.position import GOALS
from pig.rules.registry import CLASSIC
from pig.rules.variant import Variant
from pig.storage import values
from pig.storage.buttons import read_codes
from pig.storage.damage import DamagedError, UnknownError, quoted
from pig.storage.documents import LARGEST_FILE, Document, decode
from pig.storage.folder import Folder
from pig.storage.savefile import SaveFile
from pig.storage.setups import name_notices, put_setup, read_nearest_setup, read_setup, seat_rows

VERSION = 1
VOLUMES = range(101)
DISPLAYS = range(16)
IDLE_SECONDS = range(1, 86_401)
AUTOMATIC_IDLE = 0  # the file says so by having no value
_COORDINATES, _SIDES = range(-100_000, 100_001), range(1, 100_001)


class Motion(StrEnum):
    SYSTEM = "system"
    FULL = "full"
    REDUCED = "reduced"


class Pace(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"


class WindowPlace(NamedTuple):
    """Where the window was left, in points. A width of 0 means that it has not been moved."""

    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0
    maximised: bool = False


_UNMOVED = WindowPlace()


@dataclass(frozen=True)
class Settings:
    language: str = SYSTEM  # or a code
    motion: Motion = Motion.SYSTEM
    pace: Pace = Pace.NORMAL
    coach: bool = False
    countdown: bool = True  # in one die for all
    volume: int = 80
    music: int = 50
    mute: bool = False
    speak: bool = False
    fullscreen: bool = False
    display: int = 0
    window: WindowPlace = _UNMOVED
    rumble: bool = True
    # One code for each kind of device: a key, a mapped pad's button, and an arcade encoder's.
    roll: tuple[str, ...] = ("key:r", "pad:a", "button:0")
    bank: tuple[str, ...] = ("key:b", "pad:b", "button:1")
    kiosk_variant: Variant = CLASSIC
    kiosk_goal: int = 50
    kiosk_idle: int = AUTOMATIC_IDLE
    kiosk_together: bool = False
    kiosk_languages: tuple[str, ...] = ()  # none means all
    attract_sound: bool = False
    has_played: bool = False
    setup: Setup = FIRST_SETUP
    group: Setup = FIRST_SETUP  # the last set-up for three or more, so that a quick duel does not lose it


class SettingsChange(TypedDict, total=False):
    """Any of the fields of `Settings`, so that mypy checks each change's name and type."""

    language: str
    motion: Motion
    pace: Pace
    coach: bool
    countdown: bool
    volume: int
    music: int
    mute: bool
    speak: bool
    fullscreen: bool
    display: int
    window: WindowPlace
    rumble: bool
    roll: tuple[str, ...]
    bank: tuple[str, ...]
    kiosk_variant: Variant
    kiosk_goal: int
    kiosk_idle: int
    kiosk_together: bool
    kiosk_languages: tuple[str, ...]
    attract_sound: bool
    has_played: bool
    setup: Setup
    group: Setup


def _key(name: str) -> str:
    """What the file calls a setting."""
    return "table" if name == "group" else name


def _read_place(value: Any) -> WindowPlace:
    place, corner, side = values.mapping(value), values.whole(_COORDINATES), values.whole(_SIDES)
    return WindowPlace(
        values.field(place, "x", corner),
        values.field(place, "y", corner),
        values.field(place, "width", side),
        values.field(place, "height", side),
        values.field(place, "maximised", values.truth, False),
    )


def _read_languages(value: Any) -> tuple[str, ...]:
    """A list, or the flag's own spelling: "en,fr"."""
    return values.several(values.language_code)(value.split(",") if isinstance(value, str) else value)


def _written(value: object) -> object:
    if isinstance(value, WindowPlace):
        return value._asdict() if value.width else None
    return value.id if isinstance(value, Variant) else value


_READERS: dict[str, values.Reader[Any]] = {
    "language": values.language,
    "motion": values.member(Motion),
    "pace": values.member(Pace),
    "coach": values.truth,
    "countdown": values.truth,
    "volume": values.whole(VOLUMES),
    "music": values.whole(VOLUMES),
    "mute": values.truth,
    "speak": values.truth,
    "fullscreen": values.truth,
    "display": values.whole(DISPLAYS),
    "window": _read_place,
    "rumble": values.truth,
    "roll": read_codes,
    "bank": read_codes,
    "kiosk_variant": values.variant,
    "kiosk_goal": values.whole(GOALS),
    "kiosk_idle": values.whole(IDLE_SECONDS),
    "kiosk_together": values.truth,
    "kiosk_languages": _read_languages,
    "attract_sound": values.truth,
    "has_played": values.truth,
    "setup": read_setup,
    "group": read_setup,
}


def read_settings(document: Document) -> tuple[Settings, dict[str, DamagedError]]:
    """The settings, and what was wrong with each one that could not be used as it is written."""
    defaults = Settings()
    good: dict[str, Any] = {}
    faults: dict[str, DamagedError] = {}
    for name, read in _READERS.items():
        try:
            if read is read_setup:  # the seats and the goal are worth having, whatever else is unknown
                good[name] = values.field(document, _key(name), read_nearest_setup, getattr(defaults, name))
            good[name] = values.field(document, _key(name), read, getattr(defaults, name))
        except DamagedError as error:
            faults[name] = error
    if set(good.get("roll", defaults.roll)) & set(good.get("bank", defaults.bank)):
        for key in ("roll", "bank"):
            if good.pop(key, getattr(defaults, key)) != getattr(defaults, key):
                faults[key] = DamagedError(_("Roll and Bank cannot share a button."), quoted(key))
    return Settings(**good), faults


def saved_language(data_dir: Path) -> str:
    """A quick look that changes nothing. Whatever is wrong with the file is for `SettingsFile` to tell."""
    path = data_dir / "settings.json"
    with suppress(OSError, DamagedError):
        if path.is_file() and path.stat().st_size <= LARGEST_FILE:
            return values.field(decode(path.read_bytes()), "language", values.language, SYSTEM)
    return SYSTEM


def _damage_notice(errors: Collection[DamagedError], file: str) -> str:
    count = len(errors)
    problem = ngettext(
        "A setting in {file} could not be used.", "Some settings in {file} could not be used.", count
    )
    outcome = ngettext("Pig is using its default.", "Pig is using their defaults.", count)
    return sentences(problem.format(file=file), *map(str, errors), outcome)


def _unknown_notice(error: UnknownError, file: str) -> str:
    problem = _("A setting in {file} could not be used.").format(file=file)
    return sentences(problem, str(error), _("It stays in the file until you choose something else."))


class SettingsFile:
    """What is saved, overlaid by this run's flags until the player changes the same setting."""

    def __init__(self, folder: Folder, flags: Mapping[str, Any], read_only: bool = False) -> None:
        self._file = SaveFile(folder, "settings", VERSION, check=read_settings, read_only=read_only)
        document = self._file.load()
        saved, faults = read_settings(document)
        self.now = replace(saved, **flags)

        damaged = {}
        for name, error in faults.items():
            if isinstance(error, UnknownError):
                folder.notices.append(_unknown_notice(error, self._file.name))
            else:
                damaged[name] = error
        for name in ("setup", "group"):
            if name not in damaged:
                folder.notices.extend(name_notices(seat_rows(document, _key(name)), self._file.name))
        if damaged:
            folder.notices.append(_damage_notice(damaged.values(), self._file.name))
            self._file.keep_copy()
            self._save({name: getattr(saved, name) for name in damaged})

    def change(self, **changes: Unpack[SettingsChange]) -> None:
        differing = {name: value for name, value in changes.items() if value != getattr(self.now, name)}
        if differing:
            self.now = replace(self.now, **changes)
            self._save(differing)

    def _save(self, changes: Mapping[str, Any]) -> None:
        def edit(document: Document) -> None:
            for name, value in changes.items():
                if isinstance(value, Setup):
                    put_setup(document, _key(name), value)
                elif name == "kiosk_idle" and value == AUTOMATIC_IDLE:
                    values.put(document, name, None)
                else:
                    values.put(document, _key(name), _written(value))

        self._file.save(edit)
