"""The game on Python for 64-bit ARM, under QEMU, with SDL's dummy display and sound."""

import json
import os
import subprocess
from threading import Timer

from screen import ROOT, SOURCE

ARM = "bash", ROOT / ".ci" / "arm"
PATIENCE = 600  # emulation is slow, but only a hang takes this long
HARD_AGAINST_EASY = "--players=hard,easy", "--goal=30", "--seed=1", "--pace=fast", "--size=800x480"
DUMMY_DRIVERS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def watch_game(program, saves):
    """Watch two computers play to the result screen, and return the event log without its times."""
    command = *program, *HARD_AGAINST_EASY, "--events=-", f"--data-dir={saves}"
    log = []
    with subprocess.Popen(command, env=os.environ | DUMMY_DRIVERS, stdout=subprocess.PIPE) as game:
        patience = Timer(PATIENCE, game.kill)
        patience.start()
        for line in game.stdout:
            entry = json.loads(line)
            del entry["t"]
            log.append(entry)
            if entry == {"event": "scene", "name": "result"}:
                game.terminate()
        status = game.wait()
        patience.cancel()
    assert status == 0, log
    assert not (saves / "errors.log").exists()
    return log


def moves(log):
    return [entry for entry in log if entry["event"] in {"roll", "bank", "end"}]


def test_a_whole_game_is_the_same_as_on_this_machine(tmp_path):
    assert subprocess.check_output([*ARM, "-c", "import os; print(os.uname().machine)"]) == b"aarch64\n"
    emulated = watch_game((*ARM, ROOT / "main.py"), tmp_path / "emulated")
    native = watch_game(SOURCE, tmp_path / "native")
    assert {entry["event"] for entry in moves(emulated)} == {"roll", "bank", "end"}
    assert moves(emulated) == moves(native)
