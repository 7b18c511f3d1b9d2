"""Asks the operating system which languages the player reads."""

import os
import sys

import pygame.system


def preferred_locales() -> list[str]:
    """Best first. LANGUAGE, a list with colons, has the first word on every system."""
    asked_for = os.environ.get("LANGUAGE", "").split(":")
    if sys.platform in ("win32", "darwin"):
        systems = [f"{each['language']}_{each['country'] or ''}" for each in pygame.system.get_pref_locales()]
    else:  # where SDL would put LANG first, and overlook the other two
        systems = [os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")]
    return [locale for locale in (*asked_for, *systems) if locale]
