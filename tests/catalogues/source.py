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

KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "counted": (1, 1), "pgettext": ((1, "c"), 2)}
BLANK = re.compile(r"(\{\w+\})")
_TAG = "Translators:"


class Message(NamedTuple):
    context: str
    english: str
    plural: str  # empty unless a count chooses its form
    modules: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def id(self):
        return self.context, self.english, self.plural


@cache
def messages():
    """By module, and then in the order they are written."""
    found = {}
    extracted = extract_from_dir(Path(pig.__file__).parent, keywords=KEYWORDS, comment_tags=[_TAG])
    for path, _, text, comments, context in sorted(extracted, key=lambda each: Path(each[0]).parts):
        english, plural = (text, "") if isinstance(text, str) else text
        module = Path(path).as_posix().removesuffix(".py").removesuffix("/__init__")
        notes = [" ".join(comments).removeprefix(_TAG).strip()] if comments else []
        known = found.get((context, english), Message(context or "", english, "", (), ()))
        found[context, english] = known._replace(
            plural=plural or known.plural,
            modules=tuple(dict.fromkeys([*known.modules, module])),
            notes=tuple(dict.fromkeys([*known.notes, *notes])),
        )
    return list(found.values())


@cache
def by_key():
    """A key is a few letters made from the English, so it holds while other messages come and go."""
    hashes = {
        b32encode(sha256(repr(each.id).encode()).digest()).decode().lower(): each for each in messages()
    }
    uses = Counter(digits[:4] for digits in hashes)
    return {digits[: 4 if uses[digits[:4]] == 1 else 7]: each for digits, each in hashes.items()}
