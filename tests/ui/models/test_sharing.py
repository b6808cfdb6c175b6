import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from sentdesk.jobs.classify import use_model
from sentdesk.jobs.model_files import saved_models
from sentdesk.models.card import find_model
from sentdesk.ui.models.chooser import ModelChooser

TAMIL = ["படம் ரொம்ப நல்லா இருக்கு", "இது ஒரு மோசமான படம்", "தலைவா வேற லெவல்"]


@pytest.fixture
def desk(make_project, open_desk):
    project = make_project(TAMIL)
    use_model(project, find_model("ta-offensive"))  # by its folder, so that the project holds a copy
    return open_desk(project)


def pick(desk, path):
    dialog = desk.showing(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    desk.settle()


def test_the_chooser_proposes_the_right_model_and_changing_keeps_labels(make_project, open_desk):
    project = make_project(TAMIL)
    use_model(project, "ml-offensive")
    desk = open_desk(project)
    desk.label([1], ["offensive"])
    desk.models.choose_model.trigger()
    chooser = desk.showing(ModelChooser)
    assert "Suits this file" in desk.words(chooser.choices["ta-offensive"].parent())
    assert not chooser.choices["ml-offensive"].isEnabled()
    desk.click(chooser.choices["ta-offensive"])
    assert (project.active_version.bundled, project.counts().unclassified) == ("ta-offensive", 0)
    assert project.row(1).analyst == "offensive"


def test_export_warns_of_the_vocabulary_and_the_file_imports_elsewhere(desk, make_project, open_desk, tmp_path):
    desk.click("Export", desk.open_tab().header)
    warning = desk.showing(QMessageBox)
    assert "vocabulary holds words of your data" in warning.text()
    desk.click("Export", warning)
    pick(desk, tmp_path / "comments")

    other = open_desk(make_project(TAMIL))
    other.click("Import a model", other.open_tab())
    pick(other, tmp_path / "comments.sentdesk-model")
    assert "comments · Version 1" in other.words(other.tab.header)
    assert other.project.confidences().tolist() == desk.project.confidences().tolist()


def test_a_foreign_file_is_refused_and_the_model_stays(desk, tmp_path):
    (tmp_path / "notes.sentdesk-model").write_text("not a model")
    desk.models.import_model.trigger()
    pick(desk, tmp_path / "notes.sentdesk-model")
    assert str(desk.errors.pop()).startswith("notes.sentdesk-model is not a sentdesk model")
    assert desk.project.versions() == [desk.project.active_version]


def test_a_model_is_used_in_another_project_and_outlasts_its_removal(desk, make_project, open_desk):
    desk.click("Use in another project", desk.open_tab())
    [saved] = saved_models()
    other = open_desk(make_project(TAMIL))
    other.click("Choose a model", other.side)
    other.click(other.showing(ModelChooser).choices[saved])
    assert (other.project.active_version.name, other.project.counts().unclassified) == ("shop v1", 0)

    other.models.choose_model.trigger()
    other.click(other.showing(ModelChooser).removals[saved])
    other.click("Remove", other.showing(QMessageBox))
    assert saved_models() == []
    assert other.project.version_files(1)
