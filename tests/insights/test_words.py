import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentdesk.insights import words
from sentdesk.insights.breakdown import Labelled
from sentdesk.insights.terms import terms
from sentdesk.insights.word_index import index_rows, join_pieces
from sentdesk.insights.words import example, telling_words, term_counts
from tests.insights.shop import SENTENCES, SENTIMENT


def keys(text, language="ja"):
    return {key: text[start:end] for key, start, end in terms(text, language)}


def indexed(texts, size=100):
    starts = range(0, len(texts), size)
    chunks = [(start, texts[start : start + size]) for start in starts]
    return join_pieces([index_rows(range(start + 1, start + len(part) + 1), part, "ja") for start, part in chunks])


def words_of(texts, codes, ids=None):
    ids = np.arange(1, len(texts) + 1) if ids is None else ids
    rows = Labelled(SENTIMENT, ids, np.asarray(codes)[ids - 1])
    return telling_words(indexed(texts), rows, lambda wanted: [texts[row - 1] for row in wanted])


def test_negation_stays_with_its_word():
    assert keys("😊ｻｲｽﾞが全然合わなかった") == {
        "サイズ": "ｻｲｽﾞ",
        "合う¬": "合わなかった",
        "サイズ 合う¬": "ｻｲｽﾞが全然合わなかった",
    }
    assert keys("問題はありませんでした") == {"問題¬": "問題はありませんでした"}
    assert set(keys("届きません")) == set(keys("届かない")) != set(keys("届きました"))


def test_words_are_as_a_reader_cuts_them():
    assert set(keys("不良品。使いやすい。高すぎる。123。")) == {"不良品", "使う易い", "高い過ぎる"}
    assert "二度と買いません" in keys("二度と買いません").values()


def test_spaced_languages_keep_negation_and_stop_at_punctuation():
    assert keys("It is not very good. Battery life, though", "any") == {
        "good¬": "not very good",
        "battery": "Battery",
        "life": "life",
        "battery life": "Battery life",
        "though": "though",
    }
    assert list(keys("padam nalla illa", "ta").values()) == ["padam", "nalla illa", "padam nalla illa"]


def test_tamil_spellings_are_one_word():
    assert set(keys("படம்", "ta")) == set(keys("padam", "ta")) == set(keys("Pattam", "ta"))


@given(st.lists(st.lists(st.sampled_from(["red", "blue", "not", "box", "."]), max_size=6).map(" ".join), max_size=9))
def test_the_index_does_not_depend_on_the_size_of_its_pieces(texts):
    for small, large in zip(indexed(texts, 2), indexed(texts, 100), strict=True):
        assert small.tolist() == large.tolist()


def test_scores_shares_and_rows_agree_with_pandas(frame, monkeypatch):
    monkeypatch.setattr(words, "_PLACES_AT_ONCE", 777)
    random = np.random.default_rng(0)
    frame["text"] += random.choice([sentence for group in SENTENCES for sentence in group], len(frame))
    kept = frame[frame["product"] != "傘"]
    found = kept["text"].map(keys).map(list).explode().to_frame("key").join(kept["code"])
    counts = pd.crosstab(found["key"].to_numpy(), found["code"].to_numpy())
    overall = counts.sum(axis=1)
    prior = min(500, overall.sum() / 10) * overall / overall.sum() + 0.5

    for code, label_words in enumerate(words_of(frame["text"].tolist(), frame["code"], kept.index.to_numpy())):
        inside, outside = counts[code] + prior, overall - counts[code] + prior
        difference = np.log(inside / (inside.sum() - inside)) - np.log(outside / (outside.sum() - outside))
        scores = difference / np.sqrt(1 / inside + 1 / outside)
        assert label_words[0].score == pytest.approx(scores.max())
        for word in label_words:
            first = word.examples[0]
            (key,) = [key for key, spelt in keys(frame.loc[first.row, "text"]).items() if spelt == first.marked]
            assert word.score == pytest.approx(scores[key])
            assert word.ids.tolist() == found.index[(found["key"] == key) & (found["code"] == code)].tolist()
            assert word.share == pytest.approx(counts.loc[key, code] / (kept["code"] == code).sum())
            elsewhere = (overall[key] - counts.loc[key, code]) / (kept["code"] != code).sum()
            assert word.share_elsewhere == pytest.approx(elsewhere)
            assert all(one.row in word.ids and one.sentence in frame.loc[one.row, "text"] for one in word.examples)


def test_a_word_that_is_merely_common_marks_nothing():
    texts = ["商品。届きました。"] * 40 + ["商品。届きません。"] * 30 + ["商品。届かない。"] * 10
    positive, neutral, negative = words_of(texts, [0] * 40 + [2] * 40)
    assert [[word.text for word in found] for found in (positive, neutral, negative)] == [
        ["届きました"],
        [],
        ["届きません"],
    ]
    assert len(negative[0].ids) == 40


def test_a_phrase_stands_for_the_words_that_only_occur_in_it():
    negative = words_of(["便利です"] * 30 + ["配送が遅い"] * 30, [0] * 30 + [2] * 30)[2]
    assert [word.text for word in negative] == ["配送が遅い"]


def test_one_label_alone_has_nothing_to_stand_out_from():
    assert words_of(["配送が遅い"] * 30, [2] * 30) == [[], [], []]
    assert term_counts(indexed([]), Labelled(SENTIMENT, np.array([1]), np.array([0]))).shape == (0, 3)


def test_an_example_is_its_sentence_cut_short():
    assert example(7, "晴れ。箱が潰れた。残念。", 5, 8) == (7, "箱が", "潰れた", "。")
    assert example(7, "箱" * 9000, 0, 9000).sentence == "箱" * 135 + "…"
    long = example(7, "あ" * 500 + "箱" + "い" * 500, 500, 501)
    assert long.sentence == "…" + "あ" * 45 + "箱" + "い" * 45 + "…"
