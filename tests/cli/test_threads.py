"""The threads of a real run. Changing the environment on one can crash another that is inside SDL."""

import ast
import json
import sys

import pytest

from tests.cli.processes import ROOT, finished, posix_only

UNSET = {"OPENBLAS_NUM_THREADS": None, "OPENBLAS_MAIN_FREE": None}


@pytest.fixture(scope="module")
def whole_game(tmp_path_factory):
    """What the threads did in a game that solves, speaks, saves and writes its log to a pipe."""
    folder = tmp_path_factory.mktemp("threads")
    voice = folder / "espeak-ng"
    voice.write_text("#!/bin/sh\n")
    voice.chmod(0o755)
    game = ["--players", "hard,gentle", "--goal", "10", "--dice", "6,6", "--pace", "fast", "--speak"]
    setting = ["--size", "320x240", "--data-dir", folder / "saves", "--events", "-"]
    watcher = ROOT / "tests" / "cli" / "watching_threads.py"
    variables = UNSET | {"PATH": str(folder), "PYTHONPATH": str(ROOT)}
    status, output, errors = finished(watcher, *game, *setting, env=variables)
    assert (status, errors) == (0, "")
    report = json.loads(output.splitlines()[-1])
    assert report["status"] == 0
    return report


@posix_only
def test_a_game_has_three_threads_and_none_imports_or_touches_the_environment(whole_game):
    assert whole_game["threads"] == ["output", "saves", "speech"]
    assert whole_game["trespasses"] == []


@posix_only
def test_numpy_is_imported_once_the_first_screen_is_up_and_before_it_moves(whole_game):
    assert whole_game["order"][:4] == ["window", "first frame", "numpy", "second frame"]


@posix_only
def test_garbage_is_collected_again_once_the_launch_is_over(whole_game):
    assert whole_game["order"][-1] == "collecting garbage"


def test_no_other_module_can_start_a_thread():
    def imports_threads(path):
        names = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                names.add(node.module or "")
        packages = {name.partition(".")[0] for name in names}
        return packages & {"threading", "_thread", "concurrent", "multiprocessing", "asyncio"}

    found = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("pig/**/*.py") if imports_threads(path)}
    assert found == {"pig/storage/writer.py", "pig/system/pipes.py", "pig/system/speech.py"}


@pytest.mark.skipif(sys.platform != "linux", reason="counts the threads in /proc")
def test_the_solver_starts_no_threads_in_openblas():
    program = """
import os
from pig.cli import main
main(["odds", "0", "0", "4", "--goal", "10"])
print(len(os.listdir("/proc/self/task")))
"""
    status, output, errors = finished("-c", program, env=UNSET)
    assert (status, errors) == (0, "")
    assert output.splitlines()[-1] == "1"
