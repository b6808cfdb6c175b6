"""Qt's translations, for the code that words reports and knows no Qt."""

from PySide6.QtCore import QCoreApplication

from sentdesk.insights.wording import Voice
from sentdesk.ui.i18n import language, render, set_language


def window_voice() -> Voice:
    return Voice(language(), render)


def voice_without_window(code: str) -> Voice:
    """For the command line. It needs no screen."""
    if QCoreApplication.instance() is None:
        QCoreApplication([])  # translators are installed on it; Qt keeps it alive
    set_language(code)
    return window_voice()
