"""Runs the solver a slice at a time, and keeps the latest few tables by key."""

from collections.abc import Generator
from importlib import import_module

from pig.strategy.table import Table, TableKey

_TABLES_KEPT = 3


def load_solver() -> None:
    """Import the solver now, so that the first table does not have to. With it comes numpy, which is slow."""
    import_module("pig.strategy.solver")


class Thinker:
    """Solves games in the time that frames have to spare.

    Whoever will need a table calls `request`, and looks for it with `table` until it is there. Meanwhile the
    main loop calls `work` as often as it has time to. Only one table is worked on at once, and only the few
    most recently requested are kept.
    """

    def __init__(self) -> None:
        self.progress = 0.0  # of the table being worked out
        self._tables: dict[TableKey, Table] = {}  # the least recently requested first
        self._wanted: TableKey | None = None
        self._solving: Generator[float, None, Table] | None = None

    def table(self, key: TableKey) -> Table | None:
        """Return the table, if it has been requested and worked out."""
        return self._tables.get(key)

    def request(self, key: TableKey) -> None:
        """Work on this table next, and drop any other that is half done."""
        if key in self._tables:
            self._tables[key] = self._tables.pop(key)  # which makes it the most recent
            self._stop()
        elif key != self._wanted:
            self._wanted = key
            self._solving = None
            self.progress = 0.0

    @property
    def is_busy(self) -> bool:
        return self._wanted is not None

    def work(self) -> bool:
        """Do a few milliseconds of solving. Return False if there is nothing to do."""
        if self._wanted is None:
            return False
        if self._solving is None:
            from pig.strategy.solver import solve  # here, so that the window opens without numpy

            self._solving = solve(self._wanted.variant, self._wanted.goal)
        try:
            self.progress = next(self._solving)
        except StopIteration as finished:
            self._keep(self._wanted, finished.value)
            self._stop()
        except Exception:
            self._stop()  # it starts again only when requested again
            raise
        return True

    def _stop(self) -> None:
        self._wanted = None
        self._solving = None

    def _keep(self, key: TableKey, table: Table) -> None:
        self._tables[key] = table
        if len(self._tables) > _TABLES_KEPT:
            oldest = next(iter(self._tables))
            del self._tables[oldest]
