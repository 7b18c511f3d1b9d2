"""The games against one rival, counted for each variant and goal: one person's, and everyone's."""

from typing import NamedTuple

from pig.family.people import Family, Person
from pig.family.record import Contest, Record
from pig.i18n import _, counted, number, sentences
from pig.rules.registry import VARIANTS
from pig.storage.stats import Stats
from pig.strategy.levels import Level
from pig.ui.fair import furniture
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.theme import Space, TextSize

_TICKET_HEIGHT = 78
_STUB_WIDTH = 58


class Entry(NamedTuple):
    """How one contest stands for a person, and for all who have played it on this computer."""

    contest: Contest
    own: Record
    everyones: Record


def entries_for(person: Person, level: Level, *, family: Family, stats: Stats) -> list[Entry]:
    """Return every contest against a rival that anyone has played, with the person's most played first."""
    everyones = {Contest(row.level, row.variant.id, row.goal): Record(*row.results) for row in stats.records}
    # Everyone's records reach back further than anyone's own, and for someone alone they are the same games.
    is_alone = all(other.id == person.id for other in family.people)
    own = {**person.records, **everyones} if is_alone else person.records
    entries = [
        Entry(contest, own.get(contest, Record()), everyones.get(contest, Record()))
        for contest in {**everyones, **own}
        if contest.level is level
    ]
    played = (entry for entry in entries if entry.own.games or entry.everyones.games)
    return sorted(played, key=lambda entry: (-entry.own.games, -entry.everyones.games))


def in_words(who: str, record: Record) -> str:
    figures = {key: number(count) for key, count in record._asdict().items()}
    if record.ties:
        return _("{name}: won {wins}, lost {losses}, tied {ties}.").format(name=who, **figures)
    # Translators: {name} is a person's name, or "Everyone". The rest count games.
    return _("{name}: won {wins}, lost {losses}.").format(name=who, **figures)


def _heading(contest: Contest) -> str:
    return counted("{variant} to {count}", contest.goal, variant=_(VARIANTS[contest.variant].name))


def _lines(entry: Entry, person: Person) -> list[str]:
    """Return the person's record, and everyone's if it says anything more."""
    lines = [in_words(person.shown_name, entry.own)] if entry.own.games else []
    if entry.everyones.games and entry.everyones != entry.own:
        lines.append(in_words(_("Everyone"), entry.everyones))
    return lines


def spoken(entry: Entry, person: Person) -> str:
    return _("{game}: {records}").format(
        game=_heading(entry.contest), records=sentences(*_lines(entry, person))
    )


def height_for(entries: int) -> float:
    """Return the height that a column of so many tickets takes."""
    return entries * (_TICKET_HEIGHT + Space.SNUG)


def cells_in(box: Box) -> list[Box]:
    return box.rows(int(box.h / _TICKET_HEIGHT), gap=Space.SNUG)


def draw_entry(page: Page, box: Box, entry: Entry, person: Person) -> None:
    stall = stall_for(entry.contest.variant)
    stripe, _other_stripe = stall.stripes
    stub, words = furniture.ticket(page, box, stripe, stub_width=_STUB_WIDTH)
    page.picture(stall.emblem, stub.inset(Space.TIGHT).square())
    lines = _lines(entry, person)
    heading, *rows = words.inset(Space.TIGHT, 0).stack(1 + len(lines), height=TextSize.LARGE, gap=0)
    page.text(_heading(entry.contest), heading, TextSize.LABEL, colour=theme.RED, align=LEFT)
    for line, row in zip(lines, rows, strict=True):
        page.text(line, row, TextSize.BODY, colour=theme.INK, align=LEFT, weight=BOLD)
