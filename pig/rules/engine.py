"""Applies one move to a position, in a game of turns."""

from pig.rules.events import Event, Rolled, Stopped
from pig.rules.position import GOALS, SEAT_COUNTS, Move, Position
from pig.rules.variant import FACES, Effect, Faces, Finish, State, Variant, out_of_reach, resolve

_FACES = frozenset(FACES)
# A simulation makes millions of moves, and Python 3.11 is slow to look up a member of an enum.
# It is slow to pass keywords too, so the commonest moves give a position's fields in order.
_ROLL = Move.ROLL
_TURN_GOES_ON = (Effect.SCORE, Effect.KEEP)


class IllegalMoveError(ValueError):
    """The rules do not allow this move, or these faces, in this position."""


def opening(variant: Variant, goal: int, scores: tuple[int, ...], starter: int = 0) -> Position:
    """Return the first position of a game. Scores above 0 are head starts."""
    if goal not in GOALS:
        raise ValueError(f"the goal must be from {GOALS[0]} to {GOALS[-1]}, not {goal}")
    if len(scores) not in SEAT_COUNTS:
        raise ValueError(f"a game needs {SEAT_COUNTS[0]} to {SEAT_COUNTS[-1]} players, not {len(scores)}")
    for score in scores:
        if not 0 <= score < goal:
            raise ValueError(f"a head start must be from 0 to {goal - 1}, not {score}")
    if not 0 <= starter < len(scores):
        raise ValueError(f"the starter must be a seat from 0 to {len(scores) - 1}, not {starter}")
    return Position(variant, goal, scores, starter)


def check_move(position: Position, move: Move) -> None:
    """Raise `IllegalMoveError` unless the mover may make this move."""
    if position.winners:
        raise IllegalMoveError("the game is over")
    if move is not _ROLL and move is not position.stop:
        raise IllegalMoveError(f"{move} is not allowed here")


def play(position: Position, move: Move, faces: Faces = ()) -> Event:
    """Return the event that a move brings about. A roll comes with the faces that it showed."""
    check_move(position, move)
    wanted = position.variant.dice if move is _ROLL else 0
    if len(faces) != wanted or not _FACES.issuperset(faces):
        raise IllegalMoveError(f"{move} takes {wanted} dice showing 1 to 6, not {list(faces)}")
    if move is _ROLL:
        return _roll(position, faces)
    kept = position.turn_total if move is Move.BANK else 0
    return Stopped(position, _end_turn(position, position.score + kept), move)


def _roll(position: Position, faces: Faces) -> Rolled:
    variant, goal, scores, seat, turn_total, state, turns_played, _ = position
    needed = goal - scores[seat] - turn_total
    far = out_of_reach(variant)  # all greater distances are the same, so `resolve` need cache only this one
    effect, points, state = resolve(variant, state, faces, needed if needed < far else far)
    if effect in _TURN_GOES_ON:
        after = Position(variant, goal, scores, seat, turn_total + points, state, turns_played)
    elif effect in (Effect.PIG_OUT, Effect.OVERSHOOT):
        after = _end_turn(position, scores[seat])
    elif effect is Effect.FINISH:
        after = _end_turn(position, scores[seat] + turn_total + points)
    elif effect is Effect.WIPE:
        after = _end_turn(position, 0)
    else:  # a restart
        after = Position(variant, goal, _with_score(position, 0), seat, turns_played=turns_played)
    return Rolled(position, after, faces, effect)


def _with_score(position: Position, score: int) -> tuple[int, ...]:
    """Return everyone's scores, with the mover's replaced."""
    scores = list(position.scores)
    scores[position.seat] = score
    return tuple(scores)


def _end_turn(position: Position, score: int) -> Position:
    """Return the position after the mover's turn ends on this score, which may end the game."""
    variant = position.variant
    goal = position.goal
    scores = _with_score(position, score)
    turns_played = position.turns_played + 1
    round_goes_on = variant.finish is Finish.ROUND and turns_played % len(scores) != 0
    if max(scores) < goal or round_goes_on:
        next_seat = (position.seat + 1) % len(scores)
        return Position(variant, goal, scores, next_seat, 0, State.ORDINARY, turns_played)
    winners = tuple(seat for seat, final in enumerate(scores) if final >= goal)
    return Position(variant, goal, scores, position.seat, turns_played=turns_played, winners=winners)


def with_latecomer(position: Position, *, starter: int) -> Position:
    """Return the position with one more seat at the end, level with whoever is last. The mover stays."""
    scores = (*position.scores, min(position.scores))
    turns_this_round = (position.seat - starter) % len(scores)
    return position._replace(
        scores=scores, turns_played=(position.round - 1) * len(scores) + turns_this_round
    )
