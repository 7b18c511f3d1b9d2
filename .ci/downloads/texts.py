"""Fetches the licence texts and the source that a download must carry.

pygame-ce's wheels hold other projects' libraries without their licences, so those come from conda-forge's and
Debian's packages of the same projects.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from packages import conda_records, conda_texts
from projects import described
from workshop import ON_WINDOWS, PIP_INSTALL, BuildError, apt, conda, run

_CONDA_VERSIONS = {"sdl2": "sdl2<2.32.50"}  # later numbers are another project, sdl2-compat


def copy_texts(workshop, packages, projects, folder):
    """Give each of these projects a folder of its texts."""
    texts = {name: package.texts for name, package in packages.named.items()}
    not_installed = [project for project in projects if project not in texts]
    texts |= _from_conda(workshop, [project for project in not_installed if described(project).is_in_conda])
    if not ON_WINDOWS:
        apt()
    for project in projects:
        found = texts.get(project, {}) | _from_debian(workshop, project)
        if not found and ON_WINDOWS and described(project).debian_package:
            print(f"Only a build on Debian has the notice of {project}. Do not pass this one on.")
        elif not found:
            raise BuildError(f"No licence text was found for {project}.")
        for name, text in found.items():
            copy = folder / project / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, copy)


def fetch_source(workshop, wheel, folder):
    """Put the source archive of this very release into the folder, and return it.

    pip would compile the whole archive in order to download it, so unearth does the fetching.
    """
    tools = workshop.work / "tools"
    run(sys.executable, *PIP_INSTALL, "--target", tools, "unearth")
    request = f"{wheel.name}=={wheel.version}", "--no-binary", "--download", folder
    variables = os.environ | {"PYTHONPATH": str(tools)}
    run(sys.executable, "-m", "unearth", *request, env=variables, stdout=subprocess.DEVNULL)
    (archive,) = folder.glob("*.tar.gz")
    return archive


def _from_conda(workshop, projects):
    prefix = workshop.work / "conda"
    conda(prefix, "--no-deps", *(_CONDA_VERSIONS.get(project, project) for project in projects))
    return {record["name"]: conda_texts(record) for record in conda_records(prefix)}


def _from_debian(workshop, project):
    """Debian's notice for a project, and the common licences which that refers to."""
    description = described(project)
    if ON_WINDOWS or not description.debian_package:
        return {}
    folder = workshop.work / "debian" / project
    folder.mkdir(parents=True)
    run("apt-get", "download", "-qq", "-o", "APT::Sandbox::User=root", description.debian_package, cwd=folder)
    run("dpkg-deb", "--extract", *folder.glob("*.deb"), folder)
    (notice,) = {path.resolve() for path in folder.glob(description.debian_notice)}  # some folders are links
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8"))
    return {f"debian/{path.name}": path for path in (notice, *map(Path, cited)) if path.exists()}
