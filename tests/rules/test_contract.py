"""What holds in every variant, at every table size."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pig.match.dice import Dice
from pig.rules.engine import IllegalMoveError, opening, play
from pig.rules.events import Rolled, ends_turn
from pig.rules.position import SEAT_COUNTS, Move, Position
from pig.rules.registry import CLASSIC, find_variant
from pig.rules.variant import Finish, State, chances
from tests.rules.games import every_roll, in_every_variant, played_out

LONGEST_GAME = 20_000


def random_game(data, variant, seats):
    goal = data.draw(st.integers(10, 60), label="goal")
    scores = data.draw(st.tuples(*[st.integers(0, goal - 1)] * seats), label="head starts")
    starter = data.draw(st.integers(0, seats - 1), label="starter")
    seed = data.draw(st.integers(0, 2**32), label="seed")
    whim = Random(seed + 1)
    moves_left = iter(range(LONGEST_GAME))

    def choose(position):
        assert next(moves_left, None) is not None, "the game does not end"
        return position.stop if position.stop and whim.random() < 0.3 else Move.ROLL

    return played_out(opening(variant, goal, scores, starter), choose, Dice(seed))


def check_ending(end):
    assert end.winners == tuple(seat for seat, score in enumerate(end.scores) if score >= end.goal)
    if end.variant.finish is Finish.ROUND:
        assert end.turns_played % len(end.scores) == 0
    else:
        assert len(end.winners) == 1
    if end.variant.finish is Finish.EXACT:
        assert max(end.scores) == end.goal


def check_step(event):
    before, after, seats = event.before, event.after, len(event.before.scores)
    assert all(after.scores[seat] == before.scores[seat] for seat in range(seats) if seat != before.seat)
    assert min(after.scores) >= 0
    if after.winners:
        return
    assert after.needed > 0
    assert after.state in after.variant.states
    if ends_turn(event):
        assert (after.seat, after.turn_total, after.state) == ((before.seat + 1) % seats, 0, State.ORDINARY)
    else:
        assert after.seat == before.seat


def check_refusals(position):
    dice = position.variant.dice
    illegal = [(move, ()) for move in (Move.BANK, Move.GIVE_UP) if move is not position.stop]
    illegal += [(Move.ROLL, faces) for faces in [(), (3,) * (dice + 1), (0,) * dice, (7,) * dice]]
    illegal += [(Move.BANK, (3,) * dice)]
    if position.winners:
        illegal += [(Move.ROLL, (3,) * dice)]
    for move, faces in illegal:
        with pytest.raises(IllegalMoveError):
            play(position, move, faces)


def played_again(events):
    position = events[0].before
    for event in events:
        position = play(position, event.move, event.faces if isinstance(event, Rolled) else ()).after
    return position


@in_every_variant
@pytest.mark.parametrize("seats", SEAT_COUNTS)
@settings(max_examples=15)
@given(data=st.data())
def test_any_game_keeps_the_contract(variant, seats, data):
    events = random_game(data, variant, seats)
    end = events[-1].after
    for event in events:
        check_step(event)
    for position in [event.before for event in events[-15:]] + [end]:
        check_refusals(position)
    check_ending(end)
    assert played_again(events) == end


@in_every_variant
def test_the_chances_are_what_the_engine_does(variant):
    for state in variant.states:
        for needed in range(1, 20):
            rolls = every_roll(Position(variant, 50, (20, 0), 0, 30 - needed, state))
            expected = Counter()
            for probability, result in chances(variant, state, needed):
                expected[result.effect] += probability * len(rolls)
            assert Counter(roll.effect for roll in rolls) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("goal", "scores", "starter", "complaint"),
    [
        (9, (0, 0), 0, "goal"),
        (201, (0, 0), 0, "goal"),
        (50, (0,), 0, "players"),
        (50, (0,) * 9, 0, "players"),
        (50, (50, 0), 0, "head start"),
        (50, (0, -1), 0, "head start"),
        (50, (0, 0), 2, "starter"),
    ],
)
def test_an_impossible_opening_is_refused(goal, scores, starter, complaint):
    with pytest.raises(ValueError, match=complaint):
        opening(CLASSIC, goal, scores, starter)


@in_every_variant
def test_a_variant_is_found_by_id_or_name(variant):
    assert find_variant(variant.id) is find_variant(variant.name.upper()) is variant


def test_an_unknown_variant_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="choose from classic"):
        find_variant("chess")


def test_of_equal_rivals_the_one_who_plays_soonest_leads():
    assert Position(CLASSIC, 50, (30, 40, 10, 30), seat=1).leading_rival == 3
