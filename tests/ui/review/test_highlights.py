from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QApplication

from sentdesk.models.results import Explanation, Word
from sentdesk.text.spans import Match
from sentdesk.ui.review.dictionary import DictionaryDialog
from sentdesk.ui.review.dictionary_file import read_entries
from sentdesk.ui.review.highlights import Layer, hits, runs
from sentdesk.ui.review.model import TEXT
from sentdesk.ui.widgets import plain_tooltip


def shown(reader):
    return reader.toPlainText().replace("\u2060", "")


def point_at(reader, words):
    """The middle of the first character of `words`, as Qt has laid them out."""
    cursor = reader.document().find(words)
    assert not cursor.isNull(), reader.toPlainText()
    cursor.setPosition(cursor.selectionStart())
    return reader.cursorRect(cursor).center() + QPoint(6, 0)


def table_tooltips(desk, position):
    cell, row = desk.table.visualRect(desk.table.rows.index(position, TEXT)), desk.table.rows.row_at(position)
    points = (QPoint(x, cell.center().y()) for x in range(cell.left(), cell.right(), 5))
    return {desk.table.painter.tooltip(row, "text", cell, point): point for point in points}


@given(st.text("aあ😀ｶﾞ\r\n ", max_size=30), st.sets(st.integers(0, 40)), st.sets(st.integers(0, 40)))
def test_runs_cover_the_text_exactly(text, word_edges, match_edges):
    def spans(edges):
        return zip(sorted(edges)[::2], sorted(edges)[1::2], strict=False)

    words = [Word(start, end, (end - start) / 40) for start, end in spans(word_edges)]
    matches = [Match(start, end, "negative", "dictionary") for start, end in spans(match_edges)]
    found = runs(text, Explanation(words, matches, []), set(Layer))
    assert "".join(run.shown for run in found if not run.is_sign) == text
    assert [run.match for run in found if run.is_sign] == [match for match in matches if match.end <= len(text)]


def test_search_hits_slice_back_to_the_original():
    text = "😀ｶﾞﾗｽのStraße、㈱の(箱)"
    assert [text[start:end] for start, end in hits(text, "ガラス STRASSE 株 (箱")] == ["ｶﾞﾗｽ", "Straße", "㈱", "(箱"]


def test_a_negated_phrase_after_emoji_half_width_kana_and_crlf(desk):
    desk.click_row(5)
    desk.settle()
    reader = desk.detail.reader
    assert "問題ない+" in shown(reader)
    assert reader.phrase_at(point_at(reader, "問題")) == "問題ない"
    assert reader.tooltip_at(point_at(reader, "問題")).startswith(
        "問題ない: Positive, in the built-in dictionary\nThe negation"
    )
    assert any(tip.startswith("問題ない: Positive") for tip in table_tooltips(desk, 5))
    reader.setFocus()
    desk.press("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == desk.project.row(6).text


def test_each_clause_has_its_label_and_strong_words_their_direction(desk):
    desk.press("End")
    desk.settle()
    badges = desk.detail.reader.sentence_badges()
    assert [sentence.label for _, sentence in badges] == ["positive", "negative"]
    assert "read alone: Negative" in desk.detail.reader.tooltip_at(badges[1][0].center())
    assert "→ Negative" in desk.detail.pushes.text()


def test_a_long_review_runs_on_with_a_mark_for_each_sentence_and_space_reads_on(empty_desk):
    text = "最高です。\r\n\r\n😀箱は最悪でした。" * 40
    desk = empty_desk.open([["cup", "3", text, "1"]])
    reader = desk.detail.reader
    assert [sentence.label for _, sentence in reader.sentence_badges()] == ["positive", "negative"] * 40
    assert reader.phrase_at(point_at(reader, "最悪")) == "最悪"
    desk.press("Space")
    assert reader.verticalScrollBar().value() > 0
    reader.selectAll()
    assert reader.selected_text() == text


def test_each_layer_switches_in_the_table_and_the_pane_and_is_remembered(desk):
    def said():
        desk.settle()
        return " ".join(table_tooltips(desk, 0))

    assert "attention" in said()
    desk.click(desk.detail.legend[Layer.ATTENTION])
    assert "attention" not in said()
    assert "built-in dictionary" in said()
    desk.press("Alt+2", "Alt+3")
    assert "built-in dictionary" not in said()
    assert desk.detail.reader.toPlainText() == desk.project.row(1).text
    desk.reopen()
    assert desk.review.explainer.layers == set()


def test_sentiwordnet_only_on_request(desk):
    def sources():
        desk.settle()
        known = map(desk.review.explainer.get, filter(None, desk.project.texts()))
        return {match.source for explanation in known for match in explanation.matches}

    assert sources() == {"dictionary"}
    desk.press("Alt+4")
    assert "sentiwordnet" in sources()


def test_an_unreadable_row_is_marked_and_markup_stays_text(desk):
    desk.click_row(6)
    desk.settle()
    assert "cannot read" in desk.detail.warning.text()
    assert "<b>English</b>" in desk.detail.reader.toPlainText()
    assert "<b>mug</b>" in desk.detail.cells.toPlainText()
    tooltip = QTextDocument()
    tooltip.setHtml(plain_tooltip("<img src=x> & <b>"))
    assert tooltip.toPlainText() == "<img src=x> & <b>"


def test_the_pane_follows_the_model_as_it_classifies(empty_desk):
    desk = empty_desk.open(settle=False)
    desk.finish_jobs()
    assert desk.detail.labels.buttons[0].probability == desk.project.row(1).probabilities["positive"]


def test_right_clicking_a_word_changes_its_highlight_at_once(desk):
    desk.click_row(2)
    desk.settle()
    reader = desk.detail.reader
    reader.customContextMenuRequested.emit(point_at(reader, "配送"))
    desk.choose("Abusive !", within=QApplication.activePopupWidget())
    desk.settle()
    assert "配送!" in shown(reader)

    point = next(point for tip, point in table_tooltips(desk, 2).items() if tip.startswith("最高: Positive"))
    desk.table.customContextMenuRequested.emit(point)
    desk.choose("Nothing (no highlight)", within=QApplication.activePopupWidget())
    desk.settle()
    assert "最高+" not in shown(reader)
    assert desk.project.dictionary() == {"配送": "abusive", "最高": "nothing"}


def test_a_selection_is_the_phrase_without_its_signs(desk):
    reader = desk.detail.reader
    cursor = reader.document().find("最高")
    cursor.movePosition(QTextCursor.MoveOperation.Right, QTextCursor.MoveMode.KeepAnchor, 5)
    reader.setTextCursor(cursor)
    assert reader.phrase_at(QPoint()) == "最高でした"


def test_the_dictionary_works_with_no_model(empty_desk):
    desk = empty_desk.open(model=None, labels=["a", "b"])
    desk.click_row(6)
    reader = desk.detail.reader
    reader.customContextMenuRequested.emit(point_at(reader, "view"))
    desk.choose("Negative −", within=QApplication.activePopupWidget())
    desk.settle()
    assert "review−" in shown(reader)


def test_the_dictionarys_table_with_import_and_export(desk, tmp_path):
    desk.press("Ctrl+D")
    dialog = desk.dialog(DictionaryDialog)
    dialog.word.setText("=安い")
    dialog.add.click()
    (tmp_path / "theirs.csv").write_bytes("単語,極性\n色落ち,ネガ\nふわふわ, Positive\nアホ,暴言\n".encode("cp932"))
    dialog.import_file(tmp_path / "theirs.csv")
    dialog.table.selectRow(0)
    desk.choose("Nothing (no highlight)", within=dialog.change.menu())
    entries = {"=安い": "positive", "色落ち": "negative", "ふわふわ": "positive", "アホ": "nothing"}
    assert desk.project.dictionary() == entries

    dialog.export_file(tmp_path / "mine.csv")
    assert "'=安い" in (tmp_path / "mine.csv").read_text(encoding="utf-8-sig")
    for _ in entries:
        dialog.table.selectRow(0)
        dialog.remove.click()
    assert desk.project.dictionary() == {}
    dialog.import_file(tmp_path / "mine.csv")
    assert desk.project.dictionary() == entries


def test_a_bad_dictionary_file_names_its_row_and_changes_nothing(desk, tmp_path):
    (tmp_path / "bad.csv").write_text("word,polarity\ngood,positive\nodd,sideways\n", encoding="utf-8")
    DictionaryDialog(desk.session, desk.window).import_file(tmp_path / "bad.csv")
    assert desk.complaint().startswith("Row 3 of bad.csv")
    assert desk.project.dictionary() == {}


def test_a_dictionary_file_with_a_title_and_its_columns_swapped(tmp_path):
    (tmp_path / "list.csv").write_text("Our words,,\n,極性,単語\n,ﾎﾟｼﾞ,ふわふわ\n,negative,none\n", encoding="utf-8")
    assert read_entries(tmp_path / "list.csv") == {"ふわふわ": "positive", "none": "negative"}
