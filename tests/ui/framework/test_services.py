"""The system's wish for less motion, which arrives while the game runs."""

from tests.driver import real_time_loop


def test_frames_go_on_until_the_system_answers_and_then_its_answer_holds(launch, monkeypatch):
    frames_waited = []

    def slow_system():
        for _ in range(5):
            frames_waited.append(game.services.devices.now)
            yield
        return True

    monkeypatch.setattr("pig.ui.framework.services.asking_about_motion", slow_system)
    game = launch()
    loop = real_time_loop(game.app)
    for _ in range(1000):
        loop.frame([], dt=0.1)
        if game.services.is_motion_reduced:
            break
    assert game.services.is_motion_reduced
    assert len(set(frames_waited)) == 5
