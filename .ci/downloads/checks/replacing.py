"""Replaces a download's pygame-ce as licences/README.txt says that a player may, and sees who then runs."""

import json
import re
import shutil
import subprocess
import sys
import tomllib

from screen import ROOT
from unpacked import assert_hard_plays_with_sound
from workshop import PIP_INSTALL, PYTHON

from pig.system.programs import SOUND_TRIAL_FLAG

# Added to pygame, this reports which pygame is running, and that every module of the game can be imported.
REPORTER = """
def report():
    import importlib, json, numpy
    for name in {modules!r}:
        importlib.import_module(name)
    solution = numpy.linalg.solve([[2, 1], [1, 3]], [4, 7]).round(9).tolist()
    print(json.dumps([__version__, solution]), flush=True)
import atexit
atexit.register(report)
"""


def oldest_supported_release():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return re.search(r"pygame-ce>=([\d.]+)", " ".join(project["dependencies"])).group(1)


def game_modules():
    """Every module of the game, apart from the one that makes its sounds and the one for `python -m`."""
    for path in sorted((ROOT / "pig").rglob("*.py")):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        if not name.startswith(("pig.synth", "pig.__main__")):
            yield name


def report_from_changed_pygame(screen, folder, program):
    """Add the reporter to the download's pygame, start the program, and undo the change."""
    module = folder / "_internal" / "pygame" / "__init__.py"
    unchanged = module.read_bytes()
    module.write_bytes(unchanged + REPORTER.format(modules=[*game_modules()]).encode())
    report = screen.run(*program, SOUND_TRIAL_FLAG)  # which imports pygame, and exits with no window
    module.write_bytes(unchanged)
    return json.loads(report)


def assert_a_changed_pygame_can_import_the_whole_game(screen, folder, program):
    version, solution = report_from_changed_pygame(screen, folder, program)
    assert f"\npygame-ce {version}\n" in (folder / "licences" / "README.txt").read_text("utf-8")
    assert solution == [1, 2]


def assert_another_release_of_pygame_plays(screen, folder, program, *, platform):
    release = oldest_supported_release()
    wheel = screen.folder / "wheel"
    options = "--platform", platform, "--python-version", PYTHON, "--target", wheel
    subprocess.run([sys.executable, *PIP_INSTALL, *options, f"pygame-ce=={release}"], check=True)
    for replacement in wheel.glob("pygame*"):
        place = folder / "_internal" / replacement.name
        shutil.rmtree(place, ignore_errors=True)
        shutil.move(replacement, place)

    version, _solution = report_from_changed_pygame(screen, folder, program)
    assert version == release
    assert_hard_plays_with_sound(screen, program)
