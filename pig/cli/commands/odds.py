"""`pig odds`: the mover's chance of winning after each choice."""

import json
from argparse import Namespace

from pig.cli.commands.tables import print_table
from pig.cli.console import UsageError
from pig.i18n import listed
from pig.match.setup import FIRST_SETUP
from pig.rules.position import Position
from pig.rules.variant import Finish, State, Variant
from pig.timeline.chances import exact_percent, rough_percent

_LAST_IN_ROUND = "last"  # a word for --state that is no State: it means that every rival has played


def run(flags: Namespace) -> None:
    from pig.strategy.solver import solved  # numpy is slow to import, and `pig stats` has no need of it

    position = _position(flags)
    odds = solved(position.variant, position.goal).odds_at(position)
    is_exact = len(flags.rivals) == 1
    if flags.json:
        best = "roll" if odds.rolls else "bank"
        print(json.dumps({"roll": odds.roll, "bank": odds.stop, "best": best, "exact": is_exact}))
        return

    rules = f"{position.variant.name} to {position.goal}"
    rivals = listed([str(score) for score in flags.rivals])
    print(f"{rules}: {flags.score} against {rivals}, turn total {flags.turn}\n")
    roll = "Reroll" if position.is_second_chance else "Roll"
    stop = "Give up" if position.is_second_chance else "Bank"
    rows = [
        (roll, _written(odds.roll, position, is_exact=is_exact), "best" if odds.rolls else ""),
        (stop, _written(odds.stop, position, is_exact=is_exact), "" if odds.rolls else "best"),
    ]
    print_table(("Move", "Chance of winning", ""), rows)


def _written(chance: float | None, position: Position, *, is_exact: bool) -> str:
    if chance is None:
        return "not allowed"
    if not is_exact:
        return rough_percent(chance)
    would_end_the_game = position.is_last_round and not chance  # by banking short of a finished rival
    return f"{0:.4%}" if would_end_the_game else exact_percent(chance, places=4)


def _position(flags: Namespace) -> Position:
    """Return the position that the flags describe, with the mover first. Refuse one that cannot arise."""
    variant = flags.variant or FIRST_SETUP.variant
    goal = flags.goal or FIRST_SETUP.goal
    state = _state(flags, variant)
    _check_points(flags, variant, goal)
    return Position(
        variant,
        goal,
        scores=(flags.score, *flags.rivals),
        turn_total=flags.turn,
        state=state,
        turns_played=_rivals_played(flags, variant, goal),
    )


def _state(flags: Namespace, variant: Variant) -> State:
    words = [str(state) for state in variant.states if state is not State.ORDINARY]
    if variant.finish is Finish.ROUND:
        words.append(_LAST_IN_ROUND)
    if flags.state and flags.state not in words:
        allowed = f"only {' and '.join(words)}" if words else "no states"
        raise UsageError(f"--state: {flags.state!r} does not arise in {variant.id}, which has {allowed}")
    return State.ORDINARY if flags.state in (None, _LAST_IN_ROUND) else State(flags.state)


def _check_points(flags: Namespace, variant: Variant, goal: int) -> None:
    """Refuse points with which the game would be over."""
    if flags.score >= goal:
        raise UsageError(f"SCORE: {flags.score} must be from 0 to {goal - 1}, below the goal")
    if max(flags.rivals) >= goal and variant.finish is not Finish.ROUND:
        raise UsageError(f"RIVAL: {max(flags.rivals)} must be from 0 to {goal - 1}, below the goal")
    if flags.score + flags.turn >= goal:
        raise UsageError(f"TURN: {flags.turn} must be from 0 to {goal - flags.score - 1}, short of the goal")


def _rivals_played(flags: Namespace, variant: Variant, goal: int) -> int:
    """Return how many rivals have had their turn in this round. They are the last in the list."""
    count = len(flags.rivals)
    if flags.state == _LAST_IN_ROUND:
        fewest = count
    else:
        # Whoever has finished has played, and so have all who sit between them and the mover.
        finished = [place for place, score in enumerate(flags.rivals) if score >= goal]
        fewest = count - finished[0] if finished else 0
    if flags.played is None:
        return fewest
    if variant.finish is not Finish.ROUND:
        raise UsageError(f"--played: {flags.played} does not arise in {variant.id}, which has no last round")
    if not fewest <= flags.played <= count:
        allowed = count if fewest == count else f"from {fewest} to {count}"
        raise UsageError(f"--played: {flags.played} must be {allowed} in this position")
    return int(flags.played)
