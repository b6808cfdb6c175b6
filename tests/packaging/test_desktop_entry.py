import os
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the desktop entry is for Linux")


@pytest.fixture
def program(root, tmp_path):
    folder = shutil.copytree(root / "packaging" / "linux", tmp_path / "山田 太郎 $5")
    shutil.copytree(root / "resources" / "icons", folder / "_internal/sentdesk/resources/icons")
    shutil.move(folder / "sentdesk.xml", folder / "_internal")
    (folder / "sentdesk").touch()
    return folder


def install(program, home, *words):
    environment = {"HOME": str(home), "PATH": os.environ["PATH"]}
    subprocess.run(["sh", program / "install.sh", *words], check=True, env=environment)


def test_installing_and_removing_leave_the_projects(program, home):
    project = home / ".local/share/sentdesk/projects/a.sentdesk"
    project.parent.mkdir(parents=True)
    project.touch()
    install(program, home)
    install(program, home)
    entry = (home / ".local/share/applications/sentdesk.desktop").read_text(encoding="utf-8").splitlines()
    assert [line for line in entry if line.startswith("Exec=")] == [
        rf'Exec="{program.parent}/山田 太郎 \\$5/sentdesk" %F'
    ]
    assert (home / ".local/bin/sentdesk").resolve() == program / "sentdesk"
    assert (home / ".local/share/mime/packages/sentdesk.xml").is_file()

    install(program, home, "--remove")
    assert [path for path in home.rglob("*sentdesk*") if not path.is_dir()] == [project]


def test_another_sentdesk_command_is_left_alone(program, home):
    (from_pipx := home / "pipx-sentdesk").touch()
    link = home / ".local/bin/sentdesk"
    link.parent.mkdir(parents=True)
    link.symlink_to(from_pipx)
    install(program, home)
    install(program, home, "--remove")
    assert link.resolve() == from_pipx
