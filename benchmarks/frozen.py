"""Seconds from the command to a painted window, for the frozen Linux build and for an installed `sentdesk`.

    python -m benchmarks.frozen [FROZEN_COMMAND INSTALLED_COMMAND]

It watches the pixels of its own Xvfb, so it needs nothing from the program.
"""

import argparse
import mmap
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

STARTS = 9
WIDTH, HEIGHT = 1600, 1000
_ROW_BYTES = 4 * WIDTH


def is_painted(screen: mmap.mmap) -> bool:
    """The empty screen is black, and a window that is not yet painted has one colour."""
    return len(set(screen[-HEIGHT * _ROW_BYTES :: 997])) > 8


def seconds_to_paint(command: Path, screen: mmap.mmap, environment: dict[str, str]) -> float:
    while is_painted(screen):
        time.sleep(0.05)
    began = time.perf_counter()
    with subprocess.Popen([command], env=environment) as program:
        while not is_painted(screen):
            if program.poll() is not None:
                raise SystemExit(f"{command} ended without a window")
            time.sleep(0.005)
        seconds = time.perf_counter() - began
        time.sleep(0.3)  # until it handles the signal
        program.terminate()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("frozen", nargs="?", type=Path, default="build/cpu/sentdesk/sentdesk")
    parser.add_argument("installed", nargs="?", type=Path, default="build/cpu/environment/bin/sentdesk")
    commands = vars(parser.parse_args())
    with tempfile.TemporaryDirectory() as folder:
        server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
        with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as xvfb:
            try:
                # A new home has no font cache, so the first start is the one after unpacking.
                environment = {"DISPLAY": f":{int(xvfb.stdout.readline())}", "HOME": folder, "LANG": "C.UTF-8"}
                environment["PATH"] = os.defpath
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                runs = [[seconds_to_paint(c, screen, environment) for c in commands.values()] for _ in range(STARTS)]
            finally:
                xvfb.terminate()
    medians = []
    for name, (first, *later) in zip(commands, zip(*runs, strict=True), strict=True):
        medians.append(statistics.median(later))
        print(f"{name:<10} first start {first:.2f} s, then {medians[-1]:.2f} s")
    print(f"frozen takes {medians[0] / medians[1]:.2f} times as long")


if __name__ == "__main__":
    main()
