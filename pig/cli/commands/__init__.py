"""The commands that open no window: `pig odds`, `pig simulate` and `pig stats`.

`pig.cli.main` calls one of them with the parsed flags. Each prints a table in English, or JSON with `--json`,
and raises UsageError for a request that makes no sense. None of them loads pygame or changes a file.
"""

from argparse import Namespace
from collections.abc import Callable

from pig.cli.commands import odds, simulate, stats

COMMANDS: dict[str, Callable[[Namespace], None]] = {
    "odds": odds.run,
    "simulate": simulate.run,
    "stats": stats.run,
}
