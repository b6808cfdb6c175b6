import ast
import re
from string import Formatter

import pytest

from sentdesk.messages import Message, UserError
from sentdesk.ui import i18n
from tools import translations

SHOWS_ITS_ARGUMENT = {
    *(
        "QLabel",
        "QPushButton",
        "QCheckBox",
        "QRadioButton",
        "QAction",
        "QMenu",
        "text_label",
        "text_field",
        "button",
        "action",
    ),
    *("tell", "ask", "notify", "plain_tooltip", "addAction", "addMenu", "addTab", "addItem", "addRow", "setText"),
    *("setToolTip", "setWindowTitle", "setAccessibleName", "setPlaceholderText"),
}
SAME_IN_EVERY_LANGUAGE = {"sentdesk", "Language / 言語"}


@pytest.fixture
def japanese(qapp):
    i18n.set_language("ja")
    yield
    i18n.set_language("en")


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("catalogue", translations.CATALOGUES)
def test_every_string_is_translated_and_compiled(catalogue, japanese):
    known, templates = translations.read(catalogue), translations.templates(catalogue)
    assert sorted(templates - known.keys()) == [], "run: python -m tools.translations"
    for template in templates:
        compiled = i18n.QCoreApplication.translate(i18n.CONTEXT, template)
        assert compiled != template or known[template] == template, f"not compiled: {template}"
        assert fields(compiled) <= fields(template) | {"count"}, template


def test_no_words_reach_a_widget_without_translation():
    bare = []
    for module in (translations.PACKAGE / "ui").rglob("*.py"):
        for call in ast.walk(ast.parse(module.read_text(encoding="utf-8"))):
            if not isinstance(call, ast.Call):
                continue
            name = getattr(call.func, "id", getattr(call.func, "attr", ""))
            shown = [word.value for word in call.keywords if word.arg in ("text", "accessibleName", "placeholderText")]
            shown += call.args[1:] if name == "named" else []
            if name in SHOWS_ITS_ARGUMENT:
                shown += call.args[1:2] if name in ("action", "tell", "ask") else call.args[:1]
            literals = [part.value for part in shown if isinstance(part, ast.Constant) and isinstance(part.value, str)]
            bare += [
                (module.name, text)
                for text in set(literals) - SAME_IN_EVERY_LANGUAGE
                if re.search(r"^[^#]*[a-z]{2}", text)
            ]
    assert bare == []


def test_messages_from_below_the_window_are_translated_inside_and_out(japanese):
    assert i18n.render(UserError("Row {number}", number=7)) == "7 行目"
    assert i18n.tr("Label as {label}", label=Message("Positive")) == "「ポジティブ」にする"


def test_braces_in_the_analysts_words_stay_text(japanese):
    assert i18n.tr("Label as {label}", label=i18n.label_name("{price}")) == "「{price}」にする"


@pytest.mark.parametrize(
    ("spoken", "chosen"), [(["ja-JP", "en-US"], "ja"), (["fr-FR", "en-GB", "ja"], "en"), (["ta"], "en")]
)
def test_the_language_follows_the_system(qapp, monkeypatch, spoken, chosen):
    monkeypatch.setattr(i18n.QLocale, "uiLanguages", lambda self: spoken)
    assert i18n.system_language() == chosen
