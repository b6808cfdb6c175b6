"""Import, export and merging, beside pandas. Each step runs in a process of its own, for its peak memory.

python -m benchmarks.files SHARED [--rows 100000] [--steps import,pandas-import] [--folder KEEP]
"""

import argparse
import csv
import datetime
import multiprocessing
import random
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil

from sentdesk.jobs.export import export
from sentdesk.jobs.importing import import_table
from sentdesk.jobs.merging import as_project_reads, merge
from sentdesk.jobs.progress import finish
from sentdesk.predictions import Predictions
from sentdesk.project import Project, Query, Sort
from sentdesk.tables import guess_table

HEADER = ["review_id", "posted", "product", "category", "stars", "title", "text", "reviewer", "helpful", "url"]
Timed = Callable[[], object]


def write_sheet(path: Path, shared: Path, count: int) -> None:
    from benchmarks.reviews import distinct_texts

    generator, start = random.Random(0), datetime.datetime(2026, 1, 1)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(HEADER)
        for number, text in enumerate(distinct_texts(shared, count)):
            posted = start + datetime.timedelta(seconds=generator.randrange(365 * 86400))
            product, key = generator.randrange(400), f"R{number * 7919 % 10**7:07}"
            about = [key, posted, f"商品 {product}", f"分類 {product % 12}", generator.randint(1, 5), text[-8:], text]
            writer.writerow([*about, f"user{generator.randrange(count)}", number % 9, f"https://example.com/r/{key}"])


def write_workbook(source: Path, target: Path) -> None:
    """With a table of shared strings, as Excel saves one."""
    import xlsxwriter

    with source.open(encoding="utf-8", newline="") as file, xlsxwriter.Workbook(target, {"use_zip64": True}) as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate(csv.reader(file)):
            for column, cell in enumerate(cells):
                if cell.isdecimal():
                    sheet.write_number(row, column, int(cell))
                else:
                    sheet.write_string(row, column, cell)


def fresh(path: Path) -> Path:
    path.unlink(missing_ok=True)
    return path


def prepare(step: str, folder: Path) -> Timed:
    """Everything that is not timed, such as importing pandas, and then the step itself."""
    source, stored = folder / "rows.csv", folder / "rows.sentdesk"
    if step.startswith("pandas"):
        return prepare_pandas(step, folder)
    if step == "stream":
        return lambda: sum(len(batch.texts) for batch in guess_table(source).batches())
    if step == "import":
        return lambda: finish(import_table(guess_table(source), fresh(stored))).close()
    if step == "make-xlsx":
        return lambda: write_workbook(source, folder / "rows.xlsx")
    if step == "import-xlsx":
        return lambda: finish(import_table(guess_table(folder / "rows.xlsx"), fresh(folder / "x.sentdesk"))).close()
    if step == "open":
        return lambda: Project.open(stored).close()
    project = Project.open(stored)
    if project.active_version is None:  # made-up probabilities: no model is timed here
        version = project.add_version("ja-sentiment", ["positive", "neutral", "negative"])
        shares = np.random.default_rng(0).dirichlet([1, 1, 1], project.row_count).astype(np.float32)
        project.store_predictions(version.id, project.all_ids(), Predictions(shares, np.zeros(len(shares), np.uint8)))
        project.activate(version.id)
    if step == "merge":
        return lambda: finish(merge(project, as_project_reads(project, guess_table(source))))
    if step == "search":
        return lambda: project.query(Query(search="配送"))
    if step.startswith("sort-"):
        return lambda: project.query(Query(sort=Sort(HEADER.index(step.removeprefix("sort-")))))
    return lambda: finish(export(project, folder / f"out.{step.removeprefix('export-')}"))


def prepare_pandas(step: str, folder: Path) -> Timed:
    import pandas as pd

    def copy_to_sqlite() -> None:
        with closing(sqlite3.connect(fresh(folder / "pandas.sqlite"))) as connection:
            pd.read_csv(folder / "rows.csv").to_sql("rows", connection)

    if step == "pandas-import":
        return copy_to_sqlite
    # The same cells as our export has, by the faster of its two engines.
    frame = pd.read_csv(folder / "out.csv", dtype=dict.fromkeys(HEADER, str))
    options = {"options": {"strings_to_urls": False}}
    return lambda: frame.to_excel(folder / "pandas.xlsx", index=False, engine="xlsxwriter", engine_kwargs=options)


def measure(step: str, folder: Path) -> tuple[float, float, float]:
    timed = prepare(step, folder)
    wall, processor = time.perf_counter(), time.process_time()
    timed()
    return time.perf_counter() - wall, time.process_time() - processor, peak_bytes() / 1e6


def peak_bytes() -> int:
    if sys.platform == "win32":
        return int(psutil.Process().memory_info().peak_wset)
    if sys.platform == "linux":  # getrusage would count the parent's peak too
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def main() -> None:
    steps = "stream,import,pandas-import,export-csv,export-xlsx,pandas-xlsx,make-xlsx,import-xlsx,merge,open"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that holds corpora/")
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--steps", default=steps, help="also search and sort-COLUMN (default: %(default)s)")
    parser.add_argument("--folder", type=Path, help="keep the files here, for the next run")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = (arguments.folder or Path(temporary)) / f"files-{arguments.rows}"
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / "rows.csv").exists():
            write_sheet(folder / "rows.csv", arguments.shared, arguments.rows)
        print("| step | seconds | processor seconds | peak MB |\n|---|---|---|---|")
        for step in arguments.steps.split(","):
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                wall, processor, peak = process.submit(measure, step, folder).result()
            print(f"| {step} | {wall:.2f} | {processor:.2f} | {peak:.0f} |", flush=True)


if __name__ == "__main__":
    main()
