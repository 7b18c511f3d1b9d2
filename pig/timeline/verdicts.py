"""What is said about a finished game, under the podium and in the review."""

from pig.i18n import _, counted, number, sentences
from pig.match.setup import Setup
from pig.rules.position import Move, Position
from pig.strategy.review import Review, Step, slip_size
from pig.timeline import wording
from pig.timeline.advice import odds_in_words

_NOTABLE_LUCK = 0.12
_SMALL_LOSS = 0.04


def points(chance: float, signed: bool = False) -> str:
    """A chance of winning, in percentage points."""
    rounded = round(100 * chance, 1) + 0.0  # adding 0.0 turns -0.0 into 0.0
    return ("+" if signed and rounded >= 0 else "") + number(rounded, 1)


def summary(review: Review, seat: int) -> str:
    """A player's game, in words fit for a child who has just lost it."""
    if all(step.seat != seat for step in review.steps):
        return _("It was all over before their first roll.")
    return sentences(_dice_verdict(review.luck(seat)), _choices_verdict(review, seat))


def _dice_verdict(luck: float) -> str:
    if abs(luck) < _NOTABLE_LUCK:
        return _("The dice were about even.")
    return _("The dice were kind.") if luck > 0 else _("The dice were mean.")


def _choices_verdict(review: Review, seat: int) -> str:
    best, made = review.choices(seat)
    if not made:
        return _("There were no choices to make.")
    if best == made:
        return _("Every choice was spot on.")
    if review.loss(seat) < _SMALL_LOSS:
        return _("The choices were good.")
    return _("There is a trick or two to pick up.")


def step_caption(step: Step, setup: Setup, is_turning_point: bool) -> str:
    event, headline = step.event, ""
    if is_turning_point:
        is_winning_roll = event.after.winners and event.move is Move.ROLL
        headline = _("The deciding roll!") if is_winning_roll else _("Turning point!")
    odds = odds_in_words(event.before, step.odds, 0) if slip_size(step.loss) else ""
    return sentences(headline, wording.what_happened(event, setup, offers_choice=False), odds)


def parting_words(setup: Setup, final: Position) -> str:
    """The line under the podium. Losing is treated kindly."""
    if len(final.winners) > 1:
        return _("Over the line in the very same round!")
    near = final.goal // 4
    runner_up = sorted(final.scores)[-2]
    is_tight = final.goal - runner_up <= near
    if not setup.people:
        return _("What a race!") if is_tight else _("A runaway win!")
    if final.winners[0] in setup.people:
        praise = _("Well played, everyone!") if len(setup.people) > 1 else _("Well played!")
        return sentences(_("What a race!") if is_tight else "", praise)
    short = final.goal - max(final.scores[seat] for seat in setup.people)
    if short <= 0:  # in one die for all, several may cross the line at once
        return _("Over the line, but just behind!")
    if short <= near:
        return counted("So close! Only {count} more to go.", short)
    return _("Good game! Every race starts afresh.")
