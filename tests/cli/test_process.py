"""How the real process starts and ends."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from pig.cli import main
from pig.system.voices import install_hint
from tests.cli.processes import finished, next_event, posix_only, started
from tests.session.sessions import saved_results

# Runs Pig, and sends it SIGTERM as it imports the module, or opens the file, that is its first argument.
SIGNAL_AT_IMPORT = """
import os, signal, sys
def stop(event, arguments):
    if event == "import" and arguments[0] == sys.argv[1]:
        os.kill(os.getpid(), signal.SIGTERM)
    if event == "open" and str(arguments[0]) == sys.argv[1]:
        os.kill(os.getpid(), signal.SIGTERM)
sys.addaudithook(stop)
from pig.cli import main
sys.exit(main(sys.argv[2:]))
"""


def test_main_py_and_the_module_are_one_program():
    refusal = 2, "", "pig: --goal: '5' is not a whole number from 10 to 200\n"
    assert finished("main.py", "--goal", "5") == finished("-m", "pig", "--goal", "5") == refusal


@posix_only
@pytest.mark.parametrize(("flags", "scene"), [((), "menu"), (("--kiosk",), "attract")])
def test_sigterm_exits_quietly_with_no_banner(flags, scene):
    with started("main.py", "--events", "-", *flags) as game:
        assert next_event(game, "scene")["name"] == scene
        game.send_signal(signal.SIGTERM)
        assert game.communicate() == ("", "")
        assert game.returncode == 0


@posix_only
@pytest.mark.parametrize("module", ["pig.cli.flags", "pygame"])
def test_sigterm_during_start_up_exits_quietly(module):
    assert finished("-c", SIGNAL_AT_IMPORT, module) == (0, "", "")


@posix_only
def test_sigterm_ends_the_wait_for_a_named_pipes_reader(tmp_path):
    pipe = tmp_path / "events"
    os.mkfifo(pipe)
    assert finished("-c", SIGNAL_AT_IMPORT, pipe, "--events", pipe) == (0, "", "")


def test_closing_the_window_exits_0():
    program = """
import sys
from pig.cli import main
main(["--version"])
import pygame
pygame.event.get = lambda: [pygame.Event(pygame.QUIT)]
sys.exit(main([]))
"""
    status, _output, errors = finished("-c", program)
    assert (status, errors) == (0, "")


def test_no_display_exits_1_and_still_tells_of_a_damaged_file(tmp_path):
    (tmp_path / "stats.json").touch()
    status, output, errors = finished("main.py", "--data-dir", tmp_path, env={"SDL_VIDEODRIVER": "absent"})
    assert (status, output) == (1, "")
    no_display, damage = errors.splitlines()
    assert no_display.startswith("pig: no display")
    assert "kept as stats.damaged-1.json" in damage


def test_the_game_goes_on_when_the_event_logs_reader_has_gone():
    flags = "--players", "easy,easy", "--pace", "fast", "--events", "-"
    with started("main.py", *flags) as game:
        next_event(game, "start")
        game.stdout.close()
        assert "The event log has stopped. The program that was reading it has gone" in game.stderr.readline()
        assert game.poll() is None


def test_a_game_plays_and_exits_with_its_log_and_its_notices_going_into_a_full_pipe(tmp_path):
    (tmp_path / "settings.json").touch()  # for a notice
    program = """
import os, sys, threading
from pathlib import Path
threading.Thread(target=os.write, args=(os.dup(1), bytes(5_000_000)), daemon=True).start()
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from pig.cli import main
import pygame
is_counted = Path(sys.argv[1], "stats.json").exists
pygame.event.get = lambda: [pygame.Event(pygame.QUIT)] if is_counted() else []
sys.exit(main(["--data-dir", *sys.argv[1:]]))
"""
    flags = "--players", "easy,Ann", "--goal", "10", "--dice", "6,6", "--pace", "fast", "--events", "-"
    with started("-c", program, tmp_path, *flags, stderr=subprocess.STDOUT) as game:
        assert game.wait() == 0
    assert saved_results(tmp_path) == (0, 1, 0)


def test_speech_with_no_voice_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setattr("pig.ui.launch.run", lambda *_: None)
    monkeypatch.setenv("PATH", "")
    assert main(["--speak"]) == 0
    assert capsys.readouterr().err == f"pig: {install_hint()}\n"


@posix_only
def test_a_data_folder_whose_name_is_not_text_can_be_shown_in_a_notice(launch, tmp_path):
    (tmp_path / "file").touch()
    game = launch("--data-dir", str(tmp_path / "file" / "Zo\udceb"))
    game.wait(0.2)
    assert "cannot save" in game.words


def test_a_console_that_cannot_print_a_name():
    ascii_only = {"PYTHONIOENCODING": "ascii:strict"}
    with started("main.py", "--players", "Даша,美咲", "--events", "-", env=ascii_only) as game:
        assert next_event(game, "start")["players"] == ["Даша", "美咲"]
    status, _output, errors = finished("main.py", "--players", "Даша", env=ascii_only)
    assert status == 2
    assert errors.count("\n") == 1
    assert "\\u0414" in errors


@pytest.mark.parametrize("line", ["--help", "stats", "odds 0 0 0 --goal 10"])
@pytest.mark.parametrize("unbuffered", [None, "1"])
def test_output_that_nobody_reads_is_no_error(line, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as closed:
        variables = {"PYTHONUNBUFFERED": unbuffered}
        status, _output, errors = finished("main.py", *line.split(), stdout=closed, env=variables)
    assert (status, errors) == (0, "")


@pytest.mark.parametrize("broken", ["pig.ui.launch.run", "pig.cli.playing.session_for"])
def test_an_unexpected_error_goes_to_the_log_and_not_the_console(capsys, monkeypatch, broken):
    monkeypatch.setattr(broken, lambda *_: 1 / 0)
    assert main([]) == 1
    log = Path(os.environ["PIG_DATA_DIR"]) / "errors.log"
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith(str(log))
    assert "ZeroDivisionError" in log.read_text()


def test_a_missing_package_is_named(capsys, monkeypatch):
    monkeypatch.delitem(sys.modules, "pig.ui.launch")
    monkeypatch.setitem(sys.modules, "pygame", None)
    assert main([]) == 1
    assert capsys.readouterr().err.startswith("pig: pygame is not installed")


def test_the_event_log_is_appended_to(tmp_path, monkeypatch):
    def log_one_line(session, log, should_stop):
        log.add({"event": "scene"})
        log.flush()

    monkeypatch.setattr("pig.ui.launch.run", log_one_line)
    for _ in range(2):
        assert main(["--events", str(tmp_path / "log")]) == 0
    assert len((tmp_path / "log").read_text().splitlines()) == 2
