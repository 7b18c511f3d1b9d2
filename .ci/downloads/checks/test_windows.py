"""The Windows download and its installer, under Wine. Wine's own PATH has no Python."""

import getpass
import shutil
import struct
from pathlib import Path

import pytest
from for_windows import LABEL, make_installer
from icons import WINDOWS_SIZES, ico
from replacing import (
    assert_a_changed_pygame_can_import_the_whole_game,
    assert_another_release_of_pygame_plays,
)
from screen import PATIENCE, SOURCE_ON_WINE, WINE, Game, wait_for
from unpacked import (
    AWKWARD_FOLDER,
    assert_a_kiosk_shows_a_logo,
    assert_hard_plays_with_sound,
    assert_has_every_asset,
    assert_waits_with_a_box,
    contents,
    damaged_copy,
    download,
    unpack,
    wins,
)
from whole_game import FLAGS, assert_saved, play_to_the_result

from pig import __version__

TOOL = *WINE, "--tool"
PIPED = *WINE, "--piped"
REGISTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion"


class Windows:
    """The user's folders, with no trace of Pig at first."""

    def __init__(self, screen):
        self._screen = screen
        home = Path(screen.run(*WINE, "--home").strip())
        app_data = home / "prefix/drive_c/users" / getpass.getuser() / "AppData"
        self.saves = app_data / "Local/Pig"
        self.installed = app_data / "Local/Programs/Pig"
        self.shortcut = app_data / "Roaming/Microsoft/Windows/Start Menu/Programs/Pig.lnk"
        self._runtime = home / "python" / "ucrtbase.dll"
        for folder in (self.saves, self.installed):
            shutil.rmtree(folder, ignore_errors=True)
        self.shortcut.unlink(missing_ok=True)

    def lend_runtime(self, folder):
        """numpy needs the C runtime that Windows 10 has built in. Wine's copy of it lacks some functions."""
        shutil.copy(self._runtime, folder)

    def run(self, *command):
        """The exit status, once all that it started has ended too."""
        status = self._screen.start(*TOOL, *command).wait(PATIENCE)
        self._screen.run(*WINE, "--wait")
        return status

    def installed_programs(self):
        return self._screen.run(*TOOL, "reg", "query", REGISTRY, "/s")


@pytest.fixture
def windows(screen):
    screen.callback(screen.run, *WINE, "--stop")
    return Windows(screen)


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    return unpack(f"{LABEL}.zip", tmp_path_factory.mktemp("windows"))


@pytest.fixture
def folder(windows, tmp_path):
    folder = unpack(f"{LABEL}.zip", tmp_path)
    windows.lend_runtime(folder)
    return folder


def test_it_has_every_asset(pristine):
    assert_has_every_asset(pristine)


def test_it_has_every_module_and_its_pygame_can_be_changed_or_replaced(screen, folder):
    program = *PIPED, folder / "Pig.exe"
    assert_a_changed_pygame_can_import_the_whole_game(screen, folder, program)
    assert_another_release_of_pygame_plays(screen, folder, program, platform="win_amd64")


def test_the_program_has_its_icon_and_version_and_no_console(pristine):
    program = (pristine / "Pig.exe").read_bytes()
    (header,) = struct.unpack_from("<I", program, 0x3C)
    assert struct.unpack_from("<H", program, header + 92) == (2,)  # IMAGE_SUBSYSTEM_WINDOWS_GUI
    assert f"ProductVersion\0{__version__}\0".encode("utf-16-le") in program
    assert program.count(b"\x89PNG\r\n") == len(WINDOWS_SIZES)


def test_a_whole_game_with_no_output_is_saved_where_an_installed_pig_looks(screen, windows, folder):
    game = Game(screen, (*TOOL, "start", "/wait", "/unix", folder / "Pig.exe"), *FLAGS, saves=windows.saves)
    play_to_the_result(screen, game)
    screen.key("alt+F4")
    assert game.process.wait(PATIENCE) == 0
    assert_saved(game)
    assert wins(screen.run(*SOURCE_ON_WINE, "stats", "--json")) == 1
    assert wins(screen.run(*PIPED, folder / "Pig.exe", "stats", "--json")) == 1


def test_hard_plays_with_sound(screen, folder):
    assert_hard_plays_with_sound(screen, (*PIPED, folder / "Pig.exe"))


@pytest.mark.parametrize("ending", ["png", "jpg"])
def test_a_kiosk_shows_its_hosts_logo(screen, folder, ending):
    assert_a_kiosk_shows_a_logo(screen, (*PIPED, folder / "Pig.exe"), ending=ending)


def test_a_fatal_error_is_shown_in_a_box(screen, folder, tmp_path):
    game = Game(screen, (*PIPED, damaged_copy(folder, tmp_path) / "Pig.exe"))
    assert_waits_with_a_box(screen, game.process, 1)
    assert "window-icon.svg" in (game.saves / "errors.log").read_text()


@pytest.mark.parametrize(("flag", "status"), [("--version", 0), ("--goal=0", 2)])
def test_with_no_terminal_its_words_go_in_a_box(screen, folder, flag, status):
    process = screen.start(*TOOL, "start", "/wait", "/unix", folder / "Pig.exe", flag)
    assert_waits_with_a_box(screen, process, status)


def test_it_installs_over_an_older_release_and_leaves_what_is_not_its_own(
    screen, windows, pristine, tmp_path
):
    older = tmp_path / "older"
    (older / "_internal" / "dropped").mkdir(parents=True)
    for name in ("Pig.exe", "_internal/dropped/since.dll"):
        (older / name).write_text("old")
    (tmp_path / "pig.ico").write_bytes(ico())
    make_installer(older, "0.9.0", tmp_path / "pig.ico", tmp_path / "older.exe")
    assert windows.run(tmp_path / "older.exe", "/S") == 0
    assert "0.9.0" in windows.installed_programs()

    (tmp_path / AWKWARD_FOLDER).mkdir()
    installer = Path(shutil.copy(download(f"{LABEL}-setup.exe"), tmp_path / AWKWARD_FOLDER))
    assert b'level="asInvoker"' in installer.read_bytes()
    assert windows.run(installer, "/S") == 0
    assert f"DisplayVersion    REG_SZ    {__version__}" in windows.installed_programs()
    installed = contents(windows.installed)
    del installed[Path("Uninstall.exe")]
    assert installed == contents(pristine)

    windows.lend_runtime(windows.installed)  # which is also a file that is not the installer's
    flags = *FLAGS, "--events", f"Z:{screen.folder}/game.jsonl"  # the shortcut starts it on drive C
    lingering = "sh", "-c", '"$@" && exec sleep infinity', "sh"  # `start` does not wait for a shortcut
    game = Game(screen, (*lingering, *TOOL, "start", "/unix", windows.shortcut), *flags, saves=windows.saves)
    play_to_the_result(screen, game)
    assert screen.start(*TOOL, installer, "/S").wait(PATIENCE) == 2, "it replaced a running game"
    screen.key("alt+F4")
    wait_for(lambda: not screen.windows(), "the game to close")
    screen.run(*WINE, "--wait")
    saves = contents(windows.saves)

    assert windows.run(windows.installed / "Uninstall.exe", "/S") == 0
    assert [path.name for path in windows.installed.rglob("*")] == ["ucrtbase.dll"]
    assert not windows.shortcut.exists()
    assert "Uninstall\\Pig" not in windows.installed_programs()
    assert contents(windows.saves) == saves
    assert_saved(game)
