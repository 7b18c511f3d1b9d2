"""The people of family.json: reading them, and the edits that change who they are.

A row is one person's entry in the file's `people`. `find` and `enrol` return the row itself, so changing it
changes the document.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from pig.family.people import MOST_PEOPLE, Family, Person
from pig.family.tour import TOUR
from pig.i18n import _, counted
from pig.match.ids import id_from_name
from pig.match.names import clean_name, likeness, unlike
from pig.match.prizes import Rosette
from pig.match.setup import FIRST_PLAYER, LOOKS, Seat
from pig.storage import values
from pig.storage.damage import DamagedError, quoted
from pig.storage.documents import Document
from pig.storage.feats import add_feats, feat_words, read_feats
from pig.storage.records import MOST_GAMES, add_record, read_count, read_records
from pig.storage.setups import put_outfit, read_head_start, read_outfit
from pig.storage.values import field, put, several, whole
from pig.storage.wind_ups import inherit_wind_up, read_wind_up

RACED = "raced"  # beside the rosettes in a stall's list: its race has been finished

_FORMER_IDS_KEPT = 500


def read_name(value: Any) -> str:
    """Read a person's name, tidied and shortened as a typed one would be."""
    name = clean_name(values.text(value))
    if not name:
        raise DamagedError(_("{value} is not a name.").format(value=quoted(value)))
    return FIRST_PLAYER if likeness(name) == likeness(FIRST_PLAYER) else name


def _read_beaten(value: Any) -> dict[str, int]:
    """Read how often a person has beaten others, by the likeness of each one's name.

    Names are safe here, because they are in the same file as the people and change in the same write.
    """
    losers = values.mapping(value)
    beaten: Counter[str] = Counter()
    for name in losers:
        beaten[likeness(name.strip())] += field(losers, name, read_count, default=0)
    return dict(beaten)


def _marks(row: Document, stall: str) -> list[str]:
    """Return what a person has earned at one stall of the Tour: its rosettes, and RACED."""
    tour = values.part(row, "tour")
    marks: tuple[str, ...] = field(tour, stall, several(values.text), default=())
    return [mark.strip().casefold() for mark in marks]


def _read_person(value: Any, ids: Mapping[str, str]) -> Person:
    """Read a person, given everyone's id by the likeness of their name.

    Stalls and rosettes that this version lacks stay in the file, and are not counted.
    """
    row = values.mapping(value)
    name = field(row, "name", read_name)
    marks = {(stall.variant.id, mark) for stall in TOUR for mark in _marks(row, stall.variant.id)}
    beaten: dict[str, int] = field(row, "beaten", _read_beaten, default={})
    return Person(
        id=ids[likeness(name)],
        name=name,
        look=field(row, "pig", whole(LOOKS), default=0),
        outfit=read_outfit(row),
        head_start=field(row, "head_start", read_head_start, default=0),
        is_little=field(row, "little", values.truth, default=False),
        games=field(row, "games", read_count, default=0),
        wins=field(row, "wins", read_count, default=0),
        cups=field(row, "cups", read_count, default=0),
        best_turn=field(row, "best_turn", read_count, default=0),
        beaten={ids[loser]: times for loser, times in beaten.items() if loser in ids},
        records=read_records(row),
        raced=frozenset(stall for stall, mark in marks if mark == RACED),
        rosettes=frozenset((stall, Rosette(mark)) for stall, mark in marks if mark in tuple(Rosette)),
        feats=read_feats(row),
        wind_up=read_wind_up(row),
    )


def _read_label(value: Any) -> Person:
    """Read only a person's name, and their id if the file gives one."""
    row = values.mapping(value)
    return Person(id=field(row, "id", values.identifier, default=""), name=field(row, "name", read_name))


def _read_former_ids(value: Any) -> dict[str, str]:
    former = values.mapping(value)
    return {values.identifier(id): values.text(present).strip().lower() for id, present in former.items()}


def who_is_who(document: Document) -> Family:
    """Read only the people's ids and names, in the order of their rows. Their results are left at 0."""
    if len(_rows(document)) > MOST_PEOPLE + 1:  # with the unnamed first player
        raise _too_many()
    labels: tuple[Person, ...] = field(document, "people", several(_read_label), default=())
    former_ids: dict[str, str] = field(document, "former_ids", _read_former_ids, default={})
    taken = {person.id for person in labels} | former_ids.keys()
    people = []
    for person in labels:
        id = person.id or id_from_name(person.name)
        while not person.id and id in taken:  # someone added by hand, under a name that another once had
            id = id_from_name(id)
        people.append(replace(person, id=id))
    return Family(tuple(people), former_ids=former_ids)


def read_family(document: Document) -> Family:
    """Read and check the people of family.json."""
    known = who_is_who(document)
    ids = {likeness(person.name): person.id for person in known.people}
    if known.room < 0:
        raise _too_many()
    if len(ids) < len(known.people):
        raise DamagedError(_("Two people have the same name."))
    if len(set(ids.values())) < len(known.people):
        raise DamagedError(_("Two people have the same id."))
    people: tuple[Person, ...] = field(
        document, "people", several(partial(_read_person, ids=ids)), default=()
    )
    return Family(people, games=field(document, "games", read_count, default=0), former_ids=known.former_ids)


def _too_many() -> DamagedError:
    return DamagedError(counted("There is room for at most {count} people.", MOST_PEOPLE))


def _rows(document: Document) -> list[Document]:
    return values.rows(document, "people")


def name_in(row: Document) -> str:
    return field(row, "name", read_name)


def _row_of(document: Document, family: Family, person: Person) -> Document:
    """Return a person's row, with their id written in it so that it outlasts their name."""
    row = _rows(document)[family.people.index(person)]
    put(row, "id", person.id)
    return row


def find(document: Document, id: str) -> Document | None:
    """Return the row of the person who has or once had this id, or None."""
    family = who_is_who(document)
    person = family.with_id(id)
    return _row_of(document, family, person) if person else None


def enrol(document: Document, seat: Seat) -> Document | None:
    """Return the row of the person in a seat, adding it if they are new.

    Return None for a guest, for someone who has been deleted, and when there is no room.
    """
    family = who_is_who(document)
    if person := family.in_seat(seat):
        if not family.with_id(seat.person):  # another copy of Pig added them first
            _retire_id(document, seat.person, heir=person.id)
        return _row_of(document, family, person)
    if not family.has_room_for(seat):
        return None
    row: Document = {"name": seat.name, "id": seat.person}
    put_habits(row, seat)
    put(document, "people", [*_rows(document), row])
    return row


def _retire_id(document: Document, id: str, *, heir: str) -> None:
    """Note that an id, and any that led to it, now stands for the heir. No heir means nobody."""
    earlier = who_is_who(document).former_ids
    former = {old: heir if present == id else present for old, present in earlier.items()}
    former[id] = heir
    values.drop(document, "former_ids")  # or `put` would keep the oldest, as keys that it does not know
    put(document, "former_ids", dict(list(former.items())[-_FORMER_IDS_KEPT:]))


def put_habits(row: Document, seat: Seat) -> None:
    """Store what a person brings to every game: their pig, outfit and head start, and being little."""
    put(row, "pig", seat.look)
    put_outfit(row, seat.outfit)
    put(row, "head_start", seat.head_start)
    if seat.is_little:
        put(row, "little", seat.is_little)
    else:
        values.drop(row, "little")


def add_to(row: Document, key: str, more: int) -> None:
    """Add to a count, which stops at MOST_GAMES. Adding nothing writes no key."""
    if more:
        put(row, key, min(MOST_GAMES, field(row, key, read_count, default=0) + more))


def raise_best_turn(row: Document, turn: int) -> None:
    """Make this the person's best turn, unless they have had a better one."""
    put(row, "best_turn", max(turn, field(row, "best_turn", read_count, default=0)))


def add_beaten(row: Document, loser: str, times: int) -> None:
    """Add to how often a person has beaten the loser."""
    if times:
        total = _take_beaten(row, loser) + times
        put(row, "beaten", {loser: min(MOST_GAMES, total)})


def _take_beaten(row: Document, loser: str) -> int:
    """Remove the loser, in every spelling, from those whom a person has beaten. Return how often it was."""
    beaten = values.part(row, "beaten")
    spellings = [name for name in beaten if likeness(name.strip()) == likeness(loser)]
    return sum(read_count(beaten.pop(name) or 0) for name in spellings)


def add_mark(row: Document, stall: str, mark: str) -> None:
    """Give a person a rosette, or RACED, at a stall of the Tour, unless they have it."""
    marks = _marks(row, stall)
    if mark not in marks:
        put(row, "tour", {stall: [*marks, mark]})


def rename(document: Document, id: str, name: str) -> None:
    """Rename a person. If another copy of Pig has given the name to someone else, a number is added to it."""
    row = find(document, id)
    if row is None:
        return
    old = name_in(row)
    if old == FIRST_PLAYER and who_is_who(document).is_full:
        return  # another copy of Pig has given the last place away
    others = [other for other in _rows(document) if other is not row]
    new = unlike([name_in(other) for other in others], name)
    for other in others:
        add_beaten(other, new, _take_beaten(other, old))
    put(row, "name", new)


def merge(document: Document, id: str, heir_id: str) -> None:
    """Make two people one: all that the first has earned becomes the heir's."""
    person = read_family(document).with_id(id)
    row = find(document, id)
    heir = find(document, heir_id)
    if heir is None or heir is row:
        return
    if person and row:
        for other in _rows(document):
            times = _take_beaten(other, person.name)
            if other is not heir:  # nobody has beaten themselves
                add_beaten(other, name_in(heir), times)
        _take_beaten(row, name_in(heir))
        _inherit(heir, person, row)
    _remove_row(document, row)
    _retire_id(document, person.id if person else id, heir=field(heir, "id", values.identifier))


def _inherit(heir: Document, person: Person, row: Document) -> None:
    """Add the results, rosettes, feats and wind-up pig of the person in a row to the heir's."""
    inherit_wind_up(heir, person.wind_up)
    add_feats(heir, feat_words(row))
    add_to(heir, "games", person.games)
    add_to(heir, "wins", person.wins)
    add_to(heir, "cups", person.cups)
    raise_best_turn(heir, person.best_turn)
    for loser, times in values.part(row, "beaten").items():
        add_beaten(heir, loser, read_count(times or 0))
    for contest, record in person.records.items():
        add_record(heir, contest, record)
    for stall in TOUR:
        for mark in _marks(row, stall.variant.id):
            add_mark(heir, stall.variant.id, mark)


def delete(document: Document, id: str) -> None:
    """Delete a person, and everyone else's wins over them."""
    row = find(document, id)
    if row:
        id = field(row, "id", values.identifier)
        for other in _rows(document):
            _take_beaten(other, name_in(row))
    _remove_row(document, row)
    _retire_id(document, id, heir="")


def _remove_row(document: Document, leaver: Document | None) -> None:
    put(document, "people", [row for row in _rows(document) if row is not leaver])
