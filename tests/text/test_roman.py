import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from sentdesk.text import roman
from sentdesk.text.language import is_in, propose_model

PIECES = [
    "வணக்கம்",
    "நல்லா",
    "ചേട്ടാ",
    "അവൻ",
    "അവന്\u200d",
    "@user",
    "Sooooo",
    "👍🏽",
    " ",
    "\n",
    ",",
    "don't",
    "é",
    "ﷺ",
    "\ud83d",
]


@pytest.mark.parametrize(
    ("native", "typed"),
    [
        ("வணக்கம்", "vanakkam"),
        ("தம்பி", "thambi"),
        ("படம்", "padam"),
        ("എന്റെ", "ente"),
        ("ചേട്ടാ", "chetta"),
        ("അവൻ", "avan"),
    ],
)
def test_native_script_meets_the_spelling_that_people_type(native, typed):
    assert roman.fold_spelling(roman.spell(native)) == roman.fold_spelling(typed)


def test_names_links_and_stretching_are_dropped():
    assert roman.words("@USER Semmaaaa https://example.com/x padam!") == ["semmaa", "padam", "!"]


@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_tokens_are_the_words_and_never_cut_a_cluster(text):
    tokens = roman.tokens(text)
    edges = {edge for cluster in regex.finditer(r"\X", text) for edge in cluster.span()}
    assert [token.lemma for token in tokens] == roman.words(text)
    assert {edge for token in tokens for edge in token[:2]} <= edges


@pytest.mark.parametrize(
    ("texts", "model"),
    [
        (["", "とても良い", "最高"], "ja-sentiment"),
        (["indha padam romba nalla irukku", "enakku paatu pidikkala"], "ta-offensive"),
        (["ee padam valare nannayittundu", "enikku paattu ishtappettilla"], "ml-offensive"),
        (["படம் நன்றாக இருக்கிறது"], "ta-offensive"),
        (["പടം കൊള്ളാം"], "ml-offensive"),
        (["The delivery was late and the box was broken."], None),
        (["这个产品质量很好"], None),
        (["123", ""], None),
    ],
)
def test_the_model_is_proposed_from_the_text(texts, model):
    assert propose_model(texts) == model


def test_other_languages_are_told_apart_row_by_row():
    assert is_in("ja", ["最高", "iPhone 15 で使えた", "very good", "★★★", "质量很好"]).tolist() == [1, 1, 0, 0, 0]
    texts = ["padam romba nalla irukku", "படம் super", "പടം കൊള്ളാം", "良い", "This was a complete waste of my time", "👍"]
    assert is_in("ta", texts).tolist() == [1, 1, 0, 0, 0, 0]
