"""A person's feats, as their row of family.json holds them."""

from collections.abc import Iterable

from pig.family.feats import feats_before
from pig.match.prizes import Feat
from pig.storage import values
from pig.storage.documents import Document
from pig.storage.records import read_count, read_records
from pig.storage.values import field, put, several


def feat_words(row: Document) -> list[str]:
    """Return a person's feats as the file names them, with any that this version lacks.

    A row with no list was saved before there were feats, and has those that its counts show.
    """
    if row.get(values.spelling(row, "feats")) is not None:
        return [word.strip().casefold() for word in field(row, "feats", several(values.text))]
    earlier = feats_before(
        wins=field(row, "wins", read_count, default=0),
        cups=field(row, "cups", read_count, default=0),
        best_turn=field(row, "best_turn", read_count, default=0),
        records=read_records(row),
    )
    return sorted(earlier)


def read_feats(row: Document) -> frozenset[Feat]:
    words = feat_words(row)
    return frozenset(feat for feat in Feat if feat in words)


def add_feats(row: Document, more: Iterable[str] = ()) -> None:
    """Write down a person's feats, with any more that they lack.

    Call this before changing their counts. From then on the counts neither give nor take a feat.
    """
    put(row, "feats", list(dict.fromkeys([*feat_words(row), *more])))
