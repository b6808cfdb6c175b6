"""The frozen program's entry point."""

import multiprocessing
import os
import sys
from pathlib import Path


def keep_libraries_apart(internal: Path) -> None:
    """The browser or spreadsheet that opens an export must not load our libraries, nor we another Qt's plugins."""
    os.environ.pop("QT_PLUGIN_PATH", None)
    if sys.platform == "win32":
        import ctypes

        os.add_dll_directory(str(internal))  # unlike the bootloader's setting, this is not inherited
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)  # the loader has read it already
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # each worker then sets the path again for itself


if __name__ == "__main__":
    # A windowed program has no standard streams, and libraries write to them unasked.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    multiprocessing.freeze_support()
    if sys.platform != "darwin":
        keep_libraries_apart(Path(__file__).parent)
    if sys.platform == "linux":
        os.environ.setdefault("FONTCONFIG_FILE", str(Path(__file__).parent / "fonts" / "fonts.conf"))

    from sentdesk.cli import main

    sys.exit(main())
