"""Turns the frozen folder into the Windows download and its installer."""

import shutil
from pathlib import Path, PureWindowsPath

from workshop import HERE, ON_WINDOWS, apt, conda, run

LABEL = "windows-x64"


def wrap(workshop, folder, version):
    archive = Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))
    installer = folder.with_name(f"{folder.name}-setup.exe")
    make_installer(folder, version, workshop.work / "pig.ico", installer)
    return [archive, installer]


def make_installer(folder, version, icon, installer):
    removals = installer.with_suffix(".nsh")
    removals.write_text("".join(_removals(folder)), "utf-8")
    names = {"FOLDER": folder, "VERSION": version, "ICON": icon, "REMOVALS": removals, "INSTALLER": installer}
    if ON_WINDOWS:
        conda(installer.parent / "nsis", "nsis")
        compiler = next((installer.parent / "nsis").rglob("makensis.exe"))
        names["TARGET"] = "x86-unicode"  # all that NSIS's own release has
    else:
        apt("nsis")
        compiler = "makensis"
        names["TARGET"] = "amd64-unicode"  # which a Wine with no 32-bit half can run
    definitions = [f"-D{name}={value}" for name, value in names.items()]
    run(compiler, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, HERE / "installer.nsi")


def _removals(folder):
    """A line for each file, and then for its folder, which goes only if that has left it empty."""
    for path in sorted(folder.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        yield f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n'
