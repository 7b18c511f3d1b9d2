"""A set-up as JSON, for the settings and for the game in progress."""

from collections.abc import Iterable
from typing import Any, TypeVar

from pig.i18n import _
from pig.match.names import clean_name, loses_letters
from pig.match.prizes import Hat, Outfit
from pig.match.series import SERIES_LENGTHS
from pig.match.setup import LOOKS, Seat, Setup, Way
from pig.rules.position import GOALS, SEAT_COUNTS
from pig.rules.registry import CLASSIC
from pig.rules.variant import Variant
from pig.storage import values
from pig.storage.damage import DamagedError, UnknownError, quoted
from pig.storage.documents import Document
from pig.storage.values import field, whole
from pig.strategy.levels import Level

T = TypeVar("T")

_PERSON = "person"

read_head_start = whole(range(GOALS[-1]))


def write_setup(setup: Setup) -> Document:
    seats = [
        {"player": seat.level or _PERSON, "name": seat.name, "pig": seat.look, "head_start": seat.head_start}
        for seat in setup.seats
    ]
    return {"variant": setup.variant.id, "goal": setup.goal, "seats": seats}


def put_setup(document: Document, name: str, setup: Setup) -> None:
    """Store a set-up, keeping the unknown keys of each seat, which is recognised by its pig."""
    written = write_setup(setup)
    try:
        old = field(field(document, name, values.mapping), "seats", values.several(values.mapping))
        by_pig = {field(seat, "pig", whole(LOOKS)): seat for seat in old}
    except DamagedError:
        by_pig = {}
    for index, seat in enumerate(written["seats"]):
        merged = by_pig.get(seat["pig"], {})
        for key, value in seat.items():
            values.put(merged, key, value)
        put_outfit(merged, setup.seats[index].outfit)
        written["seats"][index] = merged
    values.put(document, name, written)
    _put_unless_usual(field(document, name, values.mapping), "first_to", setup.first_to, 1)
    _put_unless_usual(field(document, name, values.mapping), "way", setup.way, Way.TURNS)


def _put_unless_usual(row: Document, key: str, value: object, usual: object) -> None:
    if value == usual:
        row.pop(values.spelling(row, key), None)
    else:
        values.put(row, key, value)


def _read_hat(row: Document) -> Hat | None:
    word = field(row, "hat", values.text, "").strip().casefold()
    return Hat(word) if word in tuple(Hat) else None


def read_outfit(row: Document) -> Outfit:
    """A hat that this version lacks is shown as the pig's own."""
    return Outfit(_read_hat(row), field(row, "wings", values.truth, False))


def put_outfit(row: Document, outfit: Outfit) -> None:
    is_text = isinstance(row.get(values.spelling(row, "hat")), str)
    if not is_text or outfit.hat != _read_hat(row):  # so an unknown hat stays until another is chosen
        _put_unless_usual(row, "hat", outfit.hat, None)
    _put_unless_usual(row, "wings", outfit.has_wings, False)


def read_setup(
    value: Any, variant: values.Reader[Variant] = values.variant, level: values.Reader[Level] = values.level
) -> Setup:
    document = values.mapping(value)
    setup = Setup(
        field(document, "seats", values.several(lambda seat: _read_seat(seat, level))),
        field(document, "variant", variant),
        field(document, "goal", whole(GOALS)),
        field(document, "first_to", whole(SERIES_LENGTHS), 1),
    )
    if len(setup.seats) not in SEAT_COUNTS:
        raise DamagedError(
            _("The number of seats must be from {lowest} to {highest}.").format(
                lowest=SEAT_COUNTS[0], highest=SEAT_COUNTS[-1]
            )
        )
    if setup.longest_head_start >= setup.goal:
        raise DamagedError(_("A head start must be below the goal."))
    if len({seat.look for seat in setup.seats}) < len(setup.seats):
        raise DamagedError(_("Two seats have the same pig."))
    way = field(document, "way", values.member(Way), Way.TURNS)
    # An older Pig keeps the key while it changes the variant.
    return setup.with_way(way) if setup.with_way(way).variant is setup.variant else setup


def read_nearest_setup(value: Any) -> Setup:
    """Read a set-up, with Classic and Medium standing in for a variant or level that this version lacks."""
    return read_setup(value, _or_else(values.variant, CLASSIC), _or_else(values.level, Level.MEDIUM))


def _or_else(read: values.Reader[T], stand_in: T) -> values.Reader[T]:
    def read_or_else(value: Any) -> T:
        try:
            return read(value)
        except UnknownError:
            return stand_in

    return read_or_else


def seat_rows(document: Document, key: str) -> list[Document]:
    """The seats as they are written, of a set-up that can be read."""
    return values.rows(values.part(document, key), "seats")


def name_notices(rows: Iterable[Document], file: str) -> list[str]:
    """A sentence for each name that cannot be used as it is written."""
    names = [field(row, "name", values.text, "") for row in rows]
    return [
        _("The name {written} in {file} is too long or is not valid text, so Pig shows it as {name}.").format(
            written=quoted(name), file=file, name=quoted(clean_name(name))
        )
        for name in names
        if loses_letters(name)
    ]


def _read_seat(value: Any, level: values.Reader[Level]) -> Seat:
    document = values.mapping(value)
    is_person = field(document, "player", values.text).strip().casefold() == _PERSON
    return Seat(
        clean_name(field(document, "name", values.text, "")),
        None if is_person else field(document, "player", level),
        field(document, "pig", whole(LOOKS)),
        field(document, "head_start", read_head_start, 0),
        read_outfit(document),
    )
