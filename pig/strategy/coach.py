"""Says which move is better, and why, in one true sentence."""

from typing import NamedTuple

from pig.rules.position import Move, Position
from pig.rules.variant import Effect, Finish, State, chances
from pig.strategy.table import Odds, Table

TOO_CLOSE = 0.001
_FEW_POINTS = 12
_ONE_GOOD_TURN = 25


class Advice(NamedTuple):
    move: Move
    odds: Odds
    is_close: bool
    is_estimate: bool  # three or more players: the odds are not a chance of winning the game
    reason: str


def advise(position: Position, table: Table) -> Advice:
    odds = table.odds_at(position)
    move = Move.ROLL if odds.rolls else position.stop or Move.ROLL
    is_close = odds.stop is not None and abs(odds.roll - odds.stop) < TOO_CLOSE
    if is_close:
        reason = "Too close to call: one choice is about as good as the other."
    elif position.stop is Move.GIVE_UP:
        reason = _why_reroll(position) if odds.rolls else _why_give_up(position)
    else:
        reason = _why_roll(position) if odds.rolls else _why_bank(position)
    return Advice(move, odds, is_close, len(position.scores) > 2, reason)


def _why_roll(position: Position) -> str:
    rival = _rival_score(position)
    if position.is_last_round:
        return "Roll: a rival has finished, so only reaching the goal will do."
    if _is_safe(position):
        return "Roll: this one is safe, so it cannot cost you a point."
    if position.stop is None:
        if _risks_score(position):
            return "Roll: there is nothing to bank yet."
        return "Roll: you have nothing to lose yet."
    if position.needed <= _FEW_POINTS:
        if position.variant.finish is Finish.EXACT:
            return f"Roll: a try for exactly {position.needed} more is worth the risk."
        return f"Roll: you need only {position.needed} more to reach the goal."
    if _is_near_goal(position, rival):
        return f"Roll: a rival is just {position.goal - rival} from the goal, so time is short."
    if position.score + position.turn_total < rival:
        return "Roll: banking now would still leave you behind."
    if _average_gain(position) > 0:
        return "Roll: on average, one more roll gains more than it loses."
    return f"Roll: with {position.needed} to go, pressing on is worth the risk."


def _why_bank(position: Position) -> str:
    rival, stake = _rival_score(position), _points(position.turn_total)
    if Effect.OVERSHOOT in _possible_effects(position):
        return "Bank: the next roll could take you past the goal."
    if _risks_score(position) and position.score >= position.turn_total:
        return f"Bank: one bad roll would wipe your score of {position.score} as well."
    if position.score > rival:
        return f"Bank: you are ahead, so add the {stake} to your lead."
    if position.score + position.turn_total > rival:
        return f"Bank: keeping the {stake} puts you in the lead."
    if _average_gain(position) < 0:
        return f"Bank: one more roll is not worth risking {stake}."
    return f"Bank: a sure {stake} will help you more than another roll."


def _why_reroll(position: Position) -> str:
    rival = _rival_score(position)
    if not _risks_score(position):
        return "Reroll: you risk nothing that giving up would save."
    if _is_near_goal(position, rival):
        return "Reroll: a rival is near the goal, so this turn is worth the risk."
    if position.turn_total:
        return (
            f"Reroll: saving {_points(position.turn_total)} is worth risking your score of {position.score}."
        )
    return f"Reroll: keeping your turn is worth risking your score of {position.score}."


def _why_give_up(position: Position) -> str:
    if _risks_score(position):
        return f"Give up: a bad reroll would wipe your score of {position.score}."
    return "Give up: a reroll would not help you here."


def _points(count: int) -> str:
    return "1 point" if count == 1 else f"{count} points"


def _rival_score(position: Position) -> int:
    return position.scores[position.leading_rival]


def _is_near_goal(position: Position, score: int) -> bool:
    return 0 < position.goal - score <= min(_ONE_GOOD_TURN, position.goal // 2)


def _possible_effects(position: Position) -> set[Effect]:
    return {result.effect for _, result in chances(position.variant, position.state, position.needed)}


def _risks_score(position: Position) -> bool:
    return position.score > 0 and not _possible_effects(position).isdisjoint({Effect.WIPE, Effect.RESTART})


def _is_safe(position: Position) -> bool:
    return all(
        effect in (Effect.SCORE, Effect.KEEP, Effect.FINISH) and state is not State.PENDING
        for _, (effect, _, state) in chances(position.variant, position.state, position.needed)
    )


def _average_gain(position: Position) -> float:
    """The points that one more roll adds on average, if the mover then stops."""
    gain = 0.0
    for probability, (effect, points, state) in chances(position.variant, position.state, position.needed):
        if effect in (Effect.WIPE, Effect.RESTART):
            gain -= probability * (position.score + position.turn_total)
        elif effect in (Effect.PIG_OUT, Effect.OVERSHOOT) or state is State.PENDING:
            gain -= probability * position.turn_total
        else:
            gain += probability * points
    return round(gain, 9)  # so that breaking even is neither a gain nor a loss
