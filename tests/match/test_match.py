from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pig.match.dice import Dice
from pig.match.ids import new_id
from pig.match.match import Match
from pig.match.scorecard import ranking, throws_at_stake, turns
from pig.match.setup import Seat, Setup, new_seat
from pig.rules.engine import IllegalMoveError
from pig.rules.events import Rolled
from pig.rules.position import Move, Position
from pig.rules.registry import CLASSIC, VARIANTS
from pig.storage.folder import Folder
from pig.storage.game import GameFile
from pig.strategy.levels import Level
from tests.rules.games import in_every_variant

PAIR = Seat("Ann", None, 0), Seat("Bo", None, 1)


def played(variant, faces, moves):
    match, dice = Match(Setup(PAIR, VARIANTS[variant], 30)), Dice(first=faces)
    for move in moves:
        match.make(Move.ROLL if move == "r" else match.position.stop, dice)
    return match


def test_a_seed_gives_the_same_faces_on_every_python():
    assert Dice(1).throw(10) == (1, 6, 5, 2, 3, 3, 4, 5, 1, 1)


def test_given_faces_come_first_and_use_up_none_of_the_seed():
    assert Dice(1, (4, 3, 2)).throw(8) == (4, 3, 2, *Dice(1).throw(5))


def test_each_face_comes_a_sixth_of_the_time():
    counts = Counter(Dice(7).throw(60_000))
    assert [counts[face] / 60_000 for face in range(1, 7)] == pytest.approx([1 / 6] * 6, abs=0.01)


def test_a_refused_move_uses_up_no_face():
    match, dice = played("classic", [6] * 5, "rrrrr"), Dice(first=[4])
    with pytest.raises(IllegalMoveError):
        match.make(Move.ROLL, dice)
    assert dice.throw(1) == (4,)


@in_every_variant
@settings(max_examples=20)
@given(seats=st.integers(2, 8), goal=st.integers(10, 200), random=st.randoms(use_true_random=True))
def test_any_game_uses_the_seeds_faces_and_is_rebuilt_from_its_save(
    tmp_path_factory, variant, seats, goal, random
):
    table = []
    for level in random.choices([None, *Level], k=seats):
        seat = new_seat(table, level, name=f"Zoë {len(table)}")
        person = "" if level else random.choice(["", new_id()])
        table.append(replace(seat, head_start=random.randrange(goal), person=person))
    match, dice = Match(Setup(tuple(table), variant, goal), random.randrange(seats)), Dice(5)
    for _ in range(random.randrange(150)):
        if not match.is_over:
            match.make(random.choice([Move.ROLL, match.position.stop or Move.ROLL]), dice)
    faces = tuple(face for event in match.events if isinstance(event, Rolled) for face in event.faces)
    assert faces == Dice(5).throw(len(faces))

    folder = Folder(tmp_path_factory.mktemp("saves"))
    GameFile(folder).save(match)
    folder.close()
    assert vars(GameFile(folder).load()) == vars(match)


def test_the_scorecard_lists_finished_turns():
    match = played("no-pig-out", [4, 3, 5, 1, 1, 1, 6, 2], "rrb" + "rrb" + "rr" + "rr")
    assert [(turn.round, turn.seat, turn.throws, turn.gain, turn.score) for turn in turns(match.events)] == [
        (1, 0, ((4,), (3,)), 7, 7),
        (1, 1, ((5,), (1,)), 0, 0),
        (2, 0, ((1,), (1,)), -7, 0),
    ]
    assert throws_at_stake(match.events) == ((6,), (2,))


@pytest.mark.parametrize("faces", [[1, 1, 2, 3], [4, 5, 1, 1, 2, 3]])
def test_nothing_from_before_two_ones_is_at_stake(faces):
    assert throws_at_stake(played("double-pig", faces, "r" * (len(faces) // 2)).events) == ((2, 3),)


def test_winners_and_equal_scores_share_a_place():
    final = Position(CLASSIC, 50, (12, 50, 30, 54, 30), winners=(1, 3))
    assert ranking(final) == [(1, 1), (1, 3), (3, 2), (3, 4), (5, 0)]
