"""For tests in a language whose letters come from the system's fonts."""

import os

import pytest

from pig.i18n import languages
from pig.ui.framework.languages import has_font


def needs_font(code):
    if not has_font(languages.named(code)) and not os.environ.get("CI"):
        pytest.skip(f"no font has the letters of {code}")
