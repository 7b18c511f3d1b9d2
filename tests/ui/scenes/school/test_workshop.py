"""Building a wind-up pig, as a player does it."""

import json
from pathlib import Path

import pytest

from pig.family.workshop import CHALLENGES
from pig.match.prizes import Feat, Hat
from pig.strategy.levels import Level
from pig.strategy.thinker import Thinker
from pig.strategy.wind_up import Card, Rule
from pig.ui.scenes.school.workshop.acts import act_for, what_the_pig_says
from pig.ui.scenes.school.workshop.chances import Chances
from pig.ui.scenes.school.workshop.coach import hint
from pig.ui.scenes.school.workshop.rivals import written
from tests.walks.workshop import ALL_FEATS, acted_out, family_of, open_workshop

REFERENCE = Path(__file__).parents[3] / "strategy" / "reference-duels.json"


@pytest.fixture
def launch(launch):
    return lambda *flags, **options: launch(*flags, glances=True, **options)


def bench_of_ann(launch, rule, *flags, feats=ALL_FEATS):
    files = family_of({"name": "Ann", "pig": 3, "hat": "crown", "wind_up": rule, "feats": feats})
    return open_workshop(launch(*flags, files=files), of="Ann")


def saved(game, name):
    people = json.loads((game.folder / "family.json").read_text())["people"]
    return next(person for person in people if person["name"] == name)


def cards_in_reach(game):
    return [card for card in Card if game.page.control(card)]


def test_it_opens_on_one_card_and_its_four_chances(launch):
    game = acted_out(open_workshop(launch()))
    assert cards_in_reach(game) == [Card.HOLD]
    for words in ("Bank at 10.", "Daisy 82.6%", "Chip 34.4%", "Tex 29.2%", "Prof 29.9%"):
        assert words in game.words
    assert not (game.folder / "family.json").exists()


def test_copying_easy_is_exactly_half_and_wins_nothing(launch):
    game = bench_of_ann(launch, "hold-14", feats=[])
    game.key("right")
    acted_out(game)
    assert "Chip 50.0%" in game.words
    assert "Exactly half!" in game.words
    assert not game.page.control("prize")
    assert not saved(game, "Ann")["feats"]


def test_each_challenge_brings_a_prize_and_the_card_for_the_next(launch):
    game = bench_of_ann(launch, "hold-15", feats=[])
    game.key("right")
    acted_out(game).click("prize", "wear")
    assert game.front.focus == Card.DASH
    assert saved(game, "Ann")["hat"] == Hat.GOGGLES

    game.solves = False  # the numbers on the way need no answers
    game.click("dash")
    game.key(*["right"] * 24)
    game.solves = True
    acted_out(game).click("prize", "done")
    assert cards_in_reach(game) == [Card.HOLD, Card.PACE, Card.DASH]

    game.solves = False
    game.click("pace")
    game.key(*["right"] * 6)
    game.click(*["hold"] * 5)
    game.solves = True
    acted_out(game)
    assert cards_in_reach(game) == list(Card)
    assert saved(game, "Ann")["wind_up"] == "hold-21+pace-8+dash-29"
    assert saved(game, "Ann")["feats"] == ALL_FEATS


def test_a_winning_number_that_is_only_passed_through_wins_nothing(launch):
    game = bench_of_ann(launch, "hold-15", feats=[])
    game.key("right", "left")
    assert not acted_out(game).page.control("prize")


def test_a_prize_that_is_left_unopened_is_still_won(launch):
    acted_out(bench_of_ann(launch, "hold-16", feats=[]))
    game = launch(again=True)
    assert game.session.people.called("Ann").feats == {Feat.WIND_UP_EASY}


@pytest.mark.parametrize(
    ("chance", "rival", "shown"),
    [
        (0.4996, Level.MEDIUM, "49.96%"),
        (0.4999999, Level.MEDIUM, "49.99%"),
        (0.5000001, Level.MEDIUM, "50.01%"),
        (0.5004, Level.EASY, "50.04%"),
        (0.5 + 4e-16, Level.EASY, "50.0%"),
        (0.4896, Level.HARD, "48.96%"),
        (0.4896, Level.MEDIUM, "49.0%"),
        (0.4949, Level.HARD, "49.5%"),
    ],
)
def test_a_figure_is_never_rounded_on_to_a_mark(chance, rival, shown):
    assert written(chance, rival) == shown


def test_half_does_not_beat_a_rival_but_the_mark_is_enough_against_hard():
    easy, _medium, hard = CHALLENGES
    assert not easy.is_passed_by(0.5 + 4e-16)
    assert easy.is_passed_by(0.500001)
    assert hard.is_passed_by(0.49)
    assert not hard.is_passed_by(0.4896)


def test_the_figures_of_the_last_rule_are_not_passed_off_as_the_new_ones(launch):
    game = acted_out(bench_of_ann(launch, "hold-10"))
    assert "34.4% of its games against Chip" in game.page.control("easy").label
    game.solves = False
    game.click("dash")
    assert "%" not in acted_out(game).page.control("easy").label


def test_the_hints_name_no_number_for_a_card():
    rules = [
        Rule.parse(rule) for rule in ("hold-10", "hold-20+dash-5", "hold-20+pace-2", "hold-9+pace-2+dash-5")
    ]
    hints = {hint(rule, ALL_FEATS[:passed]) for rule in rules for passed in range(4)}
    assert len(hints) == 7
    assert not any(
        letter.isdigit() for words in hints for letter in words.replace("49%", "").replace("a 1", "")
    )


@pytest.mark.parametrize(
    ("rule", "card", "take", "says", "total"),
    [
        ("hold-10", Card.HOLD, 0, "I roll until I have 10 or more. Then I bank!", 12),
        ("rolls-2", Card.ROLLS, 0, "I roll 2 times. Then I bank!", 9),
        ("hold-5+rolls-9", Card.ROLLS, 0, "I get to 5 before my rolls run out, so I bank.", 9),
        ("hold-20+rolls-1", Card.HOLD, 0, "I roll 1 time. Then I bank!", 4),
        ("hold-20+pace-9", Card.PACE, 0, "I am 36 behind, so I bank at 24, not 20.", 25),
        ("hold-20+pace-9", Card.PACE, 1, "I am 36 ahead, so I bank at 16, not 20.", 17),
        ("hold-20+dash-10", Card.DASH, 0, "Tex has 10 to go, so I dash for the goal!", 38),
        ("hold-2+dash-10", Card.DASH, 1, "I have 10 to go, so I dash for the goal!", 13),
        ("hold-2+dash-200", Card.HOLD, 0, "I have 100 to go, so I dash for the goal!", 100),
        ("hold-200", Card.HOLD, 0, "I get to the goal before it is time to bank.", 100),
    ],
)
def test_the_pig_does_what_it_says(rule, card, take, says, total):
    act = act_for(Rule.parse(rule), card, take=take)
    assert what_the_pig_says(act, rival_name="Tex") == says
    assert sum(act.faces) == total


def test_the_pig_acts_out_the_card_that_has_the_focus_and_then_rests(launch):
    game = acted_out(bench_of_ann(launch, "hold-10+dash-10"))
    assert "+12" in game.words
    game.key("down")
    assert "so I dash" in acted_out(game).words
    game.wait(5)
    assert game.app.presenter.is_at_rest


def test_with_reduced_motion_the_act_is_shown_at_its_end(launch):
    game = bench_of_ann(launch, "hold-10", "--motion", "reduced")
    game.wait(0.1)
    assert "+12" in game.words


def test_the_cards_always_make_a_rule(launch):
    game = bench_of_ann(launch, "hold-1")
    game.solves = False
    game.key("left")
    assert not game.page.control("take out hold")
    game.click("rolls", "take out hold")
    assert saved(game, "Ann")["wind_up"] == "rolls-3"
    assert not game.page.control("take out rolls")
    game.click("pace")
    assert saved(game, "Ann")["wind_up"] == "hold-1+rolls-3+pace-2"
    assert not game.page.control("take out hold")


def test_one_button_brings_the_numbers_round(launch):
    game = bench_of_ann(launch, "hold-40")
    game.wait(1)
    game.key("return")
    assert saved(game, "Ann")["wind_up"] == "hold-1"


def test_each_person_has_their_own_pig(launch):
    game = open_workshop(
        launch(files=family_of({"name": "Ann", "wind_up": "rolls-4"}, {"name": "Bo"})), of="Bo"
    )
    game.click("hold", "whose")
    game.pick("Ann")
    assert "Ann's pig" in acted_out(game).words
    assert "Bank after 4 rolls." in game.words
    assert (saved(game, "Ann")["wind_up"], saved(game, "Bo")["wind_up"]) == ("rolls-4", "hold-11")


def test_a_watched_race_follows_the_cards_and_counts_for_nothing(launch):
    game = bench_of_ann(launch, "rolls-2", "--dice", "2,3,1," + ",".join("6" * 40))
    before = saved(game, "Ann")
    game.click("gentle", "watch")
    pig, _daisy = game.frame.setup.seats
    assert game.frame.setup.names == ("Ann's pig", "Daisy")
    assert (pig.look, pig.outfit.hat, pig.outfit.has_key) == (3, Hat.CROWN, True)
    game.until(lambda: game.scene == "result")
    assert game.moves()[:4] == [("roll", 0, [2]), ("roll", 0, [3]), ("bank", 0, None), ("roll", 1, [1])]
    assert "Back to the workshop" in game.words
    game.wait(1)
    game.click("again")
    assert game.scene == "workshop"
    assert saved(game, "Ann") == before
    assert not {"stats.json", "history.json", "game.json"} & {path.name for path in game.folder.iterdir()}


def test_its_maker_can_race_it_and_leave_from_the_pause(launch):
    game = bench_of_ann(launch, "hold-5", "--dice", "1,6")
    game.click("race")
    game.move("r")
    game.until_ready()
    assert game.frame.setup.names == ("Ann", "Ann's pig")
    assert game.frame.position.scores == (0, 6)
    game.click("pause", "home")
    assert game.scene == "workshop"


def test_the_chance_and_the_prize_are_spoken(launch, listen):
    game = bench_of_ann(launch, "hold-15", "--speak", feats=[])
    voice = listen(game)
    game.key("right")
    acted_out(game)
    assert voice.lines[-2:] == ["52.4% against Chip.", "You built a pig that beats Chip! Here is a new card."]


def test_changing_the_question_in_the_middle_spoils_no_answer():
    chances = Chances(Thinker())
    rule = Rule.parse("hold-21+pace-8+dash-29")
    chances.want([Rule(hold=10)])
    for _ in range(60):
        chances.work()
    chances.want([rule])
    while chances.work():
        pass
    rows = [row for row in json.loads(REFERENCE.read_text()) if row["players"][0] == str(rule)]
    expected = {Level(row["players"][1]): row["chance"] for row in rows if row["goal"] == 100}
    assert chances.against_all(rule) == pytest.approx(expected, abs=1e-9)
