"""The shape of a network, as its card stores it."""

from dataclasses import dataclass

from sentdesk.models.card import Card
from sentdesk.models.readers import CharacterReader, Reader, WordReader


@dataclass(frozen=True)
class Settings:
    unit: str  # word (Nio and Murakami) or character (Dong and Wang)
    width: int = 64
    hidden: int = 48
    attention: str = "learned"  # learned, last-state, or none
    max_pool: bool = True
    dropout: float = 0.25
    ngrams: int = 0  # the longest n-gram of the linear term; 0 for none
    ngram_bits: int = 19
    ngram_damping: float = 1.0  # added to a row's squared length: the larger, the less the term says of short rows
    # Words
    word_features: bool = True  # part of speech and dictionary scores join each word's vector
    pos_lstm: bool = False  # the paper's option p
    counts: str = ""  # the paper's options w and j
    # Characters
    character_width: int = 16
    kernel: int = 5
    pool: int = 3
    fold_spelling: bool = False  # the linear term also reads the text with its spelling folded
    letters_only: bool = False

    def reader(self, language: str) -> Reader:
        if self.unit == "word":
            return WordReader()
        return CharacterReader(language, self.letters_only)


def reader_of(card: Card) -> Reader:
    return Settings(**card.network).reader(card.language)
