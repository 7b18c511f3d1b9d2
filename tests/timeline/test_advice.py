"""The coach's words are read back, and checked against the position that they are about."""

import re
from functools import partial
from statistics import fmean

import pytest

from pig.match.dice import Dice
from pig.rules.engine import opening
from pig.rules.events import ends_turn
from pig.rules.position import Move, Position
from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.variant import Effect, Finish, State
from pig.strategy.coach import Reason, advise
from pig.timeline.advice import coaching
from tests.rules.games import every_position, every_roll, hold_at, in_every_variant, played_out
from tests.strategy.tables import table_for


def best_rival(p):
    return max(score for seat, score in enumerate(p.scores) if seat != p.seat)


def points_kept(p, roll):
    """Return the mover's score on stopping after this roll."""
    can_bank = not ends_turn(roll) and roll.after.stop is Move.BANK
    return roll.after.scores[p.seat] + (roll.after.turn_total if can_bank else 0)


def is_safe(p):
    return all(points_kept(p, roll) >= p.score + p.turn_total for roll in every_roll(p))


def gains(p):
    return fmean(points_kept(p, roll) for roll in every_roll(p)) > p.score + p.turn_total


def can_wipe(p):
    return p.score > 0 and any(roll.after.scores[p.seat] == 0 for roll in every_roll(p))


# Every sentence the coach may give a reason with, and what must hold for it to be true.
CLAIMS = {
    r"a rival has finished, so only reaching the goal will do": lambda p: best_rival(p) >= p.goal,
    r"this one is safe, so it cannot cost you a point": is_safe,
    r"there is nothing to bank yet": lambda p: p.turn_total == 0,
    r"you have nothing to lose yet": lambda p: p.turn_total == 0 and is_safe(p),
    r"you need only (\d+) more to reach the goal": lambda p, n: n == p.needed,
    r"a try for exactly (\d+) more is worth the risk": lambda p, n: (
        n == p.needed and p.variant.finish is Finish.EXACT
    ),
    r"a rival is just (\d+) from the goal, so time is short": lambda p, n: n == p.goal - best_rival(p) <= 25,
    r"banking now would still leave you behind": lambda p: p.score + p.turn_total < best_rival(p),
    r"on average, one more roll gains more than it loses": gains,
    r"with (\d+) to go, pressing on is worth the risk": lambda p, n: n == p.needed and not is_safe(p),
    r"the next roll could take you past the goal": lambda p: any(
        roll.effect is Effect.OVERSHOOT for roll in every_roll(p)
    ),
    r"one bad roll would wipe your score of (\d+) as well": lambda p, n: n == p.score and can_wipe(p),
    r"you are ahead, so add the (\d+) points? to your lead": lambda p, n: (
        n == p.turn_total and p.score > best_rival(p)
    ),
    r"keeping the (\d+) points? puts you in the lead": lambda p, n: (
        n == p.turn_total and p.score <= best_rival(p) < p.score + n
    ),
    r"one more roll is not worth risking (\d+) points?": lambda p, n: n == p.turn_total and not is_safe(p),
    r"a sure (\d+) points? will help you more than another roll": lambda p, n: n == p.turn_total,
    r"you risk no more than by ending your turn": lambda p: not can_wipe(p),
    r"a rival is near the goal, so this turn is worth the risk": lambda p: p.goal - best_rival(p) <= 25,
    r"saving (\d+) points? is worth risking your score of (\d+)": lambda p, stake, score: (
        (stake, score) == (p.turn_total, p.score) and can_wipe(p)
    ),
    r"keeping your turn is worth risking your score of (\d+)": lambda p, n: n == p.score and can_wipe(p),
    r"a bad reroll would wipe your score of (\d+)": lambda p, n: n == p.score and can_wipe(p),
}
PATTERNS = {re.compile(rf"{claim}\.", re.IGNORECASE): holds for claim, holds in CLAIMS.items()}


def advice_at(position):
    return advise(position, table_for(position.variant, position.goal))


def words_at(position):
    return coaching(position, advice_at(position))


def check(position):
    """Assert that the advice is the better move, and that every word of it is true."""
    move, odds, reason = advice_at(position)
    assert move is (Move.ROLL if odds.stop is None or odds.roll >= odds.stop else position.stop)
    is_close = odds.stop is not None and abs(odds.roll - odds.stop) < 0.001
    assert is_close == (reason is Reason.TOO_CLOSE)
    remark = words_at(position)
    assert len(remark.sentence) <= 64
    if is_close:
        assert remark.heading == "Too close to call!"
        return
    rolling = "Reroll!" if position.state is State.PENDING else "Roll!"
    assert remark.heading == {Move.ROLL: rolling, Move.BANK: "Bank!", Move.GIVE_UP: "End your turn!"}[move]
    for pattern, holds in PATTERNS.items():
        if match := pattern.fullmatch(remark.sentence):
            assert holds(position, *map(int, match.groups())), (position, remark)
            return
    pytest.fail(f"nothing checks {remark.sentence!r}")


@in_every_variant
def test_the_sentence_agrees_with_the_advice_and_is_true_throughout_a_small_game(variant):
    for position in every_position(variant, 16):
        check(position)


@in_every_variant
@pytest.mark.parametrize("seats", [2, 4])
def test_and_in_long_games_of_bold_play(variant, seats):
    for seed in range(8):
        start = opening(variant, 100, (0,) * seats)
        for event in played_out(start, partial(hold_at, 15 + 3 * seed), Dice(seed)):
            check(event.before)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (Position(CLASSIC, 100, (0, 0)), "nothing to lose"),
        (Position(CLASSIC, 100, (0, 0), turn_total=8), "gains more"),
        (Position(CLASSIC, 100, (10, 60), turn_total=22), "behind"),
        (Position(CLASSIC, 100, (40, 92), turn_total=30), "8 from the goal"),
        (Position(CLASSIC, 100, (80, 50), turn_total=16), "only 4 more"),
        (Position(CLASSIC, 100, (40, 10), turn_total=25), "ahead"),
        (Position(CLASSIC, 100, (0, 10), turn_total=30), "puts you in the lead"),
        (Position(CLASSIC, 100, (0, 45), turn_total=40), "not worth risking 40"),
        (Position(VARIANTS["swine"], 100, (0, 0), turn_total=40, state=State.BONUS), "safe"),
        (Position(VARIANTS["exact"], 100, (60, 0), turn_total=37), "past the goal"),
        (
            Position(VARIANTS["no-pig-out"], 100, (60, 0), turn_total=8, state=State.SPENT),
            "wipe your score of 60",
        ),
        (
            Position(VARIANTS["no-pig-out"], 100, (60, 0), turn_total=2, state=State.PENDING),
            "wipe your score of 60",
        ),
        (Position(VARIANTS["speed"], 100, (60, 101), turn_total=25, turns_played=1), "has finished"),
    ],
)
def test_the_reason_fits_the_situation(position, words):
    assert words in words_at(position).sentence


@pytest.mark.parametrize(("turn_total", "has_decimals"), [(5, False), (21, True)])
def test_a_duels_chances_have_decimals_only_where_they_would_look_equal(turn_total, has_decimals):
    remark = words_at(Position(CLASSIC, 100, (0, 0), turn_total=turn_total))
    assert ("." in remark.figures) is has_decimals


@pytest.mark.parametrize(
    ("scores", "turn_total", "figures"),
    [
        ((0, 0, 0), 0, "Chance of winning: about 37%"),
        ((40, 68, 79), 11, "Roll about 16% · Bank about 10%"),
        ((0, 99, 99, 99), 2, "Roll about 1% · Bank under 1%"),
        ((98, 0, 0), 0, "Chance of winning: over 99%"),
    ],
)
def test_a_big_table_gets_whole_percentages_and_no_certainties(scores, turn_total, figures):
    remark = words_at(Position(CLASSIC, 100, scores, turn_total=turn_total))
    assert remark.figures == figures
    assert all(chance in remark.spoken for chance in re.findall(r"\w+ \d+%", figures))
