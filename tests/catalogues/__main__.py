"""The translator's tool.

`missing` prints a key and the English for each message. `fill` reads lines of a key, a space and its
translation. In both, " | " parts plural forms and ~ is a no-break space. One form may stand for all where the
English has only one, and = copies the English.
"""

import argparse
import signal
import sys
from pathlib import Path

from babel import UnknownLocaleError

from tests.catalogues import checks
from tests.catalogues.file import LanguageFile, translated_codes
from tests.catalogues.source import by_key

_NO_BREAK = "\u00a0"


def described(message):
    """Return a message's English on one line, with its context, its notes, and a # if it is a plural."""
    words = " | ".join(dict.fromkeys(filter(None, (message.english, message.plural))))
    context = f"[{message.context}] " if message.context else ""
    notes = "".join(f"  // {note}" for note in message.notes)
    return f"{'#' if message.plural else ''}{context}{words}{notes}"


def print_missing(file):
    examples = " | ".join(", ".join(map(str, counts[:4])) for counts in file.counts_by_form)
    print(f"## A # marks a plural. Its forms are for: {examples}")
    module = None
    for key, message in by_key().items():
        if file.is_missing(message):
            if module != message.modules[0]:
                module = message.modules[0]
                print(f"## {module}")
            print(key, described(message))


def show(file, words):
    """Print each message whose key, English or translation holds these words."""
    for key, message in by_key().items():
        translation = " | ".join(dict.fromkeys(file.forms.get(message.id, ()))).replace(_NO_BREAK, "~")
        line = f"{key} {described(message)}  =>  {translation}"
        if words.casefold() in line.casefold():
            print(line)


def read_forms(file, message, text):
    """Return a translation's forms, from the shorthand that this module's docstring describes."""
    forms = [form.strip().replace("~", _NO_BREAK) for form in text.split("|")]
    if forms == ["="]:
        forms = [message.english]
    english_has_one_form = message.plural in ("", message.english)
    if len(forms) == 1 and english_has_one_form:
        return forms * file.form_count(message)
    return forms


def fill(file, lines):
    """Save the translation on every good line, and return what was wrong with the others."""
    refused = []
    for line in filter(None, map(str.strip, lines)):
        key, _space, text = line.partition(" ")
        if key.startswith("#"):
            continue
        if key not in by_key():
            refused.append(f"{key} is not the key of any message now: {text}")
            continue
        message = by_key()[key]
        forms = read_forms(file, message, text)
        if faults := dict.fromkeys(checks.faults(file, message, forms)):
            refused += [f"{key} {fault}: {message.english}" for fault in faults]
        else:
            file.forms[message.id] = forms
            file.fuzzy.discard(message.id)
    file.save()
    return refused


def parse(arguments):
    parser = argparse.ArgumentParser("python -m tests.catalogues", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name, purpose, *, is_new=False, nargs=None):
        added = commands.add_parser(name, help=purpose)
        added.add_argument("code", choices=None if is_new else translated_codes(), nargs=nargs)
        return added

    command("new", "start a language, such as it or pt_BR", is_new=True)
    command("update", "add new messages and drop old ones, in one file or all", nargs="?")
    command("check", "list what is missing, stale or wrong, in one file or all", nargs="?")
    command("missing", "print what is still to translate")
    showing = command("show", "print the translations that hold some words")
    showing.add_argument("words", nargs="?", default="")
    filling = command("fill", "take translations from a file, and update")
    filling.add_argument("file", type=Path)
    return parser.parse_args(arguments)


def run(flags, code):
    """Run the command on one language, and return the faults that it found."""
    file = LanguageFile.new(code) if flags.command == "new" else LanguageFile(code)
    match flags.command:
        case "new" | "update":
            file.save()
        case "missing":
            print_missing(file)
        case "show":
            show(file, flags.words)
        case "check":
            return [fault for check in checks.CHECKS for fault in check(file)]
        case "fill":
            refused = fill(file, flags.file.read_text("utf-8-sig").split("\n"))
            print(f"{code}: {len(list(checks.missing(file)))} still missing")
            return refused
    return []


def main(arguments=None):
    flags = parse(arguments)
    codes = [flags.code] if flags.code else translated_codes()
    status = 0
    for code in codes:
        try:
            faults = run(flags, code)
        except (OSError, ValueError, UnknownLocaleError) as error:
            faults = [error]
        for fault in faults:
            print(f"{code}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # so that `| head` ends it quietly
    sys.exit(main())
