"""Turns the frozen folder into the Linux download, and checks what it asks of the player's system."""

import platform
import re
import shutil
import tarfile

import stand_ins
from workshop import HERE, BuildError, output_of

LABEL = f"linux-{platform.machine()}"

# The manual states these. A newer wheel that needs more must fail the build, not the player.
NEWEST_SYMBOLS = {"GLIBC": (2, 27), "GLIBCXX": (3, 4, 21)}
SYSTEM_LIBRARIES = r"ld-linux.*|lib(c|m|dl|rt|util|pthread|z|gcc_s|stdc\+\+)\.so\.\d"


def prepare(workshop):
    """Get ready to freeze. Returns the versions of the projects that `wrap` will add, which are none."""
    stand_ins.put_in_place(workshop)
    return {}


def wrap(workshop, folder, version):
    """Make the archive, and return it in a list."""
    check_needs(folder)
    shutil.copy(workshop.work / "pig.png", folder)
    for name in ("pig.desktop", "add-to-menu"):
        shutil.copyfile(HERE / name, folder / name)
        (folder / name).chmod(0o755)
    archive = folder.with_name(f"{folder.name}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, folder.name, filter=_as_anyones)
    return [archive]


def check_needs(folder):
    """Refuse binaries that ask more of the player's system than the manual says."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    headers = output_of("objdump", "-p", *filter(_is_elf, files))
    for library in set(re.findall(r"NEEDED +(\S+)", headers)) - {path.name for path in files}:
        if not re.fullmatch(SYSTEM_LIBRARIES, library):
            raise BuildError(f"{library} is needed, but is neither bundled nor on every system.")
    for family, promised in NEWEST_SYMBOLS.items():
        versions = re.findall(rf" {family}_([\d.]+)$", headers, re.MULTILINE)
        needed = max((tuple(map(int, version.split("."))) for version in versions), default=())
        shown = f"{family} {'.'.join(map(str, needed))}"
        if needed > promised:
            raise BuildError(f"The binaries need {shown}, which is newer than the manual says.")
        print(f"The binaries need {shown}.")


def _is_elf(path):
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _as_anyones(entry):
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry
