"""Whether each download meets the licences in it, judged only by what a player receives."""

import re
import sys
import tarfile
from dataclasses import dataclass
from importlib.util import source_from_cache
from pathlib import Path

import for_linux
import for_windows
import pytest
from screen import ROOT
from unpacked import contents, modules_inside, program_in, unpack

OWN_FILES = {"pig.png", "pig.desktop", "add-to-menu", "score-sheet.pdf"}
OWN_FOLDERS = "_internal/assets/", "licences/"
# Words that show that a project's texts are the right ones.
TEXTS_MUST_SAY = {
    "Python": ["PYTHON SOFTWARE FOUNDATION", "Mersenne Twister", "SipHash", "David M. Gay"],
    "pygame-ce": ["LESSER GENERAL PUBLIC"],
    "NumPy": ["NumPy Developers"],
    "OpenBLAS": ["The OpenBLAS Project", "GCC RUNTIME LIBRARY EXCEPTION"],
    "LAPACK": ["University of Tennessee"],
    "Nunito": ["SIL OPEN FONT"],
    "platformdirs": ["MIT"],
    "polib": ["David Jean Louis"],
    "PyInstaller": ["Bootloader Exception"],
    "SDL": ["Sam Lantinga", "License: BSD-3-clause\n Redistribution"],
    "SDL_image": ["Sam Lantinga", "qoi.h"],
    "SDL_mixer": ["Sam Lantinga", "timidity", 'The "Artistic License"'],
    "SDL_ttf": ["Sam Lantinga"],
    "FreeType": ["The FreeType Project LICENSE"],
    "HarfBuzz": ["Behdad Esfahbod"],
    "libjpeg-turbo": ["Thomas G. Lane", "D. R. Commander"],
    "libpng": ["PNG Reference Library"],
    "libffi": ["Anthony Green"],
}
# The wheels link to these, and their licences ask for a source that the downloads do not carry.
WITHOUT_SOURCE = r"fluidsynth|sndfile|mpg123|asound|gfortran|quadmath|libgcc|libstdc|readline"
LARGEST_STAND_IN = 32_000


@dataclass
class Entry:
    """A paragraph of licences/README.txt."""

    heading: str
    facts: dict[str, str]
    files: list[str]

    @property
    def title(self):
        return self.heading.rpartition(" ")[0]

    @property
    def version(self):
        return self.heading.rpartition(" ")[2]


def read_entry(paragraph):
    description, _, files = paragraph.partition("    Files:\n")
    facts = dict(re.findall(r"^    (\w+): (.*)", description, re.MULTILINE))
    return Entry(paragraph.partition("\n")[0], facts, files.split())


@pytest.fixture(scope="module", params=[f"{for_linux.LABEL}.tar.gz", f"{for_windows.LABEL}.zip"])
def folder(request, tmp_path_factory):
    return unpack(request.param, tmp_path_factory.mktemp("licences"))


@pytest.fixture
def entries(folder):
    paragraphs = (folder / "licences" / "README.txt").read_text("utf-8").split("\n\n")
    return [read_entry(paragraph) for paragraph in paragraphs if "\n    " in paragraph]


@pytest.fixture
def projects(entries):
    return [entry for entry in entries if entry.heading != "Stand-ins"]


@pytest.fixture
def pygame(projects):
    (entry,) = [project for project in projects if project.title == "pygame-ce"]
    return entry


def real_files(folder):
    """The download's files, with links followed, and with bytecode known by its source."""
    for path in folder.rglob("*"):
        if path.is_file():
            real = Path(source_from_cache(path)) if path.suffix == ".pyc" else path
            yield real.resolve().relative_to(folder.resolve()).as_posix()


def texts_of(project, folder):
    for name in project.facts["Texts"].split():
        texts = [text for path, text in contents(folder / name).items() if path.suffix != ".gz"]
        assert any(texts), f"{name} has no licence text"
        yield from texts


def test_the_list_names_every_file_that_is_not_pigs_own_and_no_other(folder, entries):
    others = {file for file in real_files(folder) if not file.startswith(OWN_FOLDERS)} - OWN_FILES
    assert {file for entry in entries for file in entry.files} == others


def test_every_package_inside_the_program_is_listed(folder, projects):
    program = program_in(folder)
    packages = {module.partition(".")[0] for module in modules_inside(program)} - sys.stdlib_module_names
    others = {package for package in packages if not re.match("pig$|start$|_?pyi|_sysconfigdata", package)}
    listed = " ".join(project.facts["Texts"] for project in projects if program.name in project.files)
    assert "numpy" in others
    assert [package for package in others if f"/{package}/" not in listed] == []


def test_every_project_has_a_version_a_licence_and_its_text(folder, projects):
    assert TEXTS_MUST_SAY.keys() <= {project.title for project in projects}
    for project in projects:
        assert re.match(r"(?!0\.0\.0)\d+\.\d", project.version), project.heading
        assert project.facts["Licence"]
        texts = b"".join(texts_of(project, folder))
        for words in TEXTS_MUST_SAY.get(project.title, []):
            assert words.encode() in texts, project.heading
    assert (folder / "licences/pig/LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()


def test_only_pygame_needs_its_source(folder, entries, projects):
    copyleft = {project.title for project in projects if "GPL" in project.facts["Licence"]}
    assert copyleft == {"pygame-ce", "PyInstaller"}  # PyInstaller's exception waives it
    stand_ins = {file for entry in entries if entry not in projects for file in entry.files}
    assert {file for file in real_files(folder) if re.search(WITHOUT_SOURCE, file)} <= stand_ins
    assert [file for file in stand_ins if (folder / file).stat().st_size > LARGEST_STAND_IN] == []


def test_pygame_comes_with_the_source_of_the_same_release(folder, pygame):
    modules = folder / "_internal" / "pygame"
    loose_modules = list(modules.rglob("*.py"))
    assert len(loose_modules) > 10
    with tarfile.open(folder / pygame.facts["Source"]) as archive:
        top = f"pygame_ce-{pygame.version}"
        assert {f"{top}/meson.build", f"{top}/src_c/base.c"} <= set(archive.getnames())
        for module in loose_modules:
            source = archive.extractfile(f"{top}/src_py/{module.relative_to(modules)}")
            assert source.read().splitlines() == module.read_bytes().splitlines(), module


def test_no_part_of_pygame_is_inside_the_program(folder, pygame):
    modules = modules_inside(program_in(folder))
    assert "pig.cli" in modules
    assert [module for module in modules if module.startswith("pygame")] == []
    assert [file for file in pygame.files if not file.startswith("_internal/pygame/")] == []


def test_the_game_needs_nothing_that_has_a_stand_in():
    assert {path.suffix for path in (ROOT / "assets").rglob("*.*")} <= {".svg", ".wav", ".po"}
    source = "".join(path.read_text("utf-8") for path in (ROOT / "pig").rglob("*.py"))
    assert set(re.findall(r"linalg\b\.?(\w*)", source)) <= {"solve"}
