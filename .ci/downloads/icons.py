"""The window's icon as files. Runs in the workshop, which has pygame."""

import struct
from io import BytesIO

import pygame

from pig.ui.framework.drawing.svg import fitted

WINDOWS_SIZES = 16, 20, 24, 32, 40, 48, 64, 256


def png(size):
    file = BytesIO()
    pygame.image.save(fitted("window-icon", size, size), file, "png")
    return file.getvalue()


def ico():
    """A header, a directory of 16 bytes a picture, and then the pictures."""
    pictures = {size: png(size) for size in WINDOWS_SIZES}
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in pictures.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures.values())
