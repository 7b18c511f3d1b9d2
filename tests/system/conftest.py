"""Stands small Python scripts in for the programs of other systems."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Empties PATH, and gives a function that puts a small Python program on it."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))

    scripts = {}
    start = subprocess.Popen

    def start_script(command, **options):
        """Windows has no #! lines, so Python is put in front of the script here."""
        if not shutil.which(command[0]):
            raise FileNotFoundError(command[0])
        script = scripts[Path(command[0]).stem]
        return start([sys.executable, "-I", "-S", "-X", "utf8", script, *command[1:]], **options)

    monkeypatch.setattr(subprocess, "Popen", start_script)

    def install(name, source):
        script = folder / f"{name}.py"
        script.write_text(f"import json, os, sys, time\n{source}\n", encoding="utf-8")
        program = folder / (f"{name}.exe" if sys.platform == "win32" else name)
        program.touch(0o755)
        scripts[name] = script
        return program

    return install


@pytest.fixture
def pretend_system(monkeypatch):
    """Changes the platform as one module sees it, leaving the standard library alone."""

    def pretend(module, platform):
        monkeypatch.setattr(module, "sys", type("System", (), {"platform": platform}))

    return pretend
