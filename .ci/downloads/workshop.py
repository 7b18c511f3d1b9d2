"""Where a download is built: a Python of its own from conda-forge, in ~/.cache/pig-package.

This machine's Python would tie the Linux build to this machine's glibc. conda-forge's is built for old ones.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
ON_WINDOWS = sys.platform == "win32"

PYTHON = "3.11"  # 3.12 calls functions that Debian 12's Wine lacks
FREEZER = "pyinstaller>=6.10,<7"
FREEZER_ON_WINDOWS = "pefile", "pywin32-ctypes"  # which pip cannot see the need for from Linux
PIP_INSTALL = "-m", "pip", "install", "-q", "--only-binary=:all:", "--no-compile", "--root-user-action=ignore"


class BuildError(Exception):
    """A reason why a download cannot be made, in words for whoever is building it."""


def run(*command, **options):
    return subprocess.run([str(word) for word in command], check=True, **options)


def output_of(*command):
    return run(*command, capture_output=True, text=True).stdout


def apt(*packages):
    """Install these Debian packages. With none, only bring apt's lists up to date."""
    run("bash", HERE.parent / "apt", "--no-install-recommends", *packages)


def conda(prefix, *words):
    """Make a fresh environment in this folder, from conda-forge."""
    if not shutil.which("micromamba"):
        raise BuildError("micromamba is not on PATH. It fetches Python and licences from conda-forge.")
    shutil.rmtree(prefix, ignore_errors=True)
    run("micromamba", "create", "-q", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", *words)


class Workshop:
    """One system's Python with the game's wheels and PyInstaller, and a work folder beside it."""

    def __init__(self, system):
        self.is_for_windows = system == "windows"
        if not self.is_for_windows and sys.platform != "linux":
            raise BuildError("The Linux download is built on Linux.")
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        self.home = Path(os.environ.get("PIG_PACKAGE_DIR") or cache / "pig-package").resolve() / system
        self.prefix = self.home / "python"
        self.work = self.home / "work"
        self.program = "Pig.exe" if self.is_for_windows else "pig"
        library = "Lib" if self.is_for_windows else f"lib/python{PYTHON}"
        self.site_packages = self.prefix / library / "site-packages"

    def set_up(self):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        wheels = [*project["dependencies"], FREEZER, *(FREEZER_ON_WINDOWS if self.is_for_windows else ())]
        shutil.rmtree(self.work, ignore_errors=True)
        self.work.mkdir(parents=True)
        if not ON_WINDOWS:
            apt("binutils")
        # Afresh each time, so that a build holds nothing left over. Both installers keep their downloads.
        conda(self.prefix, *(("--platform", "win-64") if self.is_for_windows else ()), f"python={PYTHON}")
        if self.is_for_windows:
            foreign = "--platform", "win_amd64", "--python-version", PYTHON
            run(sys.executable, *PIP_INSTALL, *foreign, "--upgrade", "--target", self.site_packages, *wheels)
        else:
            self.python(*PIP_INSTALL, *wheels)

    def python(self, *words):
        """Run the workshop's Python in the work folder."""
        variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        variables |= {"PYTHONNOUSERSITE": "1", "PYINSTALLER_CONFIG_DIR": "cache"}
        options = {"cwd": self.work, "env": variables}
        libraries = self.prefix / "Library" / "bin"  # where PyInstaller must look for conda's DLLs
        if not self.is_for_windows:
            run(self.prefix / "bin" / "python", *words, **options)
        elif ON_WINDOWS:
            variables["PATH"] = f"{self.prefix};{libraries};{os.environ['SYSTEMROOT']}\\System32"
            run(self.prefix / "python.exe", *words, **options)
        else:
            variables |= {"WINEPATH": f"Z:{libraries}", "DISPLAY": ""}
            wine = "bash", HERE.parent / "wine"
            words = [f"Z:{word}" if isinstance(word, Path) else word for word in words]
            run(*wine, "--piped", self.prefix / "python.exe", *words, **options)
            run(*wine, "--wait")  # or the next program under Wine would inherit the lack of a display
