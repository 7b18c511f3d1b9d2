"""Writes a download's licences/ folder: the texts, pygame-ce's source, and a list of what covers each file.

The project has no address at which to honour a written offer of source. So a library whose licence asks for
its source either comes with it, as pygame-ce does, or is left out, as stand_ins.py arranges.
"""

import re
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import PurePosixPath

import stand_ins
import texts
from packages import Packages
from projects import described
from workshop import PYTHON, ROOT, BuildError

WITH_SOURCE = "pygame_ce"
_ASKS_FOR_SOURCE = r"GPL|General Public|MPL|Mozilla|EPL|CDDL|EUPL"
_WAIVES_SOURCE = "WITH Bootloader-exception"
_WIDTH = 100
_INDENT = " " * 4

_PREFACE = """\
Pig's own code, art and sounds are under the MIT licence, in licences/pig/. Everything else in this
download is listed below, unchanged. A library's texts may come from another release of it.

Pig uses pygame-ce, which is under the GNU Lesser General Public License, and comes with its source.
No part of it is in the file "{program}": it is the files listed under its name. You may change or
replace them, and may change and reverse engineer Pig in order to do so.

To use another build of pygame-ce, unzip its wheel for Python {python} on this system. Put each of the
wheel's folders whose name begins with "pygame" into _internal, in place of the one that is there.
"""
_STAND_INS = """\
Stand-ins
    These are Pig's own. Each has the name of a library that Pig never calls, and none of its code.
    Files:
"""


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One release of one project, and the files of the download that hold it."""

    project: str
    version: str
    licence: str
    files: list[str]
    holds: tuple[str, ...] = ()

    @property
    def text_folders(self):
        own = described(self.project).texts_in or (self.project,)
        return (*own, *self.holds)


def collect(workshop, origins, download, *, other_projects):
    """Fill the download's licences/. `other_projects` gives the versions of those that were not frozen."""
    packages = Packages(workshop.prefix, workshop.site_packages)
    standing_in = {origin.file for origin in origins if stand_ins.is_stand_in(PurePosixPath(origin.file))}
    files = defaultdict(set)
    for origin in origins:
        if origin.file not in standing_in:
            for release in packages.projects_in(origin).items():
                files[release].add(origin.file)
    files["pyinstaller", packages.named["pyinstaller"].version].add(workshop.program)
    files |= {release: set() for release in other_projects.items()}
    entries = [_entry(workshop, packages, *release, files[release]) for release in sorted(files)]
    for entry in entries:
        check_terms(entry, program=workshop.program)

    folder = download / "licences"
    projects = sorted({project for entry in entries for project in entry.text_folders})
    texts.copy_texts(workshop, packages, projects, folder)
    (folder / "pig").mkdir()
    (folder / "pig" / "LICENSE").write_bytes((ROOT / "LICENSE").read_bytes())
    archive = texts.fetch_source(workshop, packages.named[WITH_SOURCE], folder / WITH_SOURCE)

    source = archive.relative_to(download).as_posix()
    paragraphs = [_PREFACE.format(program=workshop.program, python=PYTHON)]
    paragraphs += [_paragraph(entry, source=source) for entry in entries]
    if standing_in:
        paragraphs.append(_STAND_INS + _listed(standing_in))
    (folder / "README.txt").write_text("\n".join(paragraphs), "utf-8")


def check_terms(entry, *, program):
    """Refuse an entry that would leave a download short of its licence."""
    if not re.match(r"\d+\.\d", entry.version):
        raise BuildError(f"No version is known for {entry.project}.")
    if not entry.licence:
        raise BuildError(f"The licence of {entry.project} has no name. Give it one in projects.py.")
    if entry.project == WITH_SOURCE:
        if program in entry.files:
            raise BuildError(f"Part of {entry.project} is inside {program}, where nobody can replace it.")
    elif re.search(_ASKS_FOR_SOURCE, entry.licence) and _WAIVES_SOURCE not in entry.licence:
        raise BuildError(f"{entry.project} is under {entry.licence}, and the download lacks its source.")


def _entry(workshop, packages, project, version, files):
    description = described(project)
    package = packages.named.get(project)
    return Entry(
        project=project,
        version=version,
        licence=description.licence or (package.licence if package else ""),
        files=sorted(files),
        holds=description.holds_on_windows if workshop.is_for_windows else (),
    )


def _title(project):
    return described(project).title or project


def _paragraph(entry, *, source):
    facts = {
        "Licence": entry.licence,
        "Holds": " and ".join(map(_title, entry.holds)),
        "Texts": " ".join(f"licences/{project}/" for project in entry.text_folders),
        "Source": source if entry.project == WITH_SOURCE else "",
        "Note": described(entry.project).note,
    }
    lines = [f"{_title(entry.project)} {entry.version}"]
    lines += [_wrapped(f"{label}: {fact}") for label, fact in facts.items() if fact]
    if entry.files:
        lines.append(f"{_INDENT}Files:")
    return "\n".join(lines) + "\n" + _listed(entry.files)


def _wrapped(text):
    return textwrap.fill(
        text, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT * 2, break_on_hyphens=False
    )


def _listed(files):
    return "".join(f"{_INDENT * 2}{file}\n" for file in sorted(files))
