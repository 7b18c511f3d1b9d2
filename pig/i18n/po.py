"""Reads gettext's .po files as they are, so that a language needs no compiling."""

import re
from collections.abc import Callable, Iterable, Iterator
from gettext import NullTranslations, c2py
from typing import NamedTuple

_FIELD = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)?\s*"([^"\\]*(?:\\["\\nt][^"\\]*)*)"')
_ESCAPES = {r"\"": '"', r"\\": "\\", r"\n": "\n", r"\t": "\t"}
_BLANK = re.compile(r"\{\w+\}|[{}]")  # a lone brace would stop `str.format` too
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?")
_COUNTS_TRIED = range(125)  # enough to reach every form of every known rule


class PoError(ValueError):
    def __init__(self, line: int) -> None:
        super().__init__(f"line {line} is mistyped, or has a blank that the English lacks")
        self.line = line


class Entry(NamedTuple):
    line: int
    fields: dict[str, str]  # by keyword: msgid, msgstr[0] and so on
    is_fuzzy: bool


def entries(lines: Iterable[str]) -> Iterator[Entry]:
    """Reads no further than it is asked to, so the header alone is quick."""
    entry, keyword, is_fuzzy = None, "", False
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line[0] == "#":
            is_fuzzy = is_fuzzy or (line.startswith("#,") and "fuzzy" in line)
            continue
        found = _FIELD.fullmatch(line)
        if not found:
            raise PoError(number)
        if found[1] == "msgctxt" or (found[1] == "msgid" and keyword != "msgctxt"):
            if entry:
                yield entry
            entry, is_fuzzy = Entry(number, {}, is_fuzzy), False
        if entry is None or found[1] in entry.fields:
            raise PoError(number)
        keyword, text = found[1] or keyword, found[2]
        if "\\" in text:
            text = re.sub(r"\\.", lambda escape: _ESCAPES[escape[0]], text)
        entry.fields[keyword] = entry.fields.get(keyword, "") + text
    if entry:
        yield entry


def header(found: Iterator[Entry]) -> dict[str, str]:
    """Takes the first entry, whose text is lines of "Key: value"."""
    first = next(found, None)
    if first is None or first.fields.get("msgid") != "":
        raise PoError(first.line if first else 1)
    pairs = (line.partition(":") for line in first.fields.get("msgstr", "").splitlines())
    return {key.strip(): value.strip() for key, colon, value in pairs}


class Catalogue(NullTranslations):
    """One language's messages. Those that it lacks, or marks as fuzzy, stay in English."""

    def __init__(self, lines: Iterable[str]) -> None:
        """Raises PoError for anything that could go wrong later, in the middle of a game."""
        super().__init__()
        found = entries(lines)
        self._form_count, self._form_for = _plural_rule(header(found).get("Plural-Forms", ""))
        self._forms: dict[tuple[str, str], list[str]] = {}
        for entry in found:
            if not entry.is_fuzzy:
                self._add(entry)

    def _add(self, entry: Entry) -> None:
        fields = entry.fields
        plural = fields.get("msgid_plural", "")
        keywords = [f"msgstr[{form}]" for form in range(self._form_count)] if plural else ["msgstr"]
        try:
            message, forms = fields["msgid"], [fields[keyword] for keyword in keywords]
        except KeyError:
            raise PoError(entry.line) from None
        for blank in _BLANK.findall("".join(forms)):
            if len(blank) == 1 or blank not in message + plural:
                raise PoError(entry.line)
        if all(forms):
            self._forms[fields.get("msgctxt", ""), message] = forms

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        forms = self._forms.get((context, message))
        return forms[0] if forms else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = self._forms.get(("", msgid1))
        if forms is None:
            return super().ngettext(msgid1, msgid2, n)
        return forms[min(self._form_for(abs(n)), len(forms) - 1)]


def _plural_rule(written: str) -> tuple[int, Callable[[int], int]]:
    """How many forms there are, and which of them a count takes."""
    if found := _PLURAL_FORMS.fullmatch(written):
        try:
            count, form_for = int(found[1]), c2py(found[2])
            if all(form_for(n) in range(count) for n in _COUNTS_TRIED):
                return count, form_for
        except (ValueError, ZeroDivisionError):
            pass
    raise PoError(1)
