"""Builds a download into dist/. Windows is built natively on Windows, and through Wine elsewhere."""

import argparse
import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import for_linux
import for_windows
import licences
from packages import Origin
from workshop import HERE, ROOT, BuildError, Workshop

LARGEST_MEGABYTES = 50
SYSTEMS = {"linux": for_linux, "windows": for_windows}
VERSION = runpy.run_path(str(ROOT / "pig" / "__init__.py"))["__version__"]


def build(system):
    """Build one system's download, and return the files that it has left in dist/."""
    recipe = SYSTEMS[system]
    workshop = Workshop(system)
    workshop.set_up()
    other_projects = recipe.prepare(workshop)
    work = workshop.work
    options = "--log-level=WARN", "--clean", "--distpath", work / "frozen", "--workpath", work / "scraps"
    workshop.python("-m", "PyInstaller", *options, HERE / "pig.spec")

    folder = (work / "frozen" / "pig").rename(work / f"pig-{VERSION}-{recipe.LABEL}")
    origins = [Origin(**facts) for facts in json.loads((work / "origins.json").read_bytes())]
    licences.collect(workshop, origins, folder, other_projects=other_projects)
    shutil.copyfile(ROOT / "docs" / "score-sheet.pdf", folder / "score-sheet.pdf")
    downloads = recipe.wrap(workshop, folder, VERSION)
    for download in downloads:
        check_size(download)
    (ROOT / "dist").mkdir(exist_ok=True)
    return [Path(shutil.move(download, ROOT / "dist" / download.name)) for download in downloads]


def megabytes(file):
    return file.stat().st_size / 1e6


def check_size(file):
    if megabytes(file) > LARGEST_MEGABYTES:
        raise BuildError(f"{file.name} is {megabytes(file):.1f} MB, and the limit is {LARGEST_MEGABYTES}.")


def main():
    parser = argparse.ArgumentParser(".ci/package", description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    try:
        for download in build(parser.parse_args().system):
            print(f"{download.relative_to(ROOT)}  {megabytes(download):.1f} MB")
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(f".ci/package: {error}")


if __name__ == "__main__":
    main()
