from pathlib import Path

import pytest

from sentdesk.messages import UserError
from sentdesk.tables import guess_table, open_table
from sentdesk.tables.spellings import LabelMap

FILES = Path(__file__).parents[1] / "files"
SENTIMENT, OFFENCE = ["positive", "neutral", "negative"], ["offensive", "not-offensive"]


def labels(table):
    return [label for batch in table.batches() for label in batch.labels]


def test_typed_labels_are_taken_only_when_asked_for():
    typed = ["positive", "negative", "positive", "negative", None, "negative"]
    assert labels(open_table(FILES / "typed_labels.csv", label_column="label", labels=SENTIMENT)) == typed
    assert labels(guess_table(FILES / "typed_labels.csv")) == typed
    assert labels(open_table(FILES / "typed_labels.csv")) == [None] * 6


@pytest.mark.parametrize(
    ("label", "spellings"),
    [
        ("positive", ["POS", "Ｐｏｓｉｔｉｖｅ", "ﾎﾟｼﾞ", "ポジティブ\u3000", "肯定的", "良い", "__label__positive"]),
        ("neutral", ["Neutral.", "中立", "どちらでもない"]),
        ("offensive", ["OFF", "OFf", "HOF", "Offensive_Targeted_Insult_Group"]),
        ("not-offensive", ["NOT", "not", "Not_offensive ", "Not Offensive", "non-offensive"]),
        (None, ["", " ", "N/A", "未判定"]),
    ],
)
def test_spellings(label, spellings):
    label_map = LabelMap(OFFENCE if label in OFFENCE else SENTIMENT)
    assert {label_map[typed] for typed in spellings} == {label}


@pytest.mark.parametrize("typed", ["0", "1", "-1", "N", "○", "-", "mixed", "OFF", "not positive"])
def test_ambiguous_spellings_are_not_guessed(typed):
    assert not LabelMap(SENTIMENT).knows(typed)


def test_label_map(tmp_path):
    path = tmp_path / "file.csv"
    path.write_text("text,y\n良いです。,1\n悪いです。,-1\n普通です。,?\n", encoding="utf-8")
    with pytest.raises(UserError, match=r"1, -1, \?.*--label-map"):
        labels(open_table(path, label_column="y", labels=SENTIMENT))
    given = {"1": "ポジ", "-1": "negative", "?": ""}
    assert labels(open_table(path, label_column="y", label_map=given, labels=SENTIMENT)) == [
        "positive",
        "negative",
        None,
    ]
    with pytest.raises(UserError, match="no label great"):
        open_table(path, label_column="y", label_map={"1": "great"}, labels=SENTIMENT)


def test_own_labels_name_themselves():
    label_map = LabelMap(None)
    assert [label_map[typed] for typed in ("Delivery ", "delivery", "価格", "1", "-1")] == [
        *["Delivery"] * 2,
        *["価格", "1", "-1"],
    ]


@pytest.mark.parametrize(
    ("dropped", "expected"),
    [
        ((), [None, "negative", "positive", None, None]),
        (("sentdesk_source",), [None, "negative", None, None, None]),
        (("sentdesk_predicted",), [None, None, "positive", None, None]),
        (("sentdesk_source", "sentdesk_predicted"), [None] * 5),
    ],
)
def test_a_prediction_never_comes_back_as_the_analysts(tmp_path, dropped, expected):
    rows = [
        ["text", "sentdesk_label", "sentdesk_source", "sentdesk_predicted"],
        ["そのままです。", "positive", "model", "positive"],
        ["直しました。", "ネガ", "model", "positive"],
        ["確認しました。", "positive", "analyst", "positive"],
        ["打ち直しました。", "ポジティブ", "model", "positive"],
        ["消しました。", "", "analyst", "positive"],
    ]
    path = tmp_path / "file.csv"
    lines = (",".join(cell for cell, name in zip(row, rows[0], strict=True) if name not in dropped) for row in rows)
    path.write_text("\n".join(lines), encoding="utf-8")
    table = guess_table(path).with_labels(SENTIMENT)
    assert (table.columns, labels(table)) == (["text"], expected)
    assert bool(table.notices) == (len(dropped) == 2)
    if not dropped:
        with pytest.raises(UserError, match="written by a model"):
            open_table(path, label_column="sentdesk_predicted")
