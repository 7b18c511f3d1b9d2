"""A pseudo-language: English, accented and 40% longer. `python -m tests.pseudo FLAGS` plays in it.

It is made as a real language would be: Babel extracts and compiles the messages, and gettext reads them.
So any text that extraction misses stays plain, and a test sees it.
"""

import math
import os
import re
import sys
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from unittest.mock import patch

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from pig import i18n
from tests.catalogues.source import BLANK, messages

GROWTH = 0.4
_NOT_WORDS = ("on-screen letters", "letters and their capitals", "language of speech", "voice of espeak-ng")

_ACCENTS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áбçďéғğĥíĵķĺмñöрǫŕšťüүŵхýžÅБÇĎÉҒĞĤÍĴĶĹМÑÖРǪŔŠŤÜҮŴХÝŽ",
)


def pseudo(message):
    """Each word grows by repeating its own letters, so that lines break much as a real language's would."""
    words = BLANK.sub("", message)
    letters = len(re.findall("[A-Za-z]", words))
    growth = math.ceil(GROWTH * len(words)) / max(1, letters)
    owed = 0.0

    def lengthened(word):
        nonlocal owed
        owed += growth * len(word[0])
        extra = round(owed)
        owed -= extra
        return (word[0] + (word[0].lower() * extra)[:extra]).translate(_ACCENTS)

    parts = BLANK.split(message)
    return "".join(part if BLANK.fullmatch(part) else re.sub("[A-Za-z]+", lengthened, part) for part in parts)


@cache
def catalog():
    made = Catalog("en", fuzzy=False)
    for message in messages():
        english = (message.english, message.plural) if message.plural else message.english
        translated = tuple(map(pseudo, english)) if message.plural else pseudo(english)
        made.add(
            english, english if message.context in _NOT_WORDS else translated, context=message.context or None
        )
    return made


@contextmanager
def pseudo_language():
    compiled = BytesIO()
    write_mo(compiled, catalog())
    compiled.seek(0)
    translations = GNUTranslations(compiled)
    i18n.use(translations)
    try:
        with patch("pig.i18n.languages.load", lambda code: translations):
            yield
    finally:
        i18n.use(NullTranslations())


if __name__ == "__main__":
    from pig.cli import main

    del os.environ["SDL_VIDEODRIVER"], os.environ["SDL_AUDIODRIVER"]  # which this package sets to dummies
    with pseudo_language():
        sys.exit(main())
