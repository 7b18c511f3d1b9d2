from functools import partial

import pytest

from tests.driver import Launcher
from tests.ui.pads import Pad


@pytest.fixture
def launch(tmp_path):
    """A small window and few frames: these tests are about what happens, and not how it looks."""
    launcher = Launcher(tmp_path, size=(400, 240), fps=10, skims=True)
    yield partial(launcher, "--seed", "1")
    launcher.close()


@pytest.fixture
def launch_full_size(tmp_path):
    launcher = Launcher(tmp_path)
    yield launcher
    launcher.close()


@pytest.fixture
def plug(launch):
    pads = []

    def plug(game, is_mapped=True):
        pads.append(Pad(game, is_mapped))
        return pads[-1]

    yield plug
    for pad in pads:
        pad.detach()


class Voice:
    """Stands in for the speaker. Each line takes `seconds` of the game's own time."""

    is_available = True

    def __init__(self, game, seconds):
        self._game, self._seconds, self._until = game, seconds, 0.0
        self.lines, self.cut_off = [], []

    @property
    def is_speaking(self):
        return self._game.now < self._until

    def say(self, text, interrupt=True):
        if interrupt:
            self.hush()
        self.lines.append(text)
        self._until = max(self._until, self._game.now) + self._seconds

    def hush(self):
        if self.is_speaking:
            self.cut_off.append(self.lines[-1])
        self._until = 0.0

    def close(self):
        pass


def system_that_does_not_say():
    yield
    return False


@pytest.fixture(autouse=True)
def no_real_voice_or_motion_setting(monkeypatch):
    monkeypatch.setattr("pig.ui.framework.services.asking_about_motion", system_that_does_not_say)
    monkeypatch.setattr("pig.ui.framework.services.asking_about_screen_reader", system_that_does_not_say)
    monkeypatch.setattr("pig.ui.framework.services.find_voice", lambda: None)


@pytest.fixture
def listen():
    def listen(game, seconds=0.0):
        game.services.speaker = Voice(game, seconds)
        return game.services.speaker

    return listen


@pytest.fixture
def sounds(monkeypatch):
    """Every effect that is asked for."""
    heard = []
    monkeypatch.setattr(
        "pig.ui.framework.platform.audio.Audio.play", lambda _, sound, step=0: heard.append((sound, step))
    )
    return heard
