"""The frozen program's entry point."""

import multiprocessing
import os
import sys
from pathlib import Path


def prepare_linux(internal: Path) -> None:
    os.environ.setdefault("FONTCONFIG_FILE", str(internal / "fonts" / "fonts.conf"))
    # The browser or spreadsheet that opens an export must not load our libraries. The loader has read its path
    # already, Qt finds its own plugins, and the reset has each worker set the path again for itself.
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    # A windowed program has no standard streams, and libraries write to them unasked.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    multiprocessing.freeze_support()
    if sys.platform == "linux":
        prepare_linux(Path(__file__).parent)

    from sentdesk.cli import main

    sys.exit(main())
