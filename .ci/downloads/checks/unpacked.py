"""What the checks of both downloads share."""

import json
import os
import shutil
from pathlib import Path

from screen import PATIENCE, ROOT, Game, wait_for

from pig import __version__

AWKWARD_FOLDER = "Zoë's jeux d'été 100%"
AGAINST_HARD = "--players", "hard,Ann", "--goal", "10", "--dice", "6,6", "--pace", "fast"


def download(ending):
    return ROOT / "dist" / f"pig-{__version__}-{ending}"


def unpack(ending, place):
    """Returns the one folder that the archive holds."""
    place /= AWKWARD_FOLDER
    shutil.unpack_archive(download(ending), place)
    (folder,) = place.iterdir()
    return folder


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_is_whole(folder):
    assert contents(folder / "_internal" / "assets") == contents(ROOT / "assets")
    index = (folder / "licences" / "README.txt").read_text().split()
    binaries = [
        path for path in (folder / "_internal").rglob("*") if {".so", ".dll", ".pyd"} & {*path.suffixes}
    ]
    assert len(binaries) > 30
    assert [path.name for path in binaries if path.name not in index] == []
    for project, words in {
        "python": b"PYTHON SOFTWARE FOUNDATION",
        "pygame_ce": b"LESSER GENERAL PUBLIC",
        "numpy": b"OpenBLAS",
        "fontpkg_nunito": b"SIL OPEN FONT",
        "platformdirs": b"MIT",
        "polib": b"David Jean Louis",
        "pyinstaller": b"Bootloader Exception",
        "sdl2": b"Sam Lantinga",
    }.items():
        assert words in b"".join(contents(folder / "licences" / project).values()), project


def damaged_copy(folder, place):
    """One that cannot open its window."""
    copy = Path(shutil.copytree(folder, place / "damaged", symlinks=True, copy_function=os.link))
    (copy / "_internal/assets/art/window-icon.svg").unlink()
    return copy


def assert_waits_with_a_box(screen, process, status):
    def height():
        _, top, _, bottom = screen.inside()
        return bottom - top

    wait_for(lambda: screen.windows() and height() < 300, "a message box")
    assert len(screen.still_picture().getcolors(1 << 24)) > 2, "the box is blank"
    assert process.poll() is None
    screen.key("Return")
    assert process.wait(PATIENCE) == status


def assert_hard_plays_with_sound(screen, program, variables=None):
    """Hard needs the solver, which is imported by name. Sound needs the trial, which is a second process."""
    heard = screen.folder / "heard.raw"
    variables = (variables or {}) | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)}
    game = Game(screen, program, *AGAINST_HARD, variables=variables)
    game.expect("end", winners=[0])
    game.expect("scene", name="result")
    screen.key("Escape")
    wait_for(lambda: heard.exists() and any(heard.read_bytes()), "a sound")
    assert not (game.saves / "errors.log").exists()
    return game


def wins(stats):
    return sum(record["wins"] for record in json.loads(stats)["records"])
