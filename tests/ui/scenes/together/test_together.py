"""One die for all, played through real presses."""

import json
from functools import partial
from itertools import pairwise

import pygame
import pytest

from pig.timeline.cues import Sound
from pig.ui.scenes.together.picture import together_layout
from tests.driver import key_event

NO_COUNTDOWN = {"settings.json": '{"version": 1, "countdown": false}'}


@pytest.fixture
def launch(launch):
    """These tests look at the screen only once they have finished waiting."""
    return partial(launch, glances=True)


def start(launch, players, dice, *flags, **options):
    game = launch("--together", "--players", players, "--dice", dice, *flags, **options)
    game.step(dt=0.6)
    game.key("r")
    return game


def until_total(game, total):
    game.until(lambda: game.frame.now.total == total)
    return game


def banks(game):
    game.wait(0.2)
    return [(entry["seat"], entry["scores"], entry["standing"]) for entry in game.log("bank")]


def finish(game):
    game.until(lambda: game.scene == "result")


def test_nothing_rolls_until_roll_is_pressed(launch):
    game = launch("--together", "--players", "Ann,Bo")
    game.wait(8)
    (ready,) = game.log("ready", "roll")
    assert (ready["event"], ready["seat"], ready["standing"], ready["turn_total"]) == (
        "ready",
        None,
        [0, 1],
        0,
    )


def test_a_bank_button_is_dim_until_there_is_something_to_bank(launch):
    def brightness():
        return sum(game.picture().get_at(game.where("bank 0", across=0.7))[:3])

    game = launch("--together", "--players", "Ann,Bo", "--dice", "4")
    game.wait(1)
    before = brightness()
    game.key("r")
    until_total(game, 4)
    assert before < brightness() / 2


def test_several_bank_in_one_instant_by_key_keypad_and_button(launch):
    game = until_total(start(launch, "Ann,Bo,Cy,Di", "4,5,6,1"), 9)
    game.step(key_event("1"), key_event("[2]"), *game.tap_events(game.where("bank 3")))
    assert banks(game) == [(0, [9, 0, 0, 0], [1, 2, 3]), (1, [9, 9, 0, 0], [2, 3]), (3, [9, 9, 0, 9], [2])]
    game.until(lambda: game.frame.now.number == 2)
    last = game.log("roll")[-1]
    assert (last["seat"], last["outcome"], last["scores"], last["standing"]) == (
        None,
        "pig-out",
        [9, 9, 0, 9],
        [],
    )


def test_in_skunk_two_ones_wipe_only_those_standing_and_the_save_remembers(launch):
    game = until_total(start(launch, "Ann,Bo", "4,5,1,1", "--variant", "skunk", "--head-start", "10,20"), 9)
    game.key("1")
    game.until(lambda: game.frame.shared.beat.is_mishap)
    assert "Back to 0!" in game.words
    assert "Skunk for all" in game.words
    assert "All who stayed in lose their whole score." in game.words
    assert (game.log("roll")[-1]["outcome"], game.frame.now.scores) == ("wiped", (19, 0))
    assert launch("--resume", again=True).frame.now.scores == (19, 0)


@pytest.mark.parametrize("key", ["1", "3", "7", "9", "b", "r"])
def test_a_press_that_is_no_move_gets_a_nudge(launch, sounds, key):
    game = until_total(start(launch, "Ann,Bo,medium", "4"), 4)
    game.key("1")
    game.wait(0.4)
    before = (game.folder / "game.json").read_bytes()
    game.key(key)
    assert (Sound.NUDGE, 0) in sounds
    assert (len(banks(game)), (game.folder / "game.json").read_bytes()) == (1, before)


def test_a_bank_after_the_die_has_left_is_too_late(launch):
    game = until_total(start(launch, "Ann,Bo", "4,5"), 4)
    game.until(lambda: game.director.is_tumbling)
    game.key("1")
    assert not banks(until_total(game, 9))


def test_a_bank_button_is_dark_while_it_is_too_late_and_shakes_off_a_press(launch):
    game = until_total(start(launch, "Ann,Bo", "4,5", size=(800, 480)), 4)

    def brightness():
        game.step()
        box = game.page.control("bank 0").box
        return sum(pygame.transform.average_color(game.picture(), box)[:3])

    game.wait(1)
    lit = brightness()
    game.until(lambda: game.director.is_tumbling)
    assert brightness() < 0.6 * lit
    game.key("q")
    assert game.page.state.nudged == "bank 0"


@pytest.mark.parametrize(("pace", "seconds"), [("relaxed", 3.5), ("normal", 2.5), ("fast", 1.5)])
def test_the_countdown_follows_the_pace(launch, pace, seconds):
    game = until_total(start(launch, "Ann,Bo", "4,5", "--pace", pace), 4)
    landed = game.now
    game.until(lambda: game.director.is_tumbling)
    assert game.now - landed == pytest.approx(seconds, abs=0.15)


def test_computers_bank_by_their_rules_and_are_quick_when_alone(launch):
    game = until_total(start(launch, "Ann,gentle,easy,medium", "2,4,5,4,3,3"), 2)
    game.key("1")
    game.until(lambda: game.frame.now.number == 2)
    assert banks(game)[-1][1] == [2, 6, 15, 21]
    assert max(second["t"] - first["t"] for first, second in pairwise(game.log("roll"))) < 2


def test_without_the_countdown_a_press_makes_each_roll(launch):
    game = start(launch, "Ann,Bo", "4,5", files=NO_COUNTDOWN)
    game.wait(10)
    assert len(game.log("roll")) == 1
    game.key("r")
    until_total(game, 9)


def test_a_pause_stops_the_countdown_and_gives_it_back_whole(launch):
    game = until_total(start(launch, "Ann,Bo", "4,5"), 4)
    game.wait(2)
    game.key("escape")
    game.wait(5)
    game.click("resume")
    game.wait(2)
    assert (len(game.log("roll")), game.director.is_tumbling) == (1, False)


def test_a_pad_banks_only_for_its_own_seat(launch, plug):
    game = launch("--together", "--players", "Ann,Bo,Cy", "--dice", "6", files=NO_COUNTDOWN)
    pads = plug(game), plug(game, is_mapped=False)
    for pad, seat in zip(pads, game.draft.seats[1:], strict=True):
        game.services.devices.claims.claim(pad.id, seat.look)
    pads[0].press("a")
    until_total(game, 6)
    pads[0].press("b", "b")
    pads[1].press(1)
    assert [seat for seat, _, _ in banks(game)] == [1, 2]


@pytest.mark.parametrize("is_on", [True, False])
def test_a_pig_out_rumbles_the_pads_of_those_who_stood_unless_turned_off(launch, plug, monkeypatch, is_on):
    settings = {"settings.json": json.dumps({"version": 1, "rumble": is_on})}
    game = start(launch, "Ann,Bo", "6,1", files=settings)
    shaken = []
    monkeypatch.setattr(game.services.devices.pads, "rumble", shaken.append)
    ann = plug(game)
    bo = plug(game)
    for pad, seat in zip((ann, bo), game.draft.seats, strict=True):
        game.services.devices.claims.claim(pad.id, seat.look)
    until_total(game, 6)
    ann.press("b")
    game.until(lambda: game.frame.now.number == 2)
    assert game.frame.now.scores == (6, 0)
    assert shaken == ([bo.id] if is_on else [])


def test_two_encoders_bank_as_they_go_down_together(launch, plug):
    game = until_total(start(launch, "Ann,Bo,Cy", "6", files=NO_COUNTDOWN), 6)
    pads = plug(game, is_mapped=False), plug(game, is_mapped=False)
    for pad, seat in zip(pads, game.draft.seats, strict=False):
        game.services.devices.claims.claim(pad.id, seat.look)
        pad.hold(1)
    assert banks(game)[-1] == (1, [6, 6, 0], [2])


@pytest.mark.parametrize("is_mapped", [True, False])
def test_people_who_share_two_buttons_choose_whose_bank(launch, plug, is_mapped):
    game = until_total(start(launch, "Ann,Bo", "6", files=NO_COUNTDOWN), 6)
    plug(game, is_mapped).choose("bank 1")
    assert banks(game) == [(1, [0, 6], [0])]


@pytest.mark.parametrize("motion", ["full", "reduced"])
def test_nothing_but_the_die_tells_its_face_before_it_lands(launch, motion):
    def while_in_the_air(face):
        game = until_total(start(launch, "Ann,gentle", f"4,{face}", "--motion", motion), 4)
        game.until(lambda: game.director.is_tumbling)
        seen = []
        while game.director.is_tumbling:
            width, height = game.picture().size
            under_the_dice = game.picture().subsurface(0, height // 3, width, height * 2 // 3).copy()
            seen.append((game.words, under_the_dice.get_buffer().raw, len(game.log())))
            game.step()
        return seen

    assert while_in_the_air(1) == while_in_the_air(6) != []


def test_a_game_is_resumed_mid_round_and_counted_once_for_the_family_alone(launch):
    game = until_total(start(launch, "Ann,Bo,Cy", "4,5", "--goal", "20"), 9)
    game.key("2")
    game = launch("--resume", "--dice", "6,6", again=True)
    game.wait(5)
    (opening,) = game.log("start", "roll")
    assert (opening["scores"], opening["standing"], opening["turn_total"]) == ([0, 9, 0], [0, 2], 9)
    game.key("r")
    finish(game)
    assert game.log("end")[0]["winners"] == [0, 2]
    session = launch(again=True).session
    assert [(person.games, person.wins) for person in session.family.now.people] == [(1, 1), (1, 0), (1, 1)]
    assert (session.unfinished.latest, session.stats.now.records) == (None, ())


def test_the_higher_of_two_over_the_line_wins_and_no_record_is_kept(launch):
    game = start(launch, "Ann,easy", "6,6", "--goal", "10", "--head-start", "0,1")
    finish(game)
    game.wait(1)
    assert game.log("end")[0]["winners"] == [1]
    assert not game.page.control("review")
    assert "Chip has 13. Ann has 12." in game.front.spoken
    assert "to go" not in game.front.spoken


def test_a_match_goes_on_in_a_later_run(launch):
    game = start(launch, "Ann,Bo", "6", "--goal", "10", "--head-start", "5,0", "--first-to", "2")
    finish(game)
    assert game.log("end")[0]["match"] == {"wins": [1, 0], "winner": None}
    assert json.loads((game.folder / "game.json").read_text())["version"] == 2
    game = launch("--resume", "--dice", "6", again=True)
    game.step(dt=0.6)
    game.key("r")
    game.until(lambda: game.log("end"))
    assert game.log("end")[0]["match"] == {"wins": [2, 0], "winner": 0}


def test_computers_alone_play_to_the_end_and_a_leaver_is_replaced(launch):
    game = until_total(start(launch, "Ann,hard", "2", "--goal", "30", "--pace", "fast"), 2)
    game.key("escape")
    game.click("leave", "medium", "resume")
    finish(game)
    assert max(game.log("end")[0]["scores"]) >= 30


def test_it_is_found_from_the_title_and_a_variant_leads_back_to_turns(launch):
    game = launch()
    game.click("variant", "swine", "way", "together")
    assert (game.draft.variant.id, game.draft.way) == ("classic", "together")
    game.click("turns")
    assert (game.draft.variant.id, game.draft.way) == ("swine", "turns")
    game.click("together", "countdown", "play")
    assert (game.log("start")[0]["standing"], game.settings.countdown) == ([0, 1], False)
    game.key("escape")
    game.click("home")
    assert "One die for all" in game.words
    game.click("variant", "swine", "play")
    assert game.log("start")[-1]["seat"] == 0


def test_a_shared_clicker_reaches_a_bank_button_in_one_press(launch):
    game = until_total(start(launch, "Ann,Bo", "6", files=NO_COUNTDOWN), 6)
    for key in ("page up", "page down"):
        game.wait(0.6)
        game.key(key)
    assert banks(game) == [(0, [6, 0], [1])]


def test_banking_second_on_the_same_roll_is_no_comeback(launch):
    game = until_total(start(launch, "Ann,Bo", "6,6", "--goal", "10", files=NO_COUNTDOWN), 6)
    game.key("2", "1")
    game.until(lambda: game.frame.now.number == 2)
    game.until_ready()
    game.key("r")
    game.until(lambda: game.frame.now.total == 6 or game.frame.now.winners)
    game.key("2", "1")
    game.until(lambda: game.scene == "result")
    assert "Comeback" not in game.words


def test_a_clicker_that_sends_down_and_up_reaches_a_bank_button_too(launch):
    mapping = {"roll": ["key:down", "pad:a", "button:0"], "bank": ["key:up", "pad:b", "button:1"]}
    settings = {"settings.json": json.dumps({"version": 1, "countdown": False, **mapping})}
    game = launch("--together", "--players", "Ann,Bo", "--dice", "6", files=settings)
    for key in ("down", "up", "up", "down"):
        game.wait(1.5)
        game.key(key)
    assert banks(game) == [(1, [0, 6], [0])]


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_eight_fingers_that_stay_down_all_bank_at_once(launch, size):
    game = until_total(start(launch, "Ann,Bo,Cy,Di,Ed,Flo,Gus,Hal", "6", size=size), 6)
    touches = [game.finger_events(game.where(f"bank {seat}")) for seat in range(8)]
    game.step(*(down for down, _up in touches))
    game.until(lambda: game.frame.now.number == 2)
    assert game.frame.now.scores == (6,) * 8


def test_each_button_shows_its_person_score_and_key_in_the_order_of_the_lanes(launch):
    game = until_total(start(launch, "Ann,easy,Cy", "4,5", "--head-start", "7,0,30"), 4)

    def words_on(seat):
        box = game.page.control(f"bank {seat}").box
        return {text.line for text in game.page.texts if box.contains(text.box.centre)}

    assert (words_on(0), words_on(2)) == ({"Ann", "7", "BANK 4", "Q"}, {"Cy", "30", "BANK 4", "C"})
    assert not game.page.control("bank 1")
    course = together_layout(game.page, game.frame).course
    assert course.feet(0) < course.feet(2)
    assert game.where("bank 0") < game.where("bank 2")
    game.key("c")
    game.wait(1.5)
    assert words_on(2) == {"Cy", "34", "Kept 4"}


def test_a_pig_out_leaves_the_focus_on_roll(launch):
    game = start(launch, "Ann,Bo", "4,1,5")
    game.until(lambda: not game.frame.now.is_open)
    assert until_total(game, 5).front.focus == "roll"


def test_the_pause_has_the_scores_that_the_race_shows_while_computers_bank(launch):
    game = start(launch, "Ann,Bo,gentle,easy,medium", "6,6,6,6")
    while game.frame.now.total < 24:
        game.step()
        assert game.director.beat.position.scores == game.frame.now.scores
    assert any(game.frame.now.scores)
