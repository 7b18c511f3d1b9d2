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
    """Find the messages that would stay in English."""
    for key, message in by_key().items():
        if file.is_missing(message):
            yield f"{key} is {'fuzzy' if message.id in file.fuzzy else 'missing'}: {message.english}"


def stale(file):
    """Find the entries that the game never looks up."""
    current = {message.id for message in messages()}
    for _context, english, _plural in sorted(file.forms.keys() - current):
        yield f"no longer in the source: {english}"
    for _context, english, _plural in file.repeated:
        yield f"there twice: {english}"


def glossary(file):
    """Check that the top of the file has a glossary, and the language's name."""
    _credit, _heading, rest = file.top.partition("# Glossary")
    terms = re.findall(r"(?m)^#.*\w", rest)
    if len(terms) < _FEWEST_GLOSSARY_LINES:
        yield f"the comment at the top needs {_FEWEST_GLOSSARY_LINES} lines or more under '# Glossary'"
    if not file.header.get(languages.NAME_HEADER):
        yield f"the header needs {languages.NAME_HEADER}"


def mistakes(file):
    """Find the faults of every translation that there is."""
    for key, message in by_key().items():
        forms = file.forms.get(message.id, ())
        if any(forms):
            yield from (f"{key} {fault}: {message.english}" for fault in faults(file, message, forms))


def faults(file, message, forms):
    """Find what is wrong with these forms as the translation of one message."""
    if len(forms) != file.form_count(message):
        yield f"has {len(forms)} forms and needs {file.form_count(message)}"
        return
    needed = set(BLANK.findall(message.plural or message.english))
    for form, counts in zip(forms, file.counts_by_form, strict=False):
        # A form that serves one count alone may spell it out.
        spelled_out = {"{count}"} if message.plural and len(counts) == 1 else set()
        blanks = set(BLANK.findall(form))
        has_right_blanks = needed - spelled_out <= blanks <= needed
        has_stray_brace = re.search("[{}]", BLANK.sub("", form))
        if has_stray_brace or not has_right_blanks:
            yield f"must have the blanks {' '.join(sorted(needed)) or '(none)'}"
        for word in _VERBATIM.findall(message.english):
            if word not in form:
                yield f"must keep {word}"
    letters = forms[0]
    if message.context == "on-screen letters" and not len(set(letters)) == len(letters) <= MOST_KEYS:
        yield f"must be at most {MOST_KEYS} different letters"
    if message.context == "letters and their capitals" and len(letters) % 2:
        yield "must be pairs of letters"


def undrawable(file):
    """Find the letters that no font has.

    A language that Nunito can name is offered on every computer, so Nunito itself must have all its letters.
    """
    is_in_nunito = all(map(fonts.in_nunito, file.header.get(languages.NAME_HEADER, "")))
    for letter in sorted({letter for forms in file.forms.values() for form in forms for letter in form}):
        if any(run.missing or (run.file and is_in_nunito) for run in runs(letter)):
            yield f"the font lacks {letter} (U+{ord(letter):04X})"


CHECKS = (missing, stale, glossary, mistakes, undrawable)
