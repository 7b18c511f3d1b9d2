"""What the review says about a single move, and about the chances after it."""

from pig.i18n import _, counted, percent, sentences
from pig.match.setup import Setup
from pig.rules.events import Event
from pig.rules.position import Move
from pig.strategy.review import Step
from pig.timeline import wording
from pig.timeline.advice import odds_in_words, rough_percent

_TRUSTED_PLACES = 9  # beyond these, a chance is only the noise of arithmetic
_LEAST_SHOWN = 0.01
_MOST_SHOWN = 0.99


def step_caption(step: Step, setup: Setup, *, is_turning_point: bool, is_lucky: bool) -> str:
    """Say what happened in a move, and why it matters if it does."""
    event = step.event
    if step.is_slip:
        return sentences(_slip_in_words(event, setup), odds_in_words(event.before, step.odds, places=0))
    happened = wording.what_happened(event, setup, offers_choice=False)
    if event.after.winners:
        return sentences(happened, wording.headline(event.after, setup))
    if is_turning_point:
        return sentences(_("Turning point!"), happened)
    if is_lucky:
        return sentences(_("Lucky!"), happened)
    return happened


def _slip_in_words(event: Event, setup: Setup) -> str:
    """Say only what was chosen, since how the dice then fell has nothing to do with a slip."""
    name = setup.names[event.before.seat]
    stake = event.before.turn_total
    has_rolled = event.move is Move.ROLL
    if event.before.is_second_chance:
        line = _("A slip: {name} rerolled.") if has_rolled else _("A slip: {name} gave up.")
        return line.format(name=name)
    if has_rolled:
        return counted("A slip: {name} rolled on with {count}.", stake, name=name)
    return counted("A slip: {name} banked {count}.", stake, name=name)


def what_was_chosen(event: Event | None, setup: Setup) -> str:
    """Say which move was made in the real game. `event` is None for a position that never came up in it."""
    if event is None:
        return _("In the game, this turn ended sooner.")
    if event.move is Move.BANK:
        line = _("In the game, {name} banked.")
    elif event.move is Move.GIVE_UP:
        line = _("In the game, {name} gave up.")
    else:
        line = _("In the game, {name} rolled.")
    return line.format(name=setup.names[event.before.seat])


def chance_tag(step: Step, seat: int, *, is_brief: bool) -> str:
    """Return a label for a seat's chance after a move. A brief one is the figure alone."""
    chance = _chance_after(step, seat)
    return chance if is_brief else _("Chance: {chance}").format(chance=chance)


def spoken_chance(step: Step, setup: Setup) -> str:
    """Say the mover's chance after a move, unless it ended the game."""
    if step.event.after.winners:
        return ""
    line = _("{name}'s chance of winning is {chance}.")
    return line.format(name=setup.names[step.seat], chance=_chance_after(step, step.seat))


def whole_chance(chance: float) -> str:
    """Return a chance as a whole percentage, keeping 0% and 100% for what is certain."""
    if round(chance, _TRUSTED_PLACES) in (0, 1):
        return percent(abs(chance))  # noise may have taken it just below 0
    return percent(min(_MOST_SHOWN, max(_LEAST_SHOWN, chance)))


def _chance_after(step: Step, seat: int) -> str:
    if not step.is_estimate or step.event.after.winners:
        return whole_chance(step.after[seat])
    has_stopped = seat == step.seat and step.event.move is not Move.ROLL
    if has_stopped and step.odds.stop is not None:
        # Show the coach's figure, which the next turn's estimate may differ from by a point.
        return rough_percent(step.odds.stop)
    return rough_percent(step.after[seat])
