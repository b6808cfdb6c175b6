"""Which language a text is in: by its script, and in Roman script by its letter trigrams."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice

import numpy as np
import regex
from numpy.typing import NDArray
from safetensors.numpy import load

from sentdesk.paths import resource
from sentdesk.text.normalise import fold

ROMAN_LANGUAGES = ("ta", "ml", "en", "other")
ALPHABET = 27  # a to z, and one for all else
MODELS = {"ja": "ja-sentiment", "ta": "ta-offensive", "ml": "ml-offensive"}
# How much likelier (in log odds) another language must be before a row is called foreign.
_FOREIGN_MARGIN = 6.0

_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]")
_KANJI = re.compile("[一-鿿々]")
_CHINESE = re.compile("[一-鿿]{12}|[很這們嗎呢沒錯]|[我他是也]的|太.了|不好(?!評)")
_LETTER = regex.compile(r"\p{L}")
_SCRIPTS = {"ta": re.compile("[\u0b80-\u0bff]"), "ml": re.compile("[\u0d00-\u0d7f]")}
_NOT_LATIN = regex.compile(r"[^\P{L}\p{Latin}]")
_LATIN_WORD = re.compile(r"(?<![a-z@])[a-z]+")


def is_japanese(text: str) -> bool:
    if _KANA.search(text) and len(text.encode(errors="replace")) > 2 * len(text):
        return True
    kana, kanji = len(_KANA.findall(text)), _KANJI.findall(text)
    # Kanji alone are Japanese (最高) unless they are spelt or strung together as only Chinese is.
    if not kana and (_CHINESE.search(text) or b"?" in "".join(kanji).encode("cp932", errors="replace")):
        return False
    # A kana or kanji says as much as several letters of a product's name.
    return 6 * (kana + len(kanji)) > len(_LETTER.findall(re.sub(r"https?://[!-~]+", "", text)))


def trigrams(texts: Sequence[str]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Every letter trigram of the texts' Roman words as a number, and the text that it is from."""
    lines = [f" {' '.join(_LATIN_WORD.findall(text.lower()))} " for text in texts]
    letters = np.frombuffer("".join(lines).encode(), np.uint8).astype(np.int64) % 32
    rows = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
    in_a_word = letters[1:-1] > 0
    return ((letters[:-2] * ALPHABET + letters[1:-1]) * ALPHABET + letters[2:])[in_a_word], rows[1:-1][in_a_word]


@cache
def _log_likelihoods() -> NDArray[np.float32]:
    return load(resource("languages.safetensors").read_bytes())["trigrams"].astype(np.float32)


def _roman_scores(texts: Sequence[str]) -> NDArray[np.float64]:
    found, rows = trigrams(texts)
    return np.stack([np.bincount(rows, table[found], len(texts)) for table in _log_likelihoods()], axis=1)


def _script(text: str) -> str:
    """`roman`, `ta`, `ml`, `other`, or nothing where there is no letter."""
    if not _LETTER.search(text):
        return ""
    if text.isascii() or not (foreign := len(_NOT_LATIN.findall(text))):
        return "roman"
    for language, script in _SCRIPTS.items():
        if len(script.findall(text)) >= max(2, foreign / 2):
            return language
    return "other" if 3 * foreign > len(_LETTER.findall(text)) else "roman"


def is_in(language: str, texts: Sequence[str]) -> NDArray[np.bool_]:
    """Whether each text could be in `ja`, `ta`, `ml`, or `any` language at all."""
    if language == "ja":
        return np.fromiter(map(is_japanese, texts), bool, len(texts))
    if language not in _SCRIPTS:
        return np.array([bool(_LETTER.search(text)) for text in texts], bool)
    scripts = np.array([_script(text) for text in texts], "U5")
    scores = _roman_scores(texts)
    plausible = scores.max(axis=1) - scores[:, ROMAN_LANGUAGES.index(language)] < _FOREIGN_MARGIN
    readable: NDArray[np.bool_] = (scripts == language) | ((scripts == "roman") & plausible)
    return readable


def main_language(texts: Iterable[str]) -> str:
    """`ja`, `ta`, `ml`, or `any` for another language, from the first few hundred texts that have words."""
    sample = [fold(text[:500]) for text in islice(filter(_LETTER.search, texts), 500)]
    scripts = ["ja" if is_japanese(text) else _script(text) for text in sample]
    votes = Counter(script for script in scripts if script != "roman")
    if in_roman := [text for text, script in zip(sample, scripts, strict=True) if script == "roman"]:
        votes.update(ROMAN_LANGUAGES[best] for best in _roman_scores(in_roman).argmax(axis=1))
    # Comments in these languages come mixed with much English, so a large minority is enough.
    language = max(MODELS, key=lambda language: votes[language])
    return language if votes[language] > len(sample) / 3 else "any"


def propose_model(texts: Iterable[str]) -> str | None:
    return MODELS.get(main_language(texts))
