r"""Reads gettext's .po files with polib, so that a language needs no compiling.

polib differs from gettext in ways that matter for a file that a player has edited. It takes a string that is
cut short for a whole one, leaves escapes such as \303 as they are, and refuses some comments. So each line is
checked, and put in its plainest form, before polib sees it.
"""

import re
from codecs import BOM_UTF8
from itertools import islice

import polib

_STRING_LINE = re.compile(rb'(?P<keyword>[\w\[\]]*)\s*"(?P<text>[^"\\]*(?:\\.[^"\\]*)*)"')
_ESCAPE = re.compile(rb'\\(?:(?P<octal>[0-7]{1,3})|x(?P<hex>[0-9a-fA-F]+)|(?P<usual>["\\ntrvbf])|.)')
_MUST_STAY_ESCAPED = {b'"': rb"\"", b"\\": rb"\\", b"\n": rb"\n", b"\r": rb"\r"}
_START_OF_ENTRY = re.compile(rb"(?m)^(?:%s)?[ \t]*(?:msgctxt|msgid)\b" % BOM_UTF8)
# polib notices that an entry has no translation only when another follows it.
_CLOSING_ENTRY = ('#~ msgid "end"', '#~ msgstr ""')


class PoError(ValueError):
    """A language's file cannot be used, because of the entry or the line at this number."""

    def __init__(self, line: int) -> None:
        super().__init__(f"line {line} is mistyped, or has a blank that the English lacks")
        self.line = line


def parse(data: bytes) -> polib.POFile:
    """Parse a file's bytes, which are UTF-8. Obsolete entries and comments are left out.

    Raise PoError if the file is mistyped, or has nothing in it.
    """
    lines = []
    for number, line in enumerate(data.removeprefix(BOM_UTF8).rstrip().split(b"\n"), start=1):
        try:
            lines.append(_plain(line.strip()).decode("utf-8"))
        except ValueError:
            raise PoError(number) from None
    try:
        file = polib.pofile("\n".join([*lines, *_CLOSING_ENTRY]), encoding="utf-8")
    except OSError as error:  # which has the line's number only in its text
        number = int(re.findall(r"\(line (\d+)\)", str(error))[-1])
        raise PoError(min(number, len(lines))) from None
    file[:] = [entry for entry in file if not entry.obsolete]
    if not file and not file.metadata:
        raise PoError(1)
    return file


def header(data: bytes) -> dict[str, str]:
    """Return the keys and values of a file's header, without the time that parsing the rest would take."""
    second_entry = next(islice(_START_OF_ENTRY.finditer(data), 1, None), None)
    return parse(data[: second_entry.start()] if second_entry else data).metadata


def _plain(line: bytes) -> bytes:
    """Return a line in a form that polib reads as gettext would. Raise ValueError if it is mistyped."""
    if line.startswith(b"#,") and b"fuzzy" in line:
        return b"#, fuzzy"
    if line.startswith(b"#~ "):
        return line  # an obsolete entry, which any "fuzzy" above it belongs to
    if not line or line.startswith(b"#"):
        return b""
    found = _STRING_LINE.fullmatch(line)
    if not found:
        raise ValueError("not a whole string")
    return b'%s "%s"' % (found["keyword"], _ESCAPE.sub(_plain_escape, found["text"]))


def _plain_escape(escape: re.Match[bytes]) -> bytes:
    """Return the byte that an escape gives by its number. The usual escapes are left for polib."""
    if escape["usual"]:
        return escape[0]
    if escape["octal"]:
        byte = bytes([int(escape["octal"], base=8)])
    elif escape["hex"]:
        byte = bytes([int(escape["hex"], base=16)])
    else:
        raise ValueError("not an escape")
    return _MUST_STAY_ESCAPED.get(byte, byte)
