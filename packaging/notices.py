"""Gathers the licence text of everything that went into a build."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

HERE = Path(__file__).resolve().parent
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_SYSTEM_FOLDERS = ("/lib/", "/usr/lib/", "/usr/share/fonts/")


def gather(sources: Iterable[Path], folder: Path) -> Path:
    """Fills `folder` for a build that was made of the files `sources`."""
    shipped = {source.absolute() for source in sources}
    shutil.rmtree(folder, ignore_errors=True)
    licences = shutil.copytree(HERE / "licences", folder / "licences")
    shutil.copy(HERE.parent / "LICENSE", folder / "LICENSE.txt")
    shutil.copy(HERE.parent / "THIRD-PARTY-NOTICES.md", folder)
    homes = (sys.base_prefix, sysconfig.get_path("stdlib"))
    shutil.copy(next(path for home in homes for path in Path(home).glob("LICENSE*.txt")), licences / "Python.txt")
    for library in distributions():
        if library.name != "sentdesk" and shipped & {Path(str(file.locate())) for file in library.files or ()}:
            (licences / f"{library.name}-{library.version}.txt").write_text(licence_of(library), encoding="utf-8")
    if from_system := [path for path in shipped if str(path).startswith(_SYSTEM_FOLDERS) and sys.platform == "linux"]:
        # The packages' files refer to common-licenses for the long texts.
        system = shutil.copytree("/usr/share/common-licenses", licences / "system" / "common-licenses").parent
        for package in _packages_of(from_system):
            shutil.copy(Path("/usr/share/doc", package, "copyright"), system / f"{package}.txt")
    return folder


def licence_of(library: Distribution) -> str:
    """One text for each library: the paths of PyTorch's own licence files are too long for Windows."""
    terms = library.metadata.get_all("License-Expression") or library.metadata.get_all("License") or []
    parts = [f"{library.name} {library.version}", *terms]
    for file in library.files or ():
        if file.parts[0].endswith(".dist-info") and _LICENCE_NAME.search(file.as_posix()):
            parts += [f"==== {file} ====", file.read_binary().decode(errors="replace")]
    return "\n\n".join(parts) + "\n"


def _packages_of(paths: Iterable[Path]) -> set[str]:
    # By the end of the path, since /lib is a link to /usr/lib and a package may name either.
    patterns = sorted({"*" + str(path.resolve()).removeprefix("/usr") for path in paths})
    found = subprocess.run(("dpkg-query", "--search", *patterns), capture_output=True, text=True).stdout
    return set(re.findall(r"^([^\s:,]+)[:,]", found, re.MULTILINE))
