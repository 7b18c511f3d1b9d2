"""Each volume in the settings reaches its own half of the sound."""

import pygame
import pytest

from pig.ui.framework.platform.audio import gain_for


@pytest.mark.parametrize(("volume", "music"), [(100, 30), (30, 100)])
def test_the_effects_and_the_music_each_follow_their_own_setting(launch, volume, music):
    game = launch(files={"settings.json": f'{{"version": 1, "volume": {volume}, "music": {music}}}'})
    game.services.audio.start()
    game.click("settings")
    press = pygame.mixer.Channel(0).get_sound()
    assert press.get_volume() == pytest.approx(gain_for(volume / 100), abs=0.01)
    assert pygame.mixer.music.get_volume() == pytest.approx(gain_for(music / 100), abs=0.01)
