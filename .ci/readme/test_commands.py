"""The README's commands, as someone who has just cloned the project types them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pig import __version__

ROOT = Path(__file__).parents[2]
PLAY, TEST = re.findall(r"^python3 -m venv .*", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)
STOCK_MAC_PYTHON = "3.9.6"  # its pip is too old to install a project that has no setup.py


@pytest.fixture(scope="module")
def old_python(tmp_path_factory):
    """The folder of an old Python's programs."""
    prefix = tmp_path_factory.mktemp("old") / "python"
    channel = "--override-channels", "-c", "conda-forge"
    create = "micromamba", "create", "-q", "-y", "--no-pyc", "-p", prefix
    subprocess.run([*create, *channel, f"python={STOCK_MAC_PYTHON}"], check=True)
    return prefix / "bin"


@pytest.fixture
def clone(tmp_path):
    return shutil.copytree(ROOT, tmp_path / "pig", ignore=shutil.ignore_patterns(".*", "dist", "__pycache__"))


def typed(command, *, folder, python):
    """Run a shell command with this folder of programs first on the path."""
    variables = os.environ | {"PATH": f"{python}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": ""}
    return subprocess.run(command, shell=True, cwd=folder, env=variables, capture_output=True, text=True)


def test_ci_runs_the_test_command_word_for_word():
    assert f"\n{TEST} || exit 1\n" in (ROOT / ".ci" / "run").read_text()


def test_both_commands_make_the_same_environment():
    assert PLAY.split(" && ")[0] == TEST.split(" && ")[0]


def test_an_old_python_is_told_what_is_needed_and_a_newer_one_then_works(clone, old_python):
    refused = typed(f"{PLAY} --version", folder=clone, python=old_python)
    assert refused.returncode != 0
    assert f"requires a different Python: {STOCK_MAC_PYTHON} not in '>=3.11'" in refused.stderr
    assert "setup.py" not in refused.stderr

    second_try = typed(f"{PLAY} --version", folder=clone, python=Path(sys.executable).parent)
    assert second_try.returncode == 0, second_try.stderr
    assert second_try.stdout.split()[-1] == __version__


@pytest.mark.parametrize("command", ["python3 -B main.py", "python3 -B -m pig"])
def test_an_old_python_that_skips_the_install_is_told_too(old_python, command):
    refused = typed(command, folder=ROOT, python=old_python)
    assert refused.returncode == 1
    assert refused.stderr == f"Pig needs Python 3.11 or later, and this is {STOCK_MAC_PYTHON}.\n"
