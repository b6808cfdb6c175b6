"""Texts to codes. A code depends on the text alone, not on a vocabulary, so it outlasts a retraining."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from sentdesk.text import japanese, roman
from sentdesk.text.language import is_in
from sentdesk.text.spans import Token

Codes = NDArray[np.uint32]
Indices = NDArray[np.int64]

# A word's code is a hash of its lemma, with its part of speech in the low bits.
TAGS = 32
_TAG = {pos: tag for tag, pos in enumerate(japanese.PARTS_OF_SPEECH, start=1)}
_FIRST_LINE_ENDS = TAGS - 1  # a part of speech of its own, so that it has its own vector
_WORDS_REMEMBERED = 500_000


class Encoded(NamedTuple):
    codes: Codes  # every row's codes, end to end
    lengths: Indices  # at least 1 each
    readable: NDArray[np.bool_]

    @classmethod
    def of(cls, rows: Sequence[Codes]) -> Self:
        return cls(np.concatenate(rows), np.array([len(row) for row in rows]), np.ones(len(rows), bool))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate(field) for field in zip(*parts, strict=True)))

    @property
    def starts(self) -> Indices:
        return np.cumsum(self.lengths) - self.lengths

    def take(self, rows: Indices) -> "Encoded":
        lengths = self.lengths[rows]
        shifts = np.repeat(self.starts[rows] - (np.cumsum(lengths) - lengths), lengths)
        return Encoded(self.codes[shifts + np.arange(len(shifts))], lengths, self.readable[rows])


def word_code(lemma: str, pos: str) -> int:
    if lemma.isdecimal() and len(lemma) > 1:
        lemma = "0" * min(len(lemma), 5)
    return zlib.crc32(lemma.encode()) // TAGS * TAGS + _TAG.get(pos, 0)


class _EntryCodes(dict[str, int]):
    def __missing__(self, entry: str) -> int:
        if len(self) > _WORDS_REMEMBERED:
            self.clear()
        code = self[entry] = word_code(*japanese.read_entry(entry))
        return code


_entry_codes = _EntryCodes()


@dataclass(frozen=True)
class WordReader:
    """Japanese: one code a word, and one for the end of the first line, which is often a title."""

    def encode(self, texts: Sequence[str]) -> Encoded:
        code = _entry_codes.__getitem__
        rows = []
        for text in texts:
            cut = _first_break(text)
            row = list(map(code, japanese.entries(text[:cut])))
            if cut < len(text):
                row += (_FIRST_LINE_ENDS, *map(code, japanese.entries(text[cut:])))
            rows.append(row or [0])
        lengths = np.fromiter(map(len, rows), np.int64, len(rows))
        return Encoded(np.fromiter(chain.from_iterable(rows), np.uint32, lengths.sum()), lengths, is_in("ja", texts))

    def tokens(self, text: str) -> list[Token]:
        return japanese.tokens(text)

    def locate(self, text: str) -> tuple[list[Token], Codes, Indices]:
        """The text's tokens, its codes, and the token that each code belongs to (-1 for none)."""
        cut = _first_break(text)
        first, rest = self.tokens(text[:cut]), self.tokens(text[cut:])
        tokens = first + [token._replace(start=token.start + cut, end=token.end + cut) for token in rest]
        codes, owners = [word_code(token.lemma, token.pos) for token in tokens], list(range(len(tokens)))
        if cut < len(text):
            codes.insert(len(first), _FIRST_LINE_ENDS)
            owners.insert(len(first), -1)
        return tokens, np.array(codes or [0], np.uint32), np.array(owners or [-1])


def _first_break(text: str) -> int:
    """Where the first line ends, if more text follows; else the text's length."""
    found = text.find("\n", len(text) - len(text.lstrip()), len(text.rstrip()))
    return len(text) if found < 0 else found


@dataclass(frozen=True)
class CharacterReader:
    """Any other language: one code a character, with a space before and after each word."""

    language: str
    letters_only: bool = False

    def _line(self, words: Sequence[str]) -> str:
        if self.letters_only:
            words = [word if word[0].isalnum() else "" for word in words]
        return f" {' '.join(words)} "

    def encode(self, texts: Sequence[str]) -> Encoded:
        lines = [self._line(roman.words(text)) for text in texts]
        lengths = np.fromiter(map(len, lines), np.int64, len(lines))
        return Encoded(roman.code_points("".join(lines)), lengths, is_in(self.language, texts))

    def tokens(self, text: str) -> list[Token]:
        return roman.tokens(text)

    def locate(self, text: str) -> tuple[list[Token], Codes, Indices]:
        codes = roman.code_points(self._line(roman.words(text)))
        spaces = codes == ord(" ")
        return self.tokens(text), codes, np.where(spaces, -1, np.cumsum(spaces) - 1)


def fold_spelling(encoded: Encoded) -> Encoded:
    folded, kept = roman.fold_codes(encoded.codes)
    starts = encoded.starts
    kept[starts] = True
    return Encoded(folded[kept], np.add.reduceat(kept, starts, dtype=np.int64), encoded.readable)


Reader = WordReader | CharacterReader
