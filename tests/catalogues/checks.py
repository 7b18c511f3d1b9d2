"""What can be wrong with a language's file. Each check yields lines for a translator to read."""

import re

from pig.i18n import languages
from pig.ui.framework.text import fonts
from pig.ui.framework.text.runs import runs
from pig.ui.scenes.menu.name import MOST_KEYS
from tests.catalogues.source import BLANK, by_key, messages

# Keys and flags are the same in every language.
_VERBATIM = re.compile(r"\bF\d+\b|--\w+|(?<![\w'])[BHLMR](?![\w'])")
_FEWEST_GLOSSARY_LINES = 8


def missing(file):
    for key, message in by_key().items():
        if file.is_missing(message):
            yield f"{key} is {'fuzzy' if message.id in file.fuzzy else 'missing'}: {message.english}"


def stale(file):
    for _, english, _ in sorted(file.forms.keys() - {message.id for message in messages()}):
        yield f"no longer in the source: {english}"
    for _, english, _ in file.repeated:
        yield f"there twice: {english}"


def glossary(file):
    if len(re.findall(r"(?m)^#.*\w", file.top.partition("# Glossary")[2])) < _FEWEST_GLOSSARY_LINES:
        yield f"the comment at the top needs {_FEWEST_GLOSSARY_LINES} lines or more under '# Glossary'"
    if not file.header.get(languages.NAME_HEADER):
        yield f"the header needs {languages.NAME_HEADER}"


def mistakes(file):
    for key, message in by_key().items():
        if any(forms := file.forms.get(message.id, ())):
            yield from (f"{key} {fault}: {message.english}" for fault in faults(file, message, forms))


def faults(file, message, forms):
    if len(forms) != file.form_count(message):
        yield f"has {len(forms)} forms and needs {file.form_count(message)}"
        return
    needed = set(BLANK.findall(message.plural or message.english))
    for form, counts in zip(forms, file.counts, strict=False):
        # A form that serves one count alone may spell it out.
        spelled_out = {"{count}"} if message.plural and len(counts) == 1 else set()
        blanks = set(BLANK.findall(form))
        if not needed - spelled_out <= blanks <= needed or re.search("[{}]", BLANK.sub("", form)):
            yield f"must have the blanks {' '.join(sorted(needed)) or '(none)'}"
        for word in _VERBATIM.findall(message.english):
            if word not in form:
                yield f"must keep {word}"
    if message.context == "on-screen letters" and not len(set(forms[0])) == len(forms[0]) <= MOST_KEYS:
        yield f"must be at most {MOST_KEYS} different letters"
    if message.context == "letters and their capitals" and len(forms[0]) % 2:
        yield "must be pairs of letters"


def undrawable(file):
    """A language that Nunito can name is offered on every computer, so Nunito must have all its letters."""
    is_in_nunito = all(map(fonts.in_nunito, file.header.get(languages.NAME_HEADER, "")))
    for letter in sorted({letter for forms in file.forms.values() for form in forms for letter in form}):
        if any(run.missing or (run.file and is_in_nunito) for run in runs(letter)):
            yield f"the font lacks {letter} (U+{ord(letter):04X})"


CHECKS = (missing, stale, glossary, mistakes, undrawable)
