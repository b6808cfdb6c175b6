import json
import pickle
import zipfile

import numpy as np
import pytest
from safetensors.numpy import load, save

from sentdesk.cells import Roles
from sentdesk.jobs import model_files
from sentdesk.jobs.classify import version_folder
from sentdesk.jobs.model_files import export_model, import_model, model_folder_of, saved_models, saved_path
from sentdesk.jobs.progress import finish
from sentdesk.messages import UserError
from sentdesk.models.card import CARD, DICTIONARY, FILES, WEIGHTS, bundle_files, find_model, read_card
from sentdesk.project import Project

TEXTS = ["padam semma mass", "enna da idhu mokka"]


@pytest.fixture
def project(tmp_path):
    with Project.create(tmp_path / "a.sentdesk", ["text"], Roles(text=(0,))) as made:
        made.append_rows([[text] for text in TEXTS])
        yield made


@pytest.fixture
def files():
    return bundle_files(find_model("ta-offensive"))


@pytest.fixture
def version(project, files):
    return project.add_version("mine", ["offensive", "not-offensive"], files=files | {"trained-on.bin": b"private"})


def zipped(folder, files):
    path = folder / "theirs.sentdesk-model"
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def with_card(files, **fields):
    return files | {CARD: json.dumps(json.loads(files[CARD]) | fields)}


def with_network(files, **fields):
    return with_card(files, network=json.loads(files[CARD])["network"] | fields)


def with_nan(files):
    weights = load(files[WEIGHTS])
    return files | {WEIGHTS: save(weights | {"head.bias": np.full_like(weights["head.bias"], np.nan)})}


def test_an_exported_model_predicts_the_same_in_another_project(project, version, workers, tmp_path):
    path = finish(export_model(project, version, tmp_path / "店の モデル.sentdesk-model"))
    with zipfile.ZipFile(path) as archive:
        assert archive.namelist() == list(FILES)
    with Project.create(tmp_path / "b.sentdesk", ["text"], Roles(text=(0,))) as other:
        imported = finish(import_model(other, workers, path))
        assert (other.active_version, imported.name) == (imported, "店の モデル")
        other.activate(None)
        finish(import_model(other, workers, path))
        assert other.versions() == [other.active_version] == [imported]
        path.unlink()
        [theirs] = workers.predict(version_folder(other, imported), [TEXTS])
    [ours] = workers.predict(version_folder(project, version), [TEXTS])
    np.testing.assert_array_equal(theirs.probabilities, ours.probabilities)


BROKEN = {
    "a missing part": lambda files: {name: files[name] for name in FILES[1:]},
    "an extra part": lambda files: files | {"notes.txt": b"hello"},
    "parts in a folder": lambda files: {f"model/{name}": content for name, content in files.items()},
    "cut weights": lambda files: files | {WEIGHTS: files[WEIGHTS][:5000]},
    "pickled weights": lambda files: files | {WEIGHTS: pickle.dumps({"weights": [1, 2]})},
    "weights that are not numbers": with_nan,
    "a card that is not JSON": lambda files: files | {CARD: b"\xff{"},
    "a card that is a list": lambda files: files | {CARD: b"[]"},
    "more labels than outputs": lambda files: with_card(files, labels=["a", "b", "c"]),
    "repeated labels": lambda files: with_card(files, labels=["a", "a"]),
    "labels that are not text": lambda files: with_card(files, labels=[1, 2]),
    "a name that is not text": lambda files: with_card(files, name=None),
    "an endless name": lambda files: with_card(files, name="x" * 5000),
    "half a character": lambda files: with_card(files, description="\ud800"),
    "scores that are not numbers": lambda files: with_card(files, scores={"f1": "high"}),
    "sources that are not records": lambda files: with_card(files, sources=["the web"]),
    "an enormous network": lambda files: with_network(files, hidden=50_000),
    "another shape of network": lambda files: with_network(files, hidden=7),
    "an unknown polarity": lambda files: files | {DICTIONARY: '{"dictionary": {"a": "odd"}}'},
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_damaged_model_is_refused_by_name_and_changes_nothing(project, files, workers, tmp_path, fault):
    with pytest.raises(UserError, match=r"^theirs\.sentdesk-model is not a sentdesk model, or is damaged"):
        finish(import_model(project, workers, zipped(tmp_path, BROKEN[fault](files))))
    assert (project.versions(), project.labels) == ([], [])


@pytest.mark.parametrize(
    "spoil",
    [lambda raw: b"", lambda raw: b"id,text\n", lambda raw: raw[:-99], lambda raw: raw[:9000] + b"?!" + raw[9002:]],
)
def test_a_file_that_is_foreign_or_was_spoilt_on_its_way_is_refused(files, tmp_path, spoil):
    path = zipped(tmp_path, files)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(UserError, match="not a sentdesk model"):
        model_folder_of(path)


def test_a_newer_format_and_a_missing_file_say_so(project, files, workers, tmp_path):
    with pytest.raises(UserError, match=r"theirs\.sentdesk-model was made by a newer"):
        model_folder_of(zipped(tmp_path, with_card(files, format_version=99)))
    with pytest.raises(UserError, match="cannot be opened"):
        finish(import_model(project, workers, tmp_path / "gone.sentdesk-model"))


def test_an_oversized_part_is_refused_before_it_is_unpacked(files, tmp_path, monkeypatch):
    monkeypatch.setitem(model_files.MOST_BYTES, WEIGHTS, 1000)
    (tmp_path / "out").mkdir()
    with pytest.raises(UserError, match="too large"):
        model_files.unpack(zipped(tmp_path, files), tmp_path / "out")
    assert not list((tmp_path / "out").rglob(WEIGHTS))


def test_a_model_is_found_by_name_folder_or_file(files, tmp_path):
    folder = find_model("ta-offensive")
    assert model_folder_of("ta-offensive") == model_folder_of(folder) == folder
    assert read_card(model_folder_of(str(zipped(tmp_path, files)))) == read_card(folder)
    with pytest.raises(UserError, match="There is no model"):
        model_folder_of("fr-sentiment")


def test_a_cancelled_export_leaves_the_earlier_file_and_never_replaces_the_project(project, version, tmp_path):
    (tmp_path / "out").mkdir()
    target = tmp_path / "out" / "a.sentdesk-model"
    target.write_bytes(b"earlier")
    job = export_model(project, version, target)
    next(job), next(job)
    job.close()
    assert [path.read_bytes() for path in target.parent.iterdir()] == [b"earlier"]
    with pytest.raises(UserError):
        finish(export_model(project, version, project.path))


def test_saved_models_of_one_name_do_not_replace_each_other(project, version):
    for _ in range(2):
        finish(export_model(project, version, saved_path("shop v2")))
    assert {path.stem for path in saved_models()} == {"shop v2", "shop v2 (2)"}
