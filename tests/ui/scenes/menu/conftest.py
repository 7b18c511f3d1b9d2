from functools import partial

import pytest


@pytest.fixture
def launch(launch):
    """These tests read only the screens on which they stop."""
    return partial(launch, fps=5, glances=True)
