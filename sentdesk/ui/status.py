"""The status bar: the model and its device, and each running job with its Cancel."""

from PySide6.QtWidgets import QFrame, QProgressBar, QStatusBar

from sentdesk.ui.i18n import tr
from sentdesk.ui.runner import JobRunner, Task
from sentdesk.ui.widgets import STRETCH, button, frame, row, text_label


class _TaskLine(QFrame):
    def __init__(self, task: Task) -> None:
        super().__init__()
        self._task = task
        self._words = text_label()
        self._bar = QProgressBar()
        self._bar.setFixedWidth(120)
        self._bar.setAccessibleName(tr("Progress"))
        self.cancel = button(tr("Cancel"), self._cancel, "link")
        self.setLayout(row(self._words, self._bar, self.cancel))

    def refresh(self) -> None:
        progress = self._task.progress
        self._words.setText(self._task.describe())
        # In thousandths, since a count of bytes may not fit Qt's integers.
        self._bar.setRange(0, 1000 if progress and progress.total else 0)
        self._bar.setValue(1000 * progress.done // progress.total if progress and progress.total else 0)
        self.cancel.setEnabled(not self._task.cancelled)

    def _cancel(self) -> None:
        self._task.cancel()
        self.refresh()


class StatusBar(QStatusBar):
    def __init__(self, runner: JobRunner) -> None:
        super().__init__()
        self._runner = runner
        self.lines: dict[Task, _TaskLine] = {}
        self._jobs = row(spacing=24)
        self.model = text_label(role="muted")
        self.saved = text_label(role="muted")
        self.resume = button("", lambda: None, "link")
        self.resume.hide()
        contents = frame(row(self.model, STRETCH, self._jobs, self.resume, STRETCH, self.saved, spacing=16), "")
        contents.setContentsMargins(10, 0, 10, 0)
        # As tall with a job as without, so that the table above never moves; and never the reason for a wide window.
        contents.setMinimumSize(1, self.resume.sizeHint().height())
        self.addPermanentWidget(contents, 1)
        self.setSizeGripEnabled(False)
        runner.changed.connect(self._show_tasks)

    def _show_tasks(self) -> None:
        tasks = [task for task in self._runner.tasks if not task.quiet]
        for ended in self.lines.keys() - tasks:
            self.lines[ended].hide()
            self.lines.pop(ended).deleteLater()
        for task in tasks:
            if task not in self.lines:
                self.lines[task] = _TaskLine(task)
                self._jobs.addWidget(self.lines[task])
            self.lines[task].refresh()

    def clear_project(self) -> None:
        self.model.clear()
        self.saved.clear()
        self.resume.hide()
