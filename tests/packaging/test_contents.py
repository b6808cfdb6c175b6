import ast
import tarfile

import pytest

QT = "_internal/PySide6"


@pytest.mark.parametrize(
    "path",
    [
        f"{QT}/Qt/lib/libQt6VirtualKeyboard.so.6",
        f"{QT}/Qt/lib/libQt6WaylandCompositor.so.6",
        f"{QT}/Qt/lib/libQt63DCore.so.6",
        f"{QT}/Qt6Lottie.dll",
        f"{QT}/QtCharts.pyd",
        f"{QT}/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so",
        f"{QT}/plugins/vectorimageformats/qlottievectorimage.dll",
        f"{QT}/Qt/qml/QtQuick/Timeline/qmldir",
        "Contents/Frameworks/PySide6/Qt/lib/QtGraphs.framework",
        "_internal/libreadline.so.8",
    ],
)
def test_a_gpl_part_is_refused(script, path):
    assert script("contents").refused([path]) == [path]


def test_the_lgpl_parts_pass(script):
    names = (
        *("Qt", "Qt/plugins/platforms", "Qt/plugins/platforms/libqxcb.so", "plugins/platforms/qwindows.dll"),
        *("Qt/lib/libQt6Core.so.6", "Qt6Svg.dll", "QtWidgets.abi3.so", "Qt/lib/QtGui.framework/Versions/A/QtGui"),
    )
    assert script("contents").refused(f"{QT}/{name}" for name in names) == []


def test_trimming_keeps_what_is_loaded(script):
    kept = ["torch/bin/torch_shm_manager", "torch\\lib\\torch_cpu.dll", "PySide6\\translations\\qtbase_ja.qm"]
    kept += ["sentdesk/resources/translations/ja/desk.qm", "unidic_lite/dicdir/sys.dic"]
    dropped = ["torch\\bin\\protoc.exe", "PySide6/Qt/translations/qtbase_de.qm", "torch/lib/libtorchbind_test.so"]
    assert list(filter(script("contents").is_wanted, kept + dropped)) == kept


def test_the_product_imports_nothing_that_the_build_leaves_out(script, root):
    """A lazy import of such a module would fail only in the frozen program, and only when it is reached."""
    contents, imported = script("contents"), set()
    for path in (root / "sentdesk").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported |= {f"{prefix}{alias.name}." for alias in node.names}
    left_out = tuple(f"{module}." for module in contents.UNUSED_MODULES)
    assert [name for name in imported if name.startswith(left_out)] == []
    qt_modules = {name.split(".")[1] for name in imported if name.startswith("PySide6.Qt")}
    assert "QtWidgets" in qt_modules
    assert contents.refused(qt_modules) == []


def test_the_archive_is_for_any_user(script, tmp_path):
    program = tmp_path / "sentdesk"
    program.mkdir(mode=0o700)
    (program / "LICENSE.txt").touch(mode=0o600)
    with tarfile.open(script("archives").tar(program, tmp_path / "a.tar.xz")) as archive:
        found = [(member.name, member.mode, member.uid) for member in archive]
    assert found == [("sentdesk", 0o755, 0), ("sentdesk/LICENSE.txt", 0o644, 0)]
