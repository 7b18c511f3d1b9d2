"""Traces each file of a download to the wheel or conda package that it came from."""

import csv
import json
import re
from dataclasses import dataclass
from email import message_from_bytes
from pathlib import Path, PurePosixPath

from workshop import BuildError

# conda-forge keeps Python's shared library in a package of its own.
_PART_OF = {"libpython": "python"}


@dataclass(frozen=True, kw_only=True)
class Origin:
    """One frozen file or module, as pig.spec reports it."""

    file: str  # where it is in the download; for a module inside the program, the program
    place: str  # "python", "pig", "work" or "elsewhere"
    path: str  # where it was in that place
    libraries: dict[str, str]  # what versions.py found in it


@dataclass(frozen=True, kw_only=True)
class Package:
    """An installed wheel or conda package. Its licence texts go by the names that their copies will have."""

    name: str
    version: str
    licence: str
    texts: dict[str, Path]
    is_wheel: bool


class Packages:
    """The packages in a Python's folder, and which of them owns each file."""

    def __init__(self, prefix, site_packages):
        self.named = {}
        self._owners = {}
        for record in conda_records(prefix):
            self._add(_conda_package(record), record["files"])
        for info in site_packages.glob("*.dist-info"):
            paths = [site_packages / row[0] for row in csv.reader(_lines_of(info / "RECORD"))]
            self._add(_wheel(info, paths), [path.relative_to(prefix).as_posix() for path in paths])

    def _add(self, package, files):
        self.named[package.name] = package
        owner = _PART_OF.get(package.name, package.name)
        self._owners |= dict.fromkeys((file.lower() for file in files), owner)

    def projects_in(self, origin):
        """The version of each project in a file, or none if it is Pig's own. An unknown file is refused."""
        name = PurePosixPath(origin.path).name
        if origin.place == "pig" and not _is_binary(name):
            return {}
        if origin.place == "work" and name == "base_library.zip":
            return {"python": self.named["python"].version}
        owner = self._owners.get(origin.path.lower()) if origin.place == "python" else None
        if owner:
            package = self.named[owner]
            is_anothers_library = package.is_wheel and _is_binary(name) and not _is_extension(name)
            if not is_anothers_library:
                return {owner: package.version}
            if origin.libraries:
                return origin.libraries
        advice = "Leave it out in pig.spec, or add it to versions.py and projects.py."
        raise BuildError(f"No licence is known for {origin.path}. {advice}")


def conda_records(prefix):
    return [json.loads(file.read_bytes()) for file in (prefix / "conda-meta").glob("*.json")]


def conda_texts(record):
    return _files_under(Path(record["extracted_package_dir"], "info", "licenses"))


def _conda_package(record):
    return Package(
        name=record["name"],
        version=record["version"],
        licence=record.get("license", ""),
        texts=conda_texts(record),
        is_wheel=False,
    )


def _wheel(info, paths):
    name, version = info.stem.lower().split("-")
    metadata = message_from_bytes((info / "METADATA").read_bytes())
    licence = metadata["License-Expression"] or metadata["License"] or ""
    loose_texts = {path.name: path for path in paths if re.match(r"LICEN[CS]E|COPYING|LGPL", path.name)}
    return Package(
        name=name,
        version=version,
        licence=licence.partition("\n")[0],  # some wheels give the whole text
        texts=_files_under(info / "licenses") or loose_texts,
        is_wheel=True,
    )


def _is_binary(name):
    return bool(re.search(r"\.(so(\.\d+)*|dll|pyd|exe)$", name, re.IGNORECASE))


def _is_extension(name):
    return bool(re.search(r"\.(pyd|cpython-[\w-]+\.so)$", name))


def _lines_of(file):
    return file.read_text("utf-8").splitlines() if file.exists() else []


def _files_under(folder):
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
