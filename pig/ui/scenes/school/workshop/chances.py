"""A rule's exact chances against the four rivals, worked out in the time that frames have to spare."""

from collections.abc import Generator, Mapping, Sequence

from pig.family.workshop import GOAL
from pig.rules.registry import CLASSIC
from pig.strategy.duel import Duels
from pig.strategy.levels import Level
from pig.strategy.table import TableKey
from pig.strategy.thinker import Thinker
from pig.strategy.wind_up import Rule

_TABLE = TableKey(CLASSIC, GOAL)
_STEPS_IN_A_SLICE = 8  # of the duels; together they take about a millisecond
_RULES_KEPT = 500


class Chances:
    """Works out duels of Classic to 100, and remembers the answers.

    The scene says which rules it wants, the one on the bench first and then those that the next press might
    make. So after a moment's rest a turn of the number is usually answered at once.
    """

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._duels: Duels | None = None  # until Hard's table has been solved
        self._known: dict[Rule, Mapping[Level, float]] = {}  # the oldest first
        self._wanted: list[Rule] = []
        self._steps: Generator[None, None, list[float]] | None = None  # of the first that is wanted

    def against_all(self, rule: Rule) -> Mapping[Level, float] | None:
        """Return a rule's chance against each rival, or None until they are known."""
        return self._known.get(rule)

    def want(self, rules: Sequence[Rule]) -> None:
        """Work on these rules from now on, in this order."""
        wanted = [rule for rule in dict.fromkeys(rules) if rule not in self._known]
        if wanted[:1] != self._wanted[:1]:
            self._steps = None
        self._wanted = wanted

    def work(self) -> bool:
        """Do a slice, and return whether there was anything to do."""
        if not self._wanted:
            return False
        if self._duels is None:
            self._solve_for_hard()
            return True
        rule = self._wanted[0]
        self._steps = self._steps or self._duels.chances(rule, tuple(Level))
        try:
            for _step in range(_STEPS_IN_A_SLICE):
                next(self._steps)
        except StopIteration as finished:
            self._keep(rule, finished.value)
        return True

    def _solve_for_hard(self) -> None:
        self._thinker.request(_TABLE)
        self._thinker.work()
        if table := self._thinker.table(_TABLE):
            self._duels = Duels(GOAL, table)

    def _keep(self, rule: Rule, chances: Sequence[float]) -> None:
        self._known[rule] = dict(zip(Level, chances, strict=True))
        self._wanted.remove(rule)
        self._steps = None
        if len(self._known) > _RULES_KEPT:
            oldest = next(iter(self._known))
            del self._known[oldest]
