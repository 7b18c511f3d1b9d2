import os

import pytest
from hypothesis import settings

# Set before pygame loads, so that no test opens a window or makes a noise.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_saves(tmp_path, monkeypatch):
    monkeypatch.setenv("PIG_DATA_DIR", str(tmp_path / "default-saves"))
