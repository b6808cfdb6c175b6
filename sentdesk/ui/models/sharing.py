"""Taking a model out of its project, as a file or for the other projects on this computer, and picking one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from sentdesk.jobs.model_files import SUFFIX, export_model, saved_path
from sentdesk.project import Version
from sentdesk.ui.files.choosing import choose_file, choose_target
from sentdesk.ui.i18n import tr
from sentdesk.ui.session import Session
from sentdesk.ui.widgets import ask


def _stem(session: Session, version: Version) -> str:
    return version.bundled or f"{session.project.name} v{version.id}"


def pick_model_file(parent: QWidget, chosen: Callable[[Path], object]) -> None:
    choose_file(parent, tr("Import a model"), tr("sentdesk models"), SUFFIX, chosen)


def export(parent: QWidget, session: Session, version: Version) -> None:
    def write(target: Path) -> None:
        job = export_model(session.project, version, target)
        session.run(job, lambda path: session.notify(tr("The model was saved as {name}.", name=path.name)))

    def choose_place() -> None:
        choose_target(parent, tr("Export the model"), _stem(session, version), tr("sentdesk models"), SUFFIX, write)

    warning = tr(
        "The model's vocabulary holds words of your data, which may include names or other private words. "
        "It holds no rows.\n\nGive the file only to people who may see that data."
    )
    if version.bundled:
        choose_place()
    else:
        ask(parent, warning, tr("Export…"), choose_place)


def save_for_other_projects(session: Session, version: Version) -> None:
    def saved(path: Path) -> None:
        session.notify(tr("Saved as “{name}”. In the other project, pick it under Choose a model.", name=path.stem))

    session.run(export_model(session.project, version, saved_path(_stem(session, version))), saved)
