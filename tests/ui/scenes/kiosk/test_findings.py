"""What a kiosk tells visitors about their banks and their dice is true."""

import json

import pytest

from pig.rules.registry import VARIANTS
from pig.strategy.break_even import break_even
from pig.strategy.sitting import exact_mean

SIXES = ",6" * 12
UNTIL_THE_CHART = 19  # seconds into the attract loop


def with_totals(**totals):
    """Return the files of a kiosk whose earlier visitors left these totals."""
    return {"kiosk.json": json.dumps({"version": 1, **totals})}


def banks(*, times, points, goal=50):
    return with_totals(banks=[{"variant": "classic", "goal": goal, "times": times, "points": points}])


def finished(launch, dice, keys, *flags, **options):
    """Return a game at its result, after a visitor has pressed these keys and then only rolled."""
    game = launch("--kiosk", "--dice", dice, *flags, fps=4, **options)
    game.key("r")
    game.click("offer 0")
    game.move(*keys)
    game.finish(bank_at=99)
    return game


def test_the_result_says_what_the_two_buttons_do(launch):
    game = finished(launch, "6" + SIXES, "r")
    assert "Roll Choose Bank Next" in game.words


def test_the_break_even_is_where_the_best_average_turn_stops():
    points = {id: break_even(variant) for id, variant in VARIANTS.items() if break_even(variant)}
    assert points == {"classic": 20, "two-dice": 18, "exact": 20, "speed": 20}
    for id, point in points.items():
        at, just_above, further = (exact_mean(VARIANTS[id], point + more) for more in range(3))
        assert at - 1e-9 <= just_above > further


@pytest.mark.parametrize(
    ("files", "earlier"),
    [
        (None, None),
        (banks(times=9, points=90), None),
        (banks(times=10, points=145), 15),
        (banks(times=10, points=145, goal=60), None),
    ],
    ids=["first visitor", "too few", "enough", "another goal"],
)
def test_a_visitor_is_compared_only_with_enough_banks_under_the_same_rules(launch, files, earlier):
    game = finished(launch, "6,5,1,4,1" + SIXES, "rrbrb", files=files)
    assert "On average, you banked about 8." in game.words  # 11 and 4
    assert "Below 20, one more roll wins more points than it loses, on average." in game.words
    if earlier:
        assert f"Earlier visitors averaged about {earlier}." in game.words
    else:
        assert "Earlier" not in game.words


def test_a_visitors_own_last_game_is_not_an_earlier_visitors(launch):
    game = finished(launch, "2,1" + ",6" * 8 + ",1,2,1" + SIXES, "rb", files=banks(times=10, points=200))
    game.click("again")
    game.move(*"rb")
    game.finish(bank_at=99)
    assert "Earlier visitors averaged about 20." in game.words
    assert game.session.stats.visitors.banks == {("classic", 50): (12, 204)}


@pytest.mark.parametrize(
    ("flags", "dice", "moral"),
    [
        (("--variant", "two-dice"), "2,3,1,1", "Below 18,"),
        (("--variant", "double-pig"), "2,3,1,2", None),
        (("--goal", "20"), "5,1", None),
    ],
)
def test_twenty_is_shown_only_where_it_is_the_break_even(launch, flags, dice, moral):
    game = finished(launch, dice + SIXES, "rb", *flags)
    assert "you banked about 5." in game.words
    assert "20" not in game.words
    if moral:
        assert moral in game.words
    else:
        assert "one more roll" not in game.words


@pytest.mark.parametrize(
    ("flags", "dice", "keys", "moral"),
    [
        ((), "6,6,6,6,1", "rrrrb", "Above 20, one more roll loses more points than it wins, on average."),
        (("--players", "Red,Blue"), "6,6,6,6,2", "rrrrbrb", "it pays to roll on below 20, and to bank above"),
    ],
)
def test_the_moral_is_the_one_that_these_visitors_need(launch, flags, dice, keys, moral):
    assert moral in finished(launch, dice + SIXES, keys, *flags).words


def test_a_group_sees_the_pile_that_ended_the_game(launch):
    dice = "4,5,6,3,1" + SIXES
    game = launch("--kiosk", "--together", "--players", "A,B,C", "--dice", dice, fps=4, glances=True)
    game.key("r")
    game.click("offer 0", "play", "roll", touch=True)
    for seat, total in enumerate((9, 12)):
        game.until(lambda: game.frame.now.total == total)  # noqa: B023
        game.click(f"bank {seat}", touch=True)
    game.until(lambda: game.scene == "result")
    game.wait(5)
    assert game.log("roll")[-1]["text"].endswith("All who stayed in keep 42.")
    assert "each of you kept. The best is 42. 20 42 12 42 On average, it pays" in game.words


def test_there_is_never_a_chart_of_six_zeros(launch):
    game = launch("--kiosk", "--goal", "10", "--players", "easy,Red", "--dice", "6,6", fps=4)
    game.step(dt=18.1)
    assert game.director
    game.key("r")
    game.click("offer 0")
    game.finish()
    assert (game.scene, "1/6" in game.words) == ("result", False)


def test_someone_who_never_banked_is_shown_their_dice_and_hears_of_it(launch, listen):
    game = launch("--kiosk", "--goal", "10", "--dice", "4,2,4", "--speak", fps=4)
    voice = listen(game)
    game.key("r")
    game.click("offer 0")
    game.finish(bank_at=99)
    assert "Here is what you rolled. 0 1 0 2 0 0" in game.words
    assert any(line.endswith("whatever came before: one in six.") for line in voice.lines)


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        ([2] * 6, "So few rolls are often uneven."),
        ([30, 20, 20, 20, 20, 10], "25% 17% 17% 17% 17% 8% 1/6 With more rolls"),
        ([100, 100, 100, 100, 100, 9000], "With more rolls"),
        ([105, 95, 100, 100, 100, 100], "Each face has come up about one time in six."),
    ],
)
def test_attract_claims_even_shares_only_when_they_are(launch, faces, words):
    game = launch("--kiosk", files=with_totals(visitor_faces=faces))
    game.step(dt=UNTIL_THE_CHART)
    assert words in game.words


def test_attract_goes_from_the_first_rolls_to_all_of_them(launch):
    game = launch("--kiosk", files=with_totals(visitor_faces=[200] * 6, early_faces=[[9, 1, 5, 5, 4, 7]]))
    game.step(dt=UNTIL_THE_CHART)
    assert "The first 31 dice that visitors rolled 9 1 5 5 4 7" in game.words
    game.step(dt=3)
    assert "Visitors have rolled 1,200 dice" in game.words
