"""`sentdesk self-test`: the whole job, in the real window, with each bundled model. It proves an installation."""

import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt

from sentdesk.paths import resource
from sentdesk.predictions import Status
from sentdesk.project import Project
from sentdesk.tables.lists import read_rows, write_rows
from sentdesk.ui.app import application, main_window
from sentdesk.ui.driving import Driver, DrivingError, temporary_home
from sentdesk.ui.errors import log_error
from sentdesk.ui.workspace import INSIGHTS, MODELS, REVIEW

# Model-written, and all harmless: in the language's own script, and as people type it in Roman letters.
_COMMENTS = {
    "ta-offensive": (
        "இந்த படம் மிகவும் அருமையாக இருக்கிறது",
        "பாடல்கள் எல்லாம் நன்றாக உள்ளன, வாழ்த்துக்கள்",
        "படம் வெற்றி பெற வாழ்த்துக்கள்",
        "padam romba nalla irukku, kandippa paarunga",
    ),
    "ml-offensive": (
        "ഈ സിനിമ വളരെ നന്നായിട്ടുണ്ട്",
        "പാട്ടുകൾ എല്ലാം മനോഹരം, ആശംസകൾ",
        "ചിത്രത്തിന് എല്ലാ വിജയാശംസകളും നേരുന്നു",
        "padam kollam, ellarum poyi kaananam",
    ),
}
_ROWS_CHECKED = 12


def run() -> int:
    """0 if every step worked. A windowed build has no standard output, so a failure also goes to the log."""
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    application()
    try:
        with temporary_home() as home, main_window() as window:
            for step in steps(Driver(window), home):
                print(f"ok  {step}", flush=True)
    except Exception as error:
        log_error(error)
        print(f"{traceback.format_exc()}self-test failed", file=sys.stderr)
        return 1
    print("self-test passed")
    return 0


def steps(driver: Driver, folder: Path) -> Iterator[str]:
    _expect(any(resource("translations", "ja").glob("*.qm")), "the translations are installed")
    for model, comments in _COMMENTS.items():
        write_rows(
            folder / f"{model}.csv", [("id", "comment"), *((str(n), text) for n, text in enumerate(comments, 1))]
        )
        project = _classified(driver, folder / f"{model}.csv", model)
        read = [row.label and row.status == Status.READ for row in project.rows(project.all_ids())]
        _expect(all(read), f"{model} reads its language in both scripts")
        yield f"classified {project.row_count} rows with {model}"

    project = _classified(driver, resource("samples", "shop-reviews.csv"), "ja-sentiment")
    review, stars = driver.workspace.review, project.stars()
    agreed = project.final_labels()[stars == 5] == project.labels.index("positive")
    _expect(agreed.mean() > 0.7, "most five-star reviews are positive")
    explanation = review.detail.reader.explanation
    _expect(explanation and explanation.words and explanation.matches, "the first row has both highlights")
    yield f"classified and highlighted {project.row_count} rows with ja-sentiment"

    correction = "neutral" if project.row(1).predicted != "neutral" else "positive"
    review.labelling.give[project.labels.index(correction)].trigger()
    for _ in range(_ROWS_CHECKED - 1):
        review.labelling.confirm.trigger()
    given = project.analyst_labels()[1]
    _expect(len(given) == _ROWS_CHECKED and given[0] == correction, "each key labels a row and moves on")
    yield f"corrected 1 row and confirmed {_ROWS_CHECKED - 1}"

    driver.workspace.retrain.click()
    driver.settle()
    _expect(len(project.versions()) == 2 and not project.counts().unclassified, "retraining makes a second version")
    _expect(project.analyst_labels()[1] == given, "retraining keeps the analyst's labels")
    for tab in (INSIGHTS, MODELS, REVIEW):
        driver.workspace.show_tab(tab)
        driver.settle()
    yield "retrained, and showed every tab"

    labels = [row.label or "" for row in project.rows(project.all_ids())]
    for target in (folder / "labelled.xlsx", folder / "labelled.csv"):
        driver.export(target)
        header, *rows = read_rows(target)
        _expect([row[header.index("sentdesk_label")] for row in rows] == labels, f"{target.name} holds every label")
    yield "exported xlsx and CSV"

    driver.window.close_project()
    driver.window.open_paths([project.path])
    driver.settle()
    reopened = driver.workspace.session.project
    _expect(reopened.analyst_labels()[1] == given and len(reopened.versions()) == 2, "reopening brings all back")
    _expect([row.label or "" for row in reopened.rows(reopened.all_ids())] == labels, "reopening keeps every label")
    yield "reopened the project"


def _classified(driver: Driver, path: Path, model: str) -> Project:
    driver.begin_import(path)
    driver.settle()
    project = driver.workspace.session.project
    _expect(project.active_version and project.active_version.bundled == model, f"{model} is chosen for {path.name}")
    _expect(project.row_count and not project.counts().unclassified, f"{model} classifies every row")
    return project


def _expect(holds: object, what: str) -> None:
    if not holds:
        raise DrivingError(f"expected that {what}")
