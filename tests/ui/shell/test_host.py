"""What a real game's host does for its director."""

import math
from threading import Event

import pytest

from pig.ui.framework.drawing import cache
from tests.driver import key_event, real_time_loop
from tests.ui.games import friends


@pytest.mark.parametrize(("flags", "seat"), [((), 0), (("--together",), None)], ids=["turns", "together"])
def test_a_roll_does_not_land_until_its_save_is_on_the_disk(launch, flags, seat):
    game = friends(launch, "4", *flags)
    disk = Event()
    game.session.folder.writer.later(disk.wait)
    try:
        game.app.step([key_event("r")], 0.1)
        for _ in range(15):
            game.app.step([], 0.1)
        assert game.moves() == []
        assert game.director.is_tumbling
    finally:
        disk.set()
    game.wait(0.2)
    assert game.moves() == [("roll", seat, [4])]


@pytest.mark.parametrize("motion", ["full", "reduced"])
def test_the_art_for_a_result_is_drawn_while_the_die_tumbles(launch, monkeypatch, motion):
    def pictures_drawn_after_landing(has_spare_time):
        game = friends(launch, "6,1", "--motion", motion, fps=200)
        drawn = []
        monkeypatch.setattr(game.app, "work", lambda: False)
        game.move("r")
        game.until_ready()
        game.wait(0.3)
        game.services.prewarmer.clear()
        cache.start_afresh((400, 240))
        game.key("r")
        loop = real_time_loop(game.app)
        for _ in range(50):
            loop.frame([], game.dt) if has_spare_time else game.step()
        assert game.director.is_tumbling
        with monkeypatch.context() as patch:
            patch.setattr(
                cache._PictureCache, "_keep", lambda shelf, key, picture: drawn.append(key[0].__name__)
            )
            game.step(dt=0.4)
        assert not game.director.is_tumbling
        return drawn

    monkeypatch.setattr("pig.ui.framework.presenter._PREWARM_UNTIL", math.inf)
    assert "_resting" in pictures_drawn_after_landing(has_spare_time=False)
    assert not {"_resting", "pig"} & {*pictures_drawn_after_landing(has_spare_time=True)}
