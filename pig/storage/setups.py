"""A set-up as JSON, for the settings, the line-ups, and the unfinished and past games.

It is written so that every older Pig can read it. Those know only eight pigs and no ids, so a rival is stored
on a spare one of the eight, and the ids go in a key of their own. Reading undoes both.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from pig.i18n import _
from pig.match.names import clean_name, likeness, loses_letters
from pig.match.prizes import Hat, Outfit
from pig.match.series import SERIES_LENGTHS
from pig.match.setup import LOOKS, RIVAL_LOOKS, Seat, Setup, Way, free_looks, person_called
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
_HATS = {hat.value: hat for hat in Hat}

read_head_start = whole(range(GOALS[-1]))


def put_setup(document: Document, key: str, setup: Setup) -> None:
    """Store a set-up under a key. Each seat keeps its unknown keys, even if the seats change places."""
    old_seats = _seat_rows_by_pig(document, key)
    seats = []
    for seat in _on_stored_pigs(setup.seats, old_seats):
        row = old_seats.get(seat.look, {})
        _put_seat(row, seat)
        seats.append(row)
    values.put(document, key, {"variant": setup.variant.id, "goal": setup.goal, "seats": seats})
    written = values.part(document, key)
    _put_unless_usual(written, "first_to", setup.first_to, usual=1)
    _put_unless_usual(written, "way", setup.way, usual=Way.TURNS)
    # The ids go by name, outside the seats. So if an older Pig or an editor puts another name in a seat, that
    # seat does not go on crediting the person who had it.
    values.drop(written, "ids")  # or `put` would keep the earlier names
    values.put(written, "ids", {seat.name: seat.person for seat in setup.named_people})


def _on_stored_pigs(seats: Sequence[Seat], old_seats: Mapping[int, Document]) -> list[Seat]:
    """Return the seats with each rival on a spare one of the eight pigs, as a file must have it.

    A rival keeps the pig that the file gave it before, and with that any unknown keys of its seat.
    """
    spare = free_looks(seats)
    stored = []
    for seat in seats:
        if seat.look not in LOOKS:
            own = (look for look in spare if old_seats.get(look, {}).get("player") == seat.level)
            seat = replace(seat, look=next(own, spare[-1]))
            spare.remove(seat.look)
        stored.append(seat)
    return stored


def _read_id_or_guest(value: Any) -> str:
    """Read the id of the person in a seat. A guest's is empty."""
    return values.identifier(value) if values.text(value).strip() else ""


def _person_by_name(seat: Seat, distinct_name: str, *, earlier: Iterable[str]) -> str:
    """Return who an older Pig took a seat to be. It numbered namesakes, but told İpek from ipek."""
    if not seat.name or likeness(seat.name) in map(likeness, earlier):
        return person_called(distinct_name)
    return person_called(seat.name)


def _with_ids_and_rivals(setup: Setup, ids: Document) -> Setup:
    """Return a set-up as it was read, with the people's ids, and with each rival as itself."""
    names = setup.english_names
    seats: list[Seat] = []
    for index, seat in enumerate(setup.seats):
        if seat.level is None:
            name = names[index]
            by_name = _person_by_name(seat, name, earlier=names[:index])
            person = field(ids, name, _read_id_or_guest, default=by_name)
            seats.append(replace(seat, name=name, person=person))
        else:
            is_cousin = any(other.level is seat.level for other in seats)
            look = seat.look if is_cousin else RIVAL_LOOKS[seat.level]
            seats.append(Seat(name="", level=seat.level, look=look, head_start=seat.head_start))
    return setup.with_seats(seats)


def _seat_rows_by_pig(document: Document, key: str) -> dict[int, Document]:
    """Return the seats that are stored under a key, or none if they are missing or damaged."""
    try:
        return {field(row, "pig", whole(LOOKS)): row for row in seat_rows(document, key)}
    except DamagedError:
        return {}


def _put_seat(row: Document, seat: Seat) -> None:
    values.put(row, "player", seat.level or _PERSON)
    values.put(row, "name", seat.name)
    values.put(row, "pig", seat.look)
    values.put(row, "head_start", seat.head_start)
    _put_unless_usual(row, "little", seat.is_little, usual=False)
    put_outfit(row, seat.outfit)


def _put_unless_usual(row: Document, key: str, value: object, *, usual: object) -> None:
    """Store a value, or leave its key out if it is the one that a reader assumes."""
    if value == usual:
        values.drop(row, key)
    else:
        values.put(row, key, value)


def _read_hat(row: Document) -> Hat | None:
    """Read a row's hat. Return None if it has none, or one that this version lacks."""
    word = field(row, "hat", values.text, default="").strip().casefold()
    return _HATS.get(word)


def read_outfit(row: Document) -> Outfit:
    """Read what a seat's or a person's pig wears. A hat that this version lacks is shown as the pig's own."""
    return Outfit(_read_hat(row), field(row, "wings", values.truth, default=False))


def put_outfit(row: Document, outfit: Outfit) -> None:
    is_text = isinstance(row.get(values.spelling(row, "hat")), str)
    if not is_text or outfit.hat != _read_hat(row):  # so an unknown hat stays until another is chosen
        _put_unless_usual(row, "hat", outfit.hat, usual=None)
    _put_unless_usual(row, "wings", outfit.has_wings, usual=False)


def read_setup(
    value: Any,
    *,
    read_variant: values.Reader[Variant] = values.variant,
    read_level: values.Reader[Level] = values.level,
) -> Setup:
    """Read a set-up, and check that a game could be played with it."""
    document = values.mapping(value)
    setup = Setup(
        field(document, "seats", values.several(lambda seat: _read_seat(seat, read_level))),
        field(document, "variant", read_variant),
        field(document, "goal", whole(GOALS)),
        field(document, "first_to", whole(SERIES_LENGTHS), default=1),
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
    setup = _with_ids_and_rivals(setup, values.part(document, "ids"))
    way = field(document, "way", values.member(Way), default=Way.TURNS)
    with_way = setup.with_way(way)
    # An older Pig keeps the way while it changes the variant. If the two clash, the variant wins.
    return with_way if with_way.variant is setup.variant else setup


def read_nearest_setup(value: Any) -> Setup:
    """Read a set-up, with Classic and Medium in place of a variant or level that this version lacks."""
    return read_setup(
        value, read_variant=_or_else(values.variant, CLASSIC), read_level=_or_else(values.level, Level.MEDIUM)
    )


def read_setup_of_known_players(value: Any) -> Setup:
    """Read a set-up, with Classic for a variant that this version lacks. Such a level raises UnknownError."""
    return read_setup(value, read_variant=_or_else(values.variant, CLASSIC))


def _or_else(read: values.Reader[T], fallback: T) -> values.Reader[T]:
    """Make a reader that gives the fallback for a value that this version lacks."""

    def read_or_else(value: Any) -> T:
        try:
            return read(value)
        except UnknownError:
            return fallback

    return read_or_else


def seat_rows(document: Document, key: str) -> list[Document]:
    """Return the seats of the set-up under a key, as they are written."""
    return values.rows(values.part(document, key), "seats")


def name_notices(rows: Iterable[Document], file: str) -> list[str]:
    """Word a notice for each name in these rows that cannot be shown as it is written."""
    names = [field(row, "name", values.text, default="") for row in rows]
    return [
        _("The name {written} in {file} is too long or is not valid text, so Pig shows it as {name}.").format(
            written=quoted(name), file=file, name=quoted(clean_name(name))
        )
        for name in names
        if loses_letters(name)
    ]


def _read_seat(value: Any, read_level: values.Reader[Level]) -> Seat:
    document = values.mapping(value)
    is_person = field(document, "player", values.text).strip().casefold() == _PERSON
    return Seat(
        clean_name(field(document, "name", values.text, default="")),
        None if is_person else field(document, "player", read_level),
        look=field(document, "pig", whole(LOOKS)),
        head_start=field(document, "head_start", read_head_start, default=0),
        outfit=read_outfit(document),
        is_little=field(document, "little", values.truth, default=False),
    )
