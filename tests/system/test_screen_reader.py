"""Asking each system whether a screen reader is running."""

import ctypes
import time
from types import SimpleNamespace

import pytest

from pig.system import screen_reader


def has_screen_reader():
    asking = screen_reader.asking_about_screen_reader()
    try:
        while True:
            next(asking)
            time.sleep(0.005)
    except StopIteration as answered:
        return answered.value


@pytest.mark.parametrize(
    ("system", "program", "asked", "source", "is_running"),
    [
        ("linux", "gsettings", "screen-reader-enabled", "print('true')", True),
        ("linux", "gsettings", "screen-reader-enabled", "print('false')", False),
        ("linux", "gdbus", "ScreenReaderEnabled", "print('(<true>,)')", True),
        ("linux", "gdbus", "ScreenReaderEnabled", "print('(<false>,)')", False),
        ("linux", "gdbus", "ScreenReaderEnabled", "sys.exit('no bus')", False),
        ("darwin", "pgrep", "VoiceOver", "print(412)", True),
        ("darwin", "pgrep", "VoiceOver", "sys.exit(1)", False),
    ],
)
def test_the_desktop_is_asked(
    install, pretend_system, monkeypatch, system, program, asked, source, is_running
):
    monkeypatch.setattr(screen_reader, "TIMEOUT_SECONDS", 20)
    pretend_system(screen_reader, system)
    install(program, f"assert sys.argv[-1] == {asked!r}; {source}")
    assert has_screen_reader() is is_running


@pytest.mark.parametrize(("flag", "mutex", "is_running"), [(0, 0, False), (1, 0, True), (0, 44, True)])
def test_windows_is_asked_for_its_flag_and_for_narrator(pretend_system, monkeypatch, flag, mutex, is_running):
    closed = []

    def parameters(action, _size, answer, _update):
        assert action == 0x46
        ctypes.cast(answer, ctypes.POINTER(ctypes.c_int))[0] = flag

    windows = SimpleNamespace(
        user32=SimpleNamespace(SystemParametersInfoW=parameters),
        kernel32=SimpleNamespace(OpenMutexW=lambda *_: mutex, CloseHandle=closed.append),
    )
    pretend_system(screen_reader, "win32")
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    assert has_screen_reader() is is_running
    assert closed == ([mutex] if mutex else [])
