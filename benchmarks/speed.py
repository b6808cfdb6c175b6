"""sentdesk and its peers, side by side on the same distinct rows: whole commands, file in and file out."""

import csv
import random
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks import peers
from benchmarks.reviews import write_sheet
from benchmarks.scoring import parser, print_header, print_row, svm
from recipes.corpora import OWN_DATA, read, read_shared

SENTDESK = [sys.executable, "-m", "sentdesk"]
PEER = [sys.executable, "-P", peers.__file__]
PYTHON_USE = """import csv, sys
from sentdesk.api import load
with load(processes=None) as model:
    model.predict(row["text"] for row in csv.DictReader(open(sys.argv[1], encoding="utf-8", newline="")))
"""
WINDOW_USE = """import sys
from pathlib import Path
from sentdesk.ui.app import main_window
from sentdesk.ui.driving import Driver, temporary_home
with temporary_home(), main_window() as window:
    driver = Driver(window)
    driver.begin_import(Path(sys.argv[1]))
    driver.settle()
"""


class Run(NamedTuple):
    seconds: float
    cores: float
    megabytes: float
    output: str


def measure(command: list[object]) -> Run:
    """Memory is the peak of all its processes together, with pages that they share counted once."""
    started = time.perf_counter()
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    peak, before = 0, sum(psutil.Process().cpu_times()[2:4])
    while True:
        try:
            output, _ = process.communicate(timeout=1 if peak else 0.1)
            break
        except subprocess.TimeoutExpired:
            with suppress(psutil.Error):
                memory = [member.memory_full_info() for member in (process, *process.children(recursive=True))]
                peak = max(peak, sum(getattr(part, "pss", part.rss) for part in memory))
    seconds = time.perf_counter() - started
    if process.returncode:
        raise SystemExit(f"failed: {command}")
    return Run(seconds, (sum(psutil.Process().cpu_times()[2:4]) - before) / seconds, peak / 2**20, output)


class Bench:
    def __init__(self, shared: Path, folder: Path, peers_python: Path | None) -> None:
        self.shared, self.folder, self.peers_python = shared, folder, peers_python
        self.out = folder / "out.csv"
        folder.mkdir(parents=True, exist_ok=True)

    def sheet(self, rows: int, length: int = 116, language: str = "ja") -> Path:
        return write_sheet(self.folder / f"{language}-{length}-{rows}.csv", self.shared, rows, length, language)

    def classify(self, source: Path, suffix: str = ".csv") -> Run:
        return measure([*SENTDESK, "classify", source, "-o", self.out.with_suffix(suffix), "--device", "cpu"])

    def accuracy(self, command: list[object], rows: int) -> str:
        """Two-class, on the first real product reviews: the joined rows have no true label."""
        source, real = self.folder / "real.csv", read_shared(self.shared, "ja/test-products")[:rows]
        with source.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([["text"], *([row.text] for row in real)])
        measure([source if word is None else word for word in command])
        with self.out.open(encoding="utf-8-sig", newline="") as file:
            found = list(csv.reader(file))[-len(real) :]
        said = [
            row[-1] if len(row) == 2 else "positive" if float(row[-4]) > float(row[-2]) else "negative" for row in found
        ]
        return f"{sum(label == row.label for label, row in zip(said, real, strict=True)) / len(real):.3f}"

    def fasttext_model(self) -> Path:
        """Trained on the labelled rows that sentdesk's model had."""
        path = self.folder / "fasttext.bin"
        if not path.exists():
            import fasttext

            rows = [row for name in ("webis", "quasi") for row in read_shared(self.shared, f"ja/train-{name}")]
            rows += [row for source in OWN_DATA.glob("train-*.csv") for row in read(source)]
            words, lines = peers.spaced(), path.with_suffix(".txt")
            labelled = [f"__label__{row.label} {words(row.text)}\n" for row in rows if row.label != "neutral"]
            random.Random(0).shuffle(labelled)
            lines.write_text("".join(labelled), encoding="utf-8")
            settings = {"epoch": 10, "lr": 0.5, "wordNgrams": 2, "bucket": 200_000, "thread": 1, "verbose": 0}
            fasttext.train_supervised(str(lines), **settings).save_model(str(path))
        return path

    def against_peers(self, rows: int) -> None:
        print_header("program", "rows", "rows/s", "sentdesk's ratio", "cores", "peak MB", "accuracy")
        contenders = [
            ("MeCab alone, no labels", PEER, "mecab", "", rows),
            ("fugashi + fastText", PEER, "fasttext", self.fasttext_model(), rows),
            ("the usual torch loop, same weights", PEER, "torch_loop", "", 10_000),
            ("XLM-R base", PEER, "xlmr", "", 100),
        ]
        if self.peers_python:
            contenders.append(("asari", [self.peers_python, *PEER[1:]], "asari", "", 1000))
        ours = self.classify(self.sheet(rows))
        rate = rows / ours.seconds
        right = self.accuracy([*SENTDESK, "classify", None, "-o", self.out], 1000)
        print_row(
            "sentdesk classify", f"{rows:,}", f"{rate:,.0f}", "1", f"{ours.cores:.1f}", round(ours.megabytes), right
        )
        for title, program, name, model, sample in contenders:
            run = measure([*program, name, self.sheet(sample), self.out, model])
            # A peer timed on a sample is spared its start-up, which the whole file would make up for.
            theirs = sample / (run.seconds if sample == rows else float(run.output))
            right = "" if name in ("mecab", "xlmr") else self.accuracy([*program, name, None, self.out, model], 1000)
            cells = (f"{sample:,}", f"{theirs:,.0f}", f"{rate / theirs:.2f}", f"{run.cores:.1f}", round(run.megabytes))
            print_row(title, *cells, right)

    def against_svm(self, rows: int) -> None:
        import joblib

        print_header("language", "rows", "sentdesk rows/s", "TF-IDF SVM rows/s", "ratio", "cores", "SVM's cores")
        for language in ("ta", "ml"):
            model, source = self.folder / f"svm-{language}.joblib", self.sheet(rows, 80, language)
            if not model.exists():
                joblib.dump(
                    svm(*zip(*(row[:2] for row in read_shared(self.shared, f"{language}/train-hasoc2")), strict=True)),
                    model,
                )
            ours, theirs = self.classify(source), measure([*PEER, "svm", source, self.out, model])
            rates = (f"{rows / run.seconds:,.0f}" for run in (ours, theirs))
            cores = (f"{run.cores:.1f}" for run in (ours, theirs))
            print_row(language, f"{rows:,}", *rates, f"{theirs.seconds / ours.seconds:.2f}", *cores)

    def shapes(self, sizes: list[int]) -> None:
        def show(title: str, rows: int, run: Run) -> None:
            figures = (f"{run.seconds:.2f}", f"{rows / run.seconds:,.0f}", f"{run.cores:.1f}", round(run.megabytes))
            print_row(title, f"{rows:,}", *figures)

        print_header("job", "rows", "seconds", "rows/s", "cores", "peak MB")
        show("`import torch`", 0, min(measure([sys.executable, "-c", "import torch"]) for _ in range(3)))
        for rows in sizes:
            show("command, CSV", rows, min(self.classify(self.sheet(rows)) for _ in range(3 if rows < 1000 else 1)))
        rows = min(100_000, max(sizes))
        show("command, 25 characters a row", rows, self.classify(self.sheet(rows, 25)))
        show("command, 2,000 characters a row", rows // 20, self.classify(self.sheet(rows // 20, 2000)))
        show("command, CSV to xlsx", rows, self.classify(self.sheet(rows), ".xlsx"))
        show("command, xlsx to CSV", rows, self.classify(self.out.with_suffix(".xlsx")))
        show("Python, all cores", rows, measure([sys.executable, "-c", PYTHON_USE, self.sheet(rows)]))
        show("window: start, import, classify", rows, measure([sys.executable, "-c", WINDOW_USE, self.sheet(rows)]))


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--folder", type=Path, default=Path("cache/speed"), help="for the generated files")
    options.add_argument("--peers", type=Path, help="the Python of an environment with asari")
    options.add_argument("--sizes", type=int, nargs="+", default=[100, 10_000, 100_000, 1_000_000])
    options.add_argument("--only", nargs="+", default=["peers", "svm", "shapes"])
    arguments = options.parse_args()
    bench = Bench(arguments.shared, arguments.folder, arguments.peers)
    if "peers" in arguments.only:
        bench.against_peers(200_000)
    if "svm" in arguments.only:
        bench.against_svm(100_000)
    if "shapes" in arguments.only:
        bench.shapes(arguments.sizes)


if __name__ == "__main__":
    main()
