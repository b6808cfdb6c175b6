"""Choosing the model that labels a project's rows."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from sentdesk.jobs.lessons import base_version
from sentdesk.jobs.model_files import saved_models
from sentdesk.models.card import BUNDLED, find_model, read_card
from sentdesk.project import Project
from sentdesk.text.language import propose_model
from sentdesk.ui.i18n import tr
from sentdesk.ui.models import names
from sentdesk.ui.models.dialogs import Dialog
from sentdesk.ui.widgets import STRETCH, ask, button, clear, column, frame, row, scrolling, text_label
from sentdesk.ui.wording import one_line

_ROWS_SAMPLED = 300
_MOST_IN_SIGHT = 6


class ModelChooser(Dialog):
    chosen = Signal(object)  # a bundled model's name, or a model file
    own_labels_wanted = Signal()
    file_wanted = Signal()

    def __init__(self, project: Project, parent: QWidget) -> None:
        introduction = tr(
            "The model labels every row that you have not. Your own labels stay as they are, and you can go back "
            "at any time in the Models tab."
        )
        super().__init__(parent, tr("Choose a model"), introduction, letters_wide=80)
        self._project = project
        self._proposed = propose_model(project.texts(project.all_ids()[:: project.row_count // _ROWS_SAMPLED + 1]))
        self.choices: dict[str | Path, QPushButton] = {}
        self.removals: dict[Path, QPushButton] = {}
        self._list = column(spacing=6)
        self._area = scrolling(self._list)
        self.from_file = button(tr("Import a model…"), lambda: self._close_then(self.file_wanted.emit), icon="import")
        self._fill()
        cancel = button(tr("Cancel"), self.reject)
        self.lay_out(self._area, buttons=row(self.from_file, STRETCH, cancel))
        cancel.setFocus()

    def _fill(self) -> None:
        clear(self._list)
        active, base, entries = self._project.active_version, base_version(self._project), []
        self.choices, self.removals = {}, {}
        for name in BUNDLED:
            is_base = base is not None and base.bundled == name
            use = self._use_button(name, name == self._proposed and not is_base)
            about = names.label_list(read_card(find_model(name)).labels)
            if is_base and base == active:
                use.setText(tr("In use"))
                use.setEnabled(False)
            elif is_base:
                use.setText(tr("Use the original"))
                about = tr("A retrained version is in use.")
            entries.append(_entry(names.model_name(name), about, name == self._proposed, use))
        role = "primary" if self._proposed is None and active is None else ""
        self.own = button(tr("Name labels…"), lambda: self._close_then(self.own_labels_wanted.emit), role)
        about = tr("Any language. You label some rows, and it learns the rest.")
        entries.append(_entry(tr("Your own labels"), about, self._proposed is None, self.own))
        for path in saved_models():
            self.removals[path] = button(tr("Remove"), partial(self._ask_to_remove, path), "link")
            about = tr("Saved from one of your projects")
            entries.append(_entry(one_line(path.stem, 60), about, False, self.removals[path], self._use_button(path)))
        for entry in entries:
            self._list.addWidget(entry)
        self._list.addStretch(1)
        pitch = entries[0].sizeHint().height() + self._list.spacing()
        self._area.setMinimumHeight(min(len(entries), _MOST_IN_SIGHT) * pitch)

    def _use_button(self, model: str | Path, proposed: bool = False) -> QPushButton:
        choose = partial(self._close_then, lambda: self.chosen.emit(model))
        self.choices[model] = button(tr("Use"), choose, "primary" if proposed else "")
        return self.choices[model]

    def _close_then(self, then: Callable[[], object]) -> None:
        self.accept()
        then()

    def _ask_to_remove(self, path: Path) -> None:
        def remove() -> None:
            try:
                path.unlink(missing_ok=True)
            except OSError:
                self.complain(tr("{name} cannot be deleted. Close any program that uses it.", name=path.name))
            self._fill()

        question = tr("Remove {name} from this list? Projects that use it keep their own copy.", name=path.stem)
        ask(self, question, tr("Remove"), remove)


def _entry(title: str, about: str, proposed: bool, *buttons: QPushButton) -> QWidget:
    name, note = text_label(title, "heading"), text_label(about, "small")
    heading = row(name, text_label(tr("Suits this file") if proposed else "", "good"), STRETCH, spacing=10)
    words = frame(column(heading, note, spacing=0), "")
    words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    layout = row(words, *buttons, margin=10)
    layout.setStretch(0, 1)
    return frame(layout)
