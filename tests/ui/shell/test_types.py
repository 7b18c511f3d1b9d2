"""The mistakes that routes and settings are typed to catch."""

import subprocess
import sys
from pathlib import Path

import pytest

MISTAKES = """
from pig.ui.scenes.menu.routes import DressingRoomRoute
from pig.ui.scenes.review.routes import ReviewRoute
from pig.ui.framework.scene import Scene

def press(scene: Scene) -> None:
    scene.navigator.go(ReviewRoute())  # wrong
    scene.navigator.go(DressingRoomRoute(1))  # wrong
    scene.navigator.go("review")  # wrong
    scene.services.change_settings(has_plaied=True)  # wrong
    scene.services.change_settings(volume="loud")  # wrong
    scene.services.change_settings(volume=30)
    scene.navigator.go(DressingRoomRoute("an id"))
"""


def test_mypy_refuses_a_bad_route_or_change(tmp_path):
    pytest.importorskip("mypy")
    command = sys.executable, "-m", "mypy", "--config-file=", f"--cache-dir={tmp_path}", "-c", MISTAKES
    report = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True).stdout
    refused = {int(line.split(":")[1]) for line in report.splitlines() if line.startswith("<string>:")}
    assert refused == {number for number, line in enumerate(MISTAKES.split("\n"), 1) if "# wrong" in line}
