"""What a launch at home loads before it shows the title. Every module there keeps the first press waiting."""

from fnmatch import filter as matching

import pytest

from tests.cli.processes import finished

UNTIL_THE_TITLE = """
import sys
from pig.cli import main
from pig.ui.framework.drawing.renderer import Renderer

def list_the_modules(_renderer, _page):
    print(*sys.modules)
    sys.exit()

Renderer.paint = list_the_modules
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    saves = tmp_path_factory.mktemp("saves")
    status, output, errors = finished("-c", UNTIL_THE_TITLE, "--size", "320x240", "--data-dir", saves)
    assert (status, errors) == (0, "")
    modules = output.split()
    assert "pig.ui.scenes.menu.title" in modules
    return modules


@pytest.mark.parametrize(
    "unwanted",
    [
        "numpy",
        "pig.cli.commands",
        "pig.session.kiosk",
        "pig.storage.kiosk*",
        "pig.timeline.director",
        "pig.ui.race",
        "pig.ui.scenes.kiosk",
    ],
)
def test_the_title_does_not_wait_for_code_that_it_does_not_use(loaded, unwanted):
    assert matching(loaded, unwanted) == []


def test_the_title_loads_only_the_routes_of_other_features(loaded):
    of_features = matching(loaded, "pig.ui.scenes.*.*")
    of_others = set(of_features) - set(matching(loaded, "pig.ui.scenes.menu.*"))
    assert of_others == set(matching(of_others, "*.routes"))
