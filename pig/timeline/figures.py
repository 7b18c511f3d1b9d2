"""The figures behind a player's clovers and stars."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pig.i18n import _, number, percent, pgettext
from pig.rules.events import Rolled
from pig.rules.position import Position
from pig.rules.variant import Effect, chances
from pig.strategy.review import Review, Step
from pig.timeline.verdicts import whole_chance

_MISHAPS = (Effect.PIG_OUT, Effect.OVERSHOOT, Effect.WIPE, Effect.RESTART)
_NOTHING = "–"


class Figure(NamedTuple):
    label: str
    value: str


def luck_figures(review: Review, seat: int) -> list[Figure]:
    rolls = [step for step in review.steps if step.seat == seat and isinstance(step.event, Rolled)]
    wrong = sum(isinstance(step.event, Rolled) and step.event.effect in _MISHAPS for step in rolls)
    usual = sum(_chance_of_mishap(step.event.before) for step in rolls)
    about_usual = pgettext("rounded count of rolls", "about {number}").format(number=round(usual))
    return [
        Figure(_("Rolls that went wrong"), _out_of(wrong, len(rolls))),
        Figure(_("Usual for so many rolls"), about_usual if rolls else _NOTHING),
        Figure(_("Best roll"), _biggest([step for step in rolls if step.luck > 0])),
        Figure(_("Worst roll"), _biggest([step for step in rolls if step.luck < 0])),
    ]


def skill_figures(review: Review, seat: int) -> list[Figure]:
    slips = [step for step in review.steps if step.seat == seat and step.is_slip]
    skill, worst = review.skill(seat), _NOTHING
    if slips:
        slip = max(slips, key=lambda step: step.loss)
        worst = _change(slip, percent(slip.odds.value), percent(slip.odds.value - slip.loss))
    return [
        Figure(_("Skill"), _NOTHING if skill is None else _out_of(math.floor(100 * skill), 100)),
        Figure(_("Best choices"), _out_of(*review.choices(seat))),
        Figure(_("Slips"), number(len(slips))),
        Figure(_("Worst slip"), worst),
    ]


def _chance_of_mishap(position: Position) -> float:
    results = chances(position.variant, position.state, position.needed)
    return sum(probability for probability, result in results if result.effect in _MISHAPS)


def _out_of(count: int, total: int) -> str:
    return _("{number} of {total}").format(number=number(count), total=number(total)) if total else _NOTHING


def _biggest(rolls: Sequence[Step]) -> str:
    if not rolls:
        return _NOTHING
    roll = max(rolls, key=lambda step: abs(step.luck))
    return _change(roll, whole_chance(roll.odds.roll), whole_chance(roll.after[roll.seat]))


def _change(step: Step, before: str, after: str) -> str:
    line = pgettext("a chance that changed", "from {before} to {after}")
    if step.is_estimate:
        line = pgettext("a chance that changed", "from about {before} to {after}")
    return line.format(before=before, after=after)
