"""The system's dialogs for picking files. They start in the folder that was used last."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from sentdesk.project import SUFFIX
from sentdesk.ui.i18n import tr
from sentdesk.ui.preferences import recall, remember

SPREADSHEETS = "*.csv *.tsv *.txt *.xlsx *.xlsm *.xlsb *.xls *.ods"


def choose_files(parent: QWidget, title: str, chosen: Callable[[list[Path]], object], projects: bool = False) -> None:
    kinds = (
        f"{tr('Spreadsheets and projects')} ({SPREADSHEETS} *{SUFFIX})"
        if projects
        else f"{tr('Spreadsheets')} ({SPREADSHEETS})"
    )
    dialog = _dialog(parent, title, [kinds, f"{tr('All files')} (*)"], chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.open()


def choose_file(parent: QWidget, title: str, kind: str, suffix: str, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, [f"{kind} (*{suffix})"], lambda paths: chosen(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_target(
    parent: QWidget, title: str, stem: str, kind: str, suffix: str, chosen: Callable[[Path], object]
) -> None:
    dialog = _dialog(parent, title, [f"{kind} (*{suffix})"], lambda paths: chosen(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(stem + suffix)
    dialog.open()


def _dialog(parent: QWidget, title: str, filters: list[str], chosen: Callable[[list[Path]], object]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, recall("files/folder", documents))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(filters)

    def accepted() -> None:
        paths = [Path(name) for name in dialog.selectedFiles()]
        remember("files/folder", str(paths[0].parent))
        chosen(paths)

    dialog.accepted.connect(accepted)
    return dialog
