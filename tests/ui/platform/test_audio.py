import os
import shutil
import subprocess
import sys
import time
from itertools import pairwise

import pygame
import pytest

from pig.timeline.cues import Sound
from pig.ui.platform import audio as audio_module
from pig.ui.platform.audio import SOUNDS, Audio, gain_for

only_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux tries the device first")


@pytest.fixture
def make_audio():
    made = []

    def make(folder=SOUNDS):
        made.append(Audio(folder))
        return made[-1]

    pygame.mixer.quit()
    yield make
    for audio in made:
        audio.close()


@pytest.fixture
def audio(make_audio):
    return opened(make_audio())


def opened(audio):
    list(audio.open())
    return audio


def use_everything(audio):
    for playing in (True, False, True):
        audio.set_tune(playing)
        for sound in Sound:
            audio.play(sound, 3)
        audio.set_volumes(0.5 + 0.1 * playing, 0.5)


def played(audio, sound, step=0):
    """The sample that the mixer is given for a cue, or None."""
    pygame.mixer.stop()
    audio.play(sound, step)
    return pygame.mixer.Channel(0).get_sound()


def wait_until(condition, each_frame=lambda: None):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        each_frame()
        time.sleep(0.005)


def test_nothing_is_opened_until_asked(make_audio):
    use_everything(make_audio())
    assert pygame.mixer.get_init() is None


def test_every_cue_plays(audio):
    assert [sound for sound in Sound if not played(audio, sound)] == []


def test_coins_climb_and_then_stay_on_the_top_note(audio):
    coins = [played(audio, Sound.COIN, step) for step in range(10)]
    assert coins[4].get_raw() == pygame.mixer.Sound(SOUNDS / "coin-4.wav").get_raw()
    assert len(set(coins)) == 10
    assert played(audio, Sound.COIN, 500) is coins[-1]
    assert played(audio, Sound.COIN, -1) is coins[0]


@pytest.mark.parametrize("sound", [Sound.RATTLE, Sound.KNOCK, Sound.OINK])
def test_a_take_is_never_heard_twice_running(audio, sound):
    takes = [played(audio, sound) for _ in range(30)]
    assert all(first is not second for first, second in pairwise(takes))


def test_more_sounds_than_channels_are_survived(audio):
    for _ in range(100):
        audio.play(Sound.RATTLE)


def test_the_volume_curve():
    assert [gain_for(volume) for volume in (-1, 0, 0.5, 1, 7, float("nan"))] == [0, 0, 0.25, 1, 1, 0]
    assert gain_for(0.01) >= 1 / 128


def test_choices_made_before_opening_hold(make_audio):
    audio = make_audio()
    audio.set_volumes(0.5, 0.25)
    audio.set_tune(True)
    opened(audio)
    assert played(audio, Sound.WIN).get_volume() == 0.25
    assert pygame.mixer.music.get_volume() == 0.0625
    assert pygame.mixer.music.get_busy()


def test_muting_silences_what_is_playing_and_what_follows(audio):
    fanfare = played(audio, Sound.WIN)
    audio.set_volumes(0, 1)
    assert fanfare.get_volume() == 0
    assert played(audio, Sound.WIN) is None


def test_a_muted_tune_starts_only_when_turned_up(audio):
    audio.set_volumes(1, 0)
    audio.set_tune(True)
    assert not pygame.mixer.music.get_busy()
    audio.set_volumes(1, 0.5)
    assert pygame.mixer.music.get_busy()


def test_the_tune_starts_once_and_never_during_its_own_fade_out(audio, monkeypatch):
    busy_at_each_start = []
    play = pygame.mixer.music.play

    def watched_play(**options):
        busy_at_each_start.append(pygame.mixer.music.get_busy())
        play(**options)

    monkeypatch.setattr(pygame.mixer.music, "play", watched_play)
    monkeypatch.setattr(audio_module, "FADE_OUT_MS", 100)
    for playing in (True, True, False, False, True):
        audio.set_tune(playing)
    wait_until(lambda: len(busy_at_each_start) > 1, lambda: audio.set_tune(True))
    audio.set_tune(False)
    wait_until(lambda: not pygame.mixer.music.get_busy())
    assert busy_at_each_start == [False, False]


def test_a_missing_folder_is_silence(make_audio, tmp_path):
    use_everything(opened(make_audio(tmp_path / "gone")))
    assert not pygame.mixer.get_busy()


def test_a_damaged_file_costs_only_its_own_sound(make_audio, tmp_path):
    shutil.copy(SOUNDS / "win.wav", tmp_path)
    for name in ("bank.wav", "tune.wav", "stranger.wav"):
        (tmp_path / name).write_bytes(b"RIFF and then nonsense")
    audio = opened(make_audio(tmp_path))
    use_everything(audio)
    assert played(audio, Sound.BANK) is None
    assert played(audio, Sound.WIN)


@pytest.mark.parametrize("tried_first", [True, False])
def test_no_device_is_silence(make_audio, monkeypatch, capfd, tried_first):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    monkeypatch.setattr(audio_module, "_device_may_stall", lambda: tried_first)
    use_everything(opened(make_audio()))
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr().err == ""


def test_a_driver_cannot_write_to_the_terminal_but_the_game_still_can(make_audio, monkeypatch, capfd):
    def noisy_failure(*_):
        os.write(2, b"ALSA lib: cannot find card")
        raise pygame.error("no device")

    monkeypatch.setattr(pygame.mixer, "init", noisy_failure)
    opened(make_audio())
    os.write(2, b"the game")
    assert capfd.readouterr().err == "the game"


@only_on_linux
def test_a_device_that_passes_its_trial_is_opened(make_audio, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "sound.raw"))
    assert played(opened(make_audio()), Sound.WIN)


@only_on_linux
@pytest.mark.parametrize("player_quits", [True, False])
def test_a_stuck_device_is_given_up_and_leaves_no_process(make_audio, monkeypatch, player_quits):
    trials = []
    start = subprocess.Popen

    def watched_start(*arguments, **options):
        trials.append(start(*arguments, **options))
        return trials[-1]

    monkeypatch.setattr(subprocess, "Popen", watched_start)
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    monkeypatch.setattr(audio_module, "TRIAL_PROGRAM", "import time; time.sleep(60)")
    monkeypatch.setattr(audio_module, "TRIAL_SECONDS", 30 if player_quits else 0.05)
    audio = make_audio()
    steps = audio.open()
    next(steps, None)
    if player_quits:
        audio.close()
    list(steps)
    assert trials[0].wait(10) < 0
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("steps_done", [1, 5, 1000])
@pytest.mark.parametrize("ending", ["close", "mixer quits"])
def test_the_mixer_may_go_at_any_time(make_audio, steps_done, ending):
    audio = make_audio()
    steps = audio.open()
    for _ in range(steps_done):
        next(steps, None)
    use_everything(audio)
    if ending == "close":
        audio.close()
    else:
        pygame.mixer.quit()
    list(steps)
    use_everything(audio)
    audio.close()
    assert pygame.mixer.get_init() is None
