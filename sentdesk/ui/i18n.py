"""Translation. Templates must be literals, so that `python -m tools.translations` finds them."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from sentdesk.label_names import label_message
from sentdesk.messages import Message, UserError
from sentdesk.paths import resource

CONTEXT = "sentdesk"
LANGUAGES = {"en": "English", "ja": "日本語"}

_installed: list[QTranslator] = []
_language = "en"


def tr(template: str, /, **values: object) -> str:
    """Translate a template, then fill it. Values that are messages are translated too."""
    filled = {name: render(value) if isinstance(value, Message) else value for name, value in values.items()}
    return QCoreApplication.translate(CONTEXT, template).format(**filled)


def counted(one: str, many: str, count: int, /, **values: object) -> str:
    """`tr` for English's two numbers. Both templates may use {count}."""
    return tr(one if count == 1 else many, count=count, **values)


def render(message: Message | UserError) -> str:
    said = message.message if isinstance(message, UserError) else message
    return tr(said.template, **said.values)


def label_name(label: str) -> str:
    """A bundled label or a dictionary polarity in the window's language. The analyst's own labels stay as typed."""
    name = label_message(label)
    return render(name) if isinstance(name, Message) else name


def language() -> str:
    return _language


def system_language() -> str:
    spoken = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in spoken if code in LANGUAGES), "en")


def set_language(code: str) -> None:
    """Use a key of LANGUAGES, or else the system's language, in the widgets made from now on."""
    global _language
    _language = code if code in LANGUAGES else system_language()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if _language == "en":
        return
    qt_own = f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)}/qtbase_{_language}.qm"
    for catalogue in (qt_own, *sorted(resource("translations", _language).glob("*.qm"))):
        translator = QTranslator()
        if translator.load(str(catalogue)):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
