"""Japanese words, by MeCab with the unidic-lite dictionary."""

import re
import shlex
import threading
from functools import lru_cache
from pathlib import Path
from typing import Any

from sentdesk.text.normalise import normalise, normalise_with_offsets
from sentdesk.text.spans import Token

NEGATIONS = frozenset({"ない", "無い", "ず", "無し", "まい"})
PARTS_OF_SPEECH = (
    *("名詞", "代名詞", "動詞", "形容詞", "形状詞", "副詞", "連体詞", "接続詞"),
    *("感動詞", "助詞", "助動詞", "接頭辞", "接尾辞", "記号", "補助記号", "空白"),
)

# MeCab crashes on very long input, and is quadratic in a run of one kind of character.
_PIECE_LENGTH = 2000
_PIECE = re.compile(rf".{{1,{_PIECE_LENGTH}}}(?:(?<=[。!? ])|\Z)|.{{1,{_PIECE_LENGTH}}}", re.DOTALL)
_GLOSS = re.compile(r"(?<=[^\x00-\x7f])-.*")
_per_thread = threading.local()


def _tagger(prefix: str) -> Any:
    """A tagger that writes `prefix`, lemma, tab, part of speech: several times faster than node objects."""
    taggers = _per_thread.__dict__
    if prefix not in taggers:
        import fugashi
        import unidic_lite

        folder = Path(unidic_lite.DICDIR)
        options = ["-d", folder.as_posix(), "-r", (folder / "mecabrc").as_posix(), "-O", "", "-E", r"\n"]
        options += ["-F", prefix + r"%f[7]\t%f[0]\n", "-U", prefix + r"%m\t%f[0]\n"]
        taggers[prefix] = fugashi.GenericTagger(shlex.join(options))
    return taggers[prefix]


def _lines(normalised: str, prefix: str) -> list[str]:
    parse = _tagger(prefix).parse
    whole = len(normalised) <= _PIECE_LENGTH
    parsed = parse(normalised) if whole else "\n".join(filter(None, map(parse, _PIECE.findall(normalised))))
    return parsed.split("\n") if parsed else []


def entries(text: str) -> list[str]:
    """MeCab's line for each word, for callers that look lines up; `read_entry` takes one apart."""
    return _lines(normalise(text), "")


@lru_cache(maxsize=100_000)
def read_entry(entry: str) -> tuple[str, str]:
    lemma, _, pos = entry.rpartition("\t")
    # UniDic glosses loan words and homographs: サービス-service.
    return _GLOSS.sub("", lemma).lower(), pos


def words(text: str) -> list[tuple[str, str]]:
    """Each word's lemma and part of speech."""
    return list(map(read_entry, entries(text)))


def tokens(text: str) -> list[Token]:
    """Words with their places in `text`. Words that come of one cluster, as ㈱ gives three, share its span."""
    normalised, origins = normalise_with_offsets(text)
    found, position = [], 0
    for line in _lines(normalised, r"%m\t"):
        surface, _, entry = line.partition("\t")
        start = normalised.index(surface, position)
        position = start + len(surface)
        found.append(Token(origins[start][0], origins[position - 1][1], *read_entry(entry)))
    return found
