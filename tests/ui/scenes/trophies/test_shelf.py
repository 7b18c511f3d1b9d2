"""One person's shelf, the family's table, and the closer looks."""

import json

from tests.households import NAMES, family_file, full_house

RECORD = {"level": "easy", "variant": "classic", "goal": 100}
ANN = {"name": "Ann", "games": 9, "wins": 6, "cups": 2, "best_turn": 38, "beaten": {"Bo": 3}}
BO = {"name": "Bo", "games": 4, "wins": 1, "beaten": {"Ann": 1}}
STATS = {
    "version": 1,
    "records": [RECORD | {"wins": 30, "losses": 21}, RECORD | {"level": "hard", "goal": 50, "ties": 1}],
    "best_streak": 7,
    "people_faces": [11, 12, 13, 14, 15, 16],
    "choices": [{"best": 3, "made": 4}],
}
STATS_FILE = {"stats.json": json.dumps(STATS)}
FILES = family_file(ANN | {"records": [RECORD | {"wins": 3, "losses": 2}]}, BO) | STATS_FILE


def test_a_first_visit_shows_a_prize_to_win_and_no_zero_or_way_to_an_empty_screen(launch):
    game = launch()
    game.click("records")
    assert ("Win a race to 30 or more." in game.words, "0" in game.words.split()) == (True, False)
    assert {control.id for control in game.page.controls} == {"back", "next prize", "dress"}


def test_it_opens_for_whoever_played_last(launch):
    game = launch("--players", "Bo,easy", "--goal", "10", "--dice", "6,6", files=FILES)
    game.finish()
    game.click("home", "records")
    assert ("Bo's trophies" in game.words, "1–0" in game.words) == (True, True)


def test_the_table_turns_the_shelf_and_the_tour_to_someone_else(launch):
    game = launch(files=FILES)
    game.click("records", "person Ann")
    for words in ("Ann's trophies", "3–2", "2 cups", "38", "Played 9 games", "Wins 6", "Bo 1–3 against Ann"):
        assert words in game.words
    game.click("person Bo")
    assert ("Ann 3–1 against Bo" in game.words, "3–2" in game.words) == (True, False)
    assert game.page.control("person Ann").label == "Ann has won 6 of 9 games. Against Bo: won 3, lost 1."
    game.click("back", "tour")
    assert "Bo has 0 of 21" in game.front.spoken


def test_the_picker_turns_the_shelf_and_the_table_follows(launch):
    game = launch(files=full_house())
    game.click("records", "whose")
    game.pick("Xavi")
    assert ("Xavi's trophies" in game.words, bool(game.page.control("person Xavi"))) == (True, True)


def test_everyone_in_a_full_house_is_on_the_table_with_the_most_wins_first(launch):
    game, seen = launch(files=full_house()), []
    game.click("records")
    while len(seen) < len(NAMES):
        seen += [control.id for control in game.page.controls if control.id.startswith("person ")]
        game.click("page")
    assert seen == [f"person {name}" for name in NAMES]


def test_a_rival_opens_the_counts_by_game_for_the_person_and_for_everyone(launch):
    game = launch(files=FILES)
    game.click("records", "person Ann", "easy")
    counts = "Ann: won 3, lost 2. Everyone: won 30, lost 21."
    assert (f"Classic to 100 {counts}" in game.words, counts in " ".join(game.front.spoken_details)) == (
        True,
        True,
    )
    game.key("escape")
    assert (game.scene, game.front.focus) == ("records", "easy")
    game.click("hard")
    assert "Classic to 50 Everyone: won 0, lost 0, tied 1." in game.words


def test_someone_who_has_only_played_alone_has_all_the_older_records(launch):
    game = launch(files=STATS_FILE)
    game.click("records")
    assert "30–21" in game.words


def test_another_persons_games_are_not_taken_for_a_newcomers(launch):
    game = launch(files=family_file(ANN) | STATS_FILE)
    game.click("records")
    assert ("Player 1's trophies" in game.words, "30–21" in game.words) == (True, False)


def test_the_charts_have_the_streak_the_faces_and_everyones_choices(launch):
    game = launch(files=FILES)
    game.click("records", "charts")
    for words in ("7 Longest streak", "People: 81 dice 11 12 13 14 15 16", "Best choices: 75%"):
        assert words in game.words


def test_the_tours_prize_booth_leads_to_its_visitors_shelf_and_back(launch):
    game = launch(files=FILES)
    game.click("tour", "visitor", "person Bo", "prizes")
    assert (game.scene, "Bo's trophies" in game.words) == ("records", True)
    game.click("back")
    assert game.scene == "tour"


def test_the_table_shows_0_for_someone_who_has_played_and_not_won(launch):
    game = launch(files=family_file(ANN, {"name": "Cy", "games": 2}))
    game.click("records")
    row = game.page.control("person Cy").box
    assert "0" in [text.line for text in game.page.texts if row.contains(text.box.centre)]
