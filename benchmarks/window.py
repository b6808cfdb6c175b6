"""How quickly the real window answers, at each size of file.

    xvfb-run -a -s "-screen 0 1920x1080x24" python -m benchmarks.window SHARED [--rows 10000 1000000] [--sheets FOLDER]

A key or a scroll step is timed from when it was due, so whatever else held the window up counts, until it is painted.
Those figures are the 99th percentile.
"""

import argparse
import itertools
import multiprocessing
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import psutil
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest

from benchmarks.reviews import HEADER, write_sheet
from sentdesk.jobs.importing import is_unfinished
from sentdesk.project import Query, Sort, View
from sentdesk.ui.app import main_window
from sentdesk.ui.driving import Driver, pause, temporary_home

STARTS = 7
STEPS = 300  # keys, and as many scroll steps
MILLISECONDS_BETWEEN_STEPS = 30
Figures = Iterator[tuple[str, str]]

_UNTIL_SHOWN = """
import time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
def look():
    for window in application.topLevelWidgets():
        if window.windowHandle() and window.windowHandle().isExposed() and {ready}:
            window.repaint()
            print(time.time())
            timer.stop()
            window.close()
timer = QTimer(interval=1, timeout=look)
timer.start()
{start}
"""
_EMPTY = "window = QMainWindow(); window.resize(1360, 860); window.show(); application.exec()"
_OURS = "from sentdesk.cli import main; main()"


def seconds_to_show(start: str, *arguments: str, ready: str = "True") -> float:
    command = [sys.executable, "-c", _UNTIL_SHOWN.format(start=start, ready=ready), *arguments]
    compiled = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # as an installed program is
    began = time.time()
    return float(subprocess.run(command, check=True, env=compiled, stdout=subprocess.PIPE).stdout) - began


def start_figures(project: Path) -> Figures:
    runs = [
        (
            seconds_to_show(_EMPTY),
            seconds_to_show(_OURS, str(project)),
            seconds_to_show(_OURS, str(project), ready="getattr(window, 'workspace', None)"),
        )
        for _ in range(STARTS)
    ]
    empty, ours, with_rows = map(statistics.median, zip(*runs, strict=True))
    yield "Window on screen", f"{ours:.2f} s, {ours / empty:.1f} times an empty one"
    yield "Started with the project, rows on screen", f"{with_rows:.2f} s"


class Stopwatch(QObject):
    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self.driver, self.session, self.table = driver, driver.workspace.session, driver.workspace.review.table
        self._painted = False
        self._keys = itertools.cycle(("Return", "Return", "1", "Return", "3", "Return", "2"))
        self.table.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._painted |= event.type() == QEvent.Type.Paint
        return False

    def until_painted(self, deed: Callable[[], object], after_milliseconds: int = 0) -> float:
        due = time.perf_counter() + after_milliseconds / 1000
        pause(after_milliseconds)
        due = min(due, time.perf_counter())  # a timer may come a little early
        self._painted = False
        deed()
        while not self._painted:
            QCoreApplication.processEvents()
        return time.perf_counter() - due

    def key(self) -> None:
        QTest.keySequence(self.table, next(self._keys))

    def scroll(self) -> None:
        at, none = QPointF(300, 100), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
        step = QWheelEvent(at, at, QPoint(), QPoint(0, -120), *none, Qt.ScrollPhase.NoScrollPhase, False)
        QCoreApplication.sendEvent(self.table.viewport(), step)

    def working(self, situation: str, lasts: Callable[[], object] = lambda: True) -> Figures:
        """Runs of labelling and of scrolling, for as long as the situation lasts."""
        times: dict[str, list[float]] = {"Key to painted next row": [], "Scroll step": []}
        while lasts() and len(times["Scroll step"]) < STEPS:
            for deed, taken in zip((self.key, self.scroll), times.values(), strict=True):
                taken += [self.until_painted(deed, MILLISECONDS_BETWEEN_STEPS) for _ in range(10) if lasts()]
            self.table.go_to(self.table.rowAt(0))
        for name, taken in times.items():
            middle, high = 1000 * np.percentile(taken or [np.nan], (50, 99))
            yield f"{name}, {situation}", f"{high:.0f} ms (median {middle:.0f}, of {len(taken)})" if taken else "–"

    def query(self, query: Query) -> tuple[float, float]:
        """Seconds until its rows are painted, and the longest that the window did not answer meanwhile."""
        self.driver.settle()
        began = time.perf_counter()
        stalls = [self.until_painted(lambda: self.session.set_query(query))]
        while self.session.searching:
            stalls.append(self.until_painted(self.table.viewport().update, 5))
        return time.perf_counter() - began, max(stalls)

    def finding(self) -> Figures:
        views = [*(Query(view) for view in (View.TO_CHECK, View.STARS_DISAGREE, View.CHECKED)), Query()]
        for name, queries in {
            "Changing view": [Query(View.LABEL, "negative"), *views],
            "Sorting by label or confidence": [Query(sort=Sort(by, True)) for by in ("label", "confidence")],
            "Search": [Query(search=words) for words in ("配送", "ｻｲｽﾞ", "の", "期待 残念")],
            "Sorting by another column": [Query(sort=Sort(by)) for by in ("text", *range(len(HEADER) - 1))],
        }.items():
            slowest, stall = np.max([self.query(query) for query in queries], axis=0)
            blocked = f" (longest stall {1000 * stall:.0f} ms)" if queries[0].reads_cells else ""
            yield f"{name}, slowest of {len(queries)}", f"{slowest:.2f} s{blocked}"
        self.query(Query())
        for name, keys in (("Select all", "Ctrl+A"), ("Label them all", "2"), ("Undo that", "Ctrl+Z")):
            yield name, f"{self.until_painted(lambda keys=keys: QTest.keySequence(self.table, keys)):.2f} s"
        self.table.go_to(0)


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def measure(sheet: Path, classify_only: bool = False) -> dict[str, str]:
    figures: dict[str, str] = {}
    with temporary_home():
        with main_window() as window:
            driver = Driver(window, patience=3600)
            began = time.perf_counter()
            driver.begin_import(sheet)
            window.activateWindow()
            driver.wait(window.isActiveWindow, "the focus")
            figures["File chosen to first rows"] = f"{time.perf_counter() - began:.2f} s"
            watch, workspace = Stopwatch(driver), driver.workspace
            figures |= watch.working("importing", lambda: is_unfinished(watch.session.project))
            driver.wait(lambda: not is_unfinished(watch.session.project), "the import")
            figures |= watch.working("classifying", lambda: watch.session.classifying)
            driver.settle()
            figures["File chosen to every row classified"] = f"{time.perf_counter() - began:.0f} s"
            if watch.session.project.counts().unclassified:
                raise RuntimeError("some rows were not classified")
            if classify_only:
                return figures
            figures |= watch.working("idle")
            figures |= watch.finding()
            workspace.retrain.click()
            figures |= watch.working(
                "retraining and relabelling", lambda: workspace.models.task or watch.session.classifying
            )
            figures["Peak memory of the window's process"] = f"{peak_megabytes():.0f} MB"
            project = watch.session.project
            driver.wait(lambda: not workspace.models.task, "the retraining")
            project.activate(project.versions()[0].id)  # which has seen every row, so that a start starts no job
        figures |= start_figures(project.path)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that holds corpora/")
    parser.add_argument("--rows", type=int, nargs="+", default=[10_000, 1_000_000])
    parser.add_argument("--sheets", type=Path, default=Path("cache"), help="where the generated files are kept")
    parser.add_argument("--file", type=Path, help="only label and scroll this file while it is classified")
    arguments = parser.parse_args()
    if arguments.file:
        print_table({arguments.file.name: measure(arguments.file, classify_only=True)})
        return
    arguments.sheets.mkdir(parents=True, exist_ok=True)
    columns = {}
    for count in arguments.rows:
        # A fresh process for each step, so that the peak memory is the window's own.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as fresh:
            sheet = fresh.submit(
                write_sheet, arguments.sheets / f"reviews-{count}.csv", arguments.shared, count
            ).result()
            columns[f"{count:,} rows"] = fresh.submit(measure, sheet).result()
    print_table(columns)


def print_table(columns: dict[str, dict[str, str]]) -> None:
    print("| |", " | ".join(columns), "|")
    print("|---" * (len(columns) + 1) + "|")
    for name in next(iter(columns.values())):
        print(f"| {name} |", " | ".join(column[name] for column in columns.values()), "|")


if __name__ == "__main__":
    main()
