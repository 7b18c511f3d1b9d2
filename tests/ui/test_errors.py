"""An unexpected error, met by the real loop."""

import pytest

from tests.driver import real_time_loop


def break_once(game, monkeypatch, method):
    def fail(*_):
        raise RuntimeError("a planted fault")

    loop = real_time_loop(game.app)
    with monkeypatch.context() as patch:
        patch.setattr(game.front, method, fail)
        loop.frame([], game.dt)
    game.step()


@pytest.mark.parametrize("method", ["update", "compose"])
def test_a_kiosk_logs_it_and_returns_to_attract(launch, monkeypatch, method):
    game = launch("--kiosk")
    game.key("r")
    game.click("offer 0", "roll")
    break_once(game, monkeypatch, method)
    assert "a planted fault" in (game.folder / "errors.log").read_text()
    assert game.scene == "attract"
    assert "errors.log" not in game.words
    game.key("r")
    assert game.scene == "invite"


@pytest.mark.parametrize("method", ["update", "compose"])
def test_the_desktop_says_where_the_log_is_and_keeps_the_game(launch, monkeypatch, method):
    game = launch("--players", "Ann,Bo", "--dice", "4", size=(320, 540))  # narrower than the path
    game.click("roll")
    break_once(game, monkeypatch, method)
    assert str(game.folder / "errors.log") in game.words.replace(" ", "")
    game.click("continue")
    assert game.frame.position.turn_total == 4
    assert launch("--resume", again=True).frame.position.turn_total == 4


def errors_in_a_second(game, loop):
    for _ in range(30):
        loop.frame([], game.dt)
    return (game.folder / "errors.log").read_text().count("RuntimeError: a planted fault")


def test_a_fault_in_work_between_frames_is_met_once_and_not_on_every_frame(launch, monkeypatch):
    def fail(*_):
        raise RuntimeError("a planted fault")

    game = launch("--kiosk", solves=False)
    loop = real_time_loop(game.app)
    game.services.prewarmer.add([fail])
    assert errors_in_a_second(game, loop) == 1
    monkeypatch.setattr("pig.strategy.solver.equations", fail)
    game.session.thinker.request(game.draft.with_goal(30).table_key)
    assert errors_in_a_second(game, loop) == 2


def test_a_start_up_chore_that_fails_does_not_cancel_the_rest(launch, monkeypatch):
    def fail(*_):
        raise RuntimeError("a planted fault")

    opened = []
    monkeypatch.setattr("pig.ui.framework.services.Services.ask_system", fail)
    monkeypatch.setattr("pig.ui.framework.platform.audio.Audio.start", lambda audio: opened.append(audio))
    game = launch()
    assert errors_in_a_second(game, real_time_loop(game.app)) == 1
    assert opened == [game.services.audio]
