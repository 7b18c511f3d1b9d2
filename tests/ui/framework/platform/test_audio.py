"""Playing sounds, and opening and resting the device."""

import ctypes
import os
import shutil
import subprocess
import sys
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from pig.timeline.cues import Sound
from pig.ui.framework.platform import audio as audio_module
from pig.ui.framework.platform import sound_trial
from pig.ui.framework.platform.audio import IDLE_SECONDS, SOUNDS, Audio, gain_for
from tests.cli.processes import ROOT
from tests.ui.games import friends
from tests.waiting import eventually


@pytest.fixture
def make_audio():
    made = []

    def make(folder=SOUNDS):
        made.append(Audio(folder=folder))
        return made[-1]

    pygame.mixer.quit()
    yield make
    for audio in made:
        audio.close()


@pytest.fixture
def audio(make_audio):
    return opened(make_audio())


def opened(audio):
    """Start the audio, and give it frames until it knows whether there is a device."""
    audio.start()
    audio.update(0)
    eventually(lambda: not audio.is_opening, meanwhile=lambda: audio.update(0))
    return audio


def use_everything(audio):
    for playing in (True, False, True):
        audio.set_tune(playing)
        for sound in Sound:
            audio.play(sound, 3)
        audio.set_volumes(0.5 + 0.1 * playing, 0.5)


def played(audio, sound, step=0):
    """Return the sample that the mixer is given for a cue, or None."""
    pygame.mixer.stop()
    audio.play(sound, step)
    return pygame.mixer.Channel(0).get_sound()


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
    eventually(lambda: len(busy_at_each_start) > 1, meanwhile=lambda: audio.set_tune(True))
    audio.set_tune(False)
    eventually(lambda: not pygame.mixer.music.get_busy())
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
    monkeypatch.setattr(sound_trial, "is_needed", lambda has_worked: tried_first)
    use_everything(opened(make_audio()))
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr().err == ""


def test_a_driver_cannot_write_to_the_terminal_but_the_game_still_can(make_audio, monkeypatch, capfd):
    def noisy_failure(**_):
        os.write(2, b"ALSA lib: cannot find card")
        raise pygame.error("no device")

    monkeypatch.setattr(pygame.mixer, "init", noisy_failure)
    opened(make_audio())
    os.write(2, b"the game")
    assert capfd.readouterr().err == "the game"


@pytest.fixture
def socket(monkeypatch, tmp_path):
    """SDL's disk driver is the sound device, and it is plugged in for as long as this folder exists."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "socket" / "sound.raw"))
    return tmp_path / "socket"


def test_a_device_that_passes_its_trial_is_opened(make_audio, socket):
    socket.mkdir()
    assert played(opened(make_audio()), Sound.WIN)


def test_a_missing_device_is_never_tried_in_the_games_own_process(make_audio, socket, monkeypatch):
    monkeypatch.setattr(pygame.mixer, "init", lambda **_: pytest.fail("this can freeze the game"))
    use_everything(opened(make_audio()))


@pytest.mark.parametrize("is_plugged_in", [True, False])
def test_a_frozen_build_tries_the_device_in_a_copy_of_itself(make_audio, socket, monkeypatch, is_plugged_in):
    trials = []
    start = subprocess.Popen

    def start_the_game(command, **options):
        trials.append(start([command[0], ROOT / "main.py", *command[1:]], **options))
        return trials[-1]

    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(subprocess, "Popen", start_the_game)
    if is_plugged_in:
        socket.mkdir()
    opened(make_audio())
    assert [trial.returncode for trial in trials] == [0 if is_plugged_in else 1]
    assert bool(pygame.mixer.get_init()) is is_plugged_in


def test_a_device_that_is_plugged_in_later_is_used(make_audio, socket):
    audio = opened(make_audio())
    audio.set_tune(True)
    assert pygame.mixer.get_init() is None
    socket.mkdir()

    def play_on():
        audio.note_player()  # or a slow trial would last until the game was idle, and be given up
        audio.update(1)

    eventually(lambda: pygame.mixer.get_init() and pygame.mixer.music.get_busy(), meanwhile=play_on)
    assert played(audio, Sound.WIN)


def test_no_device_is_looked_for_while_muted(make_audio, socket, monkeypatch):
    audio = opened(make_audio())
    audio.set_volumes(0, 0)
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: pytest.fail("a trial was started"))
    for _ in range(10):
        audio.update(60)


@pytest.mark.parametrize(("which", "iscapture", "is_ours"), [(2, 0, True), (0, 0, False), (3, 1, False)])
def test_when_the_device_is_unplugged_the_next_one_is_opened(launch, which, iscapture, is_ours):
    pygame.mixer.quit()
    game = launch()
    audio = opened(game.services.audio)
    before = played(audio, Sound.WIN)
    game.step(pygame.Event(pygame.AUDIODEVICEREMOVED, which=which, iscapture=iscapture))
    game.until(lambda: pygame.mixer.get_init() and played(audio, Sound.WIN), limit=10)
    assert (played(audio, Sound.WIN) is not before) is is_ours


@pytest.mark.parametrize("player_quits", [True, False])
def test_a_stuck_device_is_given_up_and_leaves_no_process(make_audio, monkeypatch, player_quits):
    trials = []
    start = subprocess.Popen

    def watched_start(*arguments, **options):
        trials.append(start(*arguments, **options))
        return trials[-1]

    monkeypatch.setattr(subprocess, "Popen", watched_start)
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    monkeypatch.setattr(sound_trial, "PROGRAM", "import time; time.sleep(60)")
    monkeypatch.setattr(sound_trial, "LONGEST_SECONDS", 30 if player_quits else 0.05)
    audio = make_audio()
    audio.start()
    audio.update(0)
    if player_quits:
        audio.close()
    eventually(lambda: not audio.is_opening, meanwhile=lambda: audio.update(0))
    assert trials[0].wait(10) != 0
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("frames", [0, 5, 100])
@pytest.mark.parametrize("ending", ["close", "mixer quits"])
def test_the_mixer_may_go_at_any_time(make_audio, frames, ending):
    audio = make_audio()
    audio.start()
    for _ in range(frames):
        audio.update(0)
    use_everything(audio)
    if ending == "close":
        audio.close()
    else:
        pygame.mixer.quit()
    use_everything(audio)
    audio.update(0)
    use_everything(audio)
    audio.close()
    assert pygame.mixer.get_init() is None


# Resting, so that a laptop can sleep.


def is_device_open():
    return pygame.mixer.get_init() is not None


def with_sound(game):
    """Do for the game what its start-up chores would."""
    pygame.mixer.quit()
    game.services.audio.start()
    game.step()
    return game


def test_the_device_rests_while_muted_and_the_tune_comes_back_with_it(launch):
    game = with_sound(launch())
    assert is_device_open()
    game.key("m")
    game.key("tab")
    assert not is_device_open()
    game.key("m")
    assert pygame.mixer.music.get_busy()


def test_a_muted_launch_opens_no_device(launch):
    with_sound(launch("--mute"))
    assert not is_device_open()


def test_the_device_rests_while_minimised(launch):
    game = with_sound(launch())
    game.step(pygame.Event(pygame.WINDOWMINIMIZED))
    assert not is_device_open()
    game.step(pygame.Event(pygame.WINDOWRESTORED))
    assert pygame.mixer.music.get_busy()


def test_after_a_long_wait_the_tune_fades_before_the_device_rests_and_a_mouse_wakes_both(launch):
    game = with_sound(launch())
    game.step(dt=IDLE_SECONDS - 10)
    assert pygame.mixer.music.get_busy()
    game.step(dt=10)
    assert is_device_open()
    eventually(lambda: not is_device_open(), meanwhile=game.step)
    game.step(pygame.Event(pygame.MOUSEMOTION, pos=(5, 5)))
    assert pygame.mixer.music.get_busy()


def test_the_press_that_ends_a_rest_is_heard(launch):
    game = with_sound(friends(launch, "4"))
    game.step(dt=IDLE_SECONDS)
    assert not is_device_open()
    game.key("r")
    assert pygame.mixer.get_busy()


def test_presses_keep_the_tune_going_when_the_effects_are_off(launch):
    game = with_sound(launch(files={"settings.json": '{"version": 1, "volume": 0, "music": 50}'}))
    pygame.mixer.music.stop()  # so that no fade would keep the device open
    for _ in range(3):
        game.step(dt=IDLE_SECONDS / 2)
        assert is_device_open()
        game.key("tab")


def test_a_kiosks_device_is_ready_for_the_first_visitor_and_never_rests(launch):
    game = with_sound(launch("--kiosk"))
    assert game.front.is_silent
    game.services.audio.update(2 * IDLE_SECONDS)
    assert is_device_open()


@pytest.mark.parametrize("windows_outputs", [None, 1, 0])
def test_a_rested_device_needs_no_trial_unless_windows_has_lost_it(
    make_audio, socket, monkeypatch, windows_outputs
):
    socket.mkdir()
    audio = opened(make_audio())
    audio.update(IDLE_SECONDS)
    assert not is_device_open()
    if windows_outputs is None:
        monkeypatch.delattr(ctypes, "windll", raising=False)  # so that this is not Windows, even there
    else:
        windows = SimpleNamespace(winmm=SimpleNamespace(waveOutGetNumDevs=lambda: windows_outputs))
        monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    audio.play(Sound.WIN)
    if windows_outputs == 0:
        assert audio.is_opening and not is_device_open()
    else:
        assert pygame.mixer.get_busy()
