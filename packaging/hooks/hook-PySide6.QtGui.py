"""Chooses Qt's plugins before PyInstaller follows their dependencies, which would bring GTK, QML and the GPL parts."""

from pathlib import Path

from contents import is_listed_plugin
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, _binaries, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in _binaries if is_listed_plugin(Path(source).name)]
