from functools import partial

import pytest

from pig.ui.race import controls


@pytest.fixture
def launch(launch):
    """These tests look at the screen only once they have finished waiting."""
    return partial(launch, glances=True)


@pytest.fixture
def hand(monkeypatch):
    """Gives the id of the control that the hand points at, if any."""

    def pointed_at(game):
        boxes = []
        monkeypatch.setattr(controls, "draw_move_guide", lambda page, box: boxes.append(box))
        game.key("x")
        return next((game.page.control_at(box.centre).id for box in boxes), None)

    return pointed_at
