"""Reads and writes settings.json."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Concatenate, ParamSpec

from pig.i18n import _, ngettext, sentences
from pig.storage import values
from pig.storage.damage import DamagedError, UnknownError, quoted
from pig.storage.documents import LARGEST_FILE, Document, decode
from pig.storage.folder import Folder
from pig.storage.savefile import SaveFile
from pig.storage.settings.entry import Entry
from pig.storage.settings.kinds import LastSetup
from pig.storage.settings.table import TABLE, Settings
from pig.storage.setups import name_notices, read_nearest_setup, seat_rows

Fields = ParamSpec("Fields")

VERSION = 1


def _keywords_of(
    model: Callable[Fields, object],
) -> Callable[[Callable[..., None]], Callable[Concatenate[Any, Fields], None]]:
    """Tell mypy that a method takes the same keywords as `model`. This does nothing when the game runs."""
    return lambda method: method


class SettingsFile:
    """The settings of one run, and the file that keeps them.

    `now` is what was saved, overlaid by this run's flags. A flag's value is never saved, and it holds until
    the player changes the same setting. A setting that cannot be used gets a notice and its default, and
    costs no other setting its value. One that a later version may understand stays in the file.
    """

    def __init__(self, folder: Folder, flags: Mapping[str, Any], *, read_only: bool = False) -> None:
        self._file = SaveFile(folder, "settings", VERSION, check=read_settings, read_only=read_only)
        document = self._file.load()
        saved, faults = read_settings(document)
        self.now = replace(saved, **flags)
        self.at_launch = self.now  # without the changes that the player has made since
        self._chosen = {*flags, *(name for name, entry in TABLE.items() if _is_written(document, entry))}

        damaged = {}
        for name, error in faults.items():
            if isinstance(error, UnknownError):
                folder.notices.append(_unknown_notice(error, self._file.name))
            else:
                damaged[name] = error
        for entry in TABLE.values():
            if isinstance(entry.kind, LastSetup) and entry.name not in damaged:
                folder.notices.extend(name_notices(seat_rows(document, entry.key), self._file.name))
        if damaged:
            folder.notices.append(_damage_notice(damaged.values(), self._file.name))
            self._file.keep_copy()
            self._save({name: getattr(saved, name) for name in damaged})

    @_keywords_of(Settings)
    def change(self, **changes: Any) -> None:
        """Change some settings, as in `change(mute=True)`, and save those whose values are new."""
        differing = {name: value for name, value in changes.items() if value != getattr(self.now, name)}
        if differing:
            self.now = replace(self.now, **changes)
            self._chosen.update(differing)
            self._save(differing)

    @_keywords_of(Settings)
    def suggest(self, **suggestions: Any) -> None:
        """Use these values, without saving them, for those settings that the player has never chosen."""
        taken = {name: value for name, value in suggestions.items() if name not in self._chosen}
        self.now = replace(self.now, **taken)
        self.at_launch = replace(self.at_launch, **taken)

    def _save(self, changes: Mapping[str, Any]) -> None:
        """Write only these settings, so that those which another copy of the game has changed are kept."""

        def edit(document: Document) -> None:
            for name, value in changes.items():
                entry = TABLE[name]
                entry.kind.put(document, entry.key, value)

        self._file.save(edit)


def read_settings(document: Document) -> tuple[Settings, dict[str, DamagedError]]:
    """Return the settings and, by name, what was wrong with each that could not be used as it is written."""
    usable: dict[str, Any] = {}
    faults: dict[str, DamagedError] = {}
    for name, entry in TABLE.items():
        usable[name] = entry.default
        try:
            if isinstance(entry.kind, LastSetup):
                # The seats and the goal are worth having, even if the next line finds an unknown variant.
                usable[name] = values.field(document, entry.key, read_nearest_setup, default=entry.default)
            usable[name] = _read(document, entry)
        except DamagedError as error:
            faults[name] = error

    if set(usable["roll"]) & set(usable["bank"]):
        for entry in (TABLE["roll"], TABLE["bank"]):
            if usable[entry.name] != entry.default:
                usable[entry.name] = entry.default
                faults[entry.name] = DamagedError(
                    _("Roll and Bank cannot share a button."), quoted(entry.key)
                )
    return Settings(**usable), faults


def saved_language(data_dir: Path) -> str:
    """Look up the saved language, and change nothing. `SettingsFile` tells of any fault in the file."""
    entry = TABLE["language"]
    language: str = entry.default
    path = data_dir / "settings.json"
    with suppress(OSError, DamagedError):
        if path.is_file() and path.stat().st_size <= LARGEST_FILE:
            language = _read(decode(path.read_bytes()), entry)
    return language


def _is_written(document: Document, entry: Entry) -> bool:
    return document.get(values.spelling(document, entry.key)) is not None


def _read(document: Document, entry: Entry) -> Any:
    return values.field(document, entry.key, entry.kind.read, default=entry.default)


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
