"""What the review says about a single move, and about the chances after it."""

from collections.abc import Iterable

from pig.i18n import _, counted, percent, sentences
from pig.match.scorecard import went_wrong
from pig.match.setup import Setup
from pig.rules.events import Event
from pig.rules.position import Move
from pig.strategy.review import Step
from pig.strategy.story import Kind
from pig.timeline import wording
from pig.timeline.advice import odds_in_words
from pig.timeline.chances import exact_percent, rough_percent


def step_caption(step: Step, setup: Setup, *, is_turning_point: bool, marked_as: Kind | None) -> str:
    """Say what happened in a move, and why it matters if it does. `marked_as` is its marker on the graph."""
    event = step.event
    if step.is_slip:
        return sentences(_slip_in_words(event, setup), odds_in_words(event.before, step.odds, places=0))
    happened = wording.what_happened(event, setup, offers_choice=False)
    if event.after.winners:
        return sentences(happened, wording.who_won(event.after, setup))
    if is_turning_point:
        return sentences(_("Turning point!"), happened)
    if marked_as is Kind.LUCKY:
        return sentences(_("Lucky!"), happened)
    if marked_as is Kind.UNLUCKY and not went_wrong(event):  # or "Oops!" says it
        return sentences(_("Unlucky!"), happened)
    return happened


def _slip_in_words(event: Event, setup: Setup) -> str:
    """Say only what was chosen, since how the dice then fell has nothing to do with a slip."""
    name = setup.names[event.before.seat]
    stake = event.before.turn_total
    has_rolled = event.move is Move.ROLL
    if event.before.is_second_chance:
        line = _("A mistake: {name} rerolled.") if has_rolled else _("A mistake: {name} ended the turn.")
        return line.format(name=name)
    if has_rolled:
        return counted("A mistake: {name} rolled on with {count}.", stake, name=name)
    return counted("A mistake: {name} banked {count}.", stake, name=name)


def what_was_chosen(event: Event | None, setup: Setup) -> str:
    """Say which move was made in the real game. `event` is None for a position that never came up in it."""
    if event is None:
        return _("In the game, this turn ended sooner.")
    if event.move is Move.BANK:
        line = _("In the game, {name} banked.")
    elif event.move is Move.GIVE_UP:
        line = _("In the game, {name} ended the turn.")
    else:
        line = _("In the game, {name} rolled.")
    return line.format(name=setup.names[event.before.seat])


def chance_tag(step: Step, seat: int, *, is_brief: bool) -> str:
    """Return a label for a seat's chance after a move. A brief one is the figure alone."""
    chance = _chance_after(step, seat)
    return chance if is_brief else _("Chance: {chance}").format(chance=chance)


def spoken_chance(step: Step, setup: Setup) -> str:
    """Say the mover's chance after a move, unless it ended the game."""
    return spoken_chances(step, setup, seats=[step.seat])


def spoken_chances(step: Step, setup: Setup, *, seats: Iterable[int]) -> str:
    """Say these seats' chances after a move, unless it ended the game."""
    if step.event.after.winners:
        return ""
    line = _("{name}'s chance of winning is {chance}.")
    return sentences(
        *(line.format(name=setup.names[seat], chance=_chance_after(step, seat)) for seat in seats)
    )


def _chance_after(step: Step, seat: int) -> str:
    if step.event.after.winners:
        return percent(step.after[seat])
    if not step.is_estimate:
        return exact_percent(step.after[seat])
    has_stopped = seat == step.seat and step.event.move is not Move.ROLL
    if has_stopped and step.odds.stop is not None:
        # Show the coach's figure, which the next turn's estimate may differ from by a point.
        return rough_percent(step.odds.stop)
    return rough_percent(step.after[seat])
