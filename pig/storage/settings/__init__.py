"""The player's preferences and the last set-up, which are kept in settings.json.

Each setting is one entry in `table.py`. The entry says what the setting holds (`kinds.py`), and whether it
has a flag and a row on the Settings screen (`entry.py`). The file's reader (`file.py`), the command line and
that screen are all built from the table, so none of them has a list of settings to keep in step.
"""

from pig.storage.settings.file import SettingsFile, saved_language
from pig.storage.settings.kinds import WindowPlace
from pig.storage.settings.table import AUTOMATIC_IDLE, TABLE, Motion, Pace, Settings

__all__ = [
    "AUTOMATIC_IDLE",
    "TABLE",
    "Motion",
    "Pace",
    "Settings",
    "SettingsFile",
    "WindowPlace",
    "saved_language",
]
