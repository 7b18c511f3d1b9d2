"""Ways to get a game played."""

from itertools import product

import pytest

from pig.rules.engine import play
from pig.rules.position import Move, Position
from pig.rules.registry import VARIANTS
from pig.rules.variant import FACES, Finish, State
from pig.strategy.wind_up import Rule

STOPS = {"bank": Move.BANK, "give-up": Move.GIVE_UP}

in_every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))


def scripted(position, script):
    """The events of a script such as "4 3 bank 1". With two dice, "25" is a 2 and a 5."""
    events = []
    for word in script.split():
        if word in STOPS:
            events.append(play(position, STOPS[word]))
        else:
            events.append(play(position, Move.ROLL, tuple(map(int, word))))
        position = events[-1].after
    return events


def played_out(position, choose, dice):
    """The events of a whole game in which `choose(position)` makes every move."""
    events = []
    while not position.winners:
        move = choose(position)
        events.append(play(position, move, dice.throw(position.variant.dice) if move is Move.ROLL else ()))
        position = events[-1].after
    return events


def every_roll(position):
    """One event for each equally likely throw."""
    return [play(position, Move.ROLL, faces) for faces in product(FACES, repeat=position.variant.dice)]


def every_position(variant, goal):
    """Every two-player position with seat 0 to move."""
    rivals = [(rival, 0) for rival in range(goal)]
    if variant.finish is Finish.ROUND:
        rivals += [(rival, 1) for rival in range(goal + 1)]
    for (rival, turns_played), score, state in product(rivals, range(goal), variant.states):
        for turn_total in range(goal - score):
            if turn_total or state in (State.ORDINARY, State.PENDING):
                yield Position(variant, goal, (score, rival), 0, turn_total, state, turns_played)


def hold_at(target, position):
    """The move of someone who always banks at this turn total."""
    return Rule(hold=target).move(position, rolls=0)
