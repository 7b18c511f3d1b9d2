"""Chooses among the voices of macOS, whose `say` takes a voice's name and not a language."""

import re
import shutil
import subprocess
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

_ANSWER_SECONDS = 5.0

# A line of the listing looks like "Mónica (Spanish (Spain)) es_ES    # ¡Hola!". Any name may have brackets.
_LISTED_VOICE = re.compile(r"^(?P<name>.+?) +(?P<language>[a-z]{2,3})[_-](?P<country>\w+) +#", re.MULTILINE)
# The system's languages are listed best first, as in '(\n    "it-IT",\n    en\n)'.
_FIRST_LANGUAGE = re.compile(r'\(\s*"?(?P<language>[a-z]{2,3})\b')

# These robotic voices come in many languages, and are often listed before the natural one.
_ROBOTS = ("Eddy", "Flo", "Grandma", "Grandpa", "Jacques", "Reed", "Rocko", "Sandy", "Shelley")
# English also has many joke voices, whose names are translated, so its natural ones are named instead.
_NATURAL_ENGLISH = ("Samantha", "Alex", "Daniel", "Karen", "Moira", "Rishi", "Tessa")


class _Listed(NamedTuple):
    """One installed voice."""

    name: str
    language: str
    locale: str  # such as "es-ES"

    @property
    def is_natural(self) -> bool:
        given_name, _bracket, _rest = self.name.partition(" (")
        return given_name in _NATURAL_ENGLISH if self.language == "en" else given_name not in _ROBOTS


class MacVoices:
    """The voices of this Mac. The speech thread asks for them, since that means waiting for two programs."""

    def __init__(self, say: str, environment: Mapping[str, str]) -> None:
        self._say = say
        self._defaults = shutil.which("defaults")
        self._environment = environment

    def name_for(self, language: str, locale: str) -> str | None:
        """Return the best voice for a language, or None to keep the one that the player has chosen.

        That one stays for English on an English Mac, and for any language that no voice speaks.
        """
        if language == "en" and self._system_language == "en":
            return None
        fitting = [voice for voice in self._installed if voice.language == language]
        best = max(fitting, key=lambda voice: (voice.locale == locale, voice.is_natural), default=None)
        return best.name if best else None

    @cached_property
    def _installed(self) -> list[_Listed]:
        listing = self._output_of(self._say, "-v", "?")
        return [
            _Listed(line["name"], line["language"], locale=f"{line['language']}-{line['country']}")
            for line in _LISTED_VOICE.finditer(listing)
        ]

    @cached_property
    def _system_language(self) -> str:
        """The language that the Mac is set to, which its usual voice speaks. It is English if unknown."""
        listing = self._output_of(self._defaults, "read", "-g", "AppleLanguages") if self._defaults else ""
        first = _FIRST_LANGUAGE.match(listing)
        return first["language"] if first else "en"

    def _output_of(self, *command: str) -> str:
        """Return what a program prints, or "" if it is missing or hangs."""
        try:
            finished = subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                env=self._environment,
                timeout=_ANSWER_SECONDS,
            )
        except (OSError, subprocess.SubprocessError):
            return ""
        return finished.stdout.decode(errors="replace")
