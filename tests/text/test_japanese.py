import unicodedata

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from sentdesk.text import japanese
from sentdesk.text.dictionary import Dictionary
from sentdesk.text.normalise import normalise, normalise_with_offsets
from sentdesk.text.sentences import clauses, sentences

PIECES = [
    "ｶﾞｯｶﾘ",
    "㈱",
    "👨‍👩‍👧",
    "𠮷",
    "😊",
    "…",
    "\r\n",
    "　",
    " ",
    "\x00",
    "\ud83d",
    "か\u3099",
    "Ａ１",
    "良い",
    "。",
    "ﬁ",
    "①",
]
awkward = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@given(st.text(st.characters(categories=["L", "M", "N", "P", "S"])))
def test_normalise_is_nfkc(text):
    assert normalise(text) == unicodedata.normalize("NFKC", text)


@given(awkward)
def test_offsets_lead_back_to_whole_clusters(text):
    normalised, origins = normalise_with_offsets(text)
    clusters = {cluster.span() for cluster in regex.finditer(r"\X", text)}
    assert normalised == normalise(text)
    assert len(origins) == len(normalised)
    assert set(origins) <= clusters


@given(awkward, awkward)
def test_a_token_slices_back_whatever_stands_before_it(before, after):
    text = f"{before}、とても美味しかった。{after}"
    found = japanese.tokens(text)
    assert [text[token.start : token.end] for token in found if token.lemma == "美味しい"] == ["美味しかっ"]
    assert [(token.lemma, token.pos) for token in found] == japanese.words(text)


def test_text_too_long_for_mecab_is_read_whole():
    text = "あ" * 5000 + "届きました。" * 70_000 + "最悪"
    assert japanese.words(text)[-1][0] == "最悪"


DICTIONARY = {
    "問題": "negative",
    "良い": "positive",
    "楽しい": "positive",
    "気 に 入る": "positive",
    "満足": "positive",
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("特に問題ない。", [("問題ない", "positive")]),
        ("問題はありませんでした", [("問題はありません", "positive")]),
        ("ｻｲｽﾞが良くない", [("良くない", "negative")]),
        ("良いとは言えない", [("良いとは言えない", "negative")]),
        ("良くなくはない", [("良くなくはない", "positive")]),
        ("楽しくてならない", [("楽しく", "positive")]),
        ("良いじゃないか", [("良い", "positive")]),
        ("気に入りました", [("気に入り", "positive")]),
        ("満足です。傷もない", [("満足", "positive")]),
    ],
)
def test_matches_take_in_their_negation(text, expected):
    matches = Dictionary({"dictionary": DICTIONARY}).matches(japanese.tokens(text))
    assert [(text[match.start : match.end], match.polarity) for match in matches] == expected


def test_the_analyst_overrules_the_dictionary():
    dictionary = Dictionary({"dictionary": DICTIONARY, "analyst": {"問題": "nothing", "満足": "negative"}})
    matches = dictionary.matches(japanese.tokens("問題、満足"))
    assert [(match.polarity, match.source) for match in matches] == [("negative", "analyst")]


@pytest.mark.parametrize(
    "parts",
    [
        ["品質は良いが", "配送が遅い。"],
        ["匂いがきついけど、", "安いです！", "掃除するのに便利"],
        ["届きましたが、", "がっかり"],
        ["少したったらがたつく。"],
    ],
)
def test_clauses_split_at_turns(parts):
    text = "".join(parts)
    assert [text[start:end] for start, end in clauses(text)] == parts


@given(awkward)
def test_sentences_lose_only_space(text):
    assert "".join("".join(text[start:end] for start, end in sentences(text)).split()) == "".join(text.split())
