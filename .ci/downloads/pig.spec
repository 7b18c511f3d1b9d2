"""What PyInstaller freezes and what it leaves out. It also writes the icons, and where each file came from."""

import json
import os
import py_compile
import sys
from fnmatch import fnmatch
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
sys.path[:0] = str(HERE), str(ROOT)
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import fontpkg_nunito
import icons
import versions
from pig import __version__

IS_WINDOWS = sys.platform == "win32"
NAME = "Pig" if IS_WINDOWS else "pig"
PROGRAM = "Pig.exe" if IS_WINDOWS else "pig"

UNUSED_MODULES = """
    pig.synth numpy.random numpy.fft numpy.f2py numpy.testing numpy.distutils numpy.polynomial
    pygame.midi pygame.pypm pygame.camera pygame._camera pygame.examples pygame.tests pygame.docs
    setuptools pkg_resources distutils packaging unittest doctest pdb pydoc tkinter curses readline sqlite3
    ssl _ssl _hashlib socket _socket http email urllib.request ftplib xml xmlrpc pyexpat asyncio multiprocessing
    bz2 _bz2 lzma _lzma tarfile _uuid _decimal
""".split()
UNUSED_FILES = """
    freesansbold.ttf Nunito-Italic* *.pyi
    libtiff-*.dll libwebp*.dll libxmp.dll libwavpack-*.dll libopus*.dll libogg-*.dll portmidi.dll
""".split()  # SDL opens these DLLs only for formats that Pig does not have
# The player's own graphics and sound drivers need the player's own copies of the first three, which may be newer.
# The rest are part of Windows 10.
LEFT_TO_THE_SYSTEM = "libstdc++.so.* libgcc_s.so.* libz.so.* ucrtbase.dll api-ms-win-*".split()


def own_modules():
    """Name every module of the game, since PyInstaller cannot see those that are imported by name."""
    for path in (ROOT / "pig").rglob("*.py"):
        yield ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def kept(files):
    unwanted = UNUSED_FILES + LEFT_TO_THE_SYSTEM
    files = [file for file in files if not any(fnmatch(Path(file[0]).name, name) for name in unwanted)]
    by_place = {place_for(name, source): (source, kind) for name, source, kind in files}
    return [(name, source, kind) for name, (source, kind) in by_place.items()]


def place_for(name, source):
    """PyInstaller puts pygame's DLLs at the top, but they are looked for in pygame's own folder."""
    is_pygames_dll = name.endswith(".dll") and Path(source).parent.name == "pygame"
    return str(Path("pygame", Path(name).name)) if is_pygames_dll else name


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


def origin(source, *, file):
    """Describe a packages.Origin, with a path that means the same outside Wine."""
    facts = {"file": file, "place": "elsewhere", "path": source, "libraries": versions.projects_in(source)}
    for place, folder in ("python", sys.prefix), ("work", Path.cwd()), ("pig", ROOT):
        if Path(source).is_relative_to(folder):
            return facts | {"place": place, "path": Path(source).relative_to(folder).as_posix()}
    return facts


def origins(files, modules):
    for name, source, kind in files:
        if kind != "SYMLINK":
            yield origin(source, file=Path("_internal", name).as_posix())
    for _name, source, _kind in modules:
        if source != "-":  # a namespace package has no file
            yield origin(source, file=PROGRAM)


def bytecode(files):
    """Compile the loose modules, for a quick launch. Python ignores the result if its source is changed."""
    checked = py_compile.PycInvalidationMode.CHECKED_HASH
    for name, source, _kind in files:
        if name.endswith(".py"):
            compiled = py_compile.compile(source, dfile=name, doraise=True, invalidation_mode=checked)
            yield str(Path(name).parent / "__pycache__" / Path(compiled).name), compiled, "DATA"


found = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "assets"), (str(fontpkg_nunito.ROOT / "files"), "fontpkg_nunito/files")],
    hiddenimports=[name for name in own_modules() if not name.startswith(("pig.synth", "pig.__main__"))],
    excludes=UNUSED_MODULES,
    module_collection_mode={"pygame": "py"},  # as loose files, because the LGPL lets players replace it
)
files = kept(found.binaries + found.datas)
Path("origins.json").write_text(json.dumps([*origins(files, found.pure + found.scripts)]))
Path("pig.png").write_bytes(icons.png(256))
Path("pig.ico").write_bytes(icons.ico())

looks = {"icon": str(Path.cwd() / "pig.ico"), "version": version_resource()} if IS_WINDOWS else {}
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=NAME, console=not IS_WINDOWS, **looks)
COLLECT(program, files, [*bytecode(files)], name="pig")
