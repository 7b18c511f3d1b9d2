"""Playing with one button."""

import json
from functools import partial

import pygame
import pytest

from pig.cli.console import UsageError
from pig.cli.flags import parse
from pig.cli.playing import options_from
from pig.ui.framework.pages.stops import stops_of
from tests.driver import click_events, key_event
from tests.ui.framework.pages.test_reach import spy_on_controls
from tests.ui.games import kinds
from tests.ui.switch import Switch
from tests.walks import WALKS, menus, starting_line


@pytest.fixture
def with_switch(launch):
    def start(*flags, **options):
        game = launch("--one-switch", *flags, **options)
        return game, Switch(game)

    return start


def lit_for(game, seconds):
    """Return where the focus goes, with the seconds after which it first gets to each."""
    began = game.now
    places = [(game.front.focus, 0)]
    while game.now < began + seconds:
        game.step()
        if game.front.focus != places[-1][0]:
            places.append((game.front.focus, game.now - began))
    return places


@pytest.mark.parametrize(
    ("flags", "settings"),
    [
        (["--one-switch", "--mute"], {"one_switch": True, "mute": True}),
        (["--one-switch", "1"], {"one_switch": True, "switch_seconds": 1}),
        (["--one-switch=2,5s"], {"one_switch": True, "switch_seconds": 2.5}),
    ],
)
def test_the_flag_may_give_a_time(flags, settings):
    assert options_from(parse(flags)).settings == settings


@pytest.mark.parametrize("time", ["0", "-1", "11", "nan", "slow", ""])
def test_a_time_that_makes_no_sense_is_refused(time):
    with pytest.raises(UsageError, match=r"--one-switch.*seconds from 0\.2 to 10"):
        parse(["--one-switch", time])


def test_one_switch_plays_from_a_first_launch_to_the_trophies(with_switch):
    game, switch = with_switch("--dice", ",".join("6" * 20), fps=5)
    switch.choose("seat 0", "dress", "name")
    began = game.now
    switch.choose("key 25", "key 14", "key 4", "done")
    assert game.now - began < 75
    switch.choose("done", "variant")
    switch.choose("goal", direction=-1)
    switch.choose("done", "play")
    assert (game.draft.names[0], game.draft.goal) == ("Zoe", 80)
    switch.move("roll")
    switch.move("bank")
    game.finish(press=switch.move, bank_at=99)
    assert game.scene == "result"
    game.wait(2)
    switch.choose("home")
    while game.scene != "menu":
        switch.choose("done")
    switch.choose("records")
    assert "Zoe's trophies" in game.words


def test_each_decision_starts_on_roll_and_goes_on_to_bank_the_coach_and_pause(with_switch):
    game, switch = with_switch("--players", "Ann,Bo", "--dice", "4,5")
    for _ in range(2):
        switch.move("roll")
        game.until_ready()
        places = lit_for(game, 7)
        assert [id for id, _ in places] == ["roll", "bank", "coach", "pause", "roll"]
        assert [when for _, when in places] == pytest.approx([0, 1.5, 3, 4.5, 6], abs=0.3)
    switch.choose("coach")
    assert "%" in game.words
    switch.choose("bank", "pause")
    assert (game.scene, kinds(game)) == ("pause", ["roll", "roll", "bank"])


@pytest.mark.parametrize("button", ["b", "m", "1", "tab", "left", "pad", "encoder", "click"])
def test_any_button_is_the_switch(with_switch, plug, button):
    game, _ = with_switch("5", "--players", "Ann,Bo", "--dice", "4")
    game.until_ready()
    game.wait(1)
    if button == "pad":
        plug(game).press("start")
    elif button == "encoder":
        plug(game, is_mapped=False).press(7)
    elif button == "click":
        game.step(*click_events(game.where("pause")))  # where the mouse happened to be left
    else:
        game.key(button)
    game.until_ready()
    assert (kinds(game), game.settings.mute) == (["roll"], False)


def test_a_helper_can_still_point_and_go_back(with_switch):
    game, _ = with_switch()
    game.click("settings", touch=True)
    assert game.scene == "settings"
    game.key("escape")
    game.step(pygame.Event(pygame.MOUSEMOTION, pos=game.where("help")))
    game.click("help")
    assert game.scene == "help"


def test_the_switch_changes_its_own_time_both_ways_and_turns_itself_off(launch):
    game = launch(files={"settings.json": '{"version": 1, "one_switch": true, "switch_seconds": 6}'}, fps=5)
    switch = Switch(game)
    switch.choose("settings", "tab controls")
    switch.choose("switch_seconds", "switch_seconds", direction=1)
    assert game.settings.switch_seconds == 10  # and not round to the fastest
    game.services.change_settings(switch_seconds=2)
    switch.choose("switch_seconds", direction=-1)
    switch.choose("one_switch")
    assert lit_for(game, 5) == [("one_switch", 0)]
    saved = json.loads((game.folder / "settings.json").read_text())
    assert (saved["one_switch"], saved["switch_seconds"]) == (False, 1.5)


def test_the_focus_waits_for_speech(with_switch, listen):
    game, _ = with_switch("1", "--speak")
    voice = listen(game, seconds=2)
    places = lit_for(game, 8)
    assert [when for _, when in places] == pytest.approx([0, 1, 4, 7], abs=0.4)
    assert voice.lines[-3:] == [game.page.control(id).label for id, _ in places[1:]]
    assert voice.cut_off == []


def test_the_focus_waits_for_a_slow_hand_to_let_go(with_switch):
    game, switch = with_switch()
    switch.choose("settings")
    switch.wait_for("coach")
    game.step(key_event("space"))
    assert lit_for(game, 3) == [("coach", 0)]
    game.step(key_event("space", is_down=False))
    assert [when for _, when in lit_for(game, 2)] == pytest.approx([0, 1.5], abs=0.3)
    assert game.settings.coach


def test_left_alone_it_rests_and_the_next_press_only_wakes_it(with_switch):
    game, switch = with_switch("--players", "Ann,Bo", fps=5)
    game.until(lambda: game.app.presenter.is_at_rest, limit=70)
    assert "Press to carry on" in game.words
    assert lit_for(game, 10) == [("roll", 0)]
    switch.press()
    assert [id for id, _ in lit_for(game, 2)] == ["roll", "coach"]
    assert kinds(game) == []


def test_steady_pressing_does_not_play_the_next_persons_turn(with_switch):
    game, switch = with_switch("--players", "Ann,Bo", "--dice", "4,1,5")
    while game.now < 12:
        switch.press()
    assert [seat for _, seat, _ in game.moves()] == [0, 0]
    game.wait(1.3)
    switch.move("roll")
    game.until_ready()
    assert game.moves()[-1] == ("roll", 1, [5])


def test_computers_that_never_stop_talking_can_be_paused(with_switch, listen):
    game, switch = with_switch("--players", "easy,medium", "--speak", fps=5)
    listen(game, seconds=2)
    switch.choose("pause")
    assert game.scene == "pause"


def test_real_dice_are_entered_and_a_wrong_1_is_taken_back(with_switch):
    game, switch = with_switch("3", "--players", "Ann,easy", "--real-dice", fps=5)
    switch.move("face 3")
    switch.move("face 1")
    game.until(lambda: game.front.focus == "undo", limit=5)
    game.wait(2.8)
    switch.press()
    game.until_ready()
    assert (game.frame.position.seat, game.frame.position.turn_total) == (0, 3)
    switch.move("bank")
    game.until(lambda: any(seat == 1 for _, seat, _ in game.moves()), limit=15)


def test_one_die_for_all_waits_for_the_switch(with_switch):
    game, switch = with_switch("--players", "Ann,Bo", "--together", "--dice", "5,6", fps=5)
    switch.move("roll")
    game.wait(10)
    switch.move("bank 1")
    switch.move("roll")
    switch.move("bank 0")
    game.wait(2)
    assert game.frame.now.scores == (11, 5)


def test_the_class_game_is_played_to_its_end(with_switch):
    game, switch = with_switch("--class", "--rounds", "1", "--dice", "5,6,1", fps=5)
    switch.move("roll")
    switch.move("hide")
    assert game.frame.is_total_hidden
    switch.move("bank")
    game.until(lambda: game.scene == "result", limit=30)


def test_a_kiosk_is_played_slowly_and_never_asks_whether_anyone_is_there(with_switch):
    game, switch = with_switch("6", "--kiosk", "--goal", "10", "--dice", "6,6", fps=5)
    switch.press()
    switch.choose("offer 0")
    game.finish(press=switch.move)
    game.wait(2)
    switch.choose("home")
    assert [entry["name"] for entry in game.log("scene")] == [
        "attract",
        "invite",
        "play",
        "result",
        "attract",
    ]


def try_the_switch(game, monkeypatch):
    """Work every control each way that it goes. The controls only note it, and the scene stands still."""
    scene = game.front
    focus = scene.focus
    wanted = [(control.id, stop.direction) for control in game.page.focusable for stop in stops_of(control)]
    used = spy_on_controls(game, monkeypatch)
    monkeypatch.setattr(scene, "update", scene.guard.update)
    monkeypatch.setattr(game.app.presenter.renderer, "paint", lambda page: None)
    monkeypatch.setattr("pig.ui.scenes.kiosk.mode.KioskMode.update", lambda *_: None)
    monkeypatch.setattr("pig.ui.scenes.kiosk.mode.KioskMode.admits", lambda *_: True)
    game.services.change_settings(one_switch=True, switch_seconds=1)
    game.wait(2)
    switch = Switch(game)
    for id, direction in wanted:
        switch.choose(id, direction=direction)
    game.services.change_settings(one_switch=False, switch_seconds=1.5)
    game.wait(2)
    scene.focus = focus
    assert used == [id for id, _ in wanted], game.scene


@pytest.mark.parametrize(
    "walk",
    [
        pytest.param(walk, marks=() if walk in (menus.menus, starting_line.regulars) else pytest.mark.sweep)
        for walk in WALKS
    ],
)
def test_one_switch_works_every_control_of_every_menu(launch, walk):
    tried = set()
    for _, game in walk(partial(launch, fps=5, glances=True)):
        screen = game.scene, *(control.id for control in game.page.focusable)
        is_a_menu = game.scene not in ("play", "attract", "idle") and not game.front.wants_any_button
        if is_a_menu and screen not in tried:
            tried.add(screen)
            with pytest.MonkeyPatch.context() as monkeypatch:
                try_the_switch(game, monkeypatch)
            game.app.presenter.wake()
            game.step(dt=0)
