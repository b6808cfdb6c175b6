"""The frame that the model dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from sentdesk.ui.widgets import column, text_label


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str, introduction: str, letters_wide: int = 72) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.introduction = text_label(introduction, "muted", wrap=True)
        self.introduction.setMinimumWidth(letters_wide * self.fontMetrics().horizontalAdvance("x"))
        self.problem = text_label(role="warning", wrap=True)
        self.problem.hide()
        self._heading = column(text_label(title, "title"), self.introduction, spacing=4)

    def lay_out(self, *parts: QWidget | QLayout, buttons: QLayout) -> None:
        layout = column(self._heading, *parts, self.problem, buttons, spacing=14, margin=20)
        self.setLayout(layout)
        self.fit()

    def fit(self) -> None:
        """Qt does not make a window taller for text that wraps."""
        layout = self.layout()
        assert layout is not None
        layout.activate()
        width = max(self.width() if self.isVisible() else 0, layout.minimumSize().width())
        self.resize(width, layout.totalHeightForWidth(width))

    def complain(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))
        self.fit()
