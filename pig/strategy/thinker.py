"""Keeps the solver going, a slice at a time, on whichever table was last asked for."""

import sys
from collections.abc import Generator
from importlib import import_module
from threading import Thread

from pig.rules.variant import Variant
from pig.strategy.table import Table

_SOLVER = "pig.strategy.solver"


class Thinker:
    def __init__(self) -> None:
        self.progress = 0.0
        self._wanted: tuple[Variant, int] | None = None
        self._table: Table | None = None
        self._solving: Generator[float, None, Table] | None = None
        self._loader: Thread | None = None

    def want(self, variant: Variant, goal: int) -> None:
        if self._wanted != (variant, goal):
            self._wanted, self._table, self._solving, self.progress = (variant, goal), None, None, 0.0

    def table(self, variant: Variant, goal: int) -> Table | None:
        """Ask for a table instead of any other, and return it once it has been worked out."""
        self.want(variant, goal)
        return self._table

    def has_solved(self, variant: Variant, goal: int) -> bool:
        return self._table is not None and self._wanted == (variant, goal)

    @property
    def is_busy(self) -> bool:
        return self._wanted is not None and self._table is None

    def load(self) -> None:
        """Import the solver in the background: numpy takes ten frames to load and cannot be sliced."""
        if self._loader is None and _SOLVER not in sys.modules:
            self._loader = Thread(target=import_module, args=(_SOLVER,), name="solver import")
            self._loader.start()

    def work(self) -> bool:
        """Do a few milliseconds of solving. False if there is nothing to do just now."""
        if self._wanted is None or self._table is not None:
            return False
        self.load()
        if self._loader and self._loader.is_alive():
            return False
        if self._solving is None:
            from pig.strategy.solver import solve

            self._solving = solve(*self._wanted)
        try:
            self.progress = next(self._solving)
        except StopIteration as finished:
            self._table, self.progress = finished.value, 1.0
        except Exception:
            self._wanted = None  # it starts again only when asked again
            raise
        return True
