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

from pig.i18n import languages
from tests.catalogues import checks
from tests.catalogues.file import LanguageFile
from tests.catalogues.source import by_key

_NO_BREAK = "\u00a0"


def english(message):
    words = " | ".join(dict.fromkeys(filter(None, (message.english, message.plural))))
    context = f"[{message.context}] " if message.context else ""
    notes = "".join(f"  // {note}" for note in message.notes)
    return f"{'#' if message.plural else ''}{context}{words}{notes}"


def print_missing(file):
    examples = " | ".join(", ".join(map(str, counts[:4])) for counts in file.counts)
    print(f"## A # marks a plural. Its forms are for: {examples}")
    module = None
    for key, message in by_key().items():
        if file.is_missing(message):
            if module != message.modules[0]:
                module = message.modules[0]
                print(f"## {module}")
            print(key, english(message))


def show(file, words):
    for key, message in by_key().items():
        translation = " | ".join(dict.fromkeys(file.forms.get(message.id, ()))).replace(_NO_BREAK, "~")
        line = f"{key} {english(message)}  =>  {translation}"
        if words.casefold() in line.casefold():
            print(line)


def fill(file, lines):
    """Keeps every good line. Returns what was wrong with the others."""
    refused = []
    for line in filter(None, map(str.strip, lines)):
        key, _, text = line.partition(" ")
        if key.startswith("#"):
            continue
        if key not in by_key():
            refused.append(f"{key} is not the key of any message now: {text}")
            continue
        message = by_key()[key]
        forms = [form.strip().replace("~", _NO_BREAK) for form in text.split("|")]
        if forms == ["="]:
            forms = [message.english]
        if len(forms) == 1 and message.plural in ("", message.english):
            forms *= file.form_count(message)
        if faults := dict.fromkeys(checks.faults(file, message, forms)):
            refused += [f"{key} {fault}: {message.english}" for fault in faults]
        else:
            file.forms[message.id] = forms
            file.fuzzy.discard(message.id)
    file.save()
    return refused


def parse(arguments):
    codes = languages.codes()[1:]
    parser = argparse.ArgumentParser("python -m tests.catalogues", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name, purpose, **code):
        added = commands.add_parser(name, help=purpose)
        added.add_argument("code", **{"choices": codes} | code)
        return added

    command("new", "start a language, such as it or pt_BR", choices=None)
    command("update", "add new messages and drop old ones, in one file or all", nargs="?")
    command("check", "list what is missing, stale or wrong, in one file or all", nargs="?")
    command("missing", "print what is still to translate")
    command("show", "print the translations that hold some words").add_argument(
        "words", nargs="?", default=""
    )
    command("fill", "take translations from a file, and update").add_argument("file", type=Path)
    return parser.parse_args(arguments)


def run(flags, code):
    """Returns the faults."""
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
    flags, status = parse(arguments), 0
    for code in [flags.code] if flags.code else languages.codes()[1:]:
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
