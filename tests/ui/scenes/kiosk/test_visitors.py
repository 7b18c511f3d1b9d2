"""All that a kiosk offers, by touch alone and by two buttons alone."""

import json

import pytest

from pig.match.setup import RIVAL_LOOKS, Way
from pig.strategy.levels import Level
from tests.ui.scenes.kiosk.visitors import Finger, with_keys, with_pad

SIXES = "--dice", ",".join("6" * 20)


@pytest.fixture(params=["touch", "keys", "encoder", "pad"])
def arrive(request, launch, plug):
    """A function that launches a kiosk and wakes it, and returns the game and one kind of visitor."""

    def arrive(*flags, **options):
        game = launch("--kiosk", *flags, **{"fps": 5} | options)
        if request.param == "touch":
            visitor = Finger(game)
        elif request.param == "keys":
            visitor = with_keys(game)
        else:
            visitor = with_pad(plug(game, is_mapped=request.param == "pad"))
        visitor.wake()
        return game, visitor

    return arrive


def at_invite(launch, *flags, **options):
    game = launch("--kiosk", *flags, **{"fps": 5} | options)
    game.key("r")
    return game


def ids(game):
    return [control.id for control in game.page.controls]


def test_one_visitor_is_rolling_at_the_third_press_whatever_else_is_offered(arrive):
    game, visitor = arrive("--kiosk-together")
    if isinstance(visitor, Finger):
        visitor.choose("offer 1")
    else:
        visitor.move("roll")
    visitor.move("roll")
    assert game.director.is_tumbling


def test_a_lone_visitor_picks_any_pig_while_the_rival_keeps_its_own_and_the_next_visitor_starts_afresh(
    arrive,
):
    game, visitor = arrive()
    visitor.choose("pig", "pig 1", "offer 3")
    seats = [(seat.level, seat.look) for seat in game.frame.setup.seats]
    assert seats == [(None, 1), (Level.HARD, RIVAL_LOOKS[Level.HARD])]
    visitor.pause()
    visitor.choose("home")
    assert (game.scene, game.session.offer[3].seats[0].look) == ("attract", 0)


@pytest.mark.parametrize("looks", [(7, 0), (2, 3, 5, 6)])
def test_friends_play_in_the_order_that_they_picked(arrive, looks):
    game, visitor = arrive("--goal", "10", *SIXES)
    visitor.choose("offer 4", *(f"pig {look}" for look in looks))
    assert "together" not in ids(game)
    visitor.choose("turns")
    assert [(seat.level, seat.look) for seat in game.frame.setup.seats] == [(None, look) for look in looks]
    game.finish(visitor.move, bank_at=6)
    assert game.log("end")[0]["scores"] == [12, *[6] * (len(looks) - 1)]


def test_everyone_banks_their_own_total_with_one_die_for_all(arrive):
    game, visitor = arrive("--kiosk-together", *SIXES)
    visitor.choose("offer 4", "pig 0", "pig 1", "pig 2", "together", "play")
    visitor.move("roll")
    for total, banker, answers in ((6, 1, "roll bank roll"), (12, 2, "roll bank"), (18, 0, "bank")):
        game.until(lambda: game.frame.now.total == total, limit=5)  # noqa: B023
        if isinstance(visitor, Finger):
            visitor.choose(f"bank {banker}")
            continue
        game.wait(4)  # no countdown hurries people who share the buttons
        for answer in answers.split():
            visitor.move(answer)
    game.wait(0.4)
    assert game.frame.now.scores == (18, 6, 12)


def test_a_button_in_a_game_begun_by_touch_banks_for_nobody_until_it_says_whom(launch):
    game = at_invite(launch, "--kiosk-together", *SIXES)
    game.click("offer 4", "pig 0", "pig 1", "together", "play", "roll", touch=True)
    game.until(lambda: game.frame.now.total == 6)
    game.key("b")
    assert game.frame.now.scores == (0, 0)
    assert "Player 1: roll or bank?" in game.words
    game.wait(0.6)
    game.key("b", "b")  # a double press answers for one person only
    assert game.frame.now.scores == (6, 0)
    assert "Player 2: roll or bank?" in game.words


def test_real_dice_are_entered_with_two_keys_and_stay_out_of_the_chart(launch):
    game = at_invite(launch, "--real-dice", "--goal", "10")
    visitor = with_keys(game)
    visitor.choose("offer 0", "face 6", "face 5")
    game.until(lambda: game.scene == "result", limit=30)
    assert game.session.stats.visitors.faces == (0,) * 6


def test_a_pig_can_be_put_back_and_a_fifth_is_refused(launch):
    game = at_invite(launch)
    game.click("offer 4", "pig 0", "turns")
    assert game.scene == "pigs"
    game.step(*game.tap_events(game.where("pig 1")))
    game.step(*game.tap_events(game.where("pig 1")))  # a double tap
    game.click("pig 2", "pig 3", "pig 4", "pig 2", "pig 5", "turns")
    assert [seat.look for seat in game.frame.setup.seats] == [0, 1, 3, 5]


def test_friends_keep_the_operators_rules(launch):
    game = at_invite(launch, "--together", "--head-start", "9,0", "--variant", "two-dice")
    game.click("offer 4", "pig 4", "pig 5", "pig 6", "together", "play")
    setup = game.frame.shared.setup
    assert (setup.way, setup.variant.id, game.frame.now.scores) == (Way.TOGETHER, "two-dice", (9, 0, 0))


def test_one_die_for_all_is_not_offered_in_a_variant_that_cannot_share(launch):
    saved = json.dumps({"version": 1, "kiosk_together": True, "kiosk_variant": "swine"})
    game = at_invite(launch, files={"settings.json": saved})
    game.click("offer 4")
    assert "together" not in ids(game)
    assert "cannot be played as Swine" in game.log("notice")[0]["text"]


@pytest.mark.parametrize(
    ("answer", "scene", "language", "look"),
    [("new", "invite", "en", 0), ("stay", "play", "de", 4), (None, "attract", "en", 0)],
)
def test_a_newcomer_gets_a_new_game_in_the_kiosks_own_language(arrive, answer, scene, language, look):
    game, visitor = arrive("--dice", "4")
    visitor.choose("language", "language de", "pig", "pig 4", "offer 0")
    visitor.move("roll")
    game.until(lambda: game.scene == "idle", limit=21)
    if answer:
        visitor.choose(answer)
    else:
        game.wait(20.5)
    assert game.scene == scene
    assert game.services.languages.current.code == language
    assert game.session.offer[0].seats[0].look == look
    assert bool(game.session.unfinished.games) == (answer == "stay")
    assert not (game.folder / "settings.json").exists()


def test_steady_presses_of_roll_leave_the_result_up_for_five_seconds(launch):
    game = at_invite(launch, "--goal", "10", *SIXES)
    game.click("offer 0")
    while len(game.log("start")) < 2:
        assert game.now < 60
        game.wait(1.2)  # any faster, and the result waits for as long as the pressing lasts
        game.key("r")
    result, again = game.log("scene")[-2:]
    assert result["name"] == "result"
    assert again["t"] - result["t"] == pytest.approx(5.7, abs=0.8)


def test_a_finger_on_its_way_to_bank_does_not_lose_the_game(launch):
    game = at_invite(launch)
    game.click("offer 0")
    game.until(lambda: game.scene == "idle")
    game.step(*game.tap_events(game.where("new")))
    assert game.scene == "play"


@pytest.mark.parametrize(("flags", "seconds"), [((), 60), (("--idle", "20"), 20)])
def test_it_waits_longer_while_the_die_rolls_itself_unless_the_operator_set_a_time(launch, flags, seconds):
    game = at_invite(launch, "--together", "--goal", "200", *flags, fps=2)
    game.click("offer 0", "roll")
    began = game.now
    game.until(lambda: game.scene == "idle")
    assert game.now - began == pytest.approx(seconds, abs=1)


def test_a_visitor_who_only_watched_the_end_has_the_usual_time_to_read_the_result(launch):
    game = at_invite(launch, "--together", "--goal", "60", *SIXES)
    game.click("offer 0", "roll")
    game.until(lambda: game.scene == "result")
    began = game.now
    game.until(lambda: game.scene == "idle")
    assert game.now - began == pytest.approx(20, abs=1)


@pytest.mark.parametrize(
    ("flags", "saved", "offered"),
    [
        (("--kiosk-languages", "FR,", "es_MX"), ["de"], ["en", "fr", "es"]),
        (("--language", "de"), ["ru", "de"], ["de", "ru"]),
        ((), "es, de", ["en", "es", "de"]),
    ],
)
def test_the_operator_chooses_the_languages(launch, flags, saved, offered):
    game = at_invite(
        launch, *flags, files={"settings.json": json.dumps({"version": 1, "kiosk_languages": saved})}
    )
    game.click("language", f"language {offered[-1]}", "language")
    assert ids(game) == ["back", *(f"language {code}" for code in offered)]


def test_what_the_operator_sets_in_settings_is_what_a_kiosk_offers(launch):
    game = launch()
    game.click("settings", "tab kiosk", "kiosk_idle", across=0.9)
    game.click("kiosk_idle", across=0.1)
    game.click("kiosk_together", "more", "more")
    game.click(*(id for id in ids(game) if id.startswith("language ")))
    game = at_invite(launch, again=True)
    assert "language" not in ids(game)
    assert game.settings.kiosk_idle == 0
    assert game.log("notice") == []
    game.click("offer 4")
    assert "together" in ids(game)
