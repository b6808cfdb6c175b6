"""The Settings menu: language, colours, text size and device."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu

from sentdesk.ui import theme
from sentdesk.ui.i18n import LANGUAGES, set_language, tr
from sentdesk.ui.preferences import add_choices, recall, remember
from sentdesk.ui.widgets import action, fill

_TEXT_PERCENTS = (80, 90, 100, 110, 125, 150, 175, 200)


def apply_look() -> None:
    theme.apply(recall("theme", "system"), recall("text_percent", 100))


def apply_language() -> None:
    set_language(recall("language", "system"))


def chosen_device() -> str:
    return recall("device", "auto")


def fill_settings(menu: QMenu, reopen: Callable[[], object]) -> list[QMenu]:
    """Returns the submenus whose settings take effect by `reopen`."""
    # In both languages, so that someone who cannot read the current one can find their way back.
    languages = menu.addMenu("Language / 言語")
    add_choices(languages, "language", {"system": tr("As the system"), **LANGUAGES}, lambda _: reopen())
    themes = {"system": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
    add_choices(menu.addMenu(tr("Theme")), "theme", themes, lambda _: apply_look())
    names = {"auto": tr("Automatic"), "cpu": "CPU", "cuda": tr("NVIDIA GPU (CUDA)"), "mps": tr("Apple GPU (MPS)")}
    devices = menu.addMenu(tr("Device"))
    add_choices(devices, "device", names, lambda _: reopen())
    menu.addSeparator()
    sizes = (
        action(menu, tr("Larger text"), lambda: _step_text(1), "Ctrl++", "Ctrl+=", "Ctrl+;"),
        action(menu, tr("Smaller text"), lambda: _step_text(-1), "Ctrl+-"),
        action(menu, tr("Normal text size"), lambda: _size_text(100), "Ctrl+0"),
    )
    fill(menu, sizes)
    return [languages, devices]


def _step_text(step: int) -> None:
    current = recall("text_percent", 100)
    _size_text(next((size for size in _TEXT_PERCENTS[::step] if (size - current) * step > 0), current))


def _size_text(percent: int) -> None:
    remember("text_percent", percent)
    apply_look()
