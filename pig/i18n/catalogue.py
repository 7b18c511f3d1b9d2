"""One language's translations, checked so that none can fail in the middle of a game."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from gettext import NullTranslations, c2py
from typing import NamedTuple

import polib

from pig.i18n.po import PoError

_BLANK_OR_BRACE = re.compile(r"\{\w+\}|[{}]")
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*(?P<count>[1-9])\s*;\s*plural\s*=(?P<rule>[^;]+);?")
_ENGLISH_PLURAL_FORMS = "nplurals=2; plural=n != 1;"  # which gettext assumes if a file has none
_COUNTS_TRIED = range(125)  # the known rules repeat themselves after a hundred
_NO_CONTEXT = ""


class PluralRule(NamedTuple):
    """How many forms a language's plurals have, and which of them a count takes."""

    form_count: int
    form_for: Callable[[int], int]


def plural_rule(header: Mapping[str, str]) -> PluralRule:
    """Return the rule in a header. Raise PoError if it is mistyped, or chooses a form that it lacks."""
    if found := _PLURAL_FORMS.fullmatch(header.get("Plural-Forms", _ENGLISH_PLURAL_FORMS)):
        with suppress(ValueError, ZeroDivisionError):
            rule = PluralRule(int(found["count"]), c2py(found["rule"]))
            if all(rule.form_for(count) in range(rule.form_count) for count in _COUNTS_TRIED):
                return rule
    raise PoError(1)


class Catalogue(NullTranslations):
    """The translations in one .po file, for `pig.i18n.use`.

    A message stays in English if the file lacks it, leaves it empty or marks it as fuzzy. Whatever could go
    wrong later, such as a blank that the English lacks, raises PoError here instead.
    """

    def __init__(self, file: polib.POFile) -> None:
        super().__init__()
        self._plurals = plural_rule(file.metadata)
        self._forms: dict[tuple[str, str], list[str]] = {}  # by context and English
        for entry in file:
            is_translated = entry.msgstr or entry.msgstr_plural.get(0)
            if is_translated and not entry.fuzzy:
                self._forms[entry.msgctxt or _NO_CONTEXT, entry.msgid] = self._checked_forms(entry)

    def _checked_forms(self, entry: polib.POEntry) -> list[str]:
        line = entry.linenum or 1  # polib says 0 for a file's first entry
        if entry.msgid_plural:
            indexes = range(self._plurals.form_count)
            if not all(index in entry.msgstr_plural for index in indexes):
                raise PoError(line)
            forms = [entry.msgstr_plural[index] for index in indexes]
        elif entry.msgstr_plural:
            raise PoError(line)
        else:
            forms = [entry.msgstr]
        # `str.format` would fail on a lone brace, or on a blank that it is not given.
        for form in forms:
            for blank in _BLANK_OR_BRACE.findall(form):
                if blank in ("{", "}") or blank not in entry.msgid + entry.msgid_plural:
                    raise PoError(line)
        return forms

    def gettext(self, message: str) -> str:
        return self.pgettext(_NO_CONTEXT, message)

    def pgettext(self, context: str, message: str) -> str:
        forms = self._forms.get((context, message))
        return forms[0] if forms else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        english = super().ngettext(msgid1, msgid2, n)
        forms = self._forms.get((_NO_CONTEXT, msgid1))
        if not forms:
            return english
        # A file may have translated only the singular, as a message with one form.
        index = min(self._plurals.form_for(abs(n)), len(forms) - 1)
        return forms[index] or english
