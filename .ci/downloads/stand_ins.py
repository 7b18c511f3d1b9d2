"""Keeps the libraries that Pig never calls out of the Linux download.

The wheels link to decoders for a dozen formats, and to Fortran's runtime. Several of those are under the LGPL
or the GPL, and the source of the wheels' own builds cannot be had from a package registry. Linux refuses to
load a library unless all that it links to is there, so each is replaced by a few kilobytes with the same name
and the same functions, any of which stops the program and says why.
"""

import re
from collections import defaultdict
from fnmatch import fnmatch

from workshop import apt, output_of, run

# Pig's pictures are SVG and its sounds WAV, which SDL reads by itself. A kiosk's logo may be a PNG or JPEG.
_SOUND_FORMATS = "FLAC fluidsynth mpg123 ogg opus opusfile sndfile vorbis vorbisenc vorbisfile wavpack xmp"
_PICTURE_FORMATS = "sharpyuv tiff webp webpdemux"
# Of NumPy's linear algebra Pig uses only `solve`, which OpenBLAS has in C.
_FORTRAN = "gfortran quadmath"
_NEVER_CALLED = f"{_SOUND_FORMATS} {_PICTURE_FORMATS} {_FORTRAN}".split()

_START_OF_SOURCE = r"""
int dprintf(int, const char *, ...);
void abort(void);
static void refuse(const char *function) {
    dprintf(2, "%s was left out of this download of Pig.\n", function);
    abort();
}
"""


def is_stand_in(path):
    return any(fnmatch(path.name, f"lib{name}-*.so.*") for name in _NEVER_CALLED)


def put_in_place(workshop):
    """Replace the libraries in the workshop's wheels. PyInstaller then drops those that nothing links to."""
    apt("gcc", "libc6-dev")
    libraries = list(workshop.site_packages.glob("*.libs/*"))
    wanted = defaultdict(set)
    for caller in libraries:
        if not is_stand_in(caller):
            for name in re.findall(r"NEEDED +(\S+)", output_of("objdump", "-p", caller)):
                wanted[name] |= _symbols(caller, "--undefined-only")
    for library in filter(is_stand_in, libraries):
        functions = wanted[library.name] & _symbols(library, "--defined-only")
        library.unlink()
        _compile(library, sorted(functions), scratch=workshop.work)


def _symbols(library, which):
    """Pairs of a symbol's name and its version, which is empty if it has none."""
    listing = output_of("nm", "--dynamic", which, library)
    return set(re.findall(r" (\w+)@*(\S*)$", listing, re.MULTILINE))


def _compile(library, functions, *, scratch):
    definitions = [f"void {name}(void) {{ refuse(__func__); }}\n" for name, _version in functions]
    source = scratch / "stand-in.c"
    source.write_text(_START_OF_SOURCE + "".join(definitions))
    options = ["-shared", "-fPIC", "-s", f"-Wl,-soname,{library.name}"]

    names_by_version = defaultdict(str)
    for name, version in functions:
        if version:
            names_by_version[version] += f"{name}; "
    if names_by_version:
        script = scratch / "stand-in.map"
        script.write_text(
            "".join(f"{version} {{ {names}}};\n" for version, names in names_by_version.items())
        )
        options.append(f"-Wl,--version-script,{script}")
    run("gcc", *options, source, "-o", library)
