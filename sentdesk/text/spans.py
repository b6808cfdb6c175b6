"""Marks on a row's original text. Offsets count code points, and never split a cluster."""

from typing import Literal, NamedTuple

Polarity = Literal["positive", "negative", "abusive", "nothing"]
Source = Literal["sentiwordnet", "dictionary", "analyst"]


class Token(NamedTuple):
    start: int
    end: int
    lemma: str  # Japanese: the dictionary form; other languages: the lower-case Roman spelling
    pos: str = ""  # UniDic's first part of speech, such as 名詞; empty outside Japanese


class Match(NamedTuple):
    start: int
    end: int
    polarity: Polarity  # the phrase's real polarity, negation included
    source: Source
    negated: bool = False
