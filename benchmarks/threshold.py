"""How quickly the threshold slider answers, in the real window.

    python -m benchmarks.threshold [ROWS]

The probabilities are random: what the slider costs depends only on how many there are.
"""

import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtWidgets import QApplication

from sentdesk.cells import Roles
from sentdesk.jobs.classify import use_model
from sentdesk.predictions import Predictions
from sentdesk.project import Project
from sentdesk.ui.app import main_window
from sentdesk.ui.driving import Driver, temporary_home
from sentdesk.ui.models.flagging import flagging
from sentdesk.ui.models.threshold import ThresholdPanel

CHUNK = 50_000


def fill(project: Project, rows: int) -> None:
    version, random = use_model(project, "ta-offensive"), np.random.default_rng(0)
    for start in range(0, rows, CHUNK):
        ids = project.append_rows([[f"comment {row}"] for row in range(start, min(start + CHUNK, rows))])
        probabilities = random.dirichlet((0.5, 1.5), len(ids)).astype(np.float32)
        project.store_predictions(version.id, ids, Predictions(probabilities, np.zeros(len(ids), np.uint8)))
    project.confirm(range(1, min(rows, 2000)))


def milliseconds(step: Callable[[], object]) -> float:
    """Of the step and the repaint that follows it."""
    start = time.perf_counter()
    step()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def main(rows: int) -> None:
    with temporary_home() as home, main_window() as window:
        project = Project.create(home / "comments.sentdesk", ["text"], Roles(text=(0,)))
        fill(project, rows)
        window.open_project(project)
        driver, panel = Driver(window), window.findChild(ThresholdPanel)
        assert panel
        times: dict[str, list[float]] = {"one step of a drag": [], "letting go": [], "recount, in the background": []}
        drag, release, recount = times.values()
        for start in range(5, 95, 18):
            driver.settle()
            driver.wait(lambda: panel.live.settled, "the counts")
            recount.append(milliseconds(lambda: flagging(project)))
            panel.slider.setSliderDown(True)
            drag += [milliseconds(partial(panel.slider.setSliderPosition, start + step)) for step in range(18)]
            release.append(milliseconds(lambda: panel.slider.setSliderDown(False)))
    print(f"| {rows:,} rows | median, ms | slowest, ms |\n|---|---|---|")
    for name, taken in times.items():
        print(f"| {name} | {np.median(taken):.1f} | {max(taken):.1f} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
