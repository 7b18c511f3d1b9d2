"""`pig stats`: the records against the computer, and each saved person's results or a kiosk's days."""

import json
from argparse import Namespace

from pig.cli.commands import kiosk_days
from pig.cli.commands.tables import print_table
from pig.cli.console import UsageError
from pig.family.people import Person
from pig.rules.registry import VARIANTS
from pig.storage.family import FamilyFile
from pig.storage.folder import Folder, data_folder
from pig.storage.history import HistoryFile
from pig.storage.kiosk_days import KioskDaysFile
from pig.storage.settings import SettingsFile
from pig.storage.stats import Record, StatsFile
from pig.strategy.levels import Level
from pig.system.errors import why_not_a_folder
from pig.system.terminal import complain


def run(flags: Namespace) -> None:
    if flags.csv and not flags.kiosk:
        raise UsageError("--csv prints a kiosk's days, so it needs --kiosk")
    if flags.csv and flags.json:
        raise UsageError("--csv cannot go with --json: they are two ways to print the same days")
    folder = Folder(data_folder(flags.data_dir))
    saved = StatsFile(folder, "kiosk" if flags.kiosk else "stats", read_only=True).now
    records = sorted(saved.records, key=_menu_order)
    people = () if flags.kiosk else _people(folder)
    days = KioskDaysFile(folder, read_only=True).days if flags.kiosk else []
    if obstacle := why_not_a_folder(folder.path):
        complain(obstacle)
    for notice in folder.notices:
        complain(notice)

    if flags.csv:
        kiosk_days.print_as_csv(days)
        return
    if flags.json:
        written = [record._asdict() | {"variant": record.variant.id} for record in records]
        with_records = [_results(person) | {"against": _against(person)} for person in people]
        report = {"records": written, "people": with_records}
        if flags.kiosk:
            report["days"] = [totals.as_row() for totals in days]
        print(json.dumps(report))
        return

    if records:
        rows = [(record.variant.name, record.level.label, record.goal, *record.results) for record in records]
        print_table(("Variant", "Level", "Goal", "Wins", "Losses", "Ties"), rows, word_columns=2)
    else:
        print("No games against the computer have been finished yet.")
    if flags.kiosk:
        print()
        kiosk_days.print_as_table(days)
    if people:
        print()
        print_table(
            ("Person", "Games", "Wins", "Rosettes"), [list(_results(person).values()) for person in people]
        )


def _menu_order(record: Record) -> tuple[int, int, int]:
    """Return a key that sorts records by variant and level, as the menus list those, and then by goal."""
    return list(VARIANTS).index(record.variant.id), list(Level).index(record.level), record.goal


def _people(folder: Folder) -> tuple[Person, ...]:
    # A second Folder keeps the other files' notices out of this command's. They are the game's to give.
    quiet = Folder(folder.path)
    settings = SettingsFile(quiet, flags={}, read_only=True).now
    family = FamilyFile(folder, earlier=(settings.setup, settings.group), read_only=True)
    family.fill_in(HistoryFile(quiet, read_only=True).games)
    return family.now.people


def _results(person: Person) -> dict[str, object]:
    return {"name": person.name, "games": person.games, "wins": person.wins, "rosettes": len(person.rosettes)}


def _against(person: Person) -> dict[str, dict[str, int]]:
    """Return a person's record against each level that they have raced alone."""
    records = {level: person.record_against(level) for level in Level}
    return {level: record._asdict() for level, record in records.items() if record.games}
