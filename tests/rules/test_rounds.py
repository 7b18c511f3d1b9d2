"""The engine for rounds: scripted games, and what holds in any game."""

from random import Random

import pytest

from pig.rules.engine import IllegalMoveError
from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.rounds import can_be_shared, first_round, next_round, sit, throw

TWO_DICE = VARIANTS["two-dice"]


def played(now, script):
    """A script is like "4 6,2 a class": throws, and who sits down."""
    for word in script.split():
        if not now.is_open and not now.winners:
            now = next_round(now)
        if word[0].isdigit():
            now = throw(now, tuple(map(int, word.split(",")))).after
        else:
            now = sit(now, None if word == "class" else "abc".index(word)).after
    return now


@pytest.mark.parametrize(
    ("script", "scores", "standing", "total", "winners"),
    [
        ("4 5", (0, 0, 0), (0, 1, 2), 9, ()),
        ("4 5 a c", (9, 0, 9), (1,), 9, ()),
        ("4 a 5 1", (4, 0, 0), (), 0, ()),
        ("4 a b 2 c", (4, 4, 6), (), 0, ()),
        ("4 a 1 3", (4, 0, 0), (0, 1, 2), 3, ()),
        ("6 6 6 2", (20, 20, 20), (), 0, (0, 1, 2)),
        ("6 a 2 b 1 6 6", (18, 20, 12), (), 0, (1,)),
        ("5 a 6 b 1 2 b 6 6 6", (25, 13, 20), (), 0, (0,)),
    ],
)
def test_one_die_for_all(script, scores, standing, total, winners):
    now = played(first_round(CLASSIC, (0, 0, 0), goal=20), script)
    assert (now.scores, now.standing, now.total, now.winners) == (scores, standing, total, winners)


def test_a_one_on_either_of_two_dice_ends_the_round():
    start = first_round(TWO_DICE, (0, 0), goal=50)
    assert played(start, "6,6 a 3,1").scores == played(start, "6,6 a 1,1").scores == (12, 0)


def test_a_class_keeps_the_round_open_and_the_last_round_decides():
    start = first_round(CLASSIC, (0, 0), last=2)
    assert played(start, "6 a b 5").total == 11
    assert not played(start, "6 a b 5 class").is_open
    assert played(start, "6 class 5 a").is_open
    assert played(start, "6 a 1 5 4 b 1").winners == (1,)


@pytest.mark.parametrize("script", ["a", "4 a a", "4 1 a", "7", "3,4", "4 class", "6 6 6 6 2", "6 6 6 6 a"])
def test_what_is_no_move_is_refused(script):
    with pytest.raises(IllegalMoveError):
        played(first_round(CLASSIC, (0, 0), goal=20), script)


@pytest.mark.parametrize(
    ("script", "scores"),
    [("4,5 a 1,1", (19, 0, 0)), ("1,1", (0, 0, 0)), ("4,5 a 1,2", (19, 20, 30))],
)
def test_in_skunk_two_ones_cost_those_standing_their_scores(script, scores):
    after = played(first_round(VARIANTS["skunk"], (10, 20, 30), 100), script)
    assert (after.scores, after.is_open, after.total) == (scores, False, 0)


def test_only_classic_two_dice_and_skunk_can_be_shared():
    shared = [id for id, variant in VARIANTS.items() if can_be_shared(variant)]
    assert shared == ["classic", "two-dice", "skunk"]


@pytest.mark.parametrize("variant", [CLASSIC, TWO_DICE], ids=repr)
def test_seeded_games_agree_with_scores_kept_on_paper(variant):
    for seed in range(150):
        random = Random(seed)
        goal, paper = random.randint(10, 120), [random.randrange(10) for _ in range(random.randint(2, 8))]
        now = first_round(variant, tuple(paper), goal)
        standing, total = set(range(len(paper))), 0
        while not now.winners:
            faces = tuple(random.randint(1, 6) for _ in range(variant.dice))
            now, total = throw(now, faces).after, total + sum(faces)
            if 1 in faces:
                sitters, standing = [], set()
            elif any(paper[seat] + total >= goal for seat in standing):
                sitters = list(standing)
            else:
                sitters = random.sample(sorted(standing), len(standing))[: random.choice((0, 0, 1, 3))]
                for seat in sitters:
                    now = sit(now, seat).after
            for seat in sitters:
                paper[seat] += total
                standing.remove(seat)
            assert (list(now.scores), set(now.standing)) == (paper, standing), seed
            if not standing and not now.winners:
                now, standing, total = next_round(now), set(range(len(paper))), 0
        assert max(paper) >= goal
        assert now.winners == tuple(seat for seat, score in enumerate(paper) if score == max(paper))
