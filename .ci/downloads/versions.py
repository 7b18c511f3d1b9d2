"""Asks each library that a wheel carries which projects it holds, and which release of each.

A wheel does not say, and a file's name gives only the number of its interface. This runs in the workshop,
whose Python can load the libraries. A library that is not known here fails the build.
"""

import ctypes
import re
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

ThreeBytes = ctypes.c_uint8 * 3


def _dotted(numbers):
    return ".".join(map(str, numbers))


def _call(path, function, *arguments, returns):
    call = getattr(ctypes.CDLL(str(path)), function)
    call.restype = returns
    return call(*arguments)


def _filled_in(path, function, *arguments, number=ctypes.c_int):
    """Call a function whose last three arguments receive a version."""
    parts = [number() for _ in range(3)]
    _call(path, function, *arguments, *map(ctypes.byref, parts), returns=None)
    return _dotted(part.value for part in parts)


def _sdl(path):
    version = ThreeBytes()
    _call(path, "SDL_GetVersion", version, returns=None)
    return _dotted(version)


def _sdl_add_on(path, *, prefix):
    return _dotted(_call(path, f"{prefix}_Linked_Version", returns=ctypes.POINTER(ThreeBytes)).contents)


def _inside_sdl_ttf(path, *, function):
    _call(path, "TTF_Init", returns=ctypes.c_int)
    return _filled_in(path, function)


def _freetype(path):
    library = ctypes.c_void_p()
    _call(path, "FT_Init_FreeType", ctypes.byref(library), returns=ctypes.c_int)
    return _filled_in(path, "FT_Library_Version", library)


def _libpng(path):
    return _call(path, "png_get_libpng_ver", None, returns=ctypes.c_char_p).decode()


def _libjpeg(path):
    """libjpeg-turbo has no function that gives its release, only a message that names it."""
    return re.search(rb"libjpeg-turbo version ([\d.]+)", path.read_bytes())[1].decode()


def _brotli(path):
    """Brotli, unlike the others, ends its files' names with its release."""
    return path.name.partition(".so.")[2]


def _openblas(path):
    configuration = _call(path, "scipy_openblas_get_config64_", returns=ctypes.c_char_p).decode()
    _name, version, *_options = configuration.split()
    return version


def _version_resource(path):
    import pefile  # which only the workshop for Windows has

    (fixed,) = pefile.PE(str(path)).VS_FIXEDFILEINFO
    return _dotted((*divmod(fixed.FileVersionMS, 0x10000), *divmod(fixed.FileVersionLS, 0x10000)))


# A pattern for a file's name, a project in projects.py that it holds, and how to read that project's version.
_READERS = [
    ("*SDL2[-.]*", "sdl2", _sdl),
    ("*SDL2_image*", "sdl2_image", partial(_sdl_add_on, prefix="IMG")),
    ("*SDL2_mixer*", "sdl2_mixer", partial(_sdl_add_on, prefix="Mix")),
    ("*SDL2_ttf*", "sdl2_ttf", partial(_sdl_add_on, prefix="TTF")),
    ("SDL2_ttf.dll", "freetype", partial(_inside_sdl_ttf, function="TTF_GetFreeTypeVersion")),
    ("SDL2_ttf.dll", "harfbuzz", partial(_inside_sdl_ttf, function="TTF_GetHarfBuzzVersion")),
    ("freetype.dll", "freetype", _freetype),
    ("libfreetype-*", "freetype", _freetype),
    ("libharfbuzz-*", "harfbuzz", partial(_filled_in, function="hb_version")),
    ("libbrotli*", "libbrotlicommon", _brotli),
    ("libjpeg-*", "libjpeg-turbo", _libjpeg),
    ("libpng16-*", "libpng", _libpng),
    ("libscipy_openblas*", "openblas", _openblas),
    ("libscipy_openblas*", "lapack", partial(_filled_in, function="scipy_ilaver_64_", number=ctypes.c_int64)),
    ("msvcp140-*", "vc14_runtime", _version_resource),
]


def projects_in(file):
    """The version of each project that this file holds. Any file but a known library gives none."""
    path = Path(file)
    return {project: read(path) for pattern, project, read in _READERS if fnmatchcase(path.name, pattern)}
