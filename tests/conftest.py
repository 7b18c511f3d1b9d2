from functools import lru_cache

import pytest
from hypothesis import settings

from pig import i18n
from pig.i18n import languages
from pig.ui.framework.drawing.cache import start_afresh
from tests.driver import Launcher

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_saves(tmp_path, monkeypatch):
    monkeypatch.setenv("PIG_DATA_DIR", str(tmp_path / "default-saves"))


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(request, monkeypatch):
    """Only the tests of storage care whether a save would outlast a power cut."""
    if "storage" not in request.path.parts:
        monkeypatch.setattr("os.fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def back_to_english():
    english = i18n.in_use()
    yield
    i18n.use(english)


@pytest.fixture(autouse=True, scope="session")
def pictures_outlive_a_launch():
    """Most tests draw the same art. One that needs an empty cache calls `start_afresh` itself."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("pig.ui.launch.start_afresh", lru_cache(maxsize=1)(start_afresh))
        yield


@pytest.fixture
def launch(tmp_path):
    launcher = Launcher(tmp_path)
    yield launcher
    launcher.close()


@pytest.fixture
def language_folder(tmp_path, monkeypatch):
    """An empty one, in place of assets/languages."""

    def forget():
        for remembered in (languages.codes, languages.named, languages.load):
            remembered.cache_clear()

    monkeypatch.setattr(languages, "FOLDER", tmp_path / "languages")
    languages.FOLDER.mkdir()
    forget()
    yield languages.FOLDER
    forget()
