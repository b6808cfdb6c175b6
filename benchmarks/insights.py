"""How quickly Insights appears, and how often "What changed" is right.

python -m benchmarks.insights SHARED [--rows 100000] [--language ja]
"""

import argparse
import datetime
import random
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import numpy as np
import psutil
from PySide6.QtCore import QTimer

from benchmarks.reviews import HEADER, distinct_texts
from sentdesk.cells import Roles
from sentdesk.insights.breakdown import Groups, Labelled
from sentdesk.insights.changes import find_changes, latest_window
from sentdesk.jobs.classify import classify, model_folder, use_model
from sentdesk.jobs.progress import finish
from sentdesk.jobs.workers import Workers
from sentdesk.project import Project
from sentdesk.text.language import MODELS
from sentdesk.ui.app import main_window
from sentdesk.ui.driving import Driver, temporary_home
from sentdesk.ui.workspace import INSIGHTS


def timed(name: str, work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    seconds = time.perf_counter() - start
    print(f"{name:<52}{seconds:8.2f} s", flush=True)
    return seconds


def classified_project(path: Path, shared: Path, count: int, language: str) -> float:
    """Returns how long warm workers take to classify it. Every timestamp differs, which is the slow case."""
    draw, first, step = random.Random(0).randrange, datetime.datetime(2026, 1, 1), datetime.timedelta(365 / count)
    rows = (
        [number, f"{first + number * step:%Y/%m/%d %H:%M:%S}", f"item {draw(400)}", draw(5) + 1, text]
        for number, text in enumerate(distinct_texts(shared, count, language=language))
    )
    with Project.create(path, HEADER, Roles(text=(4,), stars=3, date=1)) as project, Workers("cpu") as workers:
        use_model(project, MODELS[language])
        project.append_rows(list(islice(rows, 5000)))
        finish(classify(project, workers))
        while chunk := list(islice(rows, 5000)):
            project.append_rows(chunk)
        left = len(project.unclassified())
        return timed(f"Classifying the last {left:,} rows", lambda: finish(classify(project, workers))) * count / left


def drive_tab(path: Path, classifying: float | None) -> None:
    """In the real window, with warm workers. `classifying` is None when words and topics should have been kept."""
    with main_window() as window:
        driver = Driver(window, patience=3600)
        window.open_paths([path])
        driver.wait(lambda: window.workspace, "the project")
        driver.settle()
        session = driver.workspace.session
        list(session.workers.predict(model_folder(session.project), [[str(row)] for row in range(20)]))
        pages = driver.workspace.pages

        def open_tab() -> None:
            driver.workspace.show_tab(INSIGHTS)
            driver.wait(lambda: pages[INSIGHTS].board.shares.chart.marks, "the charts")

        def settle() -> None:
            driver.wait(lambda: not pages[INSIGHTS].busy, "the words and topics")

        timed("Click on the tab to painted shares and trend", open_tab)
        tab = pages[INSIGHTS]
        if classifying is None:
            timed("  then the kept words", settle)
            for name in ("report.xlsx", "report.html"):
                timed(f"Saving {name}", lambda name=name: (tab.save_report(path.with_name(name)), settle()))
            return
        ticks: list[float] = []
        clock = QTimer(interval=10, timeout=lambda: ticks.append(time.perf_counter()))
        clock.start()
        reading = timed("Words and topics", settle)
        clock.stop()
        waits = 1000 * np.diff(ticks)
        print(f"  {reading / classifying:.2f} times the classifying ({classifying:.1f} s for all rows)")
        print(f"  between ticks of a 10 ms timer: 99% under {np.percentile(waits, 99):.0f} ms, most {waits.max():.0f}")
        print(f"  the window's process: {psutil.Process().memory_info().rss / 1e6:.0f} MB")
        timed("Changing to weeks, words included", lambda: (tab.controls.choose(grain="week"), settle()))


def alarms(runs: int = 2000) -> None:
    """Twelve months of 40 products, 50 rows each a month, 15% negative, and six topics."""
    generator = np.random.default_rng(0)
    months, products = np.divmod(np.arange(12 * 40 * 50) // 50, 40)
    by_month, by_product = Groups(list(map(str, range(12))), months), Groups(list(map(str, range(40))), products)
    by_topic = Groups(list("abcdef"), generator.integers(-6, 6, len(months)).clip(-1))
    for risen in (0.15, 0.30, 0.40, 0.50):
        found = 0
        for _ in range(runs):
            negative = generator.random(len(months)) < np.where((months == 11) & (products == 0), risen, 0.15)
            rows = Labelled(["other", "negative"], np.arange(1, len(months) + 1), negative.astype(np.int64))
            trend, topics = rows.by(by_month), rows.by(by_topic)
            compared = {"all": rows.together(), "group": rows.by(by_product), "topic": topics, "mentions": topics}
            rises = find_changes(trend, latest_window(trend), compared, [1]).rises
            found += any(rise.name == "0" or risen == 0.15 for rise in rises)
        outcome = "any alarm" if risen == 0.15 else "found"
        print(f"One product's last month goes from 15% to {risen:.0%}: {outcome} in {found / runs:.1%} of {runs} runs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder with corpora/")
    parser.add_argument("--rows", type=int, default=100_000, help="more than 5,000")
    parser.add_argument("--language", choices=MODELS, default="ja")
    parser.add_argument("--only", choices=["speed", "alarms"])
    arguments = parser.parse_args()
    if arguments.only != "alarms":
        with temporary_home() as home:
            path = home / "reviews.sentdesk"
            drive_tab(path, classified_project(path, arguments.shared, arguments.rows, arguments.language))
            print("After reopening:")
            drive_tab(path, None)
    if arguments.only != "speed":
        alarms()


if __name__ == "__main__":
    main()
