import sys

import pytest


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Empties PATH, and gives a function that puts a small Python program on it."""
    if sys.platform == "win32":
        pytest.skip("the stand-in programs need #! lines")
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))

    def install(name, source):
        script = folder / f"{name}.py"
        script.write_text(f"import json, os, sys, time\n{source}\n", encoding="utf-8")
        program = folder / name
        program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I -S -X utf8 "{script}" "$@"\n')
        program.chmod(0o755)
        return program

    return install


@pytest.fixture
def pretend_system(monkeypatch):
    """Changes the platform as one module sees it, leaving the standard library alone."""

    def pretend(module, platform):
        monkeypatch.setattr(module, "sys", type("System", (), {"platform": platform}))

    return pretend
