"""What the window remembers between runs, whatever the project."""

from typing import TypeVar, cast

from PySide6.QtCore import QSettings

from sentdesk.paths import data_folder

T = TypeVar("T")


def _settings() -> QSettings:
    return QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat)


def recall(key: str, default: T) -> T:
    """The remembered value, as the type of `default`."""
    return cast(T, _settings().value(key, default, type=type(default)))


def remember(key: str, value: object) -> None:
    _settings().setValue(key, value)
