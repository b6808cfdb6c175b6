"""Kills a program at random while it imports, classifies, retrains and labels, and checks what outlasts it.

python -m benchmarks.kills [--kills 50]
"""

import argparse
import csv
import itertools
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from sentdesk.jobs.classify import classify, use_model
from sentdesk.jobs.importing import STEP, import_rows, is_unfinished, start_import
from sentdesk.jobs.progress import Progress, finish
from sentdesk.jobs.retrain import retrain
from sentdesk.jobs.workers import Workers
from sentdesk.paths import resource
from sentdesk.project import Project, backups
from sentdesk.tables import open_table

# Each phase, and the most seconds between its first step and the kill.
PHASES = {"import": 0.015, "label": 0.2, "classify": 0.3, "retrain": 8.0}
LABELLED_ROWS = 100
LABELS = ["positive", "neutral", "negative", None]


def victim(folder: Path, phase: str, seed: int) -> None:
    """Labels without pause beside the phase's job, and says each label before it is given and after."""
    path, speaking = folder / "killed.sentdesk", threading.Lock()
    project = Project.open(path) if path.exists() else start_import(open_table(folder / "rows.csv"), path)
    if project.active_version is None:
        use_model(project, "ja-sentiment")

    def say(words: str) -> None:
        with speaking:
            print(words, flush=True)

    def label() -> None:
        generator = random.Random(seed)
        while True:
            if project.row_count:
                row, label = generator.randint(1, LABELLED_ROWS), generator.choice(LABELS)
                say(f"giving {row} {label}")
                project.set_labels([row], label)
                say("given")
            time.sleep(0 if phase == "label" else 0.005)

    def stepped(progress: Progress) -> None:
        if progress.done:
            say("working")

    threading.Thread(target=label, daemon=True).start()
    if phase == "import":
        finish(import_rows(project), stepped)
    elif phase == "classify":
        finish(classify(project, Workers("cpu", processes=1)), stepped)
    elif phase == "retrain":
        workers = Workers("cpu", processes=1)
        while True:
            finish(retrain(project, workers), stepped)
    say("working" if phase == "label" else "ended")
    threading.Event().wait()


def kill_once(folder: Path, phase: str, seed: int, patience: float) -> list[str]:
    """What the program had said by the time it died."""
    command = [sys.executable, "-m", "benchmarks.kills", "--victim", str(folder), phase, str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[1]) as program:
        assert program.stdout
        said = []

        def kill() -> None:
            children = psutil.Process(program.pid).children(recursive=True)
            program.kill()
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()

        timer = threading.Timer(random.Random(seed).uniform(0, min(PHASES[phase], patience)), kill)
        for line in program.stdout:
            said.append(line.strip() if line.endswith("\n") else "")
            if said[-1] in ("working", "ended") and timer.ident is None:
                timer.start()
    if timer.ident is None:
        raise RuntimeError(f"the program ended by itself during {phase}")
    timer.join()
    return said


def run(folder: Path, kills: dict[str, int], workers: Workers, patience: float = 60) -> Counter[str]:
    """Raises AssertionError if anything was lost."""
    texts = open_table(resource("samples", "shop-reviews.csv")).sample_texts()
    count = STEP * (12 * kills["import"] + 1)
    rows = [[str(number), f"{text}{number}"] for number, text in zip(range(count), itertools.cycle(texts))]
    with (folder / "rows.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["id", "text"], *rows])
    expected = dict.fromkeys(range(1, LABELLED_ROWS + 1), "None")
    tally, seeds = Counter[str](), itertools.count()
    for phase in PHASES:
        for _ in range(kills[phase]):
            said, unsure = kill_once(folder, phase, next(seeds), patience), {}
            for line in said:
                if line.startswith("giving"):
                    unsure = {int(line.split()[1]): line.split()[2]}
                elif line == "given":
                    expected, unsure = expected | unsure, {}
            tally.update({"kills": 1, "kills during a job": phase != "label" and "ended" not in said})
            tally["labels acknowledged"] += said.count("given")
            with Project.open(folder / "killed.sentdesk") as project:
                backups.check(project)
                found = {row.id: str(row.analyst) for row in project.rows(list(expected))}
                assert found in (expected, expected | unsure), f"a label was lost during {phase}"
                expected = found
        with Project.open(folder / "killed.sentdesk") as project:
            finish(import_rows(project))
            assert not is_unfinished(project) and project.cells() == rows, "the import did not resume rightly"
            if phase == "retrain":
                finish(retrain(project, workers))
            if phase in ("classify", "retrain"):
                finish(classify(project, workers))
                assert (project.predicted_labels() >= 0).all(), "classifying did not resume"
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--victim", nargs=3, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.victim:
        victim(Path(arguments.victim[0]), arguments.victim[1], int(arguments.victim[2]))
    kills = Counter(itertools.islice(itertools.cycle(PHASES), arguments.kills))
    with tempfile.TemporaryDirectory() as folder, Workers("cpu") as workers:
        tally = run(Path(folder), kills, workers)
    print(dict(kills), *(f"{name}: {count:,}" for name, count in tally.items()), "Nothing was lost.", sep="\n")


if __name__ == "__main__":
    main()
