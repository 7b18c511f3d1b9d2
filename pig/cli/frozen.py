"""How the downloads start: as `pig` does, after making up for what freezing changes."""

import ctypes
import io
import os
import sys
from contextlib import redirect_stdout

from pig import cli
from pig.cli.alerts import alert_if_unheard

_STANDARD_ERROR = 2  # the last of the three standard descriptors


def main() -> int:
    """Run Pig, and show what it prints in a message box if there is nowhere to print."""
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
    """Open the null device on each standard descriptor that is closed.

    Otherwise the next file opened could be number 2, and libraries would write their complaints into it.
    """
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= _STANDARD_ERROR:
        pass
    os.close(descriptor)


def _keep_libraries_to_ourselves() -> None:
    """Stop child processes from finding the bundled libraries before the system's.

    PyInstaller puts the bundled ones first for them too, which can break a voice.
    """
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so the sound trial, a copy of Pig, finds them afresh
    if sys.platform == "win32":
        bundle = vars(sys)["_MEIPASS"]
        os.add_dll_directory(bundle)  # children do not inherit this folder
        ctypes.windll.kernel32.SetDllDirectoryW(None)  # they do inherit the one that PyInstaller set
    elif original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = original
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)  # this process has read it already
