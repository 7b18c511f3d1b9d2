"""What a download says about each project in it, beyond what that project's own package says.

Projects go by the names of their wheels or conda-forge packages. One that is not listed here, such as a new
dependency in pure Python, is described wholly by its package.
"""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Project:
    """How the list of licences describes a project, and where its texts are found."""

    title: str = ""
    licence: str = ""
    note: str = ""
    # The projects whose folders hold its texts, if it has no folder of its own.
    texts_in: tuple[str, ...] = ()
    # The projects whose code is compiled into it on Windows, and cannot be asked for a version.
    holds_on_windows: tuple[str, ...] = ()
    # Debian's notices also cover the code that a project has taken in from others. They need apt.
    debian_package: str = ""
    debian_notice: str = "usr/share/doc/*/copyright"
    is_in_conda: bool = True


PROJECTS = {
    "python": Project(
        title="Python",
        note="debian/ has the notices of the code that Python has taken in from others.",
        debian_package=r"^python3\.[0-9]+-doc$",
        debian_notice="usr/share/doc/python3.*/html/_sources/license.rst.txt",
    ),
    "pygame_ce": Project(
        title="pygame-ce",
        licence="LGPL-2.1-or-later",
        note="Copyright Pete Shinners and the others whom its source names. It holds part of SDL_gfx 2.0.3, "
        "by A. Schiffler, under the LGPL and in the same source.",
    ),
    "numpy": Project(title="NumPy"),
    "fontpkg_nunito": Project(title="Nunito"),
    "pyinstaller": Project(
        title="PyInstaller",
        licence="GPL-2.0-or-later WITH Bootloader-exception, and Apache-2.0",
        note="It starts Python. The exception lets it be passed on in a program, without its source.",
        holds_on_windows=("libzlib",),
    ),
    "sdl2": Project(
        title="SDL",
        licence="Zlib",
        note="It holds yuv2rgb, Copyright (c) 2016, Adrien Descamps. All rights reserved. The conditions and "
        "the disclaimer of that are those headed BSD-3-clause in debian/copyright.",
        debian_package="libsdl2-2.0-0",
    ),
    "sdl2_image": Project(title="SDL_image", licence="Zlib", debian_package="libsdl2-image-2.0-0"),
    "sdl2_mixer": Project(
        title="SDL_mixer",
        licence="Zlib",
        note="It holds TiMidity, which offers a choice of licences and is used under the Artistic License. "
        "That source is part of SDL_mixer's, at https://github.com/libsdl-org/SDL_mixer",
        debian_package="libsdl2-mixer-2.0-0",
    ),
    "sdl2_ttf": Project(title="SDL_ttf", licence="Zlib", debian_package="libsdl2-ttf-2.0-0"),
    "freetype": Project(
        title="FreeType",
        licence="FTL",
        note="Portions of this software are copyright The FreeType Project (www.freetype.org). All rights "
        "reserved. FreeType offers a choice of licences, and is used under the FreeType License.",
        holds_on_windows=("libzlib",),
        debian_package="libfreetype6",
    ),
    "harfbuzz": Project(title="HarfBuzz", licence="MIT-Modern-Variant", debian_package="libharfbuzz0b"),
    "libbrotlicommon": Project(title="Brotli", licence="MIT"),
    "libjpeg-turbo": Project(
        licence="IJG AND BSD-3-Clause AND Zlib",
        note="This software is based in part on the work of the Independent JPEG Group.",
        holds_on_windows=("mingw-w64",),
        debian_package="libjpeg62-turbo",
    ),
    "libpng": Project(licence="libpng-2.0", holds_on_windows=("libzlib", "mingw-w64")),
    "libzlib": Project(title="zlib"),
    "openblas": Project(
        title="OpenBLAS",
        licence="BSD-3-Clause",
        note="Whatever it holds of GCC's runtime is under the GCC Runtime Library Exception.",
        texts_in=("numpy",),
        holds_on_windows=("mingw-w64",),
    ),
    "lapack": Project(title="LAPACK", licence="BSD-3-Clause-Open-MPI", texts_in=("numpy",)),
    "vc14_runtime": Project(
        title="Microsoft Visual C++ Runtime",
        licence="Microsoft's own terms",
        note="These terms let you use it, and do not themselves let you pass it on. Microsoft permits that "
        "in its terms for Visual Studio, as Distributable Code.",
    ),
    "mingw-w64": Project(title="the MinGW-w64 runtime", debian_package="mingw-w64-common", is_in_conda=False),
    "nsis": Project(
        title="NSIS",
        licence="Zlib",
        note="It is in the installer and in Uninstall.exe, and not in the zip file.",
        holds_on_windows=("libzlib", "mingw-w64"),
        debian_package="nsis-common",
        is_in_conda=False,
    ),
}


def described(project):
    return PROJECTS.get(project, Project())
