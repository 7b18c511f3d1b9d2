"""What the checks of both downloads share."""

import json
import math
import os
import shutil
from pathlib import Path
from subprocess import CalledProcessError

from PIL import Image, ImageGrab
from PyInstaller.archive.readers import CArchiveReader
from screen import PATIENCE, ROOT, Game, wait_for

from pig import __version__

AWKWARD_FOLDER = "Zoë's jeux d'été 100%"
AGAINST_HARD = "--players", "hard,Ann", "--goal", "10", "--dice", "6,6", "--pace", "fast"


def download(ending):
    return ROOT / "dist" / f"pig-{__version__}-{ending}"


def unpack(ending, place):
    """Unpack a download under an awkward path, and return the one folder that it holds."""
    place /= AWKWARD_FOLDER
    shutil.unpack_archive(download(ending), place)
    (folder,) = place.iterdir()
    return folder


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_has_every_asset(folder):
    assert contents(folder / "_internal" / "assets") == contents(ROOT / "assets")
    assert (folder / "score-sheet.pdf").read_bytes() == (ROOT / "docs" / "score-sheet.pdf").read_bytes()


def program_in(folder):
    (program,) = [path for path in folder.iterdir() if path.name in {"pig", "Pig.exe"}]
    return program


def modules_inside(program):
    """The names of the modules and scripts that are packed into the program's own file."""
    archive = CArchiveReader(str(program))
    (packed,) = [name for name in archive.toc if name.endswith(".pyz")]
    return {*archive.toc, *archive.open_embedded_archive(packed).toc} - {packed}


def damaged_copy(folder, place):
    """Make a copy of the download that cannot open its window."""
    copy = Path(shutil.copytree(folder, place / "damaged", symlinks=True, copy_function=os.link))
    (copy / "_internal/assets/art/window-icon.svg").unlink()
    return copy


def assert_waits_with_a_box(screen, process, status):
    def shows_a_box():
        try:
            _, top, _, bottom = screen.inside()
        except CalledProcessError:  # the game's own window went while it was being measured
            return False
        return bottom - top < 300

    wait_for(shows_a_box, "a message box")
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


def assert_a_kiosk_shows_a_logo(screen, program, *, ending):
    """The game's own pictures are all SVG, so nothing else would miss the decoders of a host's logo."""
    logo = screen.folder / f"logo.{ending}"
    Image.new("RGB", (200, 200), (20, 70, 200)).save(logo)
    blue = Image.open(logo).getpixel((100, 100))  # which a JPEG changes a little
    game = Game(screen, program, "--kiosk", "--kiosk-logo", logo)
    game.expect("scene", name="attract")

    def shows_the_logo():
        colours = ImageGrab.grab(xdisplay=screen.environment["DISPLAY"]).getcolors(1 << 24)
        return any(count > 500 for count, colour in colours if math.dist(colour, blue) < 4)

    wait_for(shows_the_logo, "the logo")


def wins(stats):
    return sum(record["wins"] for record in json.loads(stats)["records"])
