"""What the speech bubble and the review say."""

from typing import NamedTuple

from pig.match.setup import Setup
from pig.rules.position import Move, Position
from pig.rules.variant import Effect, Finish, State, resolve
from pig.strategy.coach import Advice
from pig.strategy.review import Review, Step, slip_size
from pig.timeline import wording
from pig.timeline.beats import Act, Beat

_PROMPTED_ROUNDS = 3
_NOTABLE_LUCK = 0.12


class Remark(NamedTuple):
    heading: str
    sentence: str
    figures: str = ""
    is_coach: bool = False

    @property
    def spoken(self) -> str:
        return " ".join(
            part.rstrip(".!") + "." for part in (self.heading, self.figures, self.sentence) if part
        )


def coaching(position: Position, advice: Advice) -> Remark:
    roll, stop = wording.move_names(position)
    heading = "Too close to call" if advice.is_close else f"{roll if advice.move is Move.ROLL else stop}!"
    if advice.is_estimate:
        figures = "This is an estimate"
    else:
        figures = f"{roll} {advice.odds.roll:.1%}"
        figures += "" if advice.odds.stop is None else f" · {stop} {advice.odds.stop:.1%}"
    why = advice.reason.partition(": ")[2] or advice.reason  # the heading already names the move
    return Remark(heading, why[0].upper() + why[1:], figures, is_coach=True)


def newcomer_prompt(beat: Beat) -> Remark | None:
    """A nudge in a first game's opening rounds, when there is something to say."""
    position = beat.position
    if position.round > _PROMPTED_ROUNDS or position.state is not State.ORDINARY or position.is_last_round:
        return None
    if beat.act is Act.TURN and not position.turn_total and position.round == 1:
        aim = "land exactly on" if position.variant.finish is Finish.EXACT else "race to"
        return Remark("Press Roll!", f"Roll for points and {aim} {position.goal}.")
    if beat.act is Act.SCORE:
        return Remark(
            "Roll or Bank?", f"Bank keeps your {position.turn_total}. Roll for more, but {_risk(position)}"
        )
    return None


def _risk(position: Position) -> str:
    if (
        resolve(position.variant, position.state, (1,) * position.variant.dice, position.needed).effect
        is Effect.PIG_OUT
    ):
        return "a 1 loses it!"
    return "you could lose it!"


def points(chance: float, signed: bool = False) -> str:
    """A chance of winning, in percentage points."""
    rounded = round(100 * chance, 1) + 0.0
    return (f"{rounded:+.1f}" if signed else f"{rounded:.1f}").replace("-", "−")


def summary(review: Review, seat: int) -> str:
    """One sentence on a player's game, fit for a child who has just lost it."""
    luck, loss = review.luck(seat), review.loss(seat)
    best, made = review.choices(seat)
    dice = "The dice were about even"
    if abs(luck) >= _NOTABLE_LUCK:
        dice = "The dice were kind" if luck > 0 else "The dice were mean"
    if all(step.seat != seat for step in review.steps):
        return "It was all over before their first roll."
    if not made:
        return f"{dice}, with no choices to make."
    if best == made:
        return f"{dice}, {'but' if luck <= -_NOTABLE_LUCK else 'and'} every choice was spot on."
    if loss < 0.04:
        return f"{dice}, {'but' if luck <= -_NOTABLE_LUCK else 'and'} the choices were good."
    return f"{dice}, and there is a trick or two to pick up."


def step_caption(step: Step, setup: Setup, is_turning_point: bool) -> str:
    label = (
        "The deciding roll!"
        if step.event.after.winners and step.event.move is Move.ROLL
        else "Turning point!"
    )
    parts = [label] if is_turning_point else []
    parts.append(wording.what_happened(step.event, setup, offers_choice=False))
    if slip_size(step.loss):
        roll, stop = wording.move_names(step.event.before)
        parts.append(f"{roll} wins {step.odds.roll:.0%} of the time here, and {stop} {step.odds.stop:.0%}.")
    return " ".join(parts)


def parting_words(setup: Setup, final: Position) -> str:
    """Under the podium. Losing is treated kindly."""
    if len(final.winners) > 1:
        return "Over the line in the very same round!"
    is_tight = final.goal - sorted(final.scores)[-2] <= final.goal // 4
    if not setup.people:
        return "What a race!" if is_tight else "A runaway win!"
    if final.winners[0] in setup.people:
        praise = "Well played, everyone!" if len(setup.people) > 1 else "Well played!"
        return f"What a race! {praise}" if is_tight else praise
    short = final.goal - max(final.scores[seat] for seat in setup.people)
    return (
        f"So close! Only {short} more to go."
        if short <= final.goal // 4
        else "Good game! Every race starts afresh."
    )
