"""What the coach says of one player's game: their marks, and the facts behind them."""

from pig.i18n import N_, _, counted, ngettext, sentences
from pig.match.scorecard import goes_wrong, went_wrong
from pig.rules.events import Rolled
from pig.rules.position import Position
from pig.rules.variant import chances
from pig.strategy.review import MOST_MARKS, Review, Step, stars
from pig.timeline.chances import exact_percent, rough_percent

# From one clover or star up to five.
_LUCK = (
    N_("{name} was very unlucky."),
    N_("{name} was unlucky."),
    N_("{name} had the usual luck."),
    N_("{name} was lucky."),
    N_("{name} was very lucky."),
)
_SKILL = (
    # Translators: these five are kind verdicts on a player's choices, from the weakest to the best.
    N_("Just starting."),
    N_("Getting there."),
    N_("Good choices."),
    N_("Great choices."),
    N_("Top choices."),
)


def spoken_marks(review: Review, seat: int, name: str) -> str:
    """Say how many clovers and stars a player's ticket has."""
    clovers = review.clovers(seat)
    if clovers is None:
        return _never_rolled(name)
    line = ngettext(
        "{name} has {count} clover out of {most} for luck.",
        "{name} has {count} clovers out of {most} for luck.",
        clovers,
    )
    luck = line.format(name=name, count=clovers, most=MOST_MARKS)
    skill = review.skill(seat)
    if skill is None:
        return sentences(luck, _no_stars(review, seat))
    count = stars(skill)
    line = ngettext(
        "{name} has {count} star out of {most} for skill.",
        "{name} has {count} stars out of {most} for skill.",
        count,
    )
    return sentences(luck, line.format(name=name, count=count, most=MOST_MARKS))


def luck_report(review: Review, seat: int, name: str) -> str:
    """Say how lucky a player was, and how many of their rolls went wrong beside the usual number."""
    clovers = review.clovers(seat)
    if clovers is None:
        return _never_rolled(name)
    rolls = [step.event for step in review.steps if step.seat == seat and isinstance(step.event, Rolled)]
    usual = sum(_chance_of_going_wrong(roll.before) for roll in rolls)
    line = ngettext("{wrong} of {count} roll went wrong.", "{wrong} of {count} rolls went wrong.", len(rolls))
    return sentences(
        _(_LUCK[clovers - 1]).format(name=name),
        line.format(wrong=sum(map(went_wrong, rolls)), count=len(rolls)),
        # Translators: how many of that many rolls go wrong on average.
        counted("About {count} is usual.", round(usual)),
    )


def skill_report(review: Review, seat: int) -> str:
    """Say how well a player chose, and what their biggest mistake cost if they made one."""
    skill = review.skill(seat)
    best, made = review.choices(seat)
    if not made:
        return _no_stars(review, seat)
    line = ngettext("{best} of {count} choice was best.", "{best} of {count} choices were best.", made)
    slips = [step for step in review.steps if step.seat == seat and step.is_slip]
    return sentences(
        "" if skill is None else _(_SKILL[stars(skill) - 1]),
        line.format(best=best, count=made),
        _cost_of(max(slips, key=lambda slip: slip.loss)) if slips else "",
    )


def _never_rolled(name: str) -> str:
    return _("It was over before {name} could roll.").format(name=name)


def _no_stars(review: Review, seat: int) -> str:
    if any(step.is_guided for step in review.steps if step.seat == seat):
        return _("Little ones play just for fun.")
    return _("There were too few choices to give stars.")


def _chance_of_going_wrong(position: Position) -> float:
    results = chances(position.variant, position.state, position.needed)
    return sum(probability for probability, result in results if goes_wrong(result.effect, result.state))


def _cost_of(slip: Step) -> str:
    if slip.event.after.winners and slip.seat not in slip.event.after.winners:
        return _("The biggest mistake gave the game away.")
    in_words = rough_percent if slip.is_estimate else exact_percent
    line = _("The biggest mistake took the chance of winning from {before} to {after}.")
    return line.format(before=in_words(slip.odds.value), after=in_words(slip.odds.value - slip.loss))
