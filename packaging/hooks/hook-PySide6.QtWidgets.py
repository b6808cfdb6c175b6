"""The window uses Fusion, which is built in, so it needs none of the style plugins."""

hiddenimports = ["PySide6.QtGui"]
