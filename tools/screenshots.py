"""Make the guide's pictures from the real window and the bundled sample.

    xvfb-run -a -s "-screen 0 1920x1080x24" python -m tools.screenshots [--all FOLDER]

`--all` saves every screen in both languages and both themes instead, to look over.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QDialog, QWidget

from sentdesk.paths import resource
from sentdesk.project import Query, View
from sentdesk.ui.app import main_window
from sentdesk.ui.driving import Driver, pause, temporary_home
from sentdesk.ui.files.preview import PreviewDialog
from sentdesk.ui.help import KeysDialog
from sentdesk.ui.preferences import remember
from sentdesk.ui.review.dictionary import change_entries
from sentdesk.ui.review.filters import FilterDialog
from sentdesk.ui.workspace import INSIGHTS, MODELS, REVIEW

IMAGES = Path(__file__).parents[1] / "docs" / "images"
# Language and theme, the ending of the pictures' names, and the screens that the documents show.
IN_THE_DOCS = {
    ("en", "light"): ("", {"start", "preview", "review", "search", "dictionary", "insights", "models", "keys"}),
    ("en", "dark"): ("-dark", {"to-check"}),
    ("ja", "light"): (".ja", {"start", "review"}),
}
WINDOW_SIZE = (1366, 728)  # what a task bar leaves of a 1366x768 screen


def screens(driver: Driver) -> Iterator[tuple[str, QWidget]]:
    """Works through the sample as an analyst would, and stops at each screen."""
    window = driver.window
    window.resize(*WINDOW_SIZE)
    QCursor.setPos(window.screen().geometry().bottomRight())
    yield "start", window
    window.open_paths([resource("samples", "shop-reviews.csv")])
    preview = driver.dialog(PreviewDialog)
    yield "preview", preview
    preview.accept()
    driver.wait(lambda: window.workspace, "the rows")
    driver.settle()

    workspace = driver.workspace
    session, review, project = workspace.session, workspace.review, workspace.session.project
    place = _mixed_review(driver)
    review.table.go_to(place - 4)
    for _ in range(3):
        review.labelling.confirm.trigger()
    review.table.go_to(place)
    yield "review", window
    session.show_view(View.TO_CHECK)
    yield "to-check", window

    session.set_query(Query(search="届"))
    filtering = FilterDialog(session, project.columns.index("商品名"), window)
    filtering.open()
    yield "filter", filtering
    filtering.reject()
    session.set_query(replace(session.query, label="negative"))
    yield "search", window
    session.set_query(Query())

    change_entries(session, {"ふわふわ": "positive", "毛羽落ち": "negative", "色落ち": "negative", "普通": "nothing"})
    for name, command in (("dictionary", workspace.commands.dictionary), ("export", window.files.export)):
        command.trigger()
        dialog = driver.dialog(QDialog)
        yield name, dialog
        dialog.reject()
    keys = KeysDialog(window, window.menus)
    keys.open()
    yield "keys", keys
    keys.reject()

    workspace.show_tab(INSIGHTS)
    driver.wait(lambda: not workspace.pages[INSIGHTS].busy, "the insights")
    yield "insights", window
    workspace.models.spot_check.trigger()
    _label_by_stars(driver, project.spot_check().tolist()[:60])
    yield "spot-check", window
    _label_by_stars(driver, sorted(set(range(1, 121)) - set(project.spot_check().tolist())))
    workspace.retrain.click()
    yield "retrained", window
    workspace.show_tab(MODELS)
    window.toast.hide()
    yield "models", window
    workspace.show_tab(REVIEW)
    window.close_project()
    yield "recent", window


def _mixed_review(driver: Driver) -> int:
    """The place of a row that turns from praise to complaint, to show each clause's label."""
    session, explainer = driver.workspace.session, driver.workspace.review.explainer
    texts = enumerate(session.project.texts())
    turning = {place: text for place, text in texts if place > 4 and "ですが" in text}
    explainer.want(turning.values(), detailed=True)
    driver.settle()
    said = {place: [part.label for part in explainer.get(text, True).sentences] for place, text in turning.items()}
    return next((place for place, labels in said.items() if labels == ["positive", "negative"]), 5)


def _label_by_stars(driver: Driver, ids: list[int]) -> None:
    session = driver.workspace.session
    labels = [
        "positive" if stars > 3 else "negative" if stars < 3 else "neutral" for stars in session.project.stars(ids)
    ]
    session.project.set_each_label(ids, labels)
    session.labels_edited()


def take(language: str, scheme: str, folder: Path, ending: str, wanted: set[str] | None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with temporary_home():
        remember("language", language)
        remember("theme", scheme)
        with main_window() as window:
            driver = Driver(window)
            for name, widget in screens(driver):
                driver.settle()
                pause(400)
                if wanted is None or name in wanted:
                    widget.grab().save(str(folder / f"{name}{ending}.png"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    if folder := parser.parse_args().all:
        for language, scheme in product(("en", "ja"), ("light", "dark")):
            take(language, scheme, folder, f"-{language}-{scheme}", None)
    else:
        for (language, scheme), (ending, wanted) in IN_THE_DOCS.items():
            take(language, scheme, IMAGES, ending, wanted)


if __name__ == "__main__":
    main()
