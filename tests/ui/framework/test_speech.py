"""What is said aloud, and when."""

import shutil
import time

import pytest

from pig.match.setup import Way
from pig.system.speech import Speaker
from pig.system.voices import Voice, install_hint
from pig.ui.fair.ways import GUIDES
from tests.ui.games import friends
from tests.ui.programs import require


def test_nothing_is_said_until_speech_is_turned_on(launch, listen):
    game = launch()
    voice = listen(game)
    game.click("settings", "tab sound")
    assert voice.lines == []
    game.click("speak")
    assert voice.lines == [game.page.control("speak").label, game.front.spoken_hint]
    assert "F2" in voice.lines[-1]


def test_the_screen_and_each_focused_control_are_spoken(launch, listen):
    game = launch("--speak")
    voice = listen(game)
    for _ in game.page.focusable:
        game.key("tab")
        assert voice.lines[-1] == game.page.control(game.front.focus).label
    game.click("variant", "goal")
    assert "150" in voice.lines[-1]
    game.click("done", "help")
    assert voice.lines[-2:] == [game.front.spoken, game.page.control(game.front.focus).label]


def test_the_computer_tells_every_face_and_waits_for_speech_even_when_hurried(launch, listen):
    game = launch("--speak", "--players", "easy,medium", "--goal", "20", "--dice", "4,1,6,6,6,6", fps=5)
    voice = listen(game, seconds=2)
    while game.scene == "play":
        game.key("r")
    assert "Chip rolled 4. Oops! Chip rolled a 1. That loses 4." in voice.lines
    assert "Tex rolled 6, 6 and 6. Tex rolled a 6. That makes 24!" in voice.lines
    assert voice.cut_off == []


def test_the_focus_never_talks_over_the_status(launch, listen):
    game = friends(launch, "4,1", "--speak", "--variant", "no-pig-out", "--pace", "relaxed")
    voice = listen(game, seconds=1)
    game.move("r")
    game.until_ready()
    game.key("tab")
    game.wait(2)
    game.key("r")
    game.wait(0.3)
    game.key("r")  # lands the 1, which relabels the focused button
    game.wait(2)
    assert game.frame.status in voice.lines
    assert voice.cut_off == []


def test_a_presss_own_answer_is_heard_out(launch, listen):
    game = launch("--speak")
    game.click("way")
    voice = listen(game, seconds=1)
    game.key("right")
    game.wait(3)
    voice.cut_off.clear()
    game.click("real-dice")  # the focus moves to it as well
    assert voice.lines[-2:] == [GUIDES[Way.REAL_DICE].spoken, game.page.control("real-dice").label]
    assert voice.cut_off == []


def test_the_status_is_read_again_after_a_pause(launch, listen):
    game = friends(launch, "4", "--speak")
    game.move("r")
    game.until_ready()
    voice = listen(game)
    game.key("escape", "escape")
    assert game.frame.status in voice.lines


def test_with_no_voice_the_setting_says_what_to_install_and_the_game_plays_on(launch):
    game = launch("--speak", "--players", "easy,medium")
    game.until(lambda: len(game.moves()) > 2, limit=10)
    game.click("pause", "settings", "tab sound")
    assert install_hint() in game.words


def test_real_espeak_reads_a_turn(launch, tmp_path):
    require("espeak-ng")
    recording = tmp_path / "said.wav"
    game = launch("--speak", "--players", "easy,Zoë", "--dice", "1")
    command = shutil.which("espeak-ng"), "-b", "1", "--stdin", "-w", str(recording)
    speaker = game.services.speaker = Speaker(Voice(command))
    give_up = time.monotonic() + 60
    while not game.director.is_waiting or speaker.is_speaking:
        if time.monotonic() > give_up:
            pytest.fail("the voice never finished")
        game.step()
        time.sleep(0.005)
    assert recording.stat().st_size > 10_000
