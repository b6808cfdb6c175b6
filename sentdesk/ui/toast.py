"""A passing notice. It floats over the window, so nothing under the pointer moves when it comes."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from sentdesk.ui import theme
from sentdesk.ui.i18n import tr
from sentdesk.ui.widgets import button, row, text_label, without_mnemonic


class Toast(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._over = parent
        self._accept: Callable[[], object] | None = None
        self.setProperty("role", "toast")
        self.words = text_label(wrap=True)
        self.offer = button("", self.accept, "link")
        self.offer.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        dismiss = QToolButton()
        dismiss.setIcon(theme.icon("close"))
        dismiss.setAccessibleName(tr("Dismiss"))
        dismiss.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        dismiss.clicked.connect(self.hide)
        layout = row(self.words, self.offer, dismiss)
        layout.setContentsMargins(14, 4, 4, 4)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        parent.installEventFilter(self)
        self.hide()

    def say(self, text: str, offer: str = "", accept: Callable[[], object] | None = None) -> None:
        self._accept = accept
        self.words.setText(text)
        self.offer.setText(without_mnemonic(offer))
        self.offer.setVisible(bool(offer))
        self._place()
        self.show()
        self.raise_()
        self._timer.start(5000 + 60 * len(text + offer))

    def accept(self) -> None:
        self.hide()
        if self._accept:
            self._accept()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self._place()
        return False

    def _place(self) -> None:
        natural = self.words.fontMetrics().size(0, self.words.text()).width() + 8
        self.words.setFixedWidth(min(natural, self._over.width() // 2))
        width = self.sizeHint().width()
        self.resize(width, self.heightForWidth(width))
        self.move((self._over.width() - width) // 2, self._over.height() - self.height() - 10)
