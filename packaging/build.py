"""Make the desktop build for this system, test it, and pack it into dist/."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import archives
import contents
import trial

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
CUDA = "cu130"


def run(*command: str | Path, cwd: Path | None = None) -> None:
    subprocess.run(command, check=True, cwd=cwd)


def torch_variant(flavour: str, platform: str) -> str:
    """The local version of the torch wheel. Empty for PyPI's own, which has CUDA on Linux and nowhere else."""
    return {("cpu", "linux"): "cpu", ("cuda", "win32"): CUDA}.get((flavour, platform), "")


def make_environment(folder: Path, flavour: str) -> Path:
    """An environment that holds only what the build needs: PyInstaller would pull in whatever else torch can use."""
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
    pins = ROOT / "requirements.txt"
    version = next(line for line in pins.read_text(encoding="utf-8").split() if line.startswith("torch=="))[7:]
    install = (python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    variant = torch_variant(flavour, sys.platform)
    torch = f"torch=={version}+{variant}" if variant else f"torch==={version}"
    # A mirror or a folder of wheels that pip is set to use comes first.
    if subprocess.run((*install, "--no-deps", torch), capture_output=True).returncode:
        if variant and not os.environ.get("TORCH_INDEX"):
            sys.exit(
                f"PyPI has no {torch}. Set TORCH_INDEX to PyTorch's own wheel index, the address that ends in /whl."
            )
        index = ("--index-url", f"{os.environ['TORCH_INDEX'].rstrip('/')}/{variant}") if variant else ()
        run(*install, "--no-deps", *index, torch)
    run(*install, "--constraint", pins.as_uri(), f"{ROOT}[packaging]")
    return python


def freeze(work: Path) -> Path:
    """The folder, or the macOS bundle, that holds the program."""
    options = ("--noconfirm", "--log-level=WARN", "--workpath", work / "pyinstaller", "--distpath", work)
    run(sys.executable, "-m", "PyInstaller", *options, HERE / "sentdesk.spec", cwd=work)
    if sys.platform == "darwin":
        return work / "sentdesk.app"
    folder = work / "sentdesk"
    for path in (folder / "_internal" / contents.BESIDE).iterdir():
        shutil.move(path, folder)
    (folder / "_internal" / contents.BESIDE).rmdir()
    if sys.platform == "linux":
        # These hold 100 MB of symbols. Stripping them all could damage a library that its wheel has patched.
        large = (*folder.glob("_internal/torch/lib/libtorch_*.so"), *folder.glob("_internal/libpython*"))
        run("strip", "--strip-unneeded", *(path for path in large if path.stat().st_size > 5e6))
    if sys.platform == "win32":
        # A shell tries .com before .exe: `sentdesk classify` gets a console, and a double click gets none.
        (folder / "sentdesk-console.exe").rename(folder / "sentdesk.com")
    return folder


def build(work: Path, flavour: str, pack: bool) -> None:
    import torch

    from sentdesk import __version__

    if bool(torch.version.cuda) != (flavour == "cuda"):
        sys.exit(f"This environment's torch {torch.__version__} does not suit the {flavour} flavour.")
    print("Freezing. This takes a few minutes.", flush=True)
    program = freeze(work)
    if refused := contents.refused(path.relative_to(program).as_posix() for path in program.rglob("*")):
        sys.exit("These may be GPL-only, and must not be shipped:\n" + "\n".join(refused))
    trial.try_out(program)
    print(f"{program}: {archives.megabytes(program):,} MB", flush=True)
    if pack:
        for made in archives.pack(program, ROOT / "dist", __version__, flavour):
            print(f"{made}: {archives.megabytes(made):,} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flavour", choices=("cpu", "cuda"), default="cpu")
    parser.add_argument("--no-archive", action="store_true", help="stop when the folder has passed its tests")
    parser.add_argument("--this-python", action="store_true", help="freeze the sentdesk that this Python has installed")
    arguments = parser.parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may run this script)
        parser.error("run this with Python 3.11 or later")
    if arguments.flavour == "cuda" and sys.platform == "darwin":
        parser.error("macOS has no CUDA; the default flavour uses Apple's GPU")
    if lacking := missing_tools(arguments.flavour, not arguments.no_archive):
        parser.error(lacking)
    work = ROOT / "build" / arguments.flavour
    work.mkdir(parents=True, exist_ok=True)
    try:
        if arguments.this_python:
            build(work, arguments.flavour, not arguments.no_archive)
        else:
            python = make_environment(work / "environment", arguments.flavour)
            sys.exit(subprocess.run((python, HERE / "build.py", "--this-python", *sys.argv[1:])).returncode)
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build failed at: {' '.join(map(os.fspath, error.cmd))}")


def missing_tools(flavour: str, pack: bool) -> str:
    """Said before the build, which is slow, and not at its end."""
    if sys.platform == "win32" and pack and flavour == "cpu" and not archives.makensis():
        return "the installer needs NSIS 3: winget install NSIS.NSIS"
    if sys.platform == "linux":
        if not shutil.which("dpkg-query"):
            return "build on Debian or Ubuntu: the fonts, the system libraries and their licences come from there"
        if packages := [name for name in contents.system_packages() if not _is_installed(name)]:
            return f"the build needs system packages: sudo apt-get install {' '.join(packages)}"
    return ""


def _is_installed(package: str) -> bool:
    # Newer releases end some of these names in t64.
    asked = ("dpkg-query", "--show", "--showformat=${Status}", package, f"{package}t64")
    return b"ok installed" in subprocess.run(asked, capture_output=True).stdout


if __name__ == "__main__":
    main()
