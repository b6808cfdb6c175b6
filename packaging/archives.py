"""Packs a tested build into the files that people download."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def megabytes(path: Path) -> int:
    return round(sum(each.lstat().st_size for each in (path, *path.rglob("*"))) / 1e6)


def makensis() -> str | None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def pack(program: Path, folder: Path, version: str, flavour: str) -> list[Path]:
    folder.mkdir(exist_ok=True)
    stem = folder / f"sentdesk-{version}-{_SYSTEM}-{platform.machine().lower()}-{flavour}"
    if sys.platform == "darwin":
        # ditto keeps the bundle's links and signature.
        subprocess.run(("ditto", "-c", "-k", "--keepParent", program, f"{stem}.zip"), check=True)
        return [Path(f"{stem}.zip")]
    if sys.platform == "win32":
        made = [Path(shutil.make_archive(f"{stem}-portable", "zip", program.parent, program.name))]
        if flavour == "cpu":  # an NSIS installer holds at most 2 GB, too little to rely on for CUDA
            made.append(installer(program, Path(f"{stem}-setup.exe"), version))
        return made
    return [tar(program, Path(f"{stem}.tar.xz"))]


def tar(program: Path, target: Path) -> Path:
    def anyones(member: tarfile.TarInfo) -> tarfile.TarInfo:
        """Readable by every user, whoever built it and with whatever umask."""
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        member.mode = 0o755 if member.mode & 0o100 else 0o644
        return member

    with tarfile.open(target, "w:xz", preset=2) as archive:
        archive.add(program, program.name, filter=anyones)
    return target


def installer(program: Path, target: Path, version: str) -> Path:
    names = {"PROGRAM": program, "ICON": program.parent / "icon.ico", "TARGET": target, "VERSION": version}
    defined = [f"-D{name}={value}" for name, value in names.items()]
    script = HERE / "windows" / "installer.nsi"
    subprocess.run((makensis() or "makensis", "-V2", "-INPUTCHARSET", "UTF8", *defined, script), check=True)
    return target
