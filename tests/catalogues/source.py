"""The messages that the source has today, as Babel finds them."""

import re
from base64 import b32encode
from collections import Counter
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract_from_dir

import pig

# Each translating function, and which of its arguments Babel should take. "c" marks a context.
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "counted": (1, 1), "pgettext": ((1, "c"), 2)}
BLANK = re.compile(r"(\{\w+\})")
_TAG = "Translators:"
_SHORT_KEY = 4
_LONG_KEY = 7  # for messages whose short keys are the same


class Message(NamedTuple):
    """One thing to translate."""

    context: str
    english: str
    plural: str  # empty unless a count chooses its form
    modules: tuple[str, ...] = ()  # those that use it
    notes: tuple[str, ...] = ()  # the comments for translators

    @property
    def id(self):
        return self.context, self.english, self.plural


@cache
def messages():
    """Return every message once, by module and then in the order in which they are written."""
    found = {}
    extracted = extract_from_dir(Path(pig.__file__).parent, keywords=KEYWORDS, comment_tags=[_TAG])
    for path, _line, text, comments, context in sorted(extracted, key=lambda each: Path(each[0]).parts):
        english, plural = (text, "") if isinstance(text, str) else text
        module = Path(path).as_posix().removesuffix(".py").removesuffix("/__init__")
        notes = [" ".join(comments).removeprefix(_TAG).strip()] if comments else []
        known = found.get((context, english), Message(context or "", english, plural=""))
        found[context, english] = known._replace(
            plural=plural or known.plural,
            modules=tuple(dict.fromkeys([*known.modules, module])),
            notes=tuple(dict.fromkeys([*known.notes, *notes])),
        )
    return list(found.values())


@cache
def by_key():
    """Return the messages by their keys.

    A key is a few letters made from the English, so it holds while other messages come and go.
    """
    hashes = {message: _hash(message) for message in messages()}
    uses = Counter(letters[:_SHORT_KEY] for letters in hashes.values())
    keyed = {}
    for message, letters in hashes.items():
        length = _SHORT_KEY if uses[letters[:_SHORT_KEY]] == 1 else _LONG_KEY
        keyed[letters[:length]] = message
    return keyed


def _hash(message):
    digest = sha256(repr(message.id).encode()).digest()
    return b32encode(digest).decode().lower()
