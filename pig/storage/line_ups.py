"""The `line_ups` of family.json: who has played together lately, at what, and who won."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pig.family.line_ups import LineUp
from pig.match.setup import Setup
from pig.storage import values
from pig.storage.damage import UnknownError
from pig.storage.documents import Document
from pig.storage.records import MOST_GAMES, read_count
from pig.storage.setups import put_setup, read_nearest_setup, read_setup_of_known_players
from pig.storage.values import field, put, several

MOST_LINE_UPS = 48


def _read_wins(row: Document) -> dict[str, int]:
    wins = values.part(row, "wins")
    return {player: field(wins, player, read_count, default=0) for player in wins}


def read_line_up(value: Any, *, read_setup: values.Reader[Setup] = read_nearest_setup) -> LineUp:
    row = values.mapping(value)
    setup = field(row, "setup", read_setup)
    # The set-up says who the players are. An editor may have changed the case of the keys.
    wins = {player.casefold(): count for player, count in _read_wins(row).items()}
    return LineUp(setup, {player: wins.get(player.casefold(), 0) for player in setup.players})


def read_line_ups(document: Document) -> tuple[LineUp, ...]:
    """Read the line-ups, the latest first. One with a rival that this version lacks is passed over."""
    read_one = values.if_known(partial(read_line_up, read_setup=read_setup_of_known_players))
    read: tuple[LineUp | UnknownError, ...] = field(document, "line_ups", several(read_one), default=())
    return tuple(line_up for line_up in read if isinstance(line_up, LineUp))


def as_row(line_up: LineUp) -> Document:
    row: Document = {}
    put_setup(row, "setup", line_up.setup)
    return row | {"wins": dict(line_up.wins)}


def put_first(document: Document, setup: Setup, more_wins: Mapping[str, int]) -> None:
    """Make this the line-up that played last, set up as it is now, and add to its players' wins."""
    rows = values.rows(document, "line_ups")
    row = next((row for row in rows if _players(row) == _folded(setup.line_up)), {})
    wins = read_line_up(row).wins if row else {}
    put_setup(row, "setup", setup)
    values.drop(row, "wins")
    totals = {player: wins.get(player, 0) + more_wins.get(player, 0) for player in setup.players}
    put(row, "wins", {player: min(MOST_GAMES, total) for player, total in totals.items()})
    others = [other for other in rows if other is not row]
    put(document, "line_ups", [row, *others][:MOST_LINE_UPS])


def take_out(document: Document, person: str) -> list[LineUp]:
    """Remove the line-ups that the person with this id is in, and return them."""
    rows = values.rows(document, "line_ups")
    put(document, "line_ups", [row for row in rows if person not in _players(row)])
    return [read_line_up(row) for row in rows if person in _players(row)]


def clear_wins(document: Document) -> None:
    for row in values.rows(document, "line_ups"):
        put(row, "wins", dict.fromkeys(_read_wins(row), 0))


def _players(row: Document) -> frozenset[str]:
    """Return who is in a row's line-up. Its wins say so much more cheaply than its set-up."""
    return _folded(frozenset(values.part(row, "wins")))


def _folded(players: frozenset[str]) -> frozenset[str]:
    return frozenset(player.casefold() for player in players)
