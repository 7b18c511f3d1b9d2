"""The Tour, from the title screen to the wings."""

import pytest

from pig.family.tour import TOUR
from pig.match.prizes import Feat, Hat, Rosette
from pig.strategy.coach import advise
from tests.households import EVERYTHING, family_file
from tests.strategy.tables import table_for

SIXES = ",".join("6" * 14)


def open_stalls(game):
    return {control.id for control in game.page.focusable} & {stall.variant.id for stall in TOUR}


def visitor(game):
    return game.session.family.now.people[0]


def answer(game, rightly):
    position = game.front.position
    rolls = advise(position, table_for(position.variant, position.goal)).odds.rolls
    game.click("roll" if rolls == rightly else "bank")


def test_a_lost_race_opens_the_next_stall_and_leaves_the_title_as_it_was(launch):
    game = launch("--dice", ",".join("16" * 14))
    usual = game.draft
    game.click("tour", "two-dice")
    assert (open_stalls(game), "opens when you finish a race at Classic" in game.words) == ({"classic"}, True)
    game.click("classic", "race")
    game.finish()
    game.click("again")
    assert (open_stalls(game), visitor(game).rosettes) == ({"classic", "two-dice"}, frozenset())
    game.click("back")
    assert game.draft == game.settings.setup == usual


def test_a_race_that_is_resumed_still_wins_its_rosette_and_a_hat_to_race_in(launch):
    game = launch("--dice", "6")
    game.click("tour", "classic", "hard")
    game.move("r")
    game = launch("--resume", "--dice", SIXES, again=True)
    game.finish(bank_at=80)
    game.click("again")
    assert "Propeller cap" in game.words
    game.click("wear", "back", "play")
    assert visitor(game).rosettes == {("classic", Rosette.HARD)}
    assert (game.frame.setup.seats[0].outfit.hat, game.frame.setup.goal) == (Hat.PROPELLER, 100)


def test_a_rosette_is_won_only_once(launch):
    ann = {"name": "Ann", "feats": list(Feat), "tour": {"classic": ["raced", "race"]}}
    game = launch("--dice", SIXES, files=family_file(ann))
    game.click("tour", "visitor", "person Ann", "classic", "race")
    game.finish(bank_at=80)
    game.click("again")
    assert (game.scene, "1 of 21" in game.words) == ("tour", True)


def test_ten_right_answers_win_the_last_rosette_and_the_wings(launch):
    tour = {stall.variant.id: EVERYTHING for stall in TOUR} | {"swine": ["raced", "race", "hard"]}
    game = launch(files=family_file({"name": "Ann", "tour": tour}))
    game.click("tour", "visitor", "person Ann", "swine", "puzzles")
    for rightly in (True, False, True, True, False, *[True] * 7):
        assert len(visitor(game).rosettes) == 20
        answer(game, rightly)
        assert "%" in game.words
        assert ("best move" in game.words) is rightly
        game.click("next")
    assert "Wings" in game.words
    game.click("wear")
    assert "pigs can fly" in game.page.control("prizes").label
    assert visitor(launch(again=True)).outfit.has_wings


def test_puzzles_wait_for_the_solver(launch):
    game = launch(solves=False)
    game.click("tour", "classic", "puzzles")
    assert (game.scene, "Thinking" in game.words) == ("stall", True)
    game.solves = True
    game.wait(0.3)
    assert game.scene == "puzzles"


def test_each_person_has_a_tour_of_their_own(launch):
    game = launch(files=family_file({"name": "Ann", "tour": {"classic": ["raced"], "two-dice": ["raced"]}}))
    game.click("tour", "visitor", "person Ann")
    assert len(open_stalls(game)) == 3
    game.click("visitor", "new")
    game.type("Bo")
    game.click("done")
    assert (open_stalls(game), "Bo 0 of 21" in game.words) == ({"classic"}, True)


def test_the_map_opens_again_for_whoever_was_touring(launch):
    game = launch(files=family_file({"name": "Ann"}, {"name": "Bo"}))
    game.click("tour", "visitor", "person Bo", "back", "tour")
    assert "Bo 0 of 21" in game.words


def test_a_deleted_persons_race_wins_nobody_a_rosette(launch):
    game = launch("--dice", SIXES, files=family_file({"name": "Ann"}))
    game.click("tour", "visitor", "person Ann", "classic", "race")
    game.move("r")
    game.until_ready()
    game.click("pause", "home", "seat 0", "dress", "delete", "risky")
    game = launch("--resume", "--dice", SIXES, again=True)
    game.finish(bank_at=80)
    assert not any(person.rosettes or person.raced for person in game.session.people.people)
    assert (game.scene, "rosette" in game.words) == ("result", False)


def test_a_race_that_was_handed_over_still_leads_home(launch):
    game = launch("--seed", "1")
    game.click("tour", "classic", "race")
    game.until_ready()
    game.click("pause", "leave", "risky", "easy", "resume")
    game.finish()
    game.click("home")
    assert game.scene == "menu"


@pytest.mark.parametrize("spot", ["roll", "bank"])
def test_pressing_one_answer_runs_out_of_hearts_and_another_go_begins(launch, spot):
    game = launch("--seed", "2")
    game.click("tour", "classic", "puzzles")
    for _ in range(11):
        game.click(spot)
        if "Another go" in game.words:
            break
        game.click("next")
    assert "That was your last heart." in game.words
    game.click("next")
    assert "Solved: 0 of 10" in game.words
    assert not any(person.rosettes for person in game.session.people.people)


@pytest.mark.parametrize("flags", [(), ("--coach",)], ids=["asked", "always on"])
def test_nothing_tells_the_moves_in_the_race_against_hard(launch, flags):
    game = launch("--dice", SIXES)
    game.click("tour", "classic", "hard")
    game.move("r")
    game = launch("--resume", "--dice", SIXES, *flags, again=True)
    for _ in range(2):
        game.move("r")
        game.until_ready()
        assert "%" not in game.words
        game.click("coach")
        assert ("%" in game.words, "won without hints" in game.words) == (False, True)
        game.key("f1")
        game.click("tab tips", "odds board")
        assert game.scene == "help"
        game.click("back")
        game.click("pause", "restart", "risky")


def test_the_coach_helps_in_the_stallholders_race(launch):
    game = launch("--dice", SIXES, "--coach")
    game.click("tour", "classic", "race")
    game.move("r")
    game.until_ready()
    assert "%" in game.words


def test_the_map_opens_on_a_waiting_race_and_its_ticket_continues_it(launch):
    game = launch("--dice", "6,6,1", files=family_file({"name": "Ann", "tour": {"classic": ["raced"]}}))
    game.click("tour", "visitor", "person Ann", "classic")
    assert all(words in game.words for words in ("with Daisy", "Beat Daisy", "Gentle", "Beat Prof"))
    game.click("hard")
    game.move("r", "r", "b")
    game.until_ready()
    game = launch(again=True)
    game.click("tour")
    assert (game.front.focus, "Your race is waiting." in game.words) == ("classic", True)
    game.click("classic")
    assert (game.front.focus, "Continue You have 12, and Prof has 0." in game.words) == ("hard", True)
    game.click("hard")
    assert (game.scene, game.frame.position.scores) == ("play", (12, 0))
