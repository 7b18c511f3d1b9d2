"""Gathers the licence of everything in a download, and refuses a file that has none.

Each file is traced to the wheel or conda package that it came from. pygame-ce's wheels carry other projects'
libraries without their licences, so those come from conda-forge's and Debian's packages of the same projects.
"""

import csv
import json
import re
import shutil
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from workshop import ON_WINDOWS, ROOT, BuildError, conda, run

# Libraries inside wheels, and whose licences cover them. Names are those of conda-forge's packages.
CARRIED = {
    "*SDL2_image*": "sdl2_image",
    "SDL2_ttf.dll": "sdl2_ttf freetype harfbuzz",  # linked into it
    "*SDL2_ttf*": "sdl2_ttf",
    "*SDL2_mixer*": "sdl2_mixer",
    "*SDL2[-.]*": "sdl2",
    "*freetype*": "freetype libzlib",
    "libharfbuzz-*": "harfbuzz",
    "libbrotli*": "libbrotlicommon",
    "libpng16-*": "libpng libzlib",
    "libjpeg-*": "libjpeg-turbo",
    "libtiff-*": "libtiff",
    "libwebp*": "libwebp-base",
    "libsharpyuv-*": "libwebp-base",
    "libFLAC-*": "libflac",
    "libfluidsynth-*": "fluidsynth",
    "libmpg123-*": "mpg123",
    "libogg-*": "libogg",
    "libopus-*": "libopus",
    "libopusfile-*": "opusfile",
    "libsndfile-*": "libsndfile",
    "libvorbis*": "libvorbis",
    "libwavpack-*": "wavpack",
    "libxmp-*": "libxmp",
    "libscipy_openblas*": "numpy",  # whose licence file has OpenBLAS's, LAPACK's and GCC's in it
    "libgfortran-*": "numpy",
    "libquadmath-*": "numpy",
    "msvcp140-*": "vc14_runtime",
}
# Code that is no file of its own.
COMPILED_IN = {
    "pyinstaller": "the program that starts Python",
    "sdl2_gfx": "part of pygame's transform module",
}
# Debian's notices also name code that a project has taken in from others. They are added where there is apt.
IN_DEBIAN = {
    "python": "python3-minimal",
    "sdl2": "libsdl2-2.0-0",
    "sdl2_image": "libsdl2-image-2.0-0",
    "sdl2_mixer": "libsdl2-mixer-2.0-0",
    "sdl2_ttf": "libsdl2-ttf-2.0-0",
    "sdl2_gfx": "libsdl2-gfx-1.0-0",
    "freetype": "libfreetype6",
    "libjpeg-turbo": "libjpeg62-turbo",
    "wavpack": "libwavpack1",
    "libxmp": "libxmp4",
    "nsis": "nsis-common",
}
NOT_FROM_CONDA = set() if ON_WINDOWS else {"wavpack", "libxmp", "nsis"}
CONDA_VERSIONS = {"sdl2": "sdl2<2.32.50"}  # later numbers are another project, sdl2-compat

PREFACE = """\
Pig's own code, art and sounds are under the MIT licence, in pig/. The other folders hold the licences of
what it bundles, unchanged. A library's texts may come from a package of another release of that library.

pygame-ce, and libraries such as FluidSynth, libsndfile, mpg123 and libquadmath where they are listed
below, are under the GNU LGPL, whose text is in pygame_ce/. Their binaries are separate files in
_internal, which you may replace. They come from the wheels named here, whose projects publish the source
and the recipes that built them.

Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
"""


def is_binary(name):
    return bool(re.search(r"\.(so(\.\d+)*|dll|pyd|exe)$", name, re.IGNORECASE))


def is_extension(name):
    return bool(re.search(r"\.(pyd|cpython-[\w-]+\.so)$", name))


class Packages:
    """The wheels and conda packages in a Python's folder: whose each file is, and their licence texts."""

    def __init__(self, prefix, site_packages):
        self.owners, self.texts, self.versions, self.wheels = {}, {}, {}, set()
        for record in conda_records(prefix):
            self.owners |= dict.fromkeys((file.lower() for file in record["files"]), record["name"])
            self.texts[record["name"]] = conda_texts(record)
            self.versions[record["name"]] = record["version"]
        for info in site_packages.glob("*.dist-info"):
            name, version = info.stem.lower().split("-")
            paths = [site_packages / row[0] for row in csv.reader(lines_of(info / "RECORD"))]
            self.owners |= {path.relative_to(prefix).as_posix().lower(): name for path in paths}
            self.texts[name] = files_under(info / "licenses") or {
                path.name: path for path in paths if re.match(r"LICEN[CS]E|COPYING|LGPL", path.name)
            }
            self.versions[name] = version
            self.wheels.add(name)

    def covering(self, place, path):
        """The projects whose licences cover a bundled file."""
        name = PurePosixPath(path).name
        if place == "pig" and not is_binary(name):
            return ["pig"]
        if place == "work" and name == "base_library.zip":
            return ["python"]
        owner = self.owners.get(path.lower()) if place == "python" else None
        if owner in self.wheels and is_binary(name) and not is_extension(name):
            owner = next((projects for pattern, projects in CARRIED.items() if fnmatch(name, pattern)), None)
        if owner is None:
            raise BuildError(
                f"No licence is known for {path}. Leave it out in pig.spec, or add it to licences.py."
            )
        return owner.split()


def lines_of(file):
    return file.read_text("utf-8").splitlines() if file.exists() else []


def files_under(folder):
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


def conda_records(prefix):
    return [json.loads(file.read_bytes()) for file in (prefix / "conda-meta").glob("*.json")]


def conda_texts(record):
    return files_under(Path(record["extracted_package_dir"], "info", "licenses"))


def fetch_from_conda(workshop, projects):
    prefix = workshop.work / "conda"
    wanted = [CONDA_VERSIONS.get(project, project) for project in sorted(projects)]
    conda(prefix, "--no-deps", *wanted)
    return {record["name"]: conda_texts(record) for record in conda_records(prefix)}


def fetch_from_debian(workshop, package):
    """Its copyright file, and the common licences which that refers to."""
    folder = workshop.work / "debian" / package
    folder.mkdir(parents=True)
    run("apt-get", "download", "-qq", "-o", "APT::Sandbox::User=root", package, cwd=folder)
    run("dpkg-deb", "--extract", *folder.glob("*.deb"), folder)
    notice = folder / "usr/share/doc" / package / "copyright"
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8"))
    return {f"debian/{path.name}": path for path in (notice, *map(Path, cited)) if path.exists()}


def collect(workshop, origins, folder):
    """Fill the folder with a folder of texts for each project, and a list of which covers what."""
    packages = Packages(workshop.prefix, workshop.site_packages)
    covered = defaultdict(set, {project: {what} for project, what in COMPILED_IN.items()})
    if workshop.is_for_windows:
        covered["nsis"].add("the installer")
    for name, place, path in origins:
        for project in packages.covering(place, path):
            covered[project] |= {re.split(r"[\\/]", name)[-1]} if is_binary(name) else set()

    texts = {"pig": {"LICENSE": ROOT / "LICENSE"}} | packages.texts
    texts = fetch_from_conda(workshop, covered.keys() - texts.keys() - NOT_FROM_CONDA) | texts
    index = [PREFACE]
    for project, binaries in sorted(covered.items()):
        found = texts.get(project, {})
        if project in IN_DEBIAN and not ON_WINDOWS:
            found = found | fetch_from_debian(workshop, IN_DEBIAN[project])
        if not found:
            raise BuildError(f"No licence text was found for {project}.")
        for name, text in found.items():
            (folder / project / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, folder / project / name)
        index.append(f"{project}/ {packages.versions.get(project, '')}".strip())
        index.extend(f"    {binary}" for binary in sorted(binaries))
    (folder / "README.txt").write_text("\n".join(index) + "\n", "utf-8")
