"""Programs that some tests need. CI must have them; elsewhere the test skips."""

import os
import shutil

import pytest


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")
