"""Says which move is better, and why. `timeline.advice` puts the reason into words."""

from enum import Enum, auto
from typing import NamedTuple

from pig.rules.position import Move, Position
from pig.rules.risk import Loss, at_risk
from pig.rules.variant import Effect, Finish, chances
from pig.strategy.table import Odds, Table

TOO_CLOSE = 0.001  # of the winning chance; moves that differ by less are as good as each other
_FEW_POINTS = 12
_ONE_GOOD_TURN = 25  # points


class Reason(Enum):
    """Why the coach advises a move.

    The table alone picks the move. A reason is then the first fact, from a fixed list for that move, that is
    true of the position.
    """

    TOO_CLOSE = auto()
    # To roll
    RIVAL_HAS_FINISHED = auto()
    ROLL_IS_SAFE = auto()
    NOTHING_TO_BANK = auto()
    NOTHING_TO_LOSE = auto()
    EXACT_GOAL_IS_NEAR = auto()
    GOAL_IS_NEAR = auto()
    RIVAL_IS_NEAR = auto()
    STILL_BEHIND = auto()
    ROLL_GAINS = auto()
    WORTH_PRESSING_ON = auto()
    # To bank
    COULD_OVERSHOOT = auto()
    COULD_WIPE = auto()
    ADDS_TO_LEAD = auto()
    TAKES_LEAD = auto()
    ROLL_LOSES = auto()
    SURE_POINTS = auto()
    # To reroll
    REROLL_IS_FREE = auto()
    REROLL_TO_CHASE = auto()
    REROLL_FOR_POINTS = auto()
    REROLL_FOR_TURN = auto()
    # To give up
    REROLL_COULD_WIPE = auto()
    REROLL_IS_USELESS = auto()


class Advice(NamedTuple):
    """The better move in a position, the odds that make it so, and a reason that a player can follow."""

    move: Move
    odds: Odds
    reason: Reason


def advise(position: Position, table: Table) -> Advice:
    """Return the coach's advice to the mover."""
    odds = table.odds_at(position)
    if odds.stop is not None and abs(odds.roll - odds.stop) < TOO_CLOSE:
        reason = Reason.TOO_CLOSE
    elif position.is_second_chance:
        reason = _why_reroll(position) if odds.rolls else _why_give_up(position)
    else:
        reason = _why_roll(position) if odds.rolls else _why_bank(position)
    return Advice(odds.best_move(position), odds, reason)


def _why_roll(position: Position) -> Reason:
    if position.is_last_round:
        return Reason.RIVAL_HAS_FINISHED
    if at_risk(position).is_safe:
        return Reason.ROLL_IS_SAFE
    if position.stop is None:
        return Reason.NOTHING_TO_BANK if _risks_score(position) else Reason.NOTHING_TO_LOSE
    if position.needed <= _FEW_POINTS:
        return Reason.EXACT_GOAL_IS_NEAR if position.variant.finish is Finish.EXACT else Reason.GOAL_IS_NEAR
    if _is_rival_near_goal(position):
        return Reason.RIVAL_IS_NEAR
    if position.score + position.turn_total < position.rival_score:
        return Reason.STILL_BEHIND
    return Reason.ROLL_GAINS if _average_gain(position) > 0 else Reason.WORTH_PRESSING_ON


def _why_bank(position: Position) -> Reason:
    consequences = chances(position.variant, position.state, position.needed)
    if any(consequence.effect is Effect.OVERSHOOT for _, consequence in consequences):
        return Reason.COULD_OVERSHOOT
    if _risks_score(position) and position.score >= position.turn_total:
        return Reason.COULD_WIPE
    if position.score > position.rival_score:
        return Reason.ADDS_TO_LEAD
    if position.score + position.turn_total > position.rival_score:
        return Reason.TAKES_LEAD
    return Reason.ROLL_LOSES if _average_gain(position) < 0 else Reason.SURE_POINTS


def _why_reroll(position: Position) -> Reason:
    if not _risks_score(position):
        return Reason.REROLL_IS_FREE
    if _is_rival_near_goal(position):
        return Reason.REROLL_TO_CHASE
    return Reason.REROLL_FOR_POINTS if position.turn_total else Reason.REROLL_FOR_TURN


def _why_give_up(position: Position) -> Reason:
    return Reason.REROLL_COULD_WIPE if _risks_score(position) else Reason.REROLL_IS_USELESS


def _is_rival_near_goal(position: Position) -> bool:
    return 0 < position.goal - position.rival_score <= min(_ONE_GOOD_TURN, position.goal // 2)


def _risks_score(position: Position) -> bool:
    """Whether the mover has banked points that the next roll could wipe."""
    return position.score > 0 and at_risk(position).worst is Loss.EVERYTHING


def _average_gain(position: Position) -> float:
    """Return the points that one more roll adds on average, if the mover then stops."""
    gain = 0.0
    for probability, consequence in chances(position.variant, position.state, position.needed):
        gain += probability * (consequence.points - Loss.of(consequence).points(position))
    return round(gain, ndigits=9)  # so that breaking even is neither a gain nor a loss
