"""What PyInstaller freezes and what it leaves out. It also writes the icons, and where each file came from."""

import json
import os
import sys
from fnmatch import fnmatch
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
sys.path[:0] = str(HERE), str(ROOT)
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import fontpkg_nunito
import icons
from pig import __version__

IS_WINDOWS = sys.platform == "win32"

UNUSED_MODULES = """
    pig.synth numpy.random numpy.fft numpy.f2py numpy.testing numpy.distutils numpy.polynomial
    pygame.midi pygame.pypm pygame.camera pygame._camera pygame.examples pygame.tests pygame.docs
    setuptools pkg_resources distutils packaging unittest doctest pdb pydoc tkinter curses readline sqlite3
    ssl _ssl _hashlib socket _socket http email urllib.request ftplib xml xmlrpc pyexpat asyncio multiprocessing
    bz2 _bz2 lzma _lzma tarfile _uuid _decimal
""".split()
UNUSED_FILES = """
    freesansbold.ttf Nunito-Italic* *.pyi
    libjpeg-62.dll libtiff-*.dll libwebp*.dll libxmp.dll libwavpack-*.dll libopus*.dll libogg-*.dll portmidi.dll
""".split()  # SDL opens these DLLs only for formats that Pig does not have
# The player's own graphics and sound drivers need the player's own copies of the first three, which may be newer.
# The rest are part of Windows 10.
LEFT_TO_THE_SYSTEM = "libstdc++.so.* libgcc_s.so.* libz.so.* ucrtbase.dll api-ms-win-*".split()


def own_modules():
    """All of them, because some are imported by name, as the solver is."""
    for path in (ROOT / "pig").rglob("*.py"):
        yield ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def kept(files):
    unwanted = UNUSED_FILES + LEFT_TO_THE_SYSTEM
    files = [file for file in files if not any(fnmatch(Path(file[0]).name, name) for name in unwanted)]
    # PyInstaller copies pygame's DLLs to the top as well, but pygame loads those in its own folder.
    paths = {Path(file[0]) for file in files}
    return [file for file in files if "pygame" / Path(file[0]) not in paths]


def version_resource():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    notice = next(line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if "Copyright" in line)
    facts = {
        "FileDescription": "Pig",
        "ProductName": "Pig",
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": "Pig.exe",
        "LegalCopyright": notice,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])  # English, in Unicode
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


def origin(source):
    """A path that means the same outside Wine."""
    for name, folder in ("python", sys.prefix), ("work", Path.cwd()), ("pig", ROOT):
        if Path(source).is_relative_to(folder):
            return name, Path(source).relative_to(folder).as_posix()
    return "elsewhere", source


found = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "assets"), (str(fontpkg_nunito.ROOT / "files"), "fontpkg_nunito/files")],
    hiddenimports=[name for name in own_modules() if not name.startswith(("pig.synth", "pig.__main__"))],
    excludes=UNUSED_MODULES,
)
files = kept(found.binaries + found.datas)
everything = [*files, *found.pure, *found.scripts]
origins = [[name, *origin(source)] for name, source, kind in everything if kind != "SYMLINK" and source != "-"]
Path("origins.json").write_text(json.dumps(origins))
Path("pig.png").write_bytes(icons.png(256))
Path("pig.ico").write_bytes(icons.ico())

looks = {"icon": str(Path.cwd() / "pig.ico"), "version": version_resource()} if IS_WINDOWS else {}
name = "Pig" if IS_WINDOWS else "pig"
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=name, console=not IS_WINDOWS, **looks)
COLLECT(program, files, name="pig")
