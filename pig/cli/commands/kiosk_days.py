"""The part of `pig stats --kiosk` that tells of each day's visits, as a table or as CSV."""

import csv
import sys
from collections.abc import Sequence

from pig.cli.commands.tables import print_table
from pig.storage.kiosk_days import FIGURES, DayTotals


def print_as_table(days: Sequence[DayTotals]) -> None:
    if not days:
        print("No visits have been counted yet.")
        return
    codes = _language_codes(days)
    figures = [_figures(totals, codes) for totals in days]
    rows = [(totals.day, *row) for totals, row in zip(days, figures, strict=True)]
    sums = map(sum, zip(*figures, strict=True))
    print_table(("Day", *map(str.capitalize, FIGURES), *codes), [*rows, ("Total", *sums)])


def print_as_csv(days: Sequence[DayTotals]) -> None:
    """Print a heading and the days. It is all ASCII and needs no quotes, so no encoding can garble it."""
    codes = _language_codes(days)
    writer = csv.writer(sys.stdout, lineterminator="\n")  # Windows adds its own carriage return
    writer.writerow(("day", *FIGURES, *codes))
    writer.writerows((totals.day, *_figures(totals, codes)) for totals in days)


def _language_codes(days: Sequence[DayTotals]) -> list[str]:
    return sorted({code for totals in days for code in totals.languages})


def _figures(totals: DayTotals, codes: Sequence[str]) -> list[int]:
    """Return a day's figures, and then its visits in each of these languages."""
    return [*(totals.figures[name] for name in FIGURES), *(totals.languages[code] for code in codes)]
