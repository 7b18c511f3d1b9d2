"""The kiosk, with visitors, without them, and with faulty buttons."""

import json
from random import Random

import pygame
import pytest

from pig.strategy.levels import Level
from pig.ui.framework.platform.loop import Activity
from tests.driver import key_event
from tests.ui.games import mash


def playing(launch, *flags, **options):
    """Return a kiosk on which a visitor has just begun the first game on offer."""
    game = launch("--kiosk", *flags, **options)
    game.key("r")
    game.click("offer 0")
    return game


def scenes(game):
    return [entry["name"] for entry in game.log("scene")]


@pytest.mark.parametrize("flags", [(), ("--attract-sound",)])
def test_attract_is_silent_unless_the_operator_says_so(launch, listen, monkeypatch, flags):
    volumes = []
    monkeypatch.setattr(
        "pig.ui.framework.platform.audio.Audio.set_volumes",
        lambda _, effects, music: volumes.append(bool(effects or music)),
    )
    game = launch("--kiosk", "--speak", *flags, fps=2)
    voice = listen(game)
    game.wait(25)
    assert ({*volumes}, voice.lines) == ({bool(flags)}, [])
    game.key("x")
    assert volumes[-1]


def test_attract_games_leave_no_trace(launch):
    game = launch("--kiosk", "--goal", "10", "--dice", "6,6", "--idle", "1", fps=2)
    game.until(lambda: game.front.games_shown == 2)
    assert [entry["event"] for entry in game.log()] == ["scene"]
    assert not list(game.folder.glob("*.json"))


@pytest.mark.parametrize("device", ["touch", "two buttons"])
def test_any_opponent_and_rolling_within_three_presses(launch, plug, device):
    game = launch("--kiosk", "--idle", "12", fps=4)
    encoder = plug(game, is_mapped=False)
    for number, opponent in enumerate(Level):
        card = f"offer {number}"
        if device == "touch":
            game.step(dt=1)
            game.step(*game.tap_events((9, 9)))
            game.click(card, "roll", touch=True)
        else:
            encoder.press(1)
            game.until(lambda: game.front.focus == card, limit=12)  # noqa: B023
            encoder.press(0, 0)
        assert game.director.is_tumbling
        assert (game.frame.setup.seats[1].level, game.frame.setup.goal) == (opponent, 50)
        game.click("pause", "home")


def test_flags_and_settings_set_the_offer_and_do_not_skip_attract(launch):
    files = {"settings.json": json.dumps({"version": 1, "kiosk_variant": "swine", "kiosk_goal": 70})}
    game = launch("--kiosk", "--players", "easy,hard", "--goal", "30", files=files)
    assert game.scene == "attract"
    game.key("r")
    assert [control.id for control in game.page.controls] == ["offer 0", "offer 1", "pig", "language"]
    game.click("offer 1")
    setup = game.frame.setup
    assert (setup.opponent, setup.variant.id, setup.goal) == (Level.HARD, "swine", 30)


def test_it_warns_counts_down_from_twenty_and_forgets_the_visitor(launch):
    game = playing(launch, "--idle", "8", "--goal", "10", "--dice", "6,6,4", fps=4)
    game.finish()
    game.click("again")
    game.wait(7.5)
    assert game.scene == "play"
    game.until(lambda: game.scene == "idle", limit=1)
    assert "20" in game.words
    game.wait(19)
    assert game.scene == "idle"
    game.wait(1.5)
    assert (game.scene, game.session.unfinished.latest) == ("attract", None)
    game.key("r")
    game.click("offer 0")
    assert (game.frame.position.seat, game.frame.position.scores) == (0, (0, 0))
    assert game.session.stats.now.records[0].wins == 1
    assert {path.name.split(".")[0] for path in game.folder.glob("*.json")} == {"kiosk"}


def test_roll_answers_still_playing_without_making_a_move(launch):
    game = playing(launch, "--idle", "2")
    game.until(lambda: game.scene == "idle")
    game.key("r", "r")
    game.wait(1)
    assert (game.scene, game.moves()) == ("play", [])


@pytest.mark.parametrize("fault", ["stuck", "repeating", "chattering", "drifting", "ghost touch"])
def test_a_faulty_control_does_not_keep_it_awake(launch, plug, fault):
    game = playing(launch, "--idle", "5", "--dice", "4,4,4,4", fps=3)
    encoder = plug(game, is_mapped=False)
    chance = Random(1)
    for _ in range(120):
        events = []
        if fault == "stuck":
            encoder.hold(0)
        elif fault == "repeating":
            events = [key_event("r")]
        elif fault == "chattering":
            encoder.tap(0)
        elif fault == "drifting":
            encoder.lean("x", chance.uniform(0.2, 0.9))
        else:
            events = game.tap_events((200, 200))
        game.step(*events, dt=chance.uniform(0.2, 0.45))
    assert scenes(game) == ["attract", "invite", "play", "idle", "attract"]
    # Until the kiosk sees that nobody is there, a chattering button is just an eager visitor.
    (idle,) = (entry for entry in game.log("scene") if entry["name"] == "idle")
    assert all(entry["t"] <= idle["t"] < 8 for entry in game.log("roll"))
    game.key("space")
    assert game.scene == "invite"


def test_a_button_that_fires_slowly_like_clockwork_is_soon_ignored(launch):
    game = launch("--kiosk", "--idle", "5", fps=2)
    mash(game, lambda: game.key("r"), 60, every=1)
    seen = game.log()
    mash(game, lambda: game.key("r"), 30, every=1)
    assert (game.scene, game.log()) == ("attract", seen)
    game.wait(2)
    game.key("r")
    assert game.scene == "invite"


def test_a_stick_that_drifted_through_attract_does_not_steer_for_a_visitor(launch, plug):
    game = launch("--kiosk")
    encoder = plug(game, is_mapped=False)
    chance = Random(1)

    def drift():
        encoder.lean("x", 0.8)
        encoder.lean("x", 0)
        game.step()

    for _ in range(20):
        game.step(dt=chance.uniform(1, 4))
        drift()
    encoder.press(0)
    offered = game.front.focus
    drift()
    assert (game.scene, game.front.focus) == ("invite", offered)


def test_a_double_press_does_not_choose_for_the_visitor(launch):
    game = launch("--kiosk")
    game.key("r", "r")
    assert game.scene == "invite"


def test_visitors_cannot_quit_or_change_anything(launch):
    game = playing(launch, "--fullscreen")
    before = game.settings
    game.key("m", "f11")
    game.key("return", "f4", mod=pygame.KMOD_LALT)
    game.key("q", mod=pygame.KMOD_LCTRL)
    game.step(*map(pygame.Event, (pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWMINIMIZED)))
    assert (game.app.is_running, game.app.activity, game.settings) == (True, Activity.MOVING, before)
    game.key("escape")
    assert {control.id for control in game.page.controls} == {"resume", "help", "language", "home"}
    game.key("f1")
    assert game.scene == "help"


@pytest.mark.parametrize("letter", ["q", "й", ";"], ids=["Latin", "Russian", "Greek"])
def test_ctrl_shift_q_leaves_on_any_layout(launch, letter):
    game = launch("--kiosk")
    game.step(key_event(ord(letter), mod=pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT, scancode=pygame.KSCAN_Q))
    assert not game.app.is_running


def test_it_plays_on_a_disk_that_cannot_be_written(launch, monkeypatch):
    def refuse(*_):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr("os.replace", refuse)
    game = playing(launch, "--goal", "10", "--dice", "6,6")
    game.finish()
    game.wait(0.5)
    (notice,) = game.log("notice")
    assert "read-only" in notice["text"]
    assert "Read-only" not in game.words
    assert (game.scene, game.session.stats.now.records[0].wins) == ("result", 1)
