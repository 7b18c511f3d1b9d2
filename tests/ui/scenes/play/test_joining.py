"""Someone arrives late or leaves early, or the game is begun again."""

from random import Random

import pytest

from pig.match.dice import Dice
from pig.match.setup import Setup, Way, new_seat, seat_players
from pig.match.together import kind_of_match
from pig.rules.position import Move
from pig.rules.registry import VARIANTS
from pig.storage.folder import Folder
from pig.storage.game import GameFile
from tests.households import family_file
from tests.session.sessions import read

GREEN = family_file({"name": "Green", "pig": 3, "head_start": 5})


@pytest.fixture
def launch(launch):
    return lambda *flags, **options: launch(*flags, fps=10, glances=True, **options)


def pause_and(game, *ids):
    game.until_ready()
    game.key("escape")
    game.click(*ids)


def joins(game):
    return [(entry["seat"], entry["players"], entry["scores"]) for entry in game.log("join")]


def tallies(game):
    return {person.name: (person.games, person.wins) for person in game.session.people.people}


def test_a_latecomer_waits_for_the_turn_to_end_and_comes_in_last_level_with_whoever_is_last(launch):
    game = launch("--players", "Red,Blue", "--goal", "20", "--dice", "6,4,5,1,6,6,6", files=GREEN)
    game.move("r", "b", "r", "b", "r")
    pause_and(game, "join", "person Green")
    assert "Green comes in at the next turn." in game.words
    game.click("resume")
    assert joins(game) == []
    game.move("b")
    game.until_ready()
    assert joins(game) == [(2, ["Red", "Blue", "Green"], [11, 4, 4])]
    game.move("r", "r", "r", "r")
    game.until_ready()
    assert [seat for _move, seat, _dice in game.moves()][-4:] == [1, 2, 2, 2]
    assert tallies(game) == {"Green": (1, 1), "Red": (1, 0), "Blue": (1, 0)}
    assert game.draft.names == ("Red", "Blue", "Green")


def test_a_latecomer_outlasts_a_relaunch_while_waiting_in_a_file_that_older_versions_leave_alone(launch):
    game = launch("--players", "Red,Blue", "--dice", "6", files=GREEN)
    game.move("r")
    pause_and(game, "join", "person Green")
    assert read(game.folder / "game.json")["version"] == 3
    game = launch(again=True)
    game.click("continue")
    game.move("b")
    game.until_ready()
    assert joins(game) == [(2, ["Red", "Blue", "Green"], [6, 0, 0])]


def test_a_joined_game_can_be_looked_back_at_now_and_later_and_is_not_against_the_computer(launch):
    game = launch("--players", "Red,easy", "--goal", "30", "--seed", "3", files=GREEN)
    game.move("r")
    game.until_ready()
    pause_and(game, "join", "person Green", "new seat", "resume")
    game.finish()
    assert not game.session.stats.now.records
    assert not any(person.records for person in game.session.people.people)
    game.click("review")
    game.wait(1)
    assert "Green" in game.words
    (past,) = launch(again=True).session.history.games
    assert past.rebuilt().events == game.session.history.games[0].rebuilt().events
    assert (len(past.rebuilt().events[0].before.scores), len(past.scores)) == (2, 3)
    assert read(game.folder / "history.json")["version"] == 2
    assert game.log("notice") == []


def test_someone_still_waiting_when_the_game_is_won_has_not_lost_it_but_plays_the_next(launch):
    game = launch("--players", "Red,Blue", "--goal", "10", "--first-to", "2", "--dice", "6,6", files=GREEN)
    game.move("r")
    pause_and(game, "join", "person Green", "resume")
    game.finish()
    assert tallies(game)["Green"] == (0, 0)
    game.click("again")
    assert game.log("start")[-1]["players"] == ["Red", "Blue", "Green"]
    assert game.frame.series.wins == (1, 0, 0)


def test_a_latecomer_may_take_over_from_a_computer_even_when_all_eight_seats_are_taken(launch):
    game = launch("--players", "Red" + ",hard" * 7, "--goal", "10", "--dice", "6,6", files=GREEN)
    pause_and(game, "join")
    assert game.page.control("hard") is None
    game.click("guest")
    assert game.page.control("new seat") is None
    game.click("seat 3", "resume")
    assert game.frame.setup.people == (0, 3)


def test_in_one_die_for_all_a_latecomer_stands_from_the_next_round(launch):
    game = launch("--together", "--players", "Red,Blue", "--dice", "6,1,4", files=GREEN)
    game.key("r")
    game.until(lambda: game.log("roll"))
    game.key("1")
    pause_and(game, "join", "person Green", "resume")
    game.until(lambda: len(game.log("roll")) == 3)
    assert joins(game) == [(2, ["Red", "Blue", "Green"], [6, 0, 0])]
    assert [roll["standing"] for roll in game.log("roll")] == [[0, 1], [], [0, 1, 2]]


def test_a_computer_that_plays_on_for_someone_wins_as_itself(launch):
    game = launch("--players", "Red,Blue", "--goal", "10", "--dice", "1,6,6")
    pause_and(game, "leave", "person Blue", "easy", "resume")
    game.finish()
    (past,) = game.session.history.games
    assert past.setup.names[past.winners[0]] == "Chip"
    assert tallies(game) == {"Red": (1, 0), "Blue": (0, 0)}


def test_someone_who_takes_over_a_seat_gets_none_of_its_wins_towards_the_cup(launch):
    game = launch(
        "--players", "Red,Blue", "--goal", "10", "--first-to", "2", "--dice", "6,6,1,6,6", files=GREEN
    )
    game.finish()
    game.click("again")
    pause_and(game, "leave", "person Red", "person Green", "resume")
    game.finish()
    assert game.log("end")[-1]["match"] == {"wins": [1, 0], "winner": None}
    assert game.session.people.called("Green").cups == 0


def test_restart_asks_first_and_keeps_the_games_already_won_in_the_match(launch):
    game = launch("--players", "Red,Blue", "--goal", "10", "--first-to", "2", "--dice", "6,6,4")
    game.finish()
    game.click("again")
    game.move("r", "b")
    pause_and(game, "restart", "safe")
    assert "Games won in the match: Red (1) and Blue (0)." in game.front.spoken
    game.click("restart", "risky")
    (waiting,) = game.session.unfinished.games
    assert (game.frame.position.scores, game.frame.position.seat) == ((0, 0), 1)
    assert (waiting.series.wins, waiting.events) == ((1, 0), [])


SETUPS = [Setup(seat_players(("Red", "Blue")), variant, 40) for variant in VARIANTS.values()]
SETUPS += [SETUPS[0].with_way(Way.TOGETHER), SETUPS[0].with_way(Way.REAL_DICE)]


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: f"{setup.variant.id} {setup.way}")
def test_any_game_with_latecomers_and_undos_is_rebuilt_from_its_save(tmp_path, setup):
    for seed in range(8):
        chance = Random(seed)
        dice = Dice(seed)
        match = kind_of_match(setup)(setup, starter=seed % 2)
        for _ in range(chance.randrange(60)):
            if match.position.winners:
                break
            if chance.random() < 0.1 and len(match.setup.seats) < 8:
                match.join(new_seat(match.setup.seats, None))
            elif match.can_undo and chance.random() < 0.2:
                match.undo()
            elif setup.way is not Way.TOGETHER:
                match.make(chance.choice([Move.ROLL, match.position.stop or Move.ROLL]), dice)
            elif match.record.now.total and chance.random() < 0.5:
                match.bank(chance.choice(match.record.now.standing))
            else:
                match.throw(dice.throw(1))
        folder = Folder(tmp_path)
        GameFile(folder).save(match)
        folder.close()
        again = GameFile(folder).load()
        assert (again.position, again.events, again.setup) == (match.position, match.events, match.setup)
        if setup.variant.id == "speed" and match.position.winners:
            assert match.position.turns_played % len(match.position.scores) == 0


def test_whoever_hands_the_last_seat_to_a_computer_is_still_on_the_title(launch):
    game = launch("--players", "Red,hard", "--dice", "4")
    game.move("r")
    pause_and(game, "leave", "easy", "home")
    assert (game.scene, game.draft.english_names) == ("menu", ("Red", "Hard"))


def test_a_stand_in_lasts_for_the_match_even_over_a_relaunch_and_no_longer(launch):
    game = launch("--players", "Red,Blue,Green,hard", "--goal", "10", "--first-to", "2", "--dice", "6")
    game.move("r")
    pause_and(game, "leave", "person Blue", "gentle", "home")
    game = launch("--dice", "6,1,1,1,6,6", again=True)
    game.click("continue")
    game.finish()
    game.click("again")
    assert game.frame.setup.names == ("Red", "Daisy", "Green", "Prof")
    game.finish()
    assert game.draft.names == ("Red", "Green", "Prof")
    assert launch(again=True).draft.names == ("Red", "Green", "Prof")


def test_play_again_is_without_the_stand_in(launch):
    game = launch("--players", "Red,Blue,Green", "--goal", "10", "--dice", "6,6")
    pause_and(game, "leave", "person Blue", "gentle", "resume")
    game.finish()
    game.click("again")
    assert game.log("start")[-1]["players"] == ["Red", "Green"]
