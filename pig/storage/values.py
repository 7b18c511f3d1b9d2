"""Checked reading of single values. Spelling is forgiven; meaning is not."""

import json
from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypeVar

from pig.rules.registry import find_variant
from pig.rules.variant import Variant
from pig.storage.documents import DamagedError, Document

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
Reader = Callable[[Any], T]


def spelling(document: Document, key: str) -> str:
    """The key as this document spells it."""
    if key in document:
        return key
    return next((written for written in document if written.strip().casefold() == key), key)


def field(document: Document, key: str, read: Reader[T], default: T | None = None) -> T:
    value = document.get(spelling(document, key))
    if value is None:
        if default is None:
            raise DamagedError(f'"{key}" is missing')
        return default
    try:
        return read(value)
    except DamagedError as error:
        raise DamagedError(f'"{key}": {error}') from None


def put(document: Document, key: str, value: object) -> None:
    """Store a value. Keys inside it that this version does not know are kept."""
    key = spelling(document, key)
    if isinstance(value, dict) and isinstance(document.get(key), dict):
        for inner, item in value.items():
            put(document[key], inner, item)
    else:
        document[key] = value


def refuse(value: object, wanted: str) -> DamagedError:
    shown = json.dumps(value)
    return DamagedError(f"{shown if len(shown) <= 24 else shown[:24] + '…'} is not {wanted}")


def whole(allowed: range) -> Reader[int]:
    def read(value: Any) -> int:
        try:
            number = float(value)
        except (TypeError, ValueError, OverflowError):
            number = float("nan")
        if isinstance(value, bool) or not number.is_integer() or int(number) not in allowed:
            raise refuse(value, f"a whole number from {allowed[0]} to {allowed[-1]}")
        return int(number)

    return read


def truth(value: Any) -> bool:
    word = str(value).strip().casefold()
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise refuse(value, "true or false")
    return word in ("true", "yes", "on", "1")


def text(value: Any) -> str:
    if not isinstance(value, str):
        raise refuse(value, "text")
    return value


def game_id(value: Any) -> str:
    if not 0 < len(id := text(value).strip().lower()) <= 64:
        raise refuse(value, "an id of 1 to 64 characters")
    return id


def member(choices: type[E]) -> Reader[E]:
    def read(value: Any) -> E:
        try:
            return choices(str(value).strip().casefold())
        except ValueError:
            raise refuse(value, "one of " + ", ".join(choices)) from None

    return read


def variant(value: Any) -> Variant:
    try:
        return find_variant(text(value))
    except ValueError:
        raise refuse(value, "a variant") from None


def mapping(value: Any) -> Document:
    if not isinstance(value, dict):
        raise refuse(value, "an object")
    return value


def several(read: Reader[T], length: int | None = None) -> Reader[tuple[T, ...]]:
    def read_all(value: Any) -> tuple[T, ...]:
        if not isinstance(value, list) or length not in (None, len(value)):
            raise refuse(value, f"a list of {length}" if length else "a list")
        return tuple(map(read, value))

    return read_all
