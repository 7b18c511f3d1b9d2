"""A small child is always shown a move, and the next player must take the die from them."""

import json

import pytest

from pig.family.people import Person
from pig.family.tour import TOUR
from pig.match.prizes import Rosette
from pig.rules.position import Move
from pig.strategy.coach import advise
from pig.ui.framework.pages.page import Page
from tests.ui.games import PLAYED, QUICK, movers
from tests.ui.race import sightings
from tests.walks.steps import settle


def family(**tot):
    people = [{"name": "Tot", "little": True, **tot}, {"name": "Dad", "pig": 2}]
    return PLAYED | {"family.json": json.dumps({"version": 1, "people": people})}


def after_tots_turn(launch, players="Tot,Dad", dice="1,5,5"):
    game = launch("--players", players, "--dice", dice, files=family(), glances=True)
    game.move("r")
    game.until_ready()
    game.wait(1.5)
    return game


def tot_on_the_title(launch, dice, **tot):
    launch("--players", "Tot,easy", files=family(**tot), glances=True)
    return launch("--dice", dice, again=True, glances=True)


def test_the_hand_always_shows_a_little_one_a_move_and_nobody_else(launch, hand):
    game = launch("--players", "Tot,Dad", "--dice", "6,6,6,6,1", files=family(), glances=True)
    shown = []
    for _ in range(5):
        shown.append(hand(game))
        game.move(shown[-1][0])
        game.until_ready()
    assert shown == ["roll"] * 4 + ["bank"]
    game.key("p")
    assert hand(game) is None


def test_with_real_dice_the_hand_points_at_bank_and_never_at_undo(launch, hand):
    game = launch("--players", "Tot,Dad", "--real-dice", files=family(), glances=True)
    game.move(*"66")
    game.wait(1)
    assert hand(game) is None  # there is nothing to press for a throw
    game.move(*"6666")
    game.wait(1)
    assert hand(game) == "bank"


@pytest.mark.parametrize("players", ["Tot,Dad", "Tot,easy,Dad"])
def test_real_dice_must_be_taken_from_a_little_one_however_fast_they_type(launch, players):
    game = launch("--players", players, "--real-dice", "--dice", "1", files=family(), glances=True)
    game.key(*"1555")
    game.wait(8)
    game.key("5")
    game.click("face 4")
    dad = game.frame.setup.people[1]
    assert (game.director.taker, dad in movers(game)) == (dad, False)
    game.click("take")
    game.move("6")
    game.wait(1)
    assert game.moves()[-1] == ("roll", dad, [6])


def test_nothing_leads_a_little_one_to_the_next_players_turn(launch, monkeypatch):
    game = after_tots_turn(launch)
    drawn = []
    monkeypatch.setattr(Page, "picture", lambda page, name, *rest, **options: drawn.append(name))
    game.click("roll")
    game.wait(1)
    assert drawn and "race/raised-finger" not in drawn
    (words,) = (text for text in game.page.texts if text.line.lower() == "take the die")
    assert game.page.control_at(words.box.centre).id == "take"


def test_no_ring_is_on_roll_until_the_die_has_been_taken(launch):
    game = after_tots_turn(launch)
    game.key("return")
    assert (game.page.state.focus, game.director.taker) == ("", 1)
    game.key("p")
    game.step()
    assert game.page.state.focus == "roll"


def test_a_review_with_nothing_to_ask_offers_no_quiz(launch):
    game = launch("--players", "Tot,easy", "--goal", "30", "--seed", "4", files=family(), **QUICK)
    game.finish()
    game.click("review")
    assert ("See the race" in settle(game).words, "quiz" in game.words) == (True, False)


@pytest.mark.parametrize("start", [0, 20, 40, 60, 80])
def test_the_button_that_takes_the_die_shows_its_key_and_covers_no_pig(launch, start):
    with sightings.watching() as cast:
        flags = "--players", "Dad,Tot,easy,hard", "--head-start", f"{start},0,0,0", "--dice", "1,1,1,1"
        game = launch(*flags, files=family())
        for _ in range(2):
            game.move("r")
            game.until_ready()
        game.wait(1.5)
        dad = sightings.found(game.page, cast.pigs)[game.frame.setup.seats[0].look]
    assert sightings.share_in_view(game.page, dad, sightings.EYES) == 1
    keys = [text for text in game.page.texts if text.line == "Q"]
    assert "take" in [game.page.control_at(key.box.centre).id for key in keys]


@pytest.mark.parametrize(
    ("dice", "moves", "award"),
    [("4,6,6", "rb", "Tot: Nice turn 4 points"), ("4,1,6,6", "rr", "Tot: Good try 2 rolls")],
)
def test_a_little_one_who_loses_still_has_an_award(launch, dice, moves, award):
    game = launch("--players", "Tot,Dad", "--goal", "10", "--dice", dice, files=family())
    game.move(*moves)
    game.until_ready()
    game.key("p")
    game.finish()
    assert award in game.words


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ru"])
def test_the_hand_covers_none_of_what_a_second_chance_would_risk(launch, language):
    flags = "--variant", "no-pig-out", "--dice", "6,5,1", "--language", language
    game = launch("--players", "Tot,Dad", *flags, files=family())
    game.move(*"rrr")
    game.until_ready()
    game.wait(1)
    roll = game.page.control("roll").box
    (risk,) = (text for text in game.page.texts if "11" in text.line and roll.contains(text.box.centre))
    assert sightings.share_in_view(game.page, risk.sprite) == 1


def test_in_one_die_for_all_the_hand_starts_the_game_and_shows_a_little_one_when_to_bank(launch, hand):
    game = launch("--players", "Dad,Tot", "--together", "--dice", "6,6,6,6", files=family(), glances=True)
    game.step(dt=1)
    shown = [hand(game)]
    game.key("r")
    for total in (18, 24):
        game.until(lambda: game.frame.now.total == total)  # noqa: B023
        shown.append(hand(game))
    game.click("bank 1")
    assert [*shown, hand(game)] == ["roll", None, "bank 1", None]


@pytest.mark.parametrize("files", [None, family()], ids=["newcomer", "little one"])
def test_the_hand_stays_put_when_the_coach_is_asked(launch, hand, files):
    game = launch(
        "--players", "Tot,hard", "--goal", "50", "--dice", "6," * 8 + "6", files=files, glances=True
    )
    for _ in range(8):
        game.move("r")
        game.until_ready()
        unasked = hand(game)
        game.click("coach")
        assert hand(game) == unasked
    assert ("Roll!" in game.words, unasked) == (True, "roll")  # on 48


@pytest.mark.parametrize("way", ["key", "sign", "button", "tab"])
def test_the_next_player_must_take_the_die_from_a_little_one(launch, way):
    game = after_tots_turn(launch)
    assert "Dad, take the die! Press P." in game.words
    game.key("r", "q", "space")
    game.click("roll", "die")
    game.wait(1.5)
    assert (movers(game), game.director.die_holder) == ([0], 0)
    readies = len(game.log("ready"))
    if way == "sign":
        game.click("sign 1")
    elif way == "button":
        game.click("take")
    elif way == "tab":
        while game.front.focus != "sign 1":
            game.key("tab")
        game.key("return")
    else:
        game.key("p")
    game.step()
    assert (game.director.die_holder, len(game.log("ready"))) == (1, readies + 1)
    game.key("r")
    game.wait(1)
    assert movers(game) == [0, 1]


def test_their_own_pad_takes_the_die_and_the_little_ones_does_not(launch, plug):
    game = after_tots_turn(launch)
    pads = plug(game), plug(game)
    for pad, seat in zip(pads, game.frame.setup.seats, strict=True):
        game.services.devices.claims.claim(pad.id, seat.look)
    for pad, taker in zip(pads, (1, None), strict=True):
        pad.tap("a")
        game.wait(1)
        assert (game.director.taker, movers(game)) == (taker, [0])


def test_two_buttons_alone_can_take_the_die(launch):
    game = after_tots_turn(launch)
    game.key("page down")
    assert game.director.taker == 1
    game.key("page up", "page down", "page down")
    game.wait(1)
    assert movers(game) == [0, 1]


def test_the_die_must_still_be_taken_after_a_computers_turn_and_after_continuing(launch):
    game = after_tots_turn(launch, "Tot,easy,Dad", "1,1")
    assert game.director.taker == 2
    assert launch("--resume", again=True).director.taker == 2


def test_a_little_one_alone_never_has_to_take_the_die(launch):
    assert after_tots_turn(launch, "Tot,easy", "1,1").director.taker is None


def test_a_little_one_has_the_same_dice_as_anyone(launch):
    def played(files):
        game = launch("--players", "Tot,easy", "--seed", "4", "--goal", "30", files=files, **QUICK)
        game.finish()
        return game.moves()

    assert played(family()) == played(family(little=False))


def test_the_dressing_room_marks_a_little_one_and_unmarks_them(launch):
    game = launch("--players", "Dad,Tot", files=family(), glances=True)
    game.key("escape")
    game.click("home", "seat 0", "dress")
    for is_little in (True, False):
        game.click("little")
        saved = json.loads((game.folder / "family.json").read_text())["people"]
        assert [person.get("little", False) for person in saved] == [True, is_little]
        assert game.draft.seats[0].is_little is is_little


@pytest.mark.parametrize(
    ("is_little", "usual", "rosette", "start"),
    [
        (True, 30, Rosette.RACE, 30),
        (True, 95, Rosette.RACE, 79),
        (True, 30, Rosette.HARD, 0),
        (False, 30, Rosette.RACE, 0),
    ],
)
def test_only_a_little_one_takes_a_head_start_to_a_blue_rosette(is_little, usual, rosette, start):
    person = Person("id", "Tot", head_start=usual, is_little=is_little)
    assert TOUR[0].race(person, rosette).opening().scores == (start, 0)


def test_a_blue_rosette_is_won_from_a_head_start(launch):
    game = tot_on_the_title(launch, "6", head_start=75)
    game.click("tour", "classic")
    assert "A race from 75 to 80" in game.words
    game.click("race")
    game.finish()
    assert TOUR[0].is_won(game.session.people.called("Tot"), Rosette.RACE)


def test_the_hand_keeps_hards_moves_to_itself_in_a_race_for_its_rosette(launch, hand):
    game = tot_on_the_title(launch, "6,6,6,2")
    game.services.change_settings(coach=True)
    game.click("tour", "classic", "hard")
    game.move(*"rrrr")
    game.until_ready()
    table = game.session.thinker.table(game.frame.setup.table_key)
    assert advise(game.frame.position, table).move is Move.ROLL
    assert hand(game) == "bank"
