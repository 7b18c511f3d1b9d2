import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "samples" / "v1"


@pytest.fixture
def saves(tmp_path):
    """A data folder that holds the version 1 samples, each with its last good copy."""
    folder = shutil.copytree(SAMPLES, tmp_path / "Zoë's saved games")
    for sample in SAMPLES.glob("*.json"):
        shutil.copy(sample, folder / f"{sample.stem}.backup.json")
    return folder
