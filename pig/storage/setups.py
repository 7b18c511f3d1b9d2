"""A set-up as JSON, for the settings and for the game in progress."""

from typing import Any, TypeVar

from pig.i18n import _
from pig.match.names import clean_name, loses_letters
from pig.match.setup import LOOKS, Seat, Setup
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
        written["seats"][index] = merged
    values.put(document, name, written)


def read_setup(
    value: Any, variant: values.Reader[Variant] = values.variant, level: values.Reader[Level] = values.level
) -> Setup:
    document = values.mapping(value)
    setup = Setup(
        field(document, "seats", values.several(lambda seat: _read_seat(seat, level))),
        field(document, "variant", variant),
        field(document, "goal", whole(GOALS)),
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
    return setup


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


def name_notices(document: Document, key: str, file: str) -> list[str]:
    """A sentence for each name that cannot be used as it is written, in a set-up that can be read."""
    seats = values.rows(field(document, key, values.mapping, {}), "seats")
    names = [field(seat, "name", values.text, "") for seat in seats]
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
        field(document, "head_start", whole(range(GOALS[-1])), 0),
    )
