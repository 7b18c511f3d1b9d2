"""What must make a build fail."""

import json
import shutil

import for_linux
import pytest
from licences import Entry, check_terms
from package import check_size
from packages import Origin, Packages
from workshop import BuildError


@pytest.fixture
def packages(tmp_path):
    """A Python with one conda package and one wheel."""
    (tmp_path / "conda-meta").mkdir()
    record = {"name": "libffi", "version": "3", "files": ["lib/libffi.so.8"], "extracted_package_dir": "none"}
    (tmp_path / "conda-meta" / "libffi.json").write_text(json.dumps(record))
    info = tmp_path / "site" / "pygame_ce-2.dist-info"
    info.mkdir(parents=True)
    (info / "RECORD").write_text("pygame/base.cp311-win_amd64.pyd,,\npygame/SDL2.dll,,\npygame/new.dll,,\n")
    (info / "METADATA").write_text("License: LGPL v2.1\n")
    return Packages(tmp_path, tmp_path / "site")


def frozen(place, path, **libraries):
    return Origin(file=path, place=place, path=path, libraries=libraries)


def test_a_file_is_traced_to_its_project(packages):
    assert packages.projects_in(frozen("python", "lib/libffi.so.8")) == {"libffi": "3"}
    assert packages.projects_in(frozen("python", "site/pygame/base.cp311-win_amd64.pyd")) == {
        "pygame_ce": "2"
    }
    assert packages.projects_in(frozen("python", "site/pygame/SDL2.dll", sdl2="2.32")) == {"sdl2": "2.32"}


@pytest.mark.parametrize(
    "origin",
    [
        ("python", "site/pygame/new.dll"),
        ("python", "lib/stray.py"),
        ("elsewhere", "/usr/lib/libX11.so.6"),
        ("pig", "assets/helper.dll"),
    ],
)
def test_a_file_with_no_known_licence(packages, origin):
    with pytest.raises(BuildError, match="No licence is known"):
        packages.projects_in(frozen(*origin))


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ({"version": ""}, "No version is known"),
        ({"licence": ""}, "has no name"),
        ({"licence": "LGPL-2.1-only"}, "lacks its source"),
        ({"licence": "MPL-2.0"}, "lacks its source"),
        ({"project": "pygame_ce", "files": ["Pig.exe"]}, "nobody can replace it"),
    ],
)
def test_a_library_whose_terms_would_not_be_met(fault, complaint):
    sound = {"project": "library", "version": "1.2", "licence": "MIT", "files": ["_internal/library.dll"]}
    check_terms(Entry(**sound), program="Pig.exe")
    with pytest.raises(BuildError, match=complaint):
        check_terms(Entry(**sound | fault), program="Pig.exe")


def test_a_download_over_50_megabytes(tmp_path):
    with (tmp_path / "pig.zip").open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(BuildError, match="the limit is 50"):
        check_size(tmp_path / "pig.zip")


@pytest.mark.parametrize(("program", "complaint"), [("true", "need GLIBC 2"), ("xdotool", "neither bundled")])
def test_a_binary_that_asks_more_of_the_system(tmp_path, program, complaint):
    shutil.copy(shutil.which(program), tmp_path)
    with pytest.raises(BuildError, match=complaint):
        for_linux.check_needs(tmp_path)
