"""The figures behind a player's clovers and stars, each as a label and a value."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pig.i18n import _, number, percent, pgettext
from pig.rules.events import Event, Rolled
from pig.rules.position import Position
from pig.rules.variant import Effect, chances
from pig.strategy.review import Review, Step
from pig.ui.scenes.review.captions import whole_chance

_MISHAPS = (Effect.PIG_OUT, Effect.OVERSHOOT, Effect.WIPE, Effect.RESTART)
_PERFECT_SKILL = 100
_NOTHING = "–"  # the value when there was nothing to measure


class Figure(NamedTuple):
    """One line of a board of figures."""

    label: str
    value: str

    @property
    def spoken(self) -> str:
        line = pgettext("a figure and its value", "{label}: {value}.")
        return line.format(label=self.label, value=self.value)


def luck_figures(review: Review, seat: int) -> list[Figure]:
    rolls = [step for step in review.steps if step.seat == seat and isinstance(step.event, Rolled)]
    mishaps = sum(_is_mishap(roll.event) for roll in rolls)
    usual = sum(_chance_of_mishap(roll.event.before) for roll in rolls)
    about_usual = pgettext("rounded count of rolls", "about {number}").format(number=round(usual))
    return [
        Figure(_("Rolls that went wrong"), _out_of(mishaps, len(rolls))),
        Figure(_("Usual for so many rolls"), about_usual if rolls else _NOTHING),
        Figure(_("Best roll"), _biggest_swing([roll for roll in rolls if roll.luck > 0])),
        Figure(_("Worst roll"), _biggest_swing([roll for roll in rolls if roll.luck < 0])),
    ]


def skill_figures(review: Review, seat: int) -> list[Figure]:
    slips = [step for step in review.steps if step.seat == seat and step.is_slip]
    best_choices, all_choices = review.choices(seat)
    return [
        Figure(_("Skill"), _skill_mark(review.skill(seat))),
        Figure(_("Best choices"), _out_of(best_choices, all_choices)),
        Figure(_("Slips"), number(len(slips))),
        Figure(_("Worst slip"), _worst_slip(slips)),
    ]


def _is_mishap(event: Event) -> bool:
    return isinstance(event, Rolled) and event.effect in _MISHAPS


def _chance_of_mishap(position: Position) -> float:
    results = chances(position.variant, position.state, position.needed)
    return sum(probability for probability, result in results if result.effect in _MISHAPS)


def _skill_mark(skill: float | None) -> str:
    """Return a skill out of 100. It is rounded down, so that only faultless play gets full marks."""
    if skill is None:
        return _NOTHING
    return _out_of(math.floor(_PERFECT_SKILL * skill), _PERFECT_SKILL)


def _out_of(count: int, total: int) -> str:
    if not total:
        return _NOTHING
    return _("{number} of {total}").format(number=number(count), total=number(total))


def _biggest_swing(rolls: Sequence[Step]) -> str:
    """Say how the mover's chance changed with whichever of these rolls moved it most."""
    if not rolls:
        return _NOTHING
    roll = max(rolls, key=lambda step: abs(step.luck))
    before = whole_chance(roll.odds.roll)
    after = whole_chance(roll.after[roll.seat])
    return _change(before, after, is_estimate=roll.is_estimate)


def _worst_slip(slips: Sequence[Step]) -> str:
    """Say how the mover's chance changed with whichever of these slips cost most."""
    if not slips:
        return _NOTHING
    slip = max(slips, key=lambda step: step.loss)
    before = percent(slip.odds.value)
    after = percent(slip.odds.value - slip.loss)
    return _change(before, after, is_estimate=slip.is_estimate)


def _change(before: str, after: str, *, is_estimate: bool) -> str:
    if is_estimate:
        line = pgettext("a chance that changed", "from about {before} to {after}")
    else:
        line = pgettext("a chance that changed", "from {before} to {after}")
    return line.format(before=before, after=after)
