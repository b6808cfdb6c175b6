"""Runs the frozen program before it is packed."""

import csv
import os
import subprocess
import sys
import tempfile
from pathlib import Path

_COMMAND = {"win32": "sentdesk.com", "darwin": "Contents/MacOS/sentdesk"}.get(sys.platform, "sentdesk")
# Model-written.
_REVIEWS = {"とても使いやすく、大満足です。": "positive", "すぐに壊れました。最悪です。": "negative"}


def try_out(program: Path) -> None:
    """The self-test, then the commands that load what it does not: the encoding detector and the report's template."""
    command = program / _COMMAND
    with tempfile.TemporaryDirectory(prefix="山田 太郎") as name:
        folder = Path(name)
        # A platform chosen for headless tests would leave the real one's plugin and libraries untried.
        environment = {key: value for key, value in os.environ.items() if key != "QT_QPA_PLATFORM"}
        environment["SENTDESK_HOME"] = name

        def run(*words: str | Path) -> None:
            subprocess.run(words, check=True, cwd=folder, env=environment)

        run(*(("xvfb-run", "--auto-servernum") if sys.platform == "linux" else ()), command, "self-test")
        (folder / "レビュー.csv").write_text("\n".join(["本文", *_REVIEWS]), encoding="cp932")
        run(command, "classify", "レビュー.csv", "-o", "結果.csv")
        with (folder / "結果.csv").open(encoding="utf-8-sig", newline="") as result:
            if {row["本文"]: row["sentdesk_label"] for row in csv.DictReader(result)} != _REVIEWS:
                sys.exit("The frozen program labelled two plain reviews wrongly.")
        run(command, "report", "レビュー.csv", "-o", "報告.html")
