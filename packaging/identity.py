"""How the program presents itself to Windows and macOS: icon, version and file type."""

import re
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from sentdesk.project import SUFFIX

BUNDLE = "app.sentdesk"
_PROJECT_TYPE = f"{BUNDLE}.project"
MACOS_DETAILS = {
    "NSHighResolutionCapable": True,
    "CFBundleLocalizations": ["en", "ja"],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "sentdesk project",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_PROJECT_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _PROJECT_TYPE,
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX.lstrip(".")]},
        }
    ],
}


def draw_icons(drawing: Path, folder: Path) -> Path:
    """Writes a .png, and an .ico and an .icns beside it."""
    picture = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(drawing.read_bytes()).render(painter)
    target = folder / "icon.png"
    picture.save(str(target))
    with Image.open(target) as image:
        for suffix in (".ico", ".icns"):
            image.save(target.with_suffix(suffix))
    return target


def windows_version(version: str) -> object:
    """What Explorer and the task manager show of the program."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", version)[:3]), 0)
    texts = {"FileDescription": "sentdesk", "ProductName": "sentdesk", "ProductVersion": version}
    english_in_unicode = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([english_in_unicode]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )
