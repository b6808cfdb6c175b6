"""Normalising text, and finding the way back to the original's offsets."""

import re
import unicodedata
from itertools import pairwise

import regex

# MeCab stops at NUL and raises on a lone surrogate; the rest is invisible, and not part of any word.
_UNSEEN = r"\x00-\x1f\x7f-\x9f\u200b\u2028\u2029\ufeff\ud800-\udfff"
_BLANKED = re.compile(f"[{_UNSEEN}]")
# NFKC is slow on Japanese, and leaves ASCII, kana and common kanji alone: only the rest goes through it.
_STABLE = " -~、。「」々ぁ-ゖァ-ヺ・ー一-鿿"
_UNSTABLE = re.compile(f"[^{_STABLE}]+")
_MAY_JOIN = re.compile(f"[^{_STABLE}！-～\u3000\n]")
_CLUSTER = regex.compile(r"\X")


def fold(text: str) -> str:
    """Blind to width and case: for searching, and for telling equal texts."""
    return unicodedata.normalize("NFKC", text).casefold()


def normalise(text: str) -> str:
    """NFKC, with a space for each control character."""
    pieces: list[str] = []
    done = 0
    for run in _UNSTABLE.finditer(text):
        start, end = run.span()
        # The character before the run comes along, since a combining mark joins it.
        start = max(start - 1, done)
        pieces += (text[done:start], unicodedata.normalize("NFKC", _BLANKED.sub(" ", text[start:end])))
        done = end
    return "".join(pieces) + text[done:] if done else text


def normalise_with_offsets(text: str) -> tuple[str, list[tuple[int, int]]]:
    """The normalised text, and for each of its characters the span of the original's cluster that gave it."""
    if not _MAY_JOIN.search(text) and len(normalised := normalise(text)) == len(text):
        return normalised, list(pairwise(range(len(text) + 1)))
    pieces: list[str] = []
    origins: list[tuple[int, int]] = []
    for cluster in _CLUSTER.finditer(text):
        pieces.append(normalise(cluster[0]))
        origins += [cluster.span()] * len(pieces[-1])
    return "".join(pieces), origins
