"""JSON objects to and from bytes."""

import codecs
import json
import re
from typing import Any

from pig.i18n import _
from pig.storage.damage import DamagedError

Document = dict[str, Any]  # a JSON object: a whole file, or one row of it

_MEGABYTE = 1_000_000
LARGEST_FILE = _MEGABYTE
_DEEPEST = 20  # lists and objects inside each other
# A whole string is matched first, so that a word inside it is passed over.
_STRING_OR_WORD = re.compile(r'(?P<string>"(?:[^"\\]|\\.)*+"?)|(?i:true|false|null)')


def decode(data: bytes) -> Document:
    """Parse a file, however a text editor saved it. Raise DamagedError if it is not a JSON object."""
    if len(data) > LARGEST_FILE:
        raise DamagedError(_("It is over the limit of {size} MB.").format(size=LARGEST_FILE // _MEGABYTE))
    if not data.strip(b"\0 \t\r\n"):
        raise DamagedError(_("It is empty."))
    try:
        document = json.loads(_with_lower_case_words(_as_text(data)))
    except json.JSONDecodeError as error:
        raise DamagedError(
            _("It is cut short or mistyped at line {line}.").format(line=error.lineno)
        ) from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise DamagedError(
            _("It is cut short, or is not UTF-8 text, at line {line}.").format(line=line)
        ) from None
    except RecursionError:
        raise DamagedError(_("It is nested too deeply.")) from None
    except ValueError:
        raise DamagedError(_("It is not JSON text.")) from None
    if not isinstance(document, dict):
        raise DamagedError(_("It is not a JSON object."))
    if _is_deeper(document, _DEEPEST):
        raise DamagedError(_("It is nested too deeply."))
    return document


def _with_lower_case_words(text: str) -> str:
    """Turn TRUE, False and Null into JSON's own spelling, except inside strings."""
    return _STRING_OR_WORD.sub(lambda found: found["string"] or found[0].lower(), text)


def _as_text(data: bytes) -> str:
    """Decode a file's bytes as Unicode, or as Windows-1252 if nothing in them is Unicode."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8" or data.startswith(codecs.BOM_UTF8):
            raise
        if not data.decode(errors="ignore").isascii():  # partly UTF-8, so any guess would garble a name
            raise
        return data.decode("cp1252")  # Notepad's "ANSI"


def _is_deeper(value: Document | list[Any], levels: int) -> bool:
    """Whether a list or an object has others nested more than this many levels deep."""
    inside = value.values() if isinstance(value, dict) else value
    nested = (item for item in inside if isinstance(item, (dict, list)))
    return levels == 0 or any(_is_deeper(item, levels - 1) for item in nested)


def encode(document: Document) -> bytes:
    """Write JSON with a line for each key and for each item of a list: readable, and still small.

    A document that would be over the limit like that is written with no spaces at all.
    """
    one_line = json.JSONEncoder(ensure_ascii=False).encode

    def laid_out(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n    " + ",\n    ".join(map(one_line, value)) + "\n  ]"
        return one_line(value)

    body = ",\n".join(f"  {one_line(key)}: {laid_out(value)}" for key, value in document.items())
    readable = f"{{\n{body}\n}}\n".encode(errors="backslashreplace")
    if len(readable) <= LARGEST_FILE:
        return readable
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")
