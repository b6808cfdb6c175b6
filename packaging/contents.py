"""What a desktop build holds and what it leaves out. Paths are those inside the build."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

# What is put in this folder is moved beside the program, where people will see it. A macOS bundle keeps it inside.
BESIDE = "beside"

# Reached only by other libraries' optional imports. readline and gdbm are GPL; with no ssl there is no HTTPS client.
UNUSED_MODULES = (
    *("PIL", "PyInstaller", "pandas", "pytest", "setuptools", "pkg_resources", "distutils"),
    *("tkinter", "curses", "readline", "dbm", "ssl", "_ssl", "pydoc_data", "lib2to3"),
    *("PySide6.QtNetwork", "networkx", "fsspec", "numpy.f2py", "torch.utils.tensorboard", "torch.utils.benchmark"),
)

# All under the LGPL. Qt also has GPL-only modules, and adds more, so a new name must be looked up before it goes here.
QT_MODULES = frozenset({"Core", "Gui", "Widgets", "Svg", "DBus", "OpenGL", "XcbQpa"})
QT_PLUGINS = frozenset(
    {
        *("qxcb", "qwindows", "qcocoa", "qoffscreen"),
        *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),  # typing Japanese on Linux
        *("qxdgdesktopportal", "qsvg", "qsvgicon"),
    }
)

# PyInstaller leaves these to the system for the sake of its graphics driver. The window never loads one, but Qt does
# not start without them.
LINUX_LIBRARIES = ("libEGL.so.1", "libGL.so.1", "libGLX.so.0", "libGLdispatch.so.0", "libxcb.so.1")
LINUX_FONTS = (
    "truetype/noto/NotoColorEmoji.ttf",
    "truetype/noto/NotoSansSymbols2-Regular.ttf",
    *(f"opentype/noto/NotoSansCJK-{weight}.ttc" for weight in ("Regular", "Bold")),
    *(
        f"truetype/noto/NotoSans{script}-{weight}.ttf"
        for script in ("", "Tamil", "Malayalam")
        for weight in ("Regular", "Bold")
    ),
)

_NEVER_LOADED = (
    *("torch/bin/*", "torch/test/*", "torch/include/*", "torch/share/*", "torch/csrc/*"),
    *("torch/lib/*_test.*", "torch/lib/*aoti_custom_ops.*", "torch/lib/*backend_with_compiler.*"),
    *("PySide6/*translations/*", "*opengl32sw.dll", "unidic_lite/*.pdf"),
    *("*.dist-info/licenses/*", "sentdesk/resources/licences/*"),  # the licences folder has these
    "sentdesk/resources/translations/*.ts",
)
_LOADED_AFTER_ALL = ("torch/bin/torch_shm_manager", "*/qtbase_ja.qm")
_QT_MODULE = re.compile(r"(?:lib)?Qt6?([A-Z3]\w*)(?:\.|$)")
_GPL_LIBRARY = re.compile(r"lib(readline|gdbm)")


def system_packages() -> list[str]:
    return (Path(__file__).parent / "linux" / "packages.txt").read_text(encoding="utf-8").split()


def is_wanted(path: str) -> bool:
    path = path.replace("\\", "/")
    if any(fnmatchcase(path, pattern) for pattern in _LOADED_AFTER_ALL):
        return True
    return not any(fnmatchcase(path, pattern) for pattern in _NEVER_LOADED)


def is_listed_plugin(file_name: str) -> bool:
    return file_name.partition(".")[0].removeprefix("lib") in QT_PLUGINS


def refused(paths: Iterable[str]) -> list[str]:
    """The Qt modules and plugins that are not known to be LGPL, and the GPL libraries that Python may bring."""
    return [path for path in paths if _is_refused(PurePosixPath(path))]


def _is_refused(path: PurePosixPath) -> bool:
    if "PySide6" in path.parts and "qml" in path.parts:
        return True
    if "PySide6" in path.parts and "plugins" in path.parts and path.suffix:
        return not is_listed_plugin(path.name)
    if module := _QT_MODULE.match(path.name):
        return module[1] not in QT_MODULES
    return bool(_GPL_LIBRARY.match(path.name))
