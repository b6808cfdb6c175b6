"""The wheel, the source archive and the notices."""

import re
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder


@pytest.mark.parametrize(
    ("builder", "resources", "licences"),
    [
        (WheelBuilder, "sentdesk/resources", "sentdesk/resources/licences"),
        (SdistBuilder, "resources", "packaging/licences"),
    ],
)
def test_a_distribution_carries_the_resources(root, builder, resources, licences):
    carried = {Path(file.distribution_path) for file in builder(str(root)).recurse_included_files()}
    source = root / "resources"
    wanted = {resources / path.relative_to(source) for path in source.rglob("*") if path.is_file()}
    wanted |= {Path(resources, "models/ja-sentiment/weights.safetensors"), Path(licences, "Japanese-WordNet.txt")}
    assert wanted - carried == set()


def test_the_notices_name_every_dependency_and_every_licence_text(root):
    notices = (root / "THIRD-PARTY-NOTICES.md").read_text(encoding="utf-8")
    dependencies = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    names = [re.match(r"[\w-]+", line)[0].removesuffix("-Essentials") for line in dependencies]
    assert [name for name in names if name.lower() not in notices.lower()] == []
    texts = re.findall(r"`([\w.-]+\.txt)`", notices)
    assert "Japanese-WordNet.txt" in texts
    assert [name for name in texts if not (root / "packaging" / "licences" / name).is_file()] == []


def test_a_build_gets_the_licences_of_the_libraries_in_it_and_no_others(script, tmp_path):
    import fugashi

    licences = script("notices").gather([Path(fugashi.__file__)], tmp_path / "notices") / "licences"
    text = (licences / f"fugashi-{distribution('fugashi').version}.txt").read_text(encoding="utf-8")
    assert "Taku Kudo" in text
    assert (licences / "Python.txt").is_file()
    assert not list(licences.glob("pytest*"))
