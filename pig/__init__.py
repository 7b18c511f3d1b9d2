"""Pig, the push-your-luck dice game. The command line is the public interface; these modules are not."""

import sys

__version__ = "1.0.0"

if sys.version_info < (3, 11):  # noqa: UP036 (`python3 main.py` does not ask pip whether it may)
    sys.exit(f"Pig needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
