"""A person's wind-up pig, as their row of family.json holds it: a rule such as `hold-21+dash-25`."""

from typing import Any

from pig.family.workshop import FIRST_RULE
from pig.i18n import _
from pig.storage import values
from pig.storage.damage import DamagedError, quoted
from pig.storage.documents import Document
from pig.strategy.wind_up import Rule

_KEY = "wind_up"
_EXAMPLE = Rule(hold=20, dash=10)


def _read_rule(value: Any) -> Rule:
    written = values.text(value)
    try:
        return Rule.parse(written)
    except ValueError:
        problem = _("{value} is not a wind-up pig's rule, such as {example}.")
        raise DamagedError(problem.format(value=quoted(value), example=_EXAMPLE)) from None


def read_wind_up(row: Document) -> Rule:
    return values.field(row, _KEY, _read_rule, default=FIRST_RULE)


def put_wind_up(row: Document, rule: Rule) -> None:
    values.put(row, _KEY, str(rule))


def inherit_wind_up(heir: Document, rule: Rule) -> None:
    """Give the heir another's pig, if it has more cards than their own or they have not begun one."""
    own = read_wind_up(heir)
    if rule != FIRST_RULE and (own == FIRST_RULE or len(rule.cards) > len(own.cards)):
        put_wind_up(heir, rule)
