"""Asks the operating system which languages the player reads."""

import os
import sys

import pygame.system


def preferred_locales() -> list[str]:
    """Return the player's locales, best first. Those in the variable LANGUAGE lead on every system."""
    asked_for = os.environ.get("LANGUAGE", "").split(":")
    return [locale for locale in (*asked_for, *_system_locales()) if locale]


def _system_locales() -> list[str]:
    if sys.platform in ("win32", "darwin"):
        return [f"{each['language']}_{each['country'] or ''}" for each in pygame.system.get_pref_locales()]
    # Elsewhere SDL would put LANG first, and overlook the other two.
    return [os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")]
