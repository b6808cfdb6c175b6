"""The polarity dictionary and the Japanese SentiWordNet, respelt as our tokeniser's lemmas."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean

from recipes.corpora import OWN_DATA
from sentdesk.text import japanese
from sentdesk.text.spans import Polarity, Source

_CONTENT = {"名詞", "動詞", "形容詞", "形状詞", "副詞"}
# In the dictionary for one sense, or as a homophone of an entry, but in reviews nearly always plain words.
_PLAIN = {word.replace("_", " ") for word in (OWN_DATA / "plain-words.txt").read_text(encoding="utf-8").split()}


def _by_lemma(entries: Iterable[tuple[str, Polarity]]) -> dict[str, Polarity]:
    """Entries that become the same lemmas and disagree are dropped."""
    found: defaultdict[str, set[Polarity]] = defaultdict(set)
    for phrase, polarity in entries:
        words = japanese.words(phrase.replace(" ", ""))
        while len(words) > 1 and words[-1][0] in ("だ", "です", "た"):
            words.pop()
        key = " ".join(lemma for lemma, _ in words)
        if key not in _PLAIN and any(pos in _CONTENT for _, pos in words) and words[0][1] != "助詞":
            found[key].add(polarity)
    return {key: polarities.pop() for key, polarities in sorted(found.items()) if len(polarities) == 1}


def polarity_dictionary(lexicons: Path) -> dict[str, Polarity]:
    entries: list[tuple[str, Polarity]] = []
    for name in ("pn_noun.json", "pn_wago.json"):
        for phrase, mark in json.loads((lexicons / name).read_text(encoding="utf-8")).items():
            if mark == "p" or mark.startswith("ポジ"):
                entries.append((phrase, "positive"))
            elif mark == "n" or mark.startswith("ネガ"):
                entries.append((phrase, "negative"))
    # Common words of reviews that the dictionary lacks. Like the plain words, they are model-labelled.
    added = json.loads((OWN_DATA / "added-words.json").read_text(encoding="utf-8"))
    return _by_lemma(entries) | _by_lemma((word, kind) for kind, words in added.items() for word in words.split())


def sentiwordnet(lexicons: Path) -> dict[str, Polarity]:
    """A Japanese word is polar when its senses' positive and negative scores differ by a quarter on average."""
    with gzip.open(lexicons / "SentiWordNet_3.0.0.txt.gz", "rt", encoding="utf-8") as file:
        rows = (line.split("\t") for line in file if line[0].isalpha())
        balance = {f"{row[1]}-{row[0]}": float(row[2]) - float(row[3]) for row in rows}
    senses = defaultdict(list)
    with gzip.open(lexicons / "wn-data-jpn.tab.gz", "rt", encoding="utf-8") as file:
        for synset, _, word, *_ in (line.rstrip("\n").split("\t") for line in file if line[0].isdigit()):
            senses[word.split("+")[0]].append(balance.get(synset.replace("-s", "-a"), 0.0))
    means = {word: fmean(scores) for word, scores in senses.items()}
    return _by_lemma(
        (word, "positive" if mean > 0 else "negative") for word, mean in means.items() if abs(mean) >= 0.25
    )


def dictionaries(lexicons: Path) -> dict[Source, dict[str, Polarity]]:
    return {"dictionary": polarity_dictionary(lexicons), "sentiwordnet": sentiwordnet(lexicons)}
