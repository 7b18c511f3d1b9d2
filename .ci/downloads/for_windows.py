"""Turns the frozen folder into the Windows download and its installer."""

import re
import shutil
from pathlib import Path, PureWindowsPath

from workshop import HERE, ON_WINDOWS, apt, conda, output_of, run

LABEL = "windows-x64"


def prepare(workshop):
    """Install NSIS. Returns the versions of the projects that `wrap` will add: NSIS is the only one."""
    if ON_WINDOWS:
        conda(workshop.work / "nsis", "nsis")
    else:
        apt("nsis")
    version = re.search(r"\d[\d.]+", output_of(_compiler(workshop.work), "-VERSION"))
    return {"nsis": version.group()}


def wrap(workshop, folder, version):
    """Make the zip file and the installer, and return them."""
    archive = Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))
    installer = folder.with_name(f"{folder.name}-setup.exe")
    make_installer(folder, version, workshop.work / "pig.ico", installer)
    return [archive, installer]


def make_installer(folder, version, icon, installer):
    removals = installer.with_suffix(".nsh")
    removals.write_text("".join(_removals(folder)), "utf-8")
    names = {"FOLDER": folder, "VERSION": version, "ICON": icon, "REMOVALS": removals, "INSTALLER": installer}
    # NSIS's own release has only the first. A Wine with no 32-bit half can run only the second.
    names["TARGET"] = "x86-unicode" if ON_WINDOWS else "amd64-unicode"
    compiler = _compiler(installer.parent)
    definitions = [f"-D{name}={value}" for name, value in names.items()]
    run(compiler, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, HERE / "installer.nsi")


def _compiler(work):
    return next((work / "nsis").rglob("makensis.exe")) if ON_WINDOWS else "makensis"


def _removals(folder):
    """A line for each file, and then for its folder, which goes only if that has left it empty."""
    for path in sorted(folder.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        yield f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n'
