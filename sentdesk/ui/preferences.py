"""What the window remembers between runs, whatever the project."""

from collections.abc import Callable, Mapping
from typing import TypeVar, cast

from PySide6.QtCore import QSettings
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from sentdesk.paths import data_folder

T = TypeVar("T")


def _settings() -> QSettings:
    return QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat)


def recall(key: str, default: T) -> T:
    """The remembered value, as the type of `default`."""
    return cast(T, _settings().value(key, default, type=type(default)))


def remember(key: str, value: object) -> None:
    _settings().setValue(key, value)


def add_choices(menu: QMenu, key: str, names: Mapping[str, str], chosen: Callable[[str], object]) -> None:
    """Fill a menu with one remembered setting's values. The first is the default."""
    group, current = QActionGroup(menu), recall(key, next(iter(names)))

    def choose(value: str) -> None:
        remember(key, value)
        chosen(value)

    for value, name in names.items():
        entry = group.addAction(menu.addAction(name))
        entry.setCheckable(True)
        entry.setChecked(value == current)
        entry.triggered.connect(lambda _=False, value=value: choose(value))
