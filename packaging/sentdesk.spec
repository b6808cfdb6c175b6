"""PyInstaller's recipe. build.py runs it."""

import sys
from pathlib import Path

from PyInstaller.depend.bindepend import resolve_library_path
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)

import contents
import identity
import notices

import sentdesk
from sentdesk.paths import resource

here, work = Path(SPECPATH), Path(workpath)
icon = identity.draw_icons(resource("icons", "sentdesk.svg"), work.parent.parent)

binaries = []
datas = [(resource(), "sentdesk/resources"), *collect_data_files("unidic_lite")]
if sys.platform == "linux":
    binaries += [(resolve_library_path(name), ".") for name in contents.LINUX_LIBRARIES]
    datas += [(Path("/usr/share/fonts", name), "fonts") for name in contents.LINUX_FONTS]
    datas += [(here / "linux" / "fonts.conf", "fonts"), (here / "linux" / "sentdesk.xml", ".")]
    datas += [(here / "linux" / name, contents.BESIDE) for name in ("sentdesk.desktop", "install.sh")]

analysis = Analysis(
    [here / "launch.py"],
    binaries=binaries,
    datas=datas,
    hiddenimports=collect_submodules("sentdesk"),  # commands are imported by name
    hookspath=[here / "hooks"],
    excludes=list(contents.UNUSED_MODULES),
)
files = [entry for entry in analysis.binaries + analysis.datas if contents.is_wanted(entry[0])]
sources = [source for _, source, kind in files + analysis.pure + analysis.scripts if source and kind != "SYMLINK"]
files += Tree(notices.gather(map(Path, sources), work / "notices"), prefix=contents.BESIDE)

modules = PYZ(analysis.pure)
# This start-up script loads Qt in every command and worker, and on Windows Qt's C++ runtime ahead of torch's. Qt finds
# its plugins without it, except in the rearranged folders of a macOS bundle.
scripts = [entry for entry in analysis.scripts if entry[0] != "pyi_rth_pyside6" or sys.platform == "darwin"]


def executable(name, console):
    details = {}
    if sys.platform == "win32":
        details = {"icon": str(icon.with_suffix(".ico")), "version": identity.windows_version(sentdesk.__version__)}
    return EXE(
        modules,
        scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        argv_emulation=sys.platform == "darwin",  # Finder names the opened file in an event
        **details,
    )


programs = [executable("sentdesk", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(executable("sentdesk-console", console=True))
folder = COLLECT(*programs, files, name="sentdesk", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="sentdesk.app",
        icon=str(icon.with_suffix(".icns")),
        bundle_identifier=identity.BUNDLE,
        version=sentdesk.__version__,
        info_plist=identity.MACOS_DETAILS,
    )
