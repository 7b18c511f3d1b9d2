"""The coach's verdict on a whole game: what decided it, and the one thing to learn."""

from collections.abc import Sequence

from pig.i18n import _, counted
from pig.match.setup import Setup
from pig.rules.position import Move
from pig.strategy.review import Review, Step
from pig.strategy.story import Cause, better_chooser, cause, lesson


def learners(setup: Setup) -> Sequence[int]:
    """Return the seats that a review is for: the people's, or the computers' if they played alone."""
    return setup.people or range(len(setup.seats))


def praise(review: Review, setup: Setup) -> str:
    """Return what a game with a little one has in place of a cause, which could only belittle their part."""
    little_winners = [seat for seat in setup.little_ones if seat in review.winners]
    if len(little_winners) == 1:
        return _("{name} won the race. Hooray!").format(name=setup.names[little_winners[0]])
    return _("Well played, everyone!") if len(setup.people) > 1 else _("Well played!")


def cause_in_words(review: Review, setup: Setup) -> str:
    """Say what decided the game."""
    names = setup.names
    winner = review.winners[0]  # the causes that name a side come only with a single winner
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
        case Cause.DICE_HELPED_BY_CHOICES:
            return _("The dice did most, but {name} also chose better.").format(name=names[winner])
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
    """Say the one thing to learn from the game, or why there is nothing."""
    mistake = lesson(review, learners(setup))
    if mistake is None:
        return _no_lesson(review, setup)
    name = setup.names[mistake.step.seat]
    if mistake.step.is_slip:
        return _lesson_from_slip(mistake.step, name)
    if mistake.step.event.move is Move.ROLL:
        return _("Little things add up, {name}: the coach would risk less.").format(name=name)
    return _("Little things add up, {name}: the coach would roll more.").format(name=name)


def _no_lesson(review: Review, setup: Setup) -> str:
    seats = learners(setup)
    if not any(step.is_choice and step.seat in seats for step in review.steps):
        if setup.little_ones:
            return _("Little ones play just for fun.")
        return _("There was no choice to learn from this time.")
    return _("You made no big mistakes. Well played!") if setup.people else _("Nobody made a big mistake.")


def _lesson_from_slip(slip: Step, name: str) -> str:
    before = slip.event.before
    has_rolled = slip.event.move is Move.ROLL
    if before.is_second_chance:
        if has_rolled:
            line = _("Take care, {name}: the reroll on turn {turn} risked too much.")
        else:
            line = _("Be braver, {name}: a reroll on turn {turn} was worth it.")
        return line.format(name=name, turn=before.round)
    stake = before.turn_total
    blanks = {"name": name, "turn": before.round}
    if has_rolled:
        return counted("Bank sooner, {name}: the {count} on turn {turn} was worth keeping.", stake, **blanks)
    return counted("Be braver, {name}: banking {count} on turn {turn} was too soon.", stake, **blanks)
