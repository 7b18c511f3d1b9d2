"""What a finished game adds to family.json, and how that is written while it waits to be added."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pig.family import seating
from pig.family.feats import feats_in
from pig.family.line_ups import LineUp
from pig.family.record import Contest, Record
from pig.match.setup import LOOKS, Seat, Setup, person_called
from pig.match.summary import Summary
from pig.storage import line_ups, people, values
from pig.storage.documents import Document
from pig.storage.feats import add_feats
from pig.storage.records import add_record, read_count, read_records
from pig.storage.values import field, several, whole
from pig.storage.waiting import read_id

_read_zero_or_one = whole(range(2))


class Share(NamedTuple):
    """What a result adds to one person. Each field has the name of its key in the waiting file."""

    person: str  # their id
    name: str  # with `pig`, in case they have not been saved yet
    pig: int
    games: int = 0
    wins: int = 0
    cups: int = 0
    best_turn: int = 0
    records: tuple[tuple[Contest, Record], ...] = ()
    stall: str = ""  # the id of the Tour's variant that the marks are for
    marks: tuple[str, ...] = ()  # rosettes, and `people.RACED`
    feats: tuple[str, ...] = ()

    def as_row(self) -> Document:
        records = [contest._asdict() | record._asdict() for contest, record in self.records]
        return self._asdict() | {"records": records}

    def put(self, row: Document, *, losers: Iterable[str]) -> None:
        """Add this to its person's row. If they won, they have beaten the people with these names."""
        add_feats(row, self.feats)
        people.add_to(row, "games", self.games)
        people.add_to(row, "wins", self.wins)
        people.add_to(row, "cups", self.cups)
        people.raise_best_turn(row, self.best_turn)
        for loser in losers:
            people.add_beaten(row, loser, times=self.wins)
        for contest, record in self.records:
            add_record(row, contest, record)
        for mark in self.marks:
            people.add_mark(row, self.stall, mark)


class Earnings(NamedTuple):
    """A finished game, or something won outside one, as a share for each person in it."""

    id: str
    shares: tuple[Share, ...]
    line_up: LineUp | None = None  # with this game's wins alone

    def as_row(self) -> Document:
        """Return the result as the waiting file holds it."""
        row: Document = {"id": self.id, "people": [share.as_row() for share in self.shares]}
        if self.line_up:
            row["line_up"] = line_ups.as_row(self.line_up)
        return row

    def put(self, document: Document) -> None:
        """Add the result to family.json. Whoever has been deleted since the game began gets nothing."""
        saved: list[tuple[Share, Document]] = []
        for share in self.shares:
            row = people.enrol(document, Seat(share.name, level=None, look=share.pig, person=share.person))
            is_repeat = any(row is taken for _share, taken in saved)  # two who have since been merged
            if row and not is_repeat:
                saved.append((share, row))
        losers = [people.name_in(row) for share, row in saved if not share.wins]
        for share, row in saved:
            share.put(row, losers=losers)
        is_game = self.line_up is not None or any(share.games for share in self.shares)
        if is_game:
            people.add_to(document, "games", 1)
        if self.line_up:
            put_line_up(document, self.line_up)


def put_line_up(document: Document, line_up: LineUp) -> None:
    """Make a line-up the latest and add its wins, under the ids that its people have now."""
    setup = seating.named(people.who_is_who(document), line_up.setup)
    wins = [line_up.wins.get(player, 0) for player in line_up.setup.players]
    line_ups.put_first(document, setup, more_wins=dict(zip(setup.players, wins, strict=True)))


def won_by(setup: Setup, winners: tuple[int, ...]) -> LineUp:
    """Return a line-up with one game's wins."""
    return LineUp(setup, {player: int(index in winners) for index, player in enumerate(setup.players)})


def earnings_of(game: Summary) -> Earnings:
    """Work out what a game adds. A race of the Tour is no part of any line-up's score."""
    setup = game.setup
    shares = tuple(_share_of(game, index) for index in setup.people if setup.seats[index].person)
    return Earnings(game.id, shares, line_up=None if game.rosette else won_by(setup, game.winners))


def _share_of(game: Summary, index: int) -> Share:
    setup = game.setup
    seat = setup.seats[index]
    has_won = index in game.winners
    has_cup = game.series is not None and game.series.winner == index
    share = Share(
        person=seat.person,
        name=seat.name,
        pig=seat.look,
        games=1,
        wins=1 if has_won else 0,
        cups=1 if has_cup else 0,
        best_turn=game.best_turns[index],
        feats=tuple(sorted(feats_in(game, index))),
    )
    if game.against:
        contest = Contest(game.against, setup.variant.id, setup.goal)
        share = share._replace(records=((contest, Record.of_game(game.winners, index)),))
    if game.rosette:
        marks = (people.RACED, game.rosette) if has_won else (people.RACED,)
        share = share._replace(stall=setup.variant.id, marks=marks)
    return share


def _read_share(value: Any) -> Share:
    row = values.mapping(value)
    name = field(row, "name", people.read_name)
    return Share(
        person=field(row, "person", values.identifier, default=person_called(name)),
        name=name,
        pig=field(row, "pig", whole(LOOKS), default=0),
        games=field(row, "games", _read_zero_or_one, default=0),
        wins=field(row, "wins", _read_zero_or_one, default=0),
        cups=field(row, "cups", _read_zero_or_one, default=0),
        best_turn=field(row, "best_turn", read_count, default=0),
        records=tuple(read_records(row).items()),
        stall=field(row, "stall", values.text, default=""),
        marks=field(row, "marks", several(values.text), default=()),
        feats=field(row, "feats", several(values.text), default=()),
    )


def read_earnings(row: Document) -> Earnings:
    """Read a result from the waiting file. One that an older Pig left there has names, and no ids."""
    shares = field(row, "people", several(_read_share))
    has_line_up = bool(values.part(row, "line_up"))
    return Earnings(
        read_id(row),
        shares=tuple(share for share in shares if share.person),  # an older Pig gave guests a share too
        line_up=field(row, "line_up", line_ups.read_line_up) if has_line_up else None,
    )
