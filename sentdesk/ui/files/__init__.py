"""The File menu: opening, adding and exporting files, and looking after projects."""

from sentdesk.ui.files.actions import FileActions

__all__ = ["FileActions"]
