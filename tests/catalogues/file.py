"""One language's file, to read and to rewrite."""

import json
import re

from babel import Locale
from babel.messages.plurals import get_plural

from pig.i18n import languages, po
from pig.i18n.catalogue import plural_rule
from tests.catalogues.source import messages

_TOP = re.compile(r'(?ms).*?^msgstr ""(\n"[^\n]*)*')  # the glossary and the header
_EXAMPLE_COUNTS = range(1000)
_NEW = """\
# Pig in {english_name}. Say here who or what translated it, and who has checked it.
#
# Glossary
msgid ""
msgstr ""
"Language: {code}\\n"
"{name_header}: {name}\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: {plural_forms}\\n"
"""


def translated_codes():
    """Return the code of every language that has a file, which English has not."""
    return [code for code in languages.codes() if code != languages.ENGLISH.code]


class LanguageFile:
    """A language's file as its translator sees it, with its untranslated, fuzzy and stale entries.

    A message's id is its context, its English and its English plural. Change `forms` and `fuzzy`, which go by
    those ids, and then call `save`.
    """

    def __init__(self, code):
        self.path = languages.FOLDER / f"{code}.po"
        parsed = po.parse(self.path.read_bytes())
        self.header = parsed.metadata
        self.top = _TOP.match(self.path.read_text("utf-8-sig"))[0]
        plurals = plural_rule(self.header)
        self.counts_by_form = [
            [count for count in _EXAMPLE_COUNTS if plurals.form_for(count) == form]
            for form in range(plurals.form_count)
        ]
        self.forms = {}
        self.fuzzy = set()
        self.repeated = []
        for entry in parsed:
            id = (entry.msgctxt or "", entry.msgid, entry.msgid_plural)
            if id in self.forms:
                self.repeated.append(id)
            self.forms[id] = list(entry.msgstr_plural.values()) or [entry.msgstr]
            if entry.fuzzy:
                self.fuzzy.add(id)

    @classmethod
    def new(cls, code):
        """Start a file with the language's name and plural rule. Refuse to overwrite one."""
        locale = Locale.parse(code)
        name = locale.display_name[0].upper() + locale.display_name[1:]
        top = _NEW.format(
            english_name=locale.english_name,
            code=code,
            name_header=languages.NAME_HEADER,
            name=name,
            plural_forms=get_plural(locale).plural_forms,
        )
        with (languages.FOLDER / f"{code}.po").open("x", encoding="utf-8") as file:
            file.write(top)
        return cls(code)

    def form_count(self, message):
        return len(self.counts_by_form) if message.plural else 1

    def is_missing(self, message):
        forms = self.forms.get(message.id)
        return not forms or not all(forms) or message.id in self.fuzzy

    def save(self):
        """Write today's messages, and no others. There are no line numbers or dates to churn."""
        entries = ("\n".join(self._lines(message)) for message in messages())
        self.path.write_text("\n\n".join([self.top, *entries]) + "\n", "utf-8", newline="\n")

    def _lines(self, message):
        yield from (f"#. {note}" for note in message.notes)
        yield f"#: {message.modules[0]}"
        if message.id in self.fuzzy:
            yield "#, fuzzy"
        for keyword, text in zip(("msgctxt", "msgid", "msgid_plural"), message.id, strict=True):
            if text:
                yield f"{keyword} {_quoted(text)}"
        untranslated = [""] * self.form_count(message)
        for index, form in enumerate(self.forms.get(message.id) or untranslated):
            yield f"msgstr[{index}] {_quoted(form)}" if message.plural else f"msgstr {_quoted(form)}"


def _quoted(text):
    return json.dumps(text, ensure_ascii=False)
