"""The people of family.json: reading them, and the edits that change who they are."""

from collections import Counter
from typing import Any

from pig.family.people import MOST_PEOPLE, Family, Person
from pig.family.tour import TOUR
from pig.i18n import _, counted
from pig.match.names import clean_name, likeness
from pig.match.prizes import Rosette
from pig.match.setup import FIRST_PLAYER, LOOKS, Seat, is_unnamed
from pig.storage import values
from pig.storage.damage import DamagedError, quoted
from pig.storage.documents import Document
from pig.storage.results_file import counted_ids
from pig.storage.setups import put_outfit, read_head_start, read_outfit
from pig.storage.values import field, put, several, whole

MOST_GAMES = 999_999
RACED = "raced"  # beside the rosettes in a stall's list: its race has been finished

read_count = whole(range(MOST_GAMES + 1))


def read_name(value: Any) -> str:
    """Read a person's name, tidied and shortened as a typed one would be."""
    name = clean_name(values.text(value))
    if not name:
        raise DamagedError(_("{value} is not a name.").format(value=quoted(value)))
    return FIRST_PLAYER if likeness(name) == likeness(FIRST_PLAYER) else name


def _read_beaten(value: Any) -> dict[str, int]:
    """Read how often a person has beaten each other person. Spellings of one name are added together."""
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


def _read_person(value: Any) -> Person:
    """Read a person. Stalls and rosettes that this version lacks stay in the file, and are not counted."""
    row = values.mapping(value)
    marks = {(stall.variant.id, mark) for stall in TOUR for mark in _marks(row, stall.variant.id)}
    return Person(
        field(row, "name", read_name),
        field(row, "pig", whole(LOOKS), default=0),
        read_outfit(row),
        field(row, "head_start", read_head_start, default=0),
        games=field(row, "games", read_count, default=0),
        wins=field(row, "wins", read_count, default=0),
        cups=field(row, "cups", read_count, default=0),
        best_turn=field(row, "best_turn", read_count, default=0),
        beaten=field(row, "beaten", _read_beaten, default={}),
        raced=frozenset(stall for stall, mark in marks if mark == RACED),
        rosettes=frozenset((stall, Rosette(mark)) for stall, mark in marks if mark in tuple(Rosette)),
    )


def read_family(document: Document) -> Family:
    """Read and check the whole of family.json."""
    named = [row for row in _rows(document) if _name(row) != FIRST_PLAYER]
    if len(named) > MOST_PEOPLE:
        raise DamagedError(counted("There is room for at most {count} people.", MOST_PEOPLE))
    people: tuple[Person, ...] = field(document, "people", several(_read_person), default=())
    if len({likeness(person.name) for person in people}) < len(people):
        raise DamagedError(_("Two people have the same name."))
    counted_ids(document)  # only to check them
    return Family(people, field(document, "games", read_count, default=0))


def _rows(document: Document) -> list[Document]:
    return values.rows(document, "people")


def _name(row: Document) -> str:
    return field(row, "name", read_name, default=FIRST_PLAYER)


def _find(document: Document, name: str) -> Document | None:
    wanted = likeness(name)
    return next((row for row in _rows(document) if likeness(_name(row)) == wanted), None)


def enrol(document: Document, seat: Seat) -> Document | None:
    """Return the row of the person in a seat, adding it if they are new. Return None for a guest."""
    if row := _find(document, seat.name):
        return row
    names_only = Family(tuple(Person(_name(row)) for row in _rows(document)))
    if not names_only.has_room_for(seat.name):
        return None
    row = {"name": seat.name}
    put_habits(row, seat)
    put(document, "people", [*_rows(document), row])
    return row


def put_habits(row: Document, seat: Seat) -> None:
    """Store what a person brings to every game."""
    put(row, "pig", seat.look)
    put_outfit(row, seat.outfit)
    put(row, "head_start", seat.head_start)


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


def rename(document: Document, old: str, new: str) -> None:
    """Rename a person. If the new name is someone's, all that was earned under the old one becomes theirs."""
    row = _find(document, old)
    heir = _find(document, new)
    if row is None:
        return
    if heir is None and is_unnamed(old) and read_family(document).is_full:
        return  # another copy of Pig has given the last place away
    for other in _rows(document):
        times = _take_beaten(other, old)
        if other is not heir:
            add_beaten(other, new, times)
    if heir is None or heir is row:
        put(row, "name", new)
    else:
        _inherit(heir, row)
        remove(document, old)


def _inherit(heir: Document, row: Document) -> None:
    """Add one person's results and rosettes to the heir's."""
    person = _read_person(row)
    add_to(heir, "games", person.games)
    add_to(heir, "wins", person.wins)
    add_to(heir, "cups", person.cups)
    raise_best_turn(heir, person.best_turn)
    _take_beaten(row, _name(heir))  # nobody has beaten themselves
    for loser, times in values.part(row, "beaten").items():
        add_beaten(heir, loser, read_count(times or 0))
    for stall in TOUR:
        for mark in _marks(row, stall.variant.id):
            add_mark(heir, stall.variant.id, mark)


def remove(document: Document, name: str) -> None:
    """Delete a person, and everyone else's wins over them."""
    leaver = _find(document, name)
    put(document, "people", [row for row in _rows(document) if row is not leaver])
    for row in _rows(document):
        _take_beaten(row, name)
