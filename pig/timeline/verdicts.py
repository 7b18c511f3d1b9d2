"""What is said about a finished game, under the podium and in the review."""

from collections.abc import Sequence

from pig.i18n import N_, _, counted, percent, sentences
from pig.match.setup import Setup
from pig.rules.events import Event
from pig.rules.position import Move
from pig.strategy.review import Review, Step, stars
from pig.strategy.story import Cause, Kind, better_chooser, cause, lesson
from pig.timeline import wording
from pig.timeline.advice import odds_in_words, rough_percent

_LUCK = (N_("Very unlucky"), N_("Unlucky"), N_("Usual luck"), N_("Lucky"), N_("Very lucky"))
_SKILL = (
    N_("Just starting"),
    N_("Getting there"),
    N_("Good choices"),
    N_("Great choices"),
    N_("Top choices"),
)


def learners(setup: Setup) -> Sequence[int]:
    """Whom a review is for: the people, or the computers if they played alone."""
    return setup.people or range(len(setup.seats))


def cause_in_words(review: Review, setup: Setup) -> str:
    names, winner = setup.names, review.winners[0]
    match cause(review):
        case Cause.NOBODY_LOST:
            return _("Everyone got there in the same round, so nobody lost.")
        case Cause.START:
            return _("The start decided it, more than dice or choices.")
        case Cause.CHOICES:
            return _("Better choices decided it, more than the dice did.")
        case Cause.CHOICES_DESPITE_DICE:
            return _("Better choices decided it, though the dice went the other way.")
        case Cause.RIVALS_MISTAKES:
            return _("Choices decided it: the other side's mistakes opened the door.")
        case Cause.BOTH:
            return _("Dice and choices both played a big part.")
        case Cause.DICE:
            return _("The dice decided it.")
        case Cause.DICE_DESPITE_CHOICES:
            better = better_chooser(review)
            assert better is not None
            return _("The dice decided it, though {name} chose better.").format(name=names[better])
        case Cause.BETTER_LUCK:
            return _("The dice decided it: {name} had the better luck.").format(name=names[winner])
        case Cause.OWN_DICE:
            return _("The dice decided it: they were kind to {name}.").format(name=names[winner])
        case Cause.RIVALS_DICE if len(names) == 2:
            return _("The dice decided it: they were mean to {name}.").format(name=names[1 - winner])
        case Cause.RIVALS_DICE:
            return _("The dice decided it: they were mean to {name}'s rivals.").format(name=names[winner])


def lesson_in_words(review: Review, setup: Setup) -> str:
    seats = learners(setup)
    taught = lesson(review, seats)
    if taught is None:
        if not any(review.choices(seat)[1] for seat in seats):
            return _("There was no choice to learn from this time.")
        return _("You made no slips. Well played!") if setup.people else _("Nobody made a slip.")
    step, before = taught.step, taught.step.event.before
    name, turn, has_rolled = setup.names[step.seat], before.round, step.event.move is Move.ROLL
    if not step.is_slip:
        if has_rolled:
            return _("Little things add up, {name}: the coach would risk less.").format(name=name)
        return _("Little things add up, {name}: the coach would roll more.").format(name=name)
    if before.is_second_chance:
        if has_rolled:
            return _("Take care, {name}: the reroll on turn {turn} risked too much.").format(
                name=name, turn=turn
            )
        return _("Be braver, {name}: a reroll on turn {turn} was worth it.").format(name=name, turn=turn)
    stake = before.turn_total
    if has_rolled:
        return counted(
            "Bank sooner, {name}: {count} on turn {turn} was worth keeping.", stake, name=name, turn=turn
        )
    return counted(
        "Be braver, {name}: banking {count} on turn {turn} was too soon.", stake, name=name, turn=turn
    )


def luck_in_words(clovers: int | None) -> str:
    return _("No rolls") if clovers is None else _(_LUCK[clovers - 1])


def skill_in_words(skill: float | None) -> str:
    return _("No real choices") if skill is None else _(_SKILL[stars(skill) - 1])


def whole_chance(chance: float) -> str:
    """0% and 100% are kept for what is certain."""
    is_certain = round(chance, 9) in (0, 1)
    return percent(abs(chance) if is_certain else min(0.99, max(0.01, chance)))


def _chance_after(step: Step, seat: int) -> str:
    chance = step.after[seat]
    if not step.is_estimate or step.event.after.winners:
        return whole_chance(chance)
    if seat == step.seat and step.event.move is not Move.ROLL and step.odds.stop is not None:
        chance = step.odds.stop  # the coach's figure, which the next turn's estimate may shift by a point
    return rough_percent(chance)


def chance_tag(step: Step, seat: int, is_brief: bool) -> str:
    chance = _chance_after(step, seat)
    return chance if is_brief else _("Chance: {chance}").format(chance=chance)


def spoken_chance(step: Step, setup: Setup) -> str:
    if step.event.after.winners:
        return ""
    line = _("{name}'s chance of winning is {chance}.")
    return line.format(name=setup.names[step.seat], chance=_chance_after(step, step.seat))


def step_caption(step: Step, setup: Setup, kind: Kind | None, is_turning_point: bool) -> str:
    """`kind` is that of the step's marker, if it has one."""
    event = step.event
    happened = wording.what_happened(event, setup, offers_choice=False)
    if step.is_slip:
        return sentences(_slip_in_words(event, setup), odds_in_words(event.before, step.odds, 0))
    if event.after.winners:
        return sentences(happened, wording.headline(event.after, setup))
    if is_turning_point:
        return sentences(_("Turning point!"), happened)
    return sentences(_("Lucky!") if kind is Kind.LUCKY else "", happened)


def _slip_in_words(event: Event, setup: Setup) -> str:
    """The choice alone, since how the dice then fell has nothing to do with it."""
    name, stake = setup.names[event.before.seat], event.before.turn_total
    if event.before.is_second_chance:
        line = _("A slip: {name} rerolled.") if event.move is Move.ROLL else _("A slip: {name} gave up.")
        return line.format(name=name)
    if event.move is Move.ROLL:
        return counted("A slip: {name} rolled on with {count}.", stake, name=name)
    return counted("A slip: {name} banked {count}.", stake, name=name)


def what_was_chosen(event: Event | None, setup: Setup) -> str:
    if event is None:
        return _("In the game, this turn ended sooner.")
    if event.move is Move.BANK:
        line = _("In the game, {name} banked.")
    elif event.move is Move.GIVE_UP:
        line = _("In the game, {name} gave up.")
    else:
        line = _("In the game, {name} rolled.")
    return line.format(name=setup.names[event.before.seat])
