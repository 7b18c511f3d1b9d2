"""Asking each system whether the player wants less movement."""

import ctypes
import time
from types import SimpleNamespace

import pytest

from pig.system import motion
from pig.system.motion import asking_about_motion


def prefers_reduced_motion():
    """Look in on the question as the frames would, until it has its answer."""
    asking = asking_about_motion()
    try:
        while True:
            next(asking)
            time.sleep(0.005)
    except StopIteration as answered:
        return answered.value


@pytest.fixture(autouse=True)
def bare_linux(tmp_path, monkeypatch, pretend_system):
    pretend_system(motion, "linux")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(motion, "TIMEOUT_SECONDS", 20)


@pytest.mark.parametrize("system", ["linux", "darwin", "freebsd14"])
def test_unknown_means_full_motion(pretend_system, system):
    pretend_system(motion, system)
    assert prefers_reduced_motion() is False


@pytest.mark.parametrize(
    ("system", "program", "setting", "answer", "reduced"),
    [
        ("linux", "gsettings", "enable-animations", "false", True),
        ("linux", "gsettings", "enable-animations", "true", False),
        ("linux", "gdbus", "reduced-motion", "(<<uint32 1>>,)", True),
        ("linux", "gdbus", "reduced-motion", "(<<uint32 0>>,)", False),
        ("linux", "gdbus", "reduced-motion", "(<<uint32 10>>,)", False),
        ("darwin", "defaults", "reduceMotion", "1", True),
        ("darwin", "defaults", "reduceMotion", "0", False),
    ],
)
def test_the_desktop_is_asked(install, pretend_system, system, program, setting, answer, reduced):
    pretend_system(motion, system)
    install(program, f"assert sys.argv[-1] == {setting!r}; print({answer!r})")
    assert prefers_reduced_motion() is reduced


@pytest.mark.parametrize("source", ["print('false'); sys.exit('no schema')", r"os.write(1, b'\xff')"])
def test_a_broken_program_is_ignored_quietly(install, capfd, source):
    install("gsettings", source)
    assert prefers_reduced_motion() is False
    assert capfd.readouterr() == ("", "")


def test_a_hung_program_is_given_up(install, monkeypatch):
    monkeypatch.setattr(motion, "TIMEOUT_SECONDS", 0.05)
    install("gsettings", "time.sleep(60); print('false')")
    assert prefers_reduced_motion() is False


@pytest.mark.parametrize(
    ("settings", "reduced"),
    [
        (b"[General]\nName=\xff\n[KDE]\nAnimationDurationFactor=0\n", True),
        (b"[KDE]\r\nAnimationDurationFactor = 0.0\r\n", True),
        (b"[KDE]\nAnimationDurationFactor=0.5\n", False),
        (b"[KDE]\nAnimationDurationFactor=fast\n", False),
        (b"[KDE]\n[Other]\nAnimationDurationFactor=0\n", False),
    ],
)
def test_kde(tmp_path, settings, reduced):
    (tmp_path / "kdeglobals").write_bytes(settings)
    assert prefers_reduced_motion() is reduced


@pytest.mark.parametrize(("worked", "animated", "reduced"), [(1, 0, True), (1, 1, False), (0, 0, False)])
def test_a_pretend_windows(monkeypatch, pretend_system, worked, animated, reduced):
    def system_parameters(action, _size, answer, _flags):
        assert action == 0x1042
        ctypes.cast(answer, ctypes.POINTER(ctypes.c_int))[0] = animated
        return worked

    pretend_system(motion, "win32")
    user32 = SimpleNamespace(SystemParametersInfoW=system_parameters)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    assert prefers_reduced_motion() is reduced
