"""The ids by which games and people are known in the saves, whatever else about them changes."""

import os
from hashlib import blake2s

from pig.match.names import likeness

_BYTES = 8


def new_id() -> str:
    """Return an id that nothing else has, in this copy of Pig or another."""
    return os.urandom(_BYTES).hex()


def id_from_name(name: str) -> str:
    """Return the id of someone whom a file knows only by name, as older saves and hand-written ones do.

    Every file and every copy of Pig works out the same one, so older saves need no converting. The person
    keeps it when they are renamed, and someone new who takes the old name gets a `new_id`.
    """
    return blake2s(likeness(name).encode(), digest_size=_BYTES).hexdigest()
