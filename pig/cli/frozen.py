"""How the downloads start: as `pig` does, after making up for what freezing changes."""

import ctypes
import io
import os
import sys
from contextlib import redirect_stdout

from pig import cli
from pig.cli.alerts import alert_if_unheard


def main() -> int:
    _fill_closed_descriptors()
    _keep_libraries_to_ourselves()
    if sys.stdout is not None:
        return cli.main()
    with redirect_stdout(io.StringIO()) as printed:  # by --help, say
        status = cli.main()
    if printed.getvalue():
        alert_if_unheard(printed.getvalue())
    return status


def _fill_closed_descriptors() -> None:
    """Or the next file opened would be number 2, and libraries would write their complaints into it."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)


def _keep_libraries_to_ourselves() -> None:
    """PyInstaller puts the bundled libraries first for child processes too, which can break a voice."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so the sound trial, a copy of Pig, finds them afresh
    if sys.platform == "win32":
        os.add_dll_directory(vars(sys)["_MEIPASS"])  # which, unlike the next, children do not inherit
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    elif original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = original
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)  # this process has read it already
