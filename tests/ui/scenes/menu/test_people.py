"""Whoever is named, renamed, deleted or replaced, each result goes to the person who earned it."""

import json
from contextlib import contextmanager

import pytest

from pig.family import seating
from pig.match.setup import Setup, seat_players
from tests.households import full_house
from tests.session.sessions import open_session
from tests.storage.test_waiting import unreadable
from tests.ui.scenes.menu.evenings import (
    FOUR,
    QUICK_WIN,
    delete,
    enter,
    leave,
    name_newcomer,
    rename,
    results,
    win,
)


@contextmanager
def second_copy(game):
    """Another Pig on the same folder, which has only its saves to do with this one."""
    with open_session(game.folder) as session:
        yield session


@pytest.mark.parametrize("way", [("dress", "name"), ("person Player 1",)])
def test_what_the_unnamed_first_player_earned_is_theirs_when_they_take_a_name(launch, way):
    game = launch(*QUICK_WIN)
    win(game)
    game.click("seat 0", *way)
    enter(game, "Cy")
    game = launch(again=True)
    assert (results(game), game.draft.names) == ({"Cy": (1, 1)}, ("Cy", "Tex"))


def test_someone_new_does_not_take_what_the_unnamed_first_player_earned(launch):
    game = launch(*QUICK_WIN)
    win(game)
    game.click("seat 0", "new")
    enter(game, "Cy")
    assert results(game) == {"Player 1": (1, 1), "Cy": (0, 0)}


def test_an_unnamed_player_who_turns_out_to_be_known_brings_their_results(launch):
    game = launch(*QUICK_WIN, files=FOUR)
    win(game)
    rename(game, 0, "ann")
    assert "Are you Ann?" in game.words
    game.click("safe")
    assert (game.scene, results(game)["Ann"]) == ("name", (4, 1))
    game.click("done", "risky")
    assert results(game) == {"Ann": (5, 2), "Bo": (0, 0), "Cy": (0, 0), "Di": (0, 0)}
    assert game.draft.names[0] == "Ann"


def test_an_unnamed_player_cannot_turn_out_to_be_someone_they_have_beaten(launch):
    game = launch("--players", "Player 1,Bo", *QUICK_WIN)
    win(game)
    game.click("seat 1", "medium")
    rename(game, 0, "bo")
    assert "taken" in game.words
    assert results(game) == {"Bo": (1, 0), "Player 1": (1, 1)}


def test_an_unnamed_player_cannot_turn_out_to_be_their_rival_in_an_unfinished_game(launch):
    game = launch("--players", "Player 1,Red", *QUICK_WIN)
    leave(game, "r")
    game.click("seat 1", "medium")
    rename(game, 0, "Red")
    assert "taken" in game.words
    game.click("back", "done", "seat 1", "person Red", "continue")
    game.finish()
    assert results(game) == {"Red": (1, 0), "Player 1": (1, 1)}


def test_a_namesake_keeps_their_own_results_when_the_other_leaves(launch):
    game = launch("--players", "Ann,ann,Bo", *QUICK_WIN)
    win(game)
    game.click("seat 0", "remove", "play")
    game.finish()
    assert results(game) == {"Ann": (1, 1), "ann 2": (2, 1), "Bo": (2, 0)}


def test_a_guest_who_takes_a_name_during_a_game_gets_its_result(launch):
    game = launch("--players", "Ann,Player 2", "--goal", "10", "--dice", "1,6,6")
    game.move("r")
    game.until_ready()
    game.click("pause", "leave", "person Player 2", "new")
    enter(game, "Cy")
    game.click("resume")
    game.finish()
    assert results(game) == {"Ann": (1, 0), "Cy": (1, 1)}


def test_a_new_name_follows_a_person_into_their_unfinished_game(launch):
    game = launch("--players", "Ann,Cy", *QUICK_WIN, files=FOUR)
    leave(game, "r")
    rename(game, 0, "Annie")
    game = launch("--resume", "--dice", "6", again=True)
    game.finish()
    assert results(game) == {"Annie": (5, 2), "Bo": (0, 0), "Cy": (1, 0), "Di": (0, 0)}


def test_a_deleted_person_stays_gone_and_makes_room(launch):
    game = launch("--players", "Ann,Eli,Jo", *QUICK_WIN, files=full_house())
    leave(game, "r")
    game.click("seat 1", "dress", "delete", "safe")
    assert "Eli" in results(game)
    game.click("delete", "risky")
    assert game.draft.names == ("Ann", "Jo")
    game.click("join", "new")
    enter(game, "Zed")
    game = launch("--resume", "--dice", "6", again=True)
    game.finish()
    assert ("Eli" in results(game), results(game)["Zed"]) == (False, (0, 0))
    ann, *_others = json.loads((game.folder / "family.json").read_text())["people"]
    assert "Eli" not in ann["beaten"]


@pytest.mark.parametrize("newcomer", ["Green", "Red"])
def test_a_deleted_persons_lead_in_a_match_is_a_guests_and_credited_to_nobody(launch, newcomer):
    game = launch("--players", "Red,easy", "--goal", "10", "--first-to", "2", "--dice", "6,6,1,6,6")
    win(game)
    delete(game, 0)
    game.click("seat 0")
    name_newcomer(game, newcomer)
    assert game.page.control("continue") is None
    game.click("line-ups", "line-up 0", "continue")
    assert game.draft.names == ("Player 2", "Chip")
    game.finish()
    (person,) = game.session.people.people
    assert (person.name, person.games, person.cups) == (newcomer, 0, 0)


def test_taking_a_name_that_a_second_copy_has_just_added_merges_nobody(launch):
    game = launch("--players", "Red,easy", *QUICK_WIN)
    win(game)
    game.click("seat 0", "dress", "name")
    game.type("Green")
    with second_copy(game) as other:
        other.remember(seating.recognised(other.people, Setup(seat_players(("Green", "Blue")))))
    game.click("done")
    game.wait(3)
    assert "so Green is saved as Green 2" in game.words
    after = results(launch(again=True))
    assert after == {"Green 2": (1, 1), "Green": (0, 0), "Blue": (0, 0)}


def test_a_game_that_ends_after_a_second_copy_renames_its_winner_counts_for_the_same_person(launch):
    game = launch("--players", "Red,easy", *QUICK_WIN)
    with second_copy(game) as other:
        other.family.rename(other.people.called("Red").id, "Green")
    game.finish()
    assert results(launch(again=True)) == {"Green": (1, 1)}


def test_a_rename_and_a_win_while_the_familys_file_cannot_be_opened_make_one_person(launch):
    game = launch("--players", "Red,easy", "--goal", "10", "--dice", "6,6,1,6,6")
    win(game)
    with unreadable(game.folder / "family.json"):
        rename(game, 0, "Green")
        game.key("escape")  # a notice may cover the buttons
        game.click("play")
        game.finish()
        game.close()
    assert results(launch(again=True)) == {"Green": (2, 2)}


def test_a_rival_that_takes_over_a_seat_wins_under_its_own_name(launch):
    game = launch("--players", "Blue,Red", "--goal", "10", "--dice", "6,6,1,6,6")
    game.click("pause", "leave", "person Blue", "hard", "resume")
    game.finish()
    game.click("again")
    game.finish()
    assert results(game) == {"Blue": (0, 0), "Red": (2, 0)}
    past = launch(again=True).session.history.games
    assert [one.setup.names[one.winners[0]] for one in past] == ["Prof", "Prof"]


def test_a_guest_named_by_a_flag_is_not_saved_however_it_is_written(launch):
    game = launch("--players", "player 2,Red", *QUICK_WIN)
    win(game)
    assert (game.draft.names, results(game)) == (("Player 2", "Red"), {"Red": (1, 0)})


def test_a_name_is_one_person_with_or_without_its_turkish_capital(launch):
    launch("--players", "İpek,easy", *QUICK_WIN).finish()
    game = launch("--players", "ipek,easy", *QUICK_WIN, again=True)
    game.finish()
    assert results(game) == {"İpek": (2, 2)}


@pytest.mark.parametrize(
    ("flags", "presses", "version"),
    [
        (("--players", "Ann,Bo"), (), 1),
        (("--players", "Ann,Bo", "--first-to", "2"), (), 2),
        ((), ("tour", "classic", "race"), 2),
    ],
    ids=["game", "match", "tour"],
)
def test_only_a_game_that_the_first_release_would_read_rightly_has_its_version(
    launch, flags, presses, version
):
    game = launch(*flags)
    game.click(*presses)
    assert json.loads((game.folder / "game.json").read_text())["version"] == version


def test_records_open_on_what_has_happened_and_a_reset_keeps_the_people(launch):
    game = launch("--players", "Ann,Bo", "--goal", "10", "--dice", "2,6,6")
    game.move("r", "b")
    game.finish()
    game.click("home", "records", "person Bo")
    assert "Ann 0–1 against Bo" in game.words
    game.click("person Ann")
    assert "Bo 1–0 against Ann" in game.words
    game.session.family.reset_results()
    game.click("back", "records")
    assert ("Family wins" in game.words, results(game)) == (False, {"Ann": (0, 0), "Bo": (0, 0)})
