"""Seating, naming, dressing and deleting people, as a family would."""

import pytest

from pig.match.prizes import Hat
from tests.households import family_file, full_house

ANN_AND_BO = family_file(
    {"name": "Ann", "pig": 5, "games": 4, "wins": 1}, {"name": "Bo", "pig": 2, "head_start": 20}
)


def people(game):
    return {person.name: (person.games, person.wins) for person in game.session.family.now.people}


def enter(game, name):
    game.type(name)
    game.click("done")


def test_portraits_seat_and_unseat_people_with_their_own_pigs_and_head_starts(launch):
    game = launch(files=ANN_AND_BO)
    game.click("setup", "person Ann", "person Bo", "medium", "easy")
    assert game.draft.names == ("Ann", "Bo", "Easy")
    assert [(seat.look, seat.head_start) for seat in game.draft.seats[:2]] == [(5, 0), (2, 20)]
    game.click("person Ann", "person Bo")
    assert game.draft.names == ("Bo", "Easy")
    assert "A race needs two" in game.words


def test_a_ninth_player_is_refused(launch):
    game = launch(files=ANN_AND_BO)
    game.click("setup", *["add"] * 6, "person Ann")
    assert len(game.draft.seats) == 8
    assert "The starting line is full" in game.words


@pytest.mark.parametrize("way", [("seat 0", "name"), ("new",)])
def test_what_the_unnamed_first_player_earned_is_theirs_when_they_take_a_name(launch, way):
    game = launch("--goal", "10", "--dice", "6,6")
    game.finish()
    game.click("home", "setup", *way)
    enter(game, "Cy")
    game = launch(again=True)
    assert (people(game), game.draft.names) == ({"Cy": (1, 1)}, ("Cy", "Medium"))


def test_an_unnamed_player_who_turns_out_to_be_known_brings_their_results(launch):
    game = launch("--goal", "10", "--dice", "6,6", files=ANN_AND_BO)
    game.finish()
    game.click("home", "setup", "seat 0", "name")
    enter(game, "ann")
    assert "Are you Ann?" in game.words
    game.click("safe")
    assert (game.scene, people(game)["Ann"]) == ("name", (4, 1))
    game.click("done", "risky")
    assert (people(game), game.draft.names[0]) == ({"Ann": (5, 2), "Bo": (0, 0)}, "Ann")


def test_an_unnamed_player_cannot_turn_out_to_be_someone_they_have_beaten(launch):
    game = launch("--players", "Player 1,Bo", "--goal", "10", "--dice", "6,6")
    game.finish()
    game.click("home", "medium", "setup", "seat 0", "name")
    enter(game, "bo")
    assert ("taken" in game.words, people(game)) == (True, {"Bo": (1, 0), "Player 1": (1, 1)})


def test_someone_who_handed_over_gets_their_own_seat_back(launch):
    game = launch("--players", "Bo,Ann", "--goal", "10", "--dice", "6,6")
    game.until_ready()
    game.click("pause", "leave", "hand over", "home", "continue")
    game.finish()
    game.click("home", "setup", "person Ann")
    assert [(seat.name, seat.level) for seat in game.draft.seats] == [("Bo", None), ("Ann", None)]


def test_a_namesake_keeps_their_own_results_when_the_other_leaves(launch):
    game = launch("--players", "Ann,ann,Bo", "--goal", "10", "--dice", "6,6,6,6")
    game.finish()
    game.click("home", "setup", "person Ann", "play")
    game.finish()
    assert people(game) == {"Ann": (1, 1), "ann 2": (2, 1), "Bo": (2, 0)}


def test_a_guest_who_takes_a_name_during_a_game_gets_its_result(launch):
    game = launch("--players", "Ann,Player 2", "--goal", "10", "--dice", "1,6,6")
    game.move("r")
    game.until_ready()
    game.click("pause", "home", "setup", "seat 1", "name")
    enter(game, "Cy")
    game.click("done", "back", "continue")
    game.finish()
    assert people(game) == {"Ann": (1, 0), "Cy": (1, 1)}


def test_a_new_name_follows_a_person_into_their_unfinished_game(launch):
    game = launch("--players", "Ann,Bo", "--goal", "10", "--dice", "6", files=ANN_AND_BO)
    game.move("r")
    game.until_ready()
    game.click("pause", "home", "setup", "seat 0", "name")
    enter(game, "Annie")
    game = launch("--resume", "--dice", "6", again=True)
    game.finish()
    assert people(game) == {"Annie": (5, 2), "Bo": (1, 0)}


@pytest.mark.parametrize(("name", "why"), [("BO", "taken"), ("hard", "itself"), ("player 3", "itself")])
def test_a_name_that_will_not_do_is_refused_and_nothing_changes(launch, name, why):
    game = launch(files=ANN_AND_BO)
    game.click("setup", "person Ann", "seat 0", "name")
    enter(game, name)
    assert (game.scene, why in game.words, list(people(game))) == ("name", True, ["Ann", "Bo"])


def test_a_pig_a_hat_and_a_head_start_are_remembered_and_prizes_must_be_won(launch):
    game = launch(files=ANN_AND_BO)
    game.click("setup", "person Ann", "seat 0", "pig 7", "hat crown", "hat pirate", "wings", "head start")
    ann = launch(again=True).session.family.now.find("Ann")
    assert (ann.look, ann.outfit, ann.head_start) == (7, (Hat.CROWN, False), 5)


def test_a_deleted_person_stays_gone_and_makes_room(launch):
    game = launch("--players", "Ann,Eli,Jo", "--goal", "10", "--dice", "6", files=full_house())
    game.move("r")
    game.until_ready()
    game.click("pause", "home", "setup", "seat 1", "delete", "safe")
    assert "Eli" in people(game)
    game.click("delete", "risky")
    assert game.draft.names == ("Ann", "Jo")
    game.click("new")
    enter(game, "Zed")
    game = launch("--resume", "--dice", "6", again=True)
    game.finish()
    assert ("Eli" in people(game), "Zed" in people(game)) == (False, True)
    assert "eli" not in game.session.family.now.find("Ann").beaten


def test_records_open_on_what_has_happened_and_a_reset_keeps_the_people(launch):
    game = launch("--players", "Ann,Bo", "--goal", "10", "--dice", "2,6,6")
    game.move("r", "b")
    game.finish()
    assert "Biggest bank" in game.words
    game.click("home", "records", "person Bo")
    assert "Ann 0 – 1" in game.words
    game.click("person Ann")
    assert "Bo 1 – 0" in game.words
    game.session.family.reset_results()
    game.click("back", "records")
    assert ("Family wins" in game.words, people(game)) == (False, {"Ann": (0, 0), "Bo": (0, 0)})
