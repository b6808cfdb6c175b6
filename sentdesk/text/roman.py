"""Words of any spaced language, with Tamil and Malayalam put into the Roman spelling that people type."""

import re
from functools import lru_cache

import numpy as np
import regex
from numpy.typing import NDArray

from sentdesk.text.normalise import fold
from sentdesk.text.spans import Token

# A word is made of whole clusters: `\w+` would cut Tamil and Malayalam at every vowel sign.
_LETTER = r"[\p{L}\p{N}]"
_WORD = regex.compile(
    rf"(?:https?://|www\.)\S+|(?<!{_LETTER})@[\w.]+|(?:(?={_LETTER})\X)+(?:['’](?:(?=\p{{L}})\X)+)?|(?=[\p{{So}}!?])\X"
)

# The two scripts share one layout, so letters are listed by their place in the Unicode block.
_VOWELS = dict(zip(range(0x05, 0x15), "a aa i ee u oo ru lu e e e ai o o o au".split(), strict=True))
_CONSONANTS = dict(
    enumerate(
        "k kh g gh ng ch chh j jh nj t t d d n th th d dh n n p f b bh m y r r l l zh v sh sh s h".split(),
        start=0x15,
    )
)
_SIGNS = {
    **dict(enumerate("aa i ee u oo ru ru e e e ai o o o au".split(), start=0x3E)),
    0x4D: "",
    0x57: "au",
}
_FINALS = {0x02: "m", 0x03: "", 0x7A: "n", 0x7B: "n", 0x7C: "r", 0x7D: "l", 0x7E: "l", 0x7F: "k"}
_DRAVIDIAN = re.compile("[\u0b80-\u0bff\u0d00-\u0d7f]")
# Conjuncts that are not typed letter by letter, each as the letters that are typed instead.
_CONJUNCTS = {
    "ന്റ": "ന്ട",
    "ൻറ": "ന്ട",
    "റ്റ": "ട്ട",
    "ങ്ക": "ന്ക",
    "ഞ്ച": "ന്ച",
    "ങ്ങ": "ങ",
    "ഞ്ഞ": "ഞ",
    "ച്ച": "ച",
    "ത്ത": "ത",
    "ங்க": "ங",
    "ஞ்ச": "ஞ",
    "ச்ச": "ச",
    "த்த": "த",
    "ற்ற": "ட்ர",
    "ன்ற": "ன்ட்ர",
}
_CONJUNCT = re.compile("|".join(_CONJUNCTS))
_STRETCHED = re.compile(r"(.)\1{2,}")
_SOUNDS = np.array(list(bytes.maketrans(b"bcdgqwz", b"pstkkvl")), np.uint32)
_BEFORE_SILENT_H = np.isin(np.arange(256), list(b"bcdgjkpstz"))


def romanise(word: str) -> str:
    if not _DRAVIDIAN.search(word):
        return word
    letters: list[str] = []
    after_consonant = False
    for character in _CONJUNCT.sub(lambda conjunct: _CONJUNCTS[conjunct[0]], word):
        place = ord(character) & 0x7F if _DRAVIDIAN.match(character) else -1
        if place in _SIGNS:
            if after_consonant:
                letters.pop()
            letters.append(_SIGNS[place])
        elif place in _CONSONANTS:
            letters += (_CONSONANTS[place], "a")
        else:
            letters.append(_VOWELS.get(place) or _FINALS.get(place, character if place < 0 else ""))
        after_consonant = place in _CONSONANTS
    return "".join(letters)


@lru_cache(maxsize=200_000)
def spell(word: str) -> str:
    """Lower-case Roman script, sooooo cut to soo; nothing for a link or a user's name."""
    if word.startswith(("@", "http://", "https://", "www.")):
        return ""
    plain = regex.sub(r"[\p{Cf}\p{Cs}\p{Zs}\p{Emoji_Modifier}\ufe0f'’]", "", fold(word))
    return _STRETCHED.sub(r"\1\1", romanise(plain))


@lru_cache(maxsize=200_000)
def _spell_between_spaces(piece: str) -> str:
    return " ".join(filter(None, map(spell, _WORD.findall(piece))))


def words(text: str) -> list[str]:
    return " ".join(map(_spell_between_spaces, text.split())).split()


def tokens(text: str) -> list[Token]:
    """The words that `words` gives, with their places in `text`."""
    return [
        Token(word.start(), word.end(), spelt)
        for piece in re.finditer(r"\S+", text)
        for word in _WORD.finditer(text, *piece.span())
        if (spelt := spell(word[0]))
    ]


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32).copy()


def fold_codes(codes: NDArray[np.uint32]) -> tuple[NDArray[np.uint32], NDArray[np.bool_]]:
    """One spelling for the many in which Tamil and Malayalam are typed: thambi and tampi, nalla and nala.

    Takes words with a space at each end; gives what each letter becomes, and which of them are kept.
    """
    before, after = np.roll(codes, 1), np.roll(codes, -1)
    folded = np.where(codes < len(_SOUNDS), _SOUNDS.take(codes, mode="clip"), codes)
    for double, single in (b"ei", b"ou"):
        folded[(codes == double) & ((before == double) | (after == double))] = single
    return folded, (folded != np.roll(folded, 1)) & ~((codes == ord("h")) & _BEFORE_SILENT_H.take(before, mode="clip"))


@lru_cache(maxsize=200_000)
def fold_spelling(word: str) -> str:
    folded, kept = fold_codes(code_points(f" {word} "))
    return folded[kept].tobytes().decode("utf-32-le").strip()
