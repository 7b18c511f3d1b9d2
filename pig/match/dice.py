"""The only source of chance in a game."""

from collections import deque
from collections.abc import Iterable
from random import Random

from pig.rules.variant import Faces


class Dice:
    """Fair dice, which can be seeded so that a game can be repeated.

    One seed gives one sequence of faces, however they are grouped into throws. Any faces given as `first`
    come before that sequence, and use up none of it.
    """

    def __init__(self, seed: int | None = None, first: Iterable[int] = ()) -> None:
        # random() is the one method whose sequence Python promises to keep between versions.
        self._random = Random(seed).random
        self._first = deque(first)

    def throw(self, count: int) -> Faces:
        """Return the faces of this many dice."""
        first = self._first
        return tuple([first.popleft() if first else int(self._random() * 6) + 1 for _ in range(count)])
