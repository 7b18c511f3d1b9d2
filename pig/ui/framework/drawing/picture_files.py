"""Opens a picture that someone has supplied, and refuses one that is too large before decoding it."""

import os
import struct
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from pig.i18n import _, number, sentences
from pig.storage import disk
from pig.storage.damage import DamagedError
from pig.system.errors import explain
from pig.ui.framework.geometry import Size

LARGEST_FILE = 5_000_000  # bytes
LARGEST_SVG = 500_000  # bytes; drawing takes far longer than decoding
LONGEST_SIDE = 4096  # pixels

_KEPT_SIDE = 1200  # pixels, which is enough for a logo at 4K
_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_SIZE_AT = 16
_JPEG = b"\xff\xd8"
_JPEG_PADDING = 0xFF
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}  # the markers of the part that gives the size
_MOST_JPEG_PARTS = 1000  # before that one


class PictureError(Exception):
    """A file cannot be used as a picture. The text names it and says why, in whole sentences."""


def open_picture(written: str, *, folder: Path) -> Surface:
    """Return a PNG, JPEG or SVG without its clear margins, or raise PictureError.

    A path that is not whole starts at `folder`.
    """
    path = folder / os.path.expanduser(written)  # noqa: PTH111 - Path.expanduser raises on an unknown user
    try:
        return _trimmed(_decode(disk.read_bytes(path, most=LARGEST_FILE + 1)))
    except DamagedError as error:
        cause = str(error)
    except (FileNotFoundError, NotADirectoryError, ValueError):  # no file has a NUL in its name
        cause = _("There is no such file.")
    except OSError as error:
        cause = explain(error)
    except (pygame.error, struct.error):
        cause = _("The picture is damaged or cut short.")
    raise PictureError(sentences(_("{file} could not be read.").format(file=path.name or path), cause))


def _decode(data: bytes) -> Surface:
    """Decode a picture by what is in it, whatever its file is called."""
    if len(data) > LARGEST_FILE:
        raise DamagedError(_over_the_limit(LARGEST_FILE))
    if data.startswith((_PNG, _JPEG)):
        size = struct.unpack_from(">II", data, _PNG_SIZE_AT) if data.startswith(_PNG) else _jpeg_size(data)
        if max(size) > LONGEST_SIDE:
            problem = _("It is {width}×{height} pixels, and the limit is {limit}×{limit}.")
            width, height = size
            raise DamagedError(problem.format(width=width, height=height, limit=LONGEST_SIDE))
        return pygame.image.load(BytesIO(data))
    if b"<svg" not in data:
        raise DamagedError(_("It is not a PNG, JPEG or SVG picture."))
    if len(data) > LARGEST_SVG:
        raise DamagedError(_over_the_limit(LARGEST_SVG))
    return pygame.image.load_sized_svg(BytesIO(data), (_KEPT_SIDE, _KEPT_SIDE))


def _over_the_limit(limit: int) -> str:
    megabytes = limit / 1_000_000
    size = number(megabytes, places=0 if megabytes.is_integer() else 1)
    return _("It is over the limit of {size} MB.").format(size=size)


def _jpeg_size(data: bytes) -> Size:
    """Step through a JPEG's parts to the one that gives its size. pygame can tell only by decoding it."""
    at = len(_JPEG)
    for _part in range(_MOST_JPEG_PARTS):
        marker, length = struct.unpack_from(">xBH", data, at)
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">5xHH", data, at)
            return width, height
        at += 1 if marker == _JPEG_PADDING else 2 + length
    raise struct.error


def _trimmed(decoded: Surface) -> Surface:
    """Return the part of a picture that shows, in full colour and no larger than is worth keeping."""
    picture = Surface(decoded.size, pygame.SRCALPHA, 32)
    picture.blit(decoded)
    shown = picture.get_bounding_rect()
    if not shown:
        raise DamagedError(_("There is nothing in it that Pig can draw."))
    trimmed = picture.subsurface(shown)
    return (
        scaled_to_fit(trimmed, (_KEPT_SIDE, _KEPT_SIDE)) if max(shown.size) > _KEPT_SIDE else trimmed.copy()
    )


def scaled_to_fit(picture: Surface, room: Size) -> Surface:
    """Return a picture as large as fits. It keeps its shape."""
    width, height = room
    scale = min(width / picture.width, height / picture.height)
    size = [max(1, round(side * scale)) for side in picture.size]
    return pygame.transform.smoothscale(picture, size)
