"""Colours, fonts and icons, in light and dark. A widget's `role` property picks its look in resources/style.qss."""

import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QLoggingCategory, QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from sentdesk.colours import label_hex
from sentdesk.paths import resource


@dataclass(frozen=True)
class Colours:
    window: str  # behind cards, and the side bar
    surface: str  # cards, tables, fields
    hover: str
    border: str
    text: str
    muted: str
    disabled: str
    accent: str  # for text and lines
    primary: str  # for filled buttons, under white
    selection: str
    attention: str
    warning: str
    good: str


LIGHT = Colours(
    window="#f5f6f8", surface="#ffffff", hover="#eceef2", border="#dde1e8", text="#1b2130", muted="#5f6a7d",
    disabled="#a3abb9", accent="#4b4fd6", primary="#4b4fd6", selection="#e8e9fc", attention="#ffc933",
    warning="#a85a00", good="#08795d",
)  # fmt: skip
DARK = Colours(
    window="#15171c", surface="#1d2027", hover="#292d37", border="#333845", text="#e7eaf0", muted="#9aa3b5",
    disabled="#5d6575", accent="#8f94ff", primary="#5b5fe3", selection="#2e3258", attention="#a87b00",
    warning="#f2b65a", good="#4fd1a9",
)  # fmt: skip

ICON_GREY = "#7b8598"  # clear on both themes, so an icon need not be made again

# Japanese fonts are named, or kanji may take their Chinese shapes.
_FAMILIES = {
    "win32": ["Segoe UI", "Yu Gothic UI", "Meiryo UI", "Nirmala UI"],
    "darwin": [".AppleSystemUIFont", "Hiragino Sans", "Tamil Sangam MN", "Malayalam Sangam MN"],
}.get(sys.platform, ["Noto Sans", "Noto Sans CJK JP", "Noto Sans Tamil", "Noto Sans Malayalam"])
_SMALLEST_BASE_POINTS = 9.75


class _Events(QObject):
    changed = Signal()  # colours or text size: repaint whatever is drawn by hand


events = _Events()
_colours = LIGHT


def colours() -> Colours:
    return _colours


def is_dark() -> bool:
    return _colours is DARK


def label_colour(label: str, labels: Sequence[str] = ()) -> QColor:
    return QColor(label_hex(label, labels, is_dark()))


def tint(colour: QColor | str, strength: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(strength)
    return faded


def font(scale: float = 1.0, bold: bool = False) -> QFont:
    sized = QApplication.font()
    sized.setPointSizeF(sized.pointSizeF() * scale)
    if bold:
        sized.setWeight(QFont.Weight.DemiBold)
    return sized


def apply(scheme: str = "system", text_percent: int = 100) -> None:
    """Dress the application: `scheme` is light, dark or system."""
    global _colours
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    hints = application.styleHints()
    # This also colours the title bar, on Windows and macOS.
    asked = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}.get(scheme, Qt.ColorScheme.Unknown)
    hints.setColorScheme(asked)
    shown = hints.colorScheme() if asked == Qt.ColorScheme.Unknown else asked
    _colours = DARK if shown == Qt.ColorScheme.Dark else LIGHT

    if not application.styleSheet():
        application.setStyle("Fusion")
        # Qt reports each font that it passes over on the way to one with Tamil or Malayalam.
        QLoggingCategory.setFilterRules("qt.text.font.db=false")
    base = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    points = max(base.pointSizeF(), _SMALLEST_BASE_POINTS) * text_percent / 100
    base.setFamilies(_FAMILIES)
    base.setPointSizeF(points)
    application.setFont(base)
    application.setPalette(_palette(_colours))
    sizes = {"body": 1.0, "small": 0.9, "heading": 1.15, "title": 1.5, "display": 2.3}
    sheet = Template(resource("style.qss").read_text(encoding="utf-8")).substitute(
        asdict(_colours) | {name: f"{points * scale:.1f}pt" for name, scale in sizes.items()},
        icons=resource("icons").as_posix(),
    )
    application.setStyleSheet(sheet)
    events.changed.emit()


def _palette(shades: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(shades.surface), QColor(shades.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText)
    for shade, roles in (
        (shades.text, texts),
        (shades.surface, (role.Base, role.Button, role.ToolTipBase)),
        (shades.window, (role.Window, role.AlternateBase)),
        (shades.selection, (role.Highlight,)),
        (shades.accent, (role.Accent, role.Link)),
        (shades.muted, (role.PlaceholderText,)),
        (shades.border, (role.Mid,)),
    ):
        for one in roles:
            palette.setColor(one, QColor(shade))
    for one in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor(shades.disabled))
    return palette


def icon(name: str, colour: str = ICON_GREY) -> QIcon:
    """A line drawing of resources/icons."""
    made = QIcon()
    for side in (16, 24, 32, 48):
        picture = QPixmap(side, side)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            drawing(name, colour).render(painter)
        made.addPixmap(picture)
    return made


@cache
def drawing(name: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(resource("icons", f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode()))
