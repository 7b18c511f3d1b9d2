from functools import partial

import pytest


@pytest.fixture
def launch(launch):
    """These tests look at the screen only once they have finished waiting."""
    return partial(launch, glances=True)
