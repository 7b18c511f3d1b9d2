"""Each level follows its rule."""

from functools import partial
from itertools import product

import pytest

from pig.match.dice import Dice
from pig.rules.engine import opening
from pig.rules.events import Rolled
from pig.rules.position import Move, Position
from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.variant import State
from pig.strategy.levels import Level
from pig.strategy.players import choose
from tests.rules.games import every_position, hold_at, in_every_variant, played_out
from tests.strategy.tables import table_for


def move(level, position):
    return choose(level, position, table_for(position.variant, position.goal))


def banks_from(level, scores, variant=CLASSIC, state=State.ORDINARY):
    totals = range(1, 100 - scores[0])
    return next(
        (t for t in totals if move(level, Position(variant, 100, scores, 0, t, state)) is Move.BANK), None
    )


@in_every_variant
def test_the_same_targets_serve_in_every_variant(variant):
    levels = (Level.GENTLE, Level.EASY, Level.MEDIUM)
    assert [banks_from(level, (30, 60), variant) for level in levels] == [6, 15, 20]


@pytest.mark.parametrize(
    ("scores", "target"),
    [((10, 74), 20), ((10, 75), 32), ((10, 0, 75), 32), ((75, 75), 20), ((76, 75), 20), ((74, 75), None)],
)
def test_medium_chases_a_leader_near_the_goal(scores, target):
    assert banks_from(Level.MEDIUM, scores) == target


@pytest.mark.parametrize(
    ("level", "score", "expected"),
    [
        (Level.GENTLE, 0, Move.ROLL),
        (Level.GENTLE, 2, Move.GIVE_UP),
        (Level.EASY, 0, Move.ROLL),
        (Level.EASY, 2, Move.GIVE_UP),
        (Level.MEDIUM, 44, Move.ROLL),
        (Level.MEDIUM, 45, Move.GIVE_UP),
    ],
)
def test_who_rerolls_for_five_points(level, score, expected):
    assert move(level, Position(VARIANTS["no-pig-out"], 100, (score, 0), 0, 5, State.PENDING)) is expected


@pytest.mark.parametrize(("score", "target"), [(0, 20), (12, 8), (40, 1)])
def test_after_a_reroll_medium_counts_its_score_in_the_stake(score, target):
    assert banks_from(Level.MEDIUM, (score, 0), VARIANTS["no-pig-out"], State.SPENT) == target


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_a_bonus_roll(level):
    for scores in product(range(0, 100, 9), repeat=2):
        assert banks_from(level, scores, VARIANTS["swine"], State.BONUS) is None


@pytest.mark.parametrize("level", Level)
def test_every_level_rolls_for_the_goal_once_a_rival_has_reached_it(level):
    assert banks_from(level, (0, 103), VARIANTS["speed"]) is None
    assert banks_from(level, (0, 40, 100), VARIANTS["speed"]) is None


@in_every_variant
def test_every_move_is_legal(variant):
    players = [partial(move, level) for level in Level] + [partial(hold_at, 1)]
    for position, player in product(every_position(variant, 10), players):
        assert player(position) in (Move.ROLL, position.stop or Move.ROLL)


def test_only_hard_needs_a_table():
    position = opening(CLASSIC, 100, (0, 0))
    assert choose(Level.MEDIUM, position, None) is Move.ROLL
    with pytest.raises(ValueError, match="needs a solved table"):
        choose(Level.HARD, position, None)


@in_every_variant
def test_the_same_seed_gives_the_same_faces_at_every_level(variant):
    sequences = []
    for level in Level:
        events = played_out(opening(variant, 100, (0, 0)), partial(move, level), Dice(7))
        sequences.append([event.faces for event in events if isinstance(event, Rolled)])
    longest = max(sequences, key=len)
    assert all(faces == longest[: len(faces)] for faces in sequences)
