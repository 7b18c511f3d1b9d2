"""The Linux download, where no Python is to be found."""

import os
import shlex
import sys
from pathlib import Path

import pytest
from for_linux import LABEL
from replacing import (
    assert_a_changed_pygame_can_import_the_whole_game,
    assert_another_release_of_pygame_plays,
)
from screen import PATIENCE, SOURCE, Game, wait_for
from test_wayland import play_on_weston
from unpacked import (
    assert_a_kiosk_shows_a_logo,
    assert_hard_plays_with_sound,
    assert_has_every_asset,
    assert_waits_with_a_box,
    damaged_copy,
    unpack,
    wins,
)
from whole_game import FLAGS, assert_saved, play_to_the_result

from pig.i18n import languages


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return unpack(f"{LABEL}.tar.gz", tmp_path_factory.mktemp("linux"))


@pytest.fixture(autouse=True)
def home(screen, tmp_path):
    screen.environment |= {"HOME": str(tmp_path), "XDG_DATA_HOME": ""}
    (tmp_path / "bin").mkdir()
    return tmp_path


def without_python(home, folder):
    return "env", f"PATH={home / 'bin'}", folder / "pig"


def plant(home, program):
    """A system program that only notes how it was started."""
    note = home / f"{program}.txt"
    (home / "bin" / program).write_text(f'#!/bin/sh\necho "libraries:$LD_LIBRARY_PATH: $*" >>"{note}"\n')
    (home / "bin" / program).chmod(0o755)
    return lambda: note.read_text() if note.exists() else ""


def test_it_has_every_asset(folder):
    assert_has_every_asset(folder)


def test_it_has_every_module_and_its_pygame_can_be_changed_or_replaced(screen, home):
    folder = unpack(f"{LABEL}.tar.gz", home)
    program = without_python(home, folder)
    assert_a_changed_pygame_can_import_the_whole_game(screen, folder, program)
    assert_another_release_of_pygame_plays(screen, folder, program, platform="manylinux2014_x86_64")


def test_a_whole_game_with_no_output_is_saved_where_an_installed_pig_looks(screen, home, folder):
    closed = "sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh"
    game = Game(screen, (*closed, *without_python(home, folder)), *FLAGS, saves=home / ".local/share/Pig")
    play_to_the_result(screen, game)
    loaded = Path(f"/proc/{game.process.pid}/maps").read_text().splitlines()
    assert all(str(folder) in line for line in loaded if "python" in line.rpartition("/")[2])
    screen.key("alt+F4")
    assert game.process.wait(PATIENCE) == 0
    assert_saved(game)
    assert wins(screen.run(*SOURCE, "stats", "--json")) == 1


def test_a_whole_game_on_wayland(screen, home, folder):
    del screen.environment["SDL_FRAMEBUFFER_ACCELERATION"]
    play_on_weston(screen, without_python(home, folder))


def test_hard_plays_with_sound(screen, home, folder):
    assert_hard_plays_with_sound(screen, without_python(home, folder))


@pytest.mark.parametrize("ending", ["png", "jpg"])
def test_a_kiosk_shows_its_hosts_logo(screen, home, folder, ending):
    assert_a_kiosk_shows_a_logo(screen, without_python(home, folder), ending=ending)


@pytest.mark.parametrize("own", ["", "/opt/mine"])
def test_system_programs_get_the_players_libraries_and_not_pigs(screen, home, folder, own):
    notes = plant(home, "espeak-ng"), plant(home, "gsettings")
    variables = {"LD_LIBRARY_PATH": own} if own else {}
    Game(screen, without_python(home, folder), "--speak", "--players", "Ann,Bo", variables=variables)
    for note in notes:
        assert wait_for(note, "a system program").startswith(f"libraries:{own}: ")


@pytest.mark.parametrize(
    "words", ["--version", "odds 3 5 2 --goal 30", "simulate --players hard,easy --games 50 --seed 1"]
)
def test_the_windowless_commands_print_what_the_source_does(screen, home, folder, words):
    assert screen.run(*without_python(home, folder), *words.split()) == screen.run(*SOURCE, *words.split())


def test_a_name_in_another_script_is_drawn_as_the_source_draws_it(screen, home, folder):
    def picture(program, name):
        game = Game(screen, program, "--players", "小明,Ελένη", "--motion", "reduced", "--mute", name=name)
        game.expect("ready")
        shown = screen.still_picture()
        screen.close_window()
        game.process.wait(PATIENCE)
        return shown

    assert picture(without_python(home, folder), "frozen") == picture(SOURCE, "source")


def test_a_fatal_error_is_shown_in_a_box(screen, home, folder):
    game = Game(screen, without_python(home, damaged_copy(folder, home)))
    assert_waits_with_a_box(screen, game.process, 1)
    assert "window-icon.svg" in (game.saves / "errors.log").read_text()


def test_the_box_is_in_the_players_language(screen, home, folder):
    shown = plant(home, "zenity")
    code = languages.codes()[-1]
    game = Game(screen, without_python(home, damaged_copy(folder, home)), "--language", code)
    assert game.process.wait(PATIENCE) == 1
    sentence = languages.load(code).gettext("Sorry, something went wrong. The details are in {path}")
    assert sentence.format(path=game.saves / "errors.log") in shown()


def test_a_kiosk_exits_without_a_box_so_that_it_can_be_restarted(screen, home, folder):
    game = Game(screen, without_python(home, damaged_copy(folder, home)), "--kiosk")
    assert game.process.wait(PATIENCE) == 1


# As file managers do it. `gio launch` does not tell an entry where it is.
OPEN_ENTRY = """
import ctypes, os, sys
gio = ctypes.CDLL("libgio-2.0.so.0")
gio.g_desktop_app_info_new_from_filename.restype = ctypes.c_void_p
entry = gio.g_desktop_app_info_new_from_filename(os.fsencode(sys.argv[1]))
gio.g_app_info_launch(ctypes.c_void_p(entry), None, None, None)
"""


def assert_opens_pig(screen, folder, *launcher, cwd="/"):
    screen.start(*launcher, cwd=cwd)
    facts = screen.run("xprop", "-id", screen.only_window(), "WM_CLASS", "_NET_WM_PID")
    program = os.readlink(f"/proc/{facts.split()[-1]}/exe")  # noqa: PTH115
    screen.close_window()
    wait_for(lambda: not screen.windows(), "the window to close")
    assert '"pig"' in facts  # StartupWMClass
    assert program == str(folder / "pig")


def test_the_desktop_entry_starts_it_from_its_folder(screen, folder):
    assert screen.run("desktop-file-validate", folder / "pig.desktop") == ""
    assert_opens_pig(screen, folder, sys.executable, "-c", OPEN_ENTRY, folder / "pig.desktop")
    assert_opens_pig(screen, folder, "gio", "launch", "pig.desktop", cwd=folder)


def test_the_desktop_entry_takes_its_place_as_a_url_too(screen, folder):
    line = (folder / "pig.desktop").read_text().partition("\nExec=")[2]
    words = shlex.split(line.replace("\\\\", "\\").replace("\\$", "$").replace("%%", "%"))
    assert_opens_pig(screen, folder, *words[:-1], (folder / "pig.desktop").as_uri())


def test_it_can_be_added_to_the_menu(screen, home, folder):
    screen.run(folder / "add-to-menu")
    entry = home / ".local/share/applications/pig.desktop"
    assert screen.run("desktop-file-validate", entry) == ""
    assert Path(entry.read_text().partition("\nIcon=")[2].strip()).read_bytes().startswith(b"\x89PNG")
    assert_opens_pig(screen, folder, "gio", "launch", entry)
