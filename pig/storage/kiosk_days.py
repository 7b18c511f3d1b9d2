"""kiosk.days.json: how much a kiosk was used on each day, with no names and no times of day."""

import re
from collections import Counter
from datetime import date
from typing import Any, NamedTuple

from pig.i18n import _
from pig.storage import values
from pig.storage.damage import DamagedError, quoted
from pig.storage.documents import Document
from pig.storage.folder import Folder
from pig.storage.results_file import ResultsFile, counted_ids
from pig.storage.values import field, put, several, whole
from pig.storage.waiting import read_id

VERSION = 1
DAYS_KEPT = 400
FIGURES = ("visits", "players", "finished", "abandoned", "seconds")

_LARGEST_FIGURE = 999_999_999
_DAY = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", re.ASCII)  # the year first, so it has one meaning
_LANGUAGE_CODE = re.compile(r"(?P<language>[A-Za-z]{2,3})(?P<place>[-_@]\w{1,16})?", re.ASCII)

_read_figure = whole(range(_LARGEST_FIGURE + 1))


class DayTotals(NamedTuple):
    """What some visits on one day came to."""

    day: date
    figures: Counter[str]  # by the names in FIGURES, each of which is a key of its own
    languages: Counter[str]  # visits, by language code

    def plus(self, other: "DayTotals") -> "DayTotals":
        return DayTotals(self.day, self.figures + other.figures, self.languages + other.languages)

    def as_row(self) -> Document:
        """Return the totals as the file and `pig stats` write them."""
        figures = {name: min(self.figures[name], _LARGEST_FIGURE) for name in FIGURES}
        languages = {code: min(visits, _LARGEST_FIGURE) for code, visits in sorted(self.languages.items())}
        return {"day": self.day.isoformat(), **figures, "languages": languages}


class EndedVisit(NamedTuple):
    """What one visit adds to its day. The id is random, and only keeps it from being added twice."""

    id: str
    totals: DayTotals

    def as_row(self) -> Document:
        return {"id": self.id, **self.totals.as_row()}


def _read_day(value: Any) -> date:
    found = _DAY.fullmatch(values.text(value).strip())
    try:
        if found:
            return date(*map(int, found.groups()))
    except ValueError:
        pass  # such as 31 February, which gets the same message
    raise DamagedError(_("{value} is not a day written like 2030-01-31.").format(value=quoted(value)))


def _read_language_code(written: str) -> str:
    """Read any language's code, even one that this version lacks. It will head a spreadsheet's column."""
    found = _LANGUAGE_CODE.fullmatch(written.strip())
    if not found:
        raise DamagedError(_("{value} is not the code of a language.").format(value=quoted(written)))
    return found["language"].lower() + (found["place"] or "")


def _read_languages(value: Any) -> Counter[str]:
    languages: Counter[str] = Counter()
    for code, visits in values.mapping(value).items():
        languages[_read_language_code(code)] += _read_figure(visits)
    return languages


def _read_totals(value: Any) -> DayTotals:
    row = values.mapping(value)
    return DayTotals(
        day=field(row, "day", _read_day),
        figures=Counter({name: field(row, name, _read_figure, default=0) for name in FIGURES}),
        languages=field(row, "languages", _read_languages, default=Counter()),
    )


def _read_visit(value: Any) -> EndedVisit:
    return EndedVisit(read_id(value), _read_totals(value))


def _order(value: Any) -> int:
    """Read how lately a row was added to: the higher, the later. No clock can put this out."""
    return field(values.mapping(value), "order", _read_figure, default=0)


def _read_day_row(value: Any) -> DayTotals:
    _order(value)  # so that a bad one is found now, and not by an edit
    return _read_totals(value)


def _read_days(document: Document) -> tuple[DayTotals, ...]:
    return field(document, "days", several(_read_day_row), default=())


def _day_of(row: Document) -> date:
    return field(row, "day", _read_day)


class KioskDaysFile(ResultsFile[EndedVisit]):
    """A kiosk's totals by day. The kiosk's session adds each visit as it ends, and `pig stats` reads them.

    The calendar is never trusted to say what is old, since a clock may jump by years either way. When there
    are too many days, the one that goes is the one that has been left alone for longest.
    """

    def __init__(self, folder: Folder, *, read_only: bool = False) -> None:
        super().__init__(folder, "kiosk.days", version=VERSION, read_result=_read_visit, read_only=read_only)

    @property
    def days(self) -> list[DayTotals]:
        """Each day that had a visit, oldest first. A day that the file lists twice is added up."""
        by_day: dict[date, DayTotals] = {}
        for totals in _read_days(self._document):
            earlier = by_day.get(totals.day)
            by_day[totals.day] = earlier.plus(totals) if earlier else totals
        return [by_day[day] for day in sorted(by_day)]

    def add(self, visit: EndedVisit) -> None:
        self._add([visit])

    def _check(self, document: Document) -> None:
        _read_days(document)
        counted_ids(document)

    def _put_result(self, document: Document, result: EndedVisit) -> None:
        rows = values.rows(document, "days")
        totals = result.totals
        row = next((row for row in reversed(rows) if _day_of(row) == totals.day), None)
        if row is None:
            row = {}
            rows.append(row)
        else:
            totals = totals.plus(_read_totals(row))
            values.drop(row, "languages")  # or a code that is spelt another way would be counted twice
        for key, value in totals.as_row().items():
            put(row, key, value)
        put(row, "order", min(max(map(_order, rows)) + 1, _LARGEST_FIGURE))
        if len(rows) > DAYS_KEPT:
            rows.sort(key=lambda row: (_order(row), _day_of(row)))
        put(document, "days", rows[-DAYS_KEPT:])

    def _refresh(self) -> None:
        """Do nothing, because a running kiosk never looks at its days."""

    def _after_loading(self) -> None:
        """Do nothing, because every day is shown as it is written."""
