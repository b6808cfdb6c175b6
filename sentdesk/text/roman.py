"""Words of any spaced language, with Tamil and Malayalam put into the Roman spelling that people type."""

import re
from functools import lru_cache

import regex

from sentdesk.text.normalise import fold
from sentdesk.text.spans import Token

# A word is made of whole clusters: `\w+` would cut Tamil and Malayalam at every vowel sign.
_LETTER = r"[\p{L}\p{N}]"
_WORD = regex.compile(
    rf"(?:https?://|www\.)\S+|(?<!{_LETTER})@[\w.]+|(?:(?={_LETTER})\X)+(?:['’](?:(?=\p{{L}})\X)+)?|(?=[\p{{So}}!?])\X"
)

# The two scripts share one layout, so letters are listed by their place in the Unicode block.
_VOWELS = dict(zip(range(0x05, 0x15), "a aa i ee u oo ru lu e e e ai o o o au".split(), strict=True))  # noqa: SIM905
_CONSONANTS = dict(
    enumerate(
        "k kh g gh ng ch chh j jh nj t t d d n th th d dh n n p f b bh m y r r l l zh v sh sh s h".split(),  # noqa: SIM905
        start=0x15,
    )
)
_SIGNS = {
    **dict(enumerate("aa i ee u oo ru ru e e e ai o o o au".split(), start=0x3E)),  # noqa: SIM905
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
# Spellings of one sound that differ from writer to writer, in the order that they are applied.
_VARIANTS = [
    (re.compile(pattern), folded)
    for pattern, folded in [
        ("ee", "i"),
        ("oo", "u"),
        ("zh", "l"),
        ("ch", "s"),
        (r"(?<=[bdgjkpst])h", ""),
        ("d", "t"),
        ("[gcq]", "k"),
        ("b", "p"),
        ("w", "v"),
        (r"(.)\1+", r"\1"),
    ]
]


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
def fold_spelling(spelt: str) -> str:
    """One spelling for the many in which a Tamil or Malayalam word is typed."""
    for pattern, folded in _VARIANTS:
        spelt = pattern.sub(folded, spelt)
    return spelt


@lru_cache(maxsize=200_000)
def _spell_between_spaces(piece: str) -> str:
    return " ".join(filter(None, map(spell, _WORD.findall(piece))))


def words(text: str) -> list[str]:
    return " ".join(map(_spell_between_spaces, text.split())).split()


def spelt_tokens(text: str) -> list[Token]:
    """The words that `words` gives, with their places in `text`."""
    return [
        Token(*word.span(), spelt)
        for piece in re.finditer(r"\S+", text)
        for word in _WORD.finditer(text, *piece.span())
        if (spelt := spell(word[0]))
    ]


def tokens(text: str) -> list[Token]:
    return [token._replace(lemma=fold_spelling(token.lemma)) for token in spelt_tokens(text)]
