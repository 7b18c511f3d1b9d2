"""Several people at one screen: toddlers who keep pressing, adults in a hurry, and those who wait."""

import json
from functools import partial
from itertools import cycle

import pytest

from pig.family.people import Person
from pig.family.tour import TOUR
from pig.match.prizes import Rosette
from pig.rules.position import Move
from pig.strategy.coach import advise
from pig.timeline.beats import Act
from pig.timeline.cues import Mood, Sound
from pig.ui.framework.pages.page import Page
from pig.ui.race import acting, controls
from tests.driver import click_events, key_event
from tests.ui.games import friends, kinds, mash

QUICK = {"fps": 20, "glances": True, "size": (400, 240)}
PLAYED = {"settings.json": '{"version": 1, "has_played": true}'}


def family(**tot):
    people = [{"name": "Tot", "little": True, **tot}, {"name": "Dad", "pig": 2}]
    return PLAYED | {"family.json": json.dumps({"version": 1, "people": people})}


def movers(game):
    return [seat for _, seat, _ in game.moves()]


def after_tots_turn(launch, players="Tot,Dad", dice="1,5,5"):
    game = launch("--players", players, "--dice", dice, files=family(), glances=True)
    game.move("r")
    game.until_ready()
    game.wait(1.5)
    return game


def tot_on_the_title(launch, dice, **tot):
    launch("--players", "Tot,easy", files=family(**tot), glances=True)
    return launch("--dice", dice, again=True, glances=True)


# Steady pressing.


@pytest.mark.parametrize("gap", [0.15, 0.5, 0.75, 1.0])
@pytest.mark.parametrize("pace", ["normal", "fast"])
@pytest.mark.parametrize("device", ["key", "mouse", "finger"])
def test_a_toddler_who_keeps_pressing_plays_only_their_own_turn(launch, device, pace, gap):
    game = launch("--players", "Ann,Bo,Cy", "--dice", "4,1,5", "--pace", pace, **QUICK)
    game.wait(0.6)
    spot = game.where("roll")
    press = {
        "key": partial(game.key, "r"),
        "mouse": lambda: game.step(*click_events(spot)),
        "finger": lambda: game.step(*game.tap_events(spot)),
    }[device]
    mash(game, press, 8, every=gap)
    assert movers(game) == [0, 0]
    game.wait(1.2)
    press()
    game.wait(1)
    assert movers(game) == [0, 0, 1]


def test_a_toddler_who_leans_on_the_key_between_gaps_is_still_pressing_steadily(launch):
    game = friends(launch, "1,5", **QUICK)
    for _ in range(4):
        game.step(key_event("r"))
        game.wait(0.6)
        game.step(key_event("r", is_down=False))
        game.wait(0.95)
    assert movers(game) == [0]


def test_a_masher_neither_blocks_the_next_turn_nor_plays_any_of_it_but_gets_their_own_back(launch):
    game = friends(launch, "1,5,6,4", **QUICK)
    toddler = partial(mash, game, partial(game.key, "r"), every=0.25)
    toddler(3)
    assert "HANDS OFF" in game.words
    game.key("space")
    toddler(2)
    game.key("space")
    toddler(2)
    assert movers(game) == [0, 1, 1]
    assert not game.page.state.nudged
    game.key("b")
    toddler(2)
    assert game.moves()[3:5] == [("bank", 1, None), ("roll", 0, [4])]


@pytest.mark.parametrize("held_for", [0.1, 8])
def test_roll_is_off_for_as_long_as_it_would_be_refused_and_shows_its_rest(launch, monkeypatch, held_for):
    rests = []
    monkeypatch.setattr(controls, "_draw_rest", lambda page, bar, rest: rests.append(rest))
    game = friends(launch, "1,5", **QUICK | {"glances": False})
    mash(game, partial(game.key, "r"), 4, every=0.5)
    game.step(key_event("r"))
    game.wait(held_for)
    game.step(key_event("r", is_down=False))
    assert ("HANDS OFF" in game.words, "ROLL" in game.words) == (True, False)
    rests.clear()
    game.until(lambda: "ROLL" in game.words, limit=2)
    assert rests == sorted(rests) and rests[0] < 0.2 < 0.9 < rests[-1]
    game.move("r")
    game.wait(1)
    assert movers(game) == [0, 1]


def test_mashing_bank_leaves_roll_on(launch):
    game = friends(launch, "4", **QUICK)
    game.move("r")
    mash(game, partial(game.key, "b"), 4, every=0.5)
    assert (game.frame.position.seat, "ROLL" in game.words) == (1, True)


@pytest.mark.parametrize("keys", ["rb", "rrrb", "rrrrrrrbr"])
def test_steady_pressing_of_both_keys_stops_at_the_result_and_enter_still_works(launch, keys):
    game = launch("--players", "Ann,easy", "--goal", "10", "--head-start", "9,0", "--dice", "6", **QUICK)
    presses = cycle(keys)
    mash(game, lambda: game.key(next(presses)), 14, every=0.8)
    assert [entry["name"] for entry in game.log("scene")] == ["play", "result"]
    game.key("return")
    assert game.scene != "result"


@pytest.mark.parametrize("gap", [0.6, 1.0])
@pytest.mark.parametrize("players", ["Ann,Bo", "Ann,easy"])
def test_steady_pressing_wins_the_game_and_stops_at_the_result(launch, players, gap):
    game = launch("--players", players, "--goal", "10", "--dice", "6,6", **QUICK)
    mash(game, partial(game.key, "r"), 12, every=gap)
    assert [entry["name"] for entry in game.log("scene")] == ["play", "result"]
    game.wait(1.2)
    game.key("r")
    assert game.scene == "play"


@pytest.mark.parametrize(("pace", "reaction"), [("relaxed", 0), ("normal", 0), ("fast", 0.2)])
@pytest.mark.parametrize("device", ["keys", "mouse"])
def test_two_brisk_adults_are_never_kept_waiting(launch, sounds, device, pace, reaction):
    game = friends(launch, "4,5,1,1,6,3,3", "--pace", pace, **QUICK)
    turns = ["roll", "bank", "roll", "roll", "roll", "roll", "bank", "roll", "roll", "bank"]
    for id in turns:
        game.step(dt=reaction)
        if device == "keys":
            game.key(id[0])
        else:
            game.step(*click_events(game.where(id)))
        game.until_ready()
    assert kinds(game) == turns
    assert (Sound.NUDGE, 0) not in sounds


def test_ready_is_logged_as_the_turn_arrives_after_a_brisk_bank(launch):
    game = friends(launch, "4", **QUICK)
    game.move("r", "b")
    game.until_ready()
    assert game.log("ready")[-1]["seat"] == 1


@pytest.mark.parametrize("motion", ["full", "reduced"])
def test_no_press_is_refused_once_the_log_says_ready_however_fast_the_turns(launch, motion):
    game = friends(launch, "4,4,4", "--pace", "fast", "--motion", motion, **QUICK)
    for key in "rbrbrb":
        readies = len(game.log("ready"))
        game.key(key)
        game.until(lambda: len(game.log("ready")) > readies, limit=3)  # noqa: B023
        if len(game.moves()) == 1:
            game.wait(1)
    assert kinds(game) == ["roll", "bank"] * 3


def test_an_adult_who_presses_a_moment_early_need_only_press_again(launch):
    game = friends(launch, "4,5", **QUICK)
    game.move("r")
    game.wait(1.5)
    game.key("b")
    game.wait(0.7)
    game.key("r")
    game.wait(0.3)
    game.key("r")
    game.until_ready()
    assert movers(game) == [0, 0, 1]


@pytest.mark.parametrize("gap", [0.15, 0.5, 1.0])
def test_a_person_alone_is_never_locked_out(launch, gap):
    game = launch("--players", "Ann,easy", "--dice", "1,1,1,1,1", **QUICK)
    mash(game, partial(game.key, "r"), 14, every=gap)
    assert movers(game)[:5] == [0, 1, 0, 1, 0]


def test_the_buttons_wear_the_movers_colour_and_face(launch):
    game = friends(launch, "1", glances=True)
    for seat in game.frame.setup.seats:
        roll, bank = controls.move_faces(game.frame)
        assert (roll.wearer, bank.wearer, roll.mood) == (seat, seat, Mood.KEEN)
        game.move("r")
        game.until_ready()


# Cheering.


@pytest.mark.parametrize("way", ["key", "number", "sign", "pad"])
def test_a_waiting_person_cheers_and_the_game_is_as_it_was(launch, plug, way):
    game = friends(launch, "4", glances=True)
    if way == "pad":
        pad = plug(game)
        game.services.devices.claims.claim(pad.id, game.frame.setup.seats[1].look)
        pad.tap("a")
        game.step()
    elif way == "sign":
        game.click("sign 1", touch=True)
    else:
        game.key("p" if way == "key" else "2")
    game.wait(0.3)
    assert [cheer["seat"] for cheer in game.log("cheer")] == [1]
    assert acting.watcher_mood(game.frame, 1) is Mood.CHEERING
    assert "Good luck!" in game.words
    game.wait(1.5)
    assert (game.frame.cheers, game.moves()) == ((), [])


def test_a_press_that_is_too_soon_for_another_cheer_still_shows_on_the_sign(launch):
    game = friends(launch, "4", glances=True)
    game.key("p")
    game.wait(0.5)
    game.key("p")
    assert (len(game.log("cheer")), game.page.state.sunk) == (1, "sign 1")


def test_the_movers_own_key_is_answered_by_a_hand_on_roll(launch, hand):
    game = launch("--players", "Ann,Bo", files=PLAYED, glances=True)
    game.until_ready()
    assert hand(game) is None
    game.key("q")
    assert (hand(game), game.moves()) == ("roll", [])


def test_the_mover_and_a_computer_do_not_cheer(launch):
    game = launch("--players", "Ann,easy", glances=True)
    game.key("q", "1", "p", "2")
    assert game.log("cheer") == []


@pytest.mark.parametrize(("sixes", "pose"), [(0, Mood.CHEERING), (2, Mood.URGING), (5, Mood.HIDING)])
@pytest.mark.parametrize("face", [1, 6])
def test_a_cheer_suits_the_stake_whatever_is_in_the_air_and_never_gloats(launch, sixes, pose, face):
    game = friends(launch, "6," * sixes + str(face), **QUICK)
    game.move(*"r" * sixes)
    game.wait(1)
    game.key("r")
    game.wait(0.2)
    game.key("p")
    assert game.director.is_tumbling
    assert game.frame.cheering(1) is pose
    game.until(lambda: not game.director.is_tumbling)
    if face == 1:
        assert [(cheer.mood, cheer.line) for cheer in game.frame.cheers] == [(Mood.HIDING, "")]


def test_cheering_is_limited_in_rate_and_delays_nobody(launch, sounds):
    game = launch("--players", "Ann,Bo,Cy,Di", "--dice", "4", **QUICK)
    while game.now < 4:
        game.key("p", "c", "u")
        assert sum(bool(cheer.line) for cheer in game.frame.cheers) <= 1
    assert len(game.log("cheer")) == 3 * 3
    assert len([sound for sound, _ in sounds if sound is Sound.SQUEAL]) == 3
    game.key("r")
    assert game.director.is_tumbling


def test_someone_alone_cheers_a_computer_with_bank(launch):
    game = launch("--players", "medium,Ann", "--dice", "4,4,4", glances=True)
    game.key("b")
    game.wait(1.5)
    assert len(game.log("cheer")) == 1
    assert game.frame.beat.act is not Act.BANK


# Little ones.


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
