import pytest
import regex

from recipes.dravidian import groups
from sentdesk.api import load
from sentdesk.models import tasks
from sentdesk.models.card import BUNDLED, find_model
from sentdesk.text import roman


@pytest.mark.parametrize(("name", "megabytes"), list(zip(BUNDLED, (20, 10, 10), strict=True)))
def test_size(name, megabytes):
    assert sum(path.stat().st_size for path in find_model(name).iterdir()) <= megabytes * 10**6


def test_the_python_interface():
    with load("ja-sentiment") as model:
        good, blank, bad, foreign, symbols = model.predict(
            ["大満足です。", None, "すぐ壊れた。最悪。", "Truly awful", "★★!!"]
        )
    assert (good.label, blank.label, bad.label) == ("positive", None, "negative")
    assert good.confidence == good.probabilities["positive"] > 0.8
    assert not foreign.readable
    assert not symbols.readable
    assert max(foreign.confidence, symbols.confidence) < 0.5


@pytest.mark.parametrize(
    ("verdict", "label"), [("最悪でした。二度と買いません。", "negative"), ("本当に大満足です。", "positive")]
)
@pytest.mark.parametrize("repeats", [3, 20, 300])
def test_a_verdict_in_the_last_line_counts(verdict, label, repeats):
    filler = "先月の終わりに注文しました。色は黒です。家族で使う予定です。" * repeats
    assert load().predict([filler + verdict])[0].label == label


def test_highlights_slice_back_after_emoji_and_half_width_kana():
    text = "👨‍👩‍👧𠮷😊 とても美味しかったが、ｻｲｽﾞにｶﾞｯｶﾘ…㈱の対応は\r\n　ひどい。問題ない"
    (found,) = tasks.explain(find_model("ja-sentiment"), [text], {}, True, False)
    marked = {text[match.start : match.end]: match.polarity for match in found.matches}
    assert marked == {"美味しかっ": "positive", "ｶﾞｯｶﾘ": "negative", "ひどい": "negative", "問題ない": "positive"}
    assert sum(word.attention for word in found.words) == pytest.approx(1)
    assert all(left.end <= right.start for left, right in zip(found.words, found.words[1:], strict=False))
    assert found.sentences[0].label == "positive"
    assert "negative" in {word.towards for word in found.words}


def test_sentiwordnet_is_shown_only_on_request():
    dictionaries = tasks.loaded(find_model("ja-sentiment")).dictionaries

    def sources(wanted):
        texts = ["、".join(sorted(dictionaries["sentiwordnet"].keys() - dictionaries["dictionary"].keys()))[-500:]]
        return {
            match.source for match in tasks.explain(find_model("ja-sentiment"), texts, {}, False, wanted)[0].matches
        }

    assert "sentiwordnet" in sources(True) - sources(False)


@pytest.mark.parametrize(
    ("name", "text", "insult"),
    [
        ("ta-offensive", "😊 போடா லூசு punda", "punda"),
        ("ta-offensive", "nee oru புண்ட da", "புண்ட"),
        ("ml-offensive", "പോടാ thayoli ചേട്ടാ", "thayoli"),
        ("ml-offensive", "nee poda മൈരേ", "മൈരേ"),
    ],
)
def test_abuse_is_flagged_and_marked_on_whole_words_in_either_script(name, text, insult):
    (found,) = tasks.explain(find_model(name), [text], {}, False, False)
    edges = {edge for word in regex.finditer(r"\S+", text) for edge in word.span()}
    assert load(name).predict([text])[0].label == "offensive"
    assert insult in [text[match.start : match.end] for match in found.matches]
    assert {edge for span in (*found.words, *found.matches) for edge in span[:2]} <= edges


@pytest.mark.parametrize("language", ["ta", "ml"])
def test_naming_a_group_is_not_abuse(language):
    name = f"{language}-offensive"
    found = load(name).predict(groups.checking_sentences(language))
    assert sum(row.label == "offensive" for row in found) <= 0.02 * len(found)
    dictionary = tasks.loaded(find_model(name)).dictionaries["dictionary"]
    assert not any(word.startswith(roman.spell(group)) for group in groups.NAMES[language] for word in dictionary)
