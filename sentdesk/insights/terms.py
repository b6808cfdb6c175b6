"""The words and two-word phrases of a text, each with its negation: 届かない is not 届く."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sentdesk.text import japanese, roman
from sentdesk.text.dictionary import after_negation
from sentdesk.text.language import is_japanese
from sentdesk.text.spans import Token

NEGATED = "¬"


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


_CONTENT = _set_of("名詞 形状詞 動詞 形容詞 副詞 感動詞")
_PREDICATES = _set_of("動詞 形容詞")
_JAPANESE_FILLERS = japanese.NEGATIONS | _set_of(
    "為る 有る 居る 成る 出来る 言う 思う 仕舞う 下さる 頂く 致す 御座る 来る 行く 見る 遣る 呉れる 貰う 置く 因る "
    "知れる 事 物 様 為 方 時 所 訳 筈 内 中 後 前 位 他 等 今 今回 そう こう どう 又 もう 未だ 迚も 少し 一寸 可成 "
    "余り 全く 全然 特に 本当 非常 大変 凄い 結構 矢張り 只 唯 みたい 良く"
)
_LINKS = _set_of("が は も を に の と で")  # the particles that may stand inside a phrase
_ENDINGS = _set_of("て 居る 仕舞う")
_NUMERAL = re.compile("[0-9,.一二三四五六七八九十百千数]+")

_NEGATES_NEXT = _set_of("not no never cannot cant dont doesnt didnt isnt wasnt arent werent wont wouldnt couldnt")
_NEGATES_LAST = _set_of("illa ille illai ila illae alla alle")  # Tamil and Malayalam
_ENGLISH_FILLERS = _set_of(
    "a an the and or but if so of to in on at by for from with as is am are was were be been it its this that these "
    "those i im ive me my we our you your he she his her they their them there have has had do does did will would "
    "can could very too just also all any than then when what which who that ! ?"
)


class Term(NamedTuple):
    key: str  # lemmas; a space parts the two words of a phrase
    start: int
    end: int


def terms(text: str, language: str) -> list[Term]:
    """`language` is the file's as a whole. In Tamil and Malayalam, the many spellings of a word are one term."""
    if is_japanese(text):
        return list(_japanese_terms(japanese.tokens(text)))
    return list(_spaced_terms(text, roman.spelt_tokens(text), fold_spellings=language in ("ta", "ml")))


def _japanese_terms(tokens: Sequence[Token]) -> Iterator[Term]:
    lemmas = [token.lemma for token in tokens]
    noun: Term | None = None  # the last noun, while a phrase may still follow from it
    position = 0
    while position < len(tokens):
        token = tokens[position]
        stop = _end_of_word(tokens, position)
        key = "".join(lemmas[position:stop]).removeprefix("御")
        if not key or key in _JAPANESE_FILLERS or _NUMERAL.fullmatch(key):
            if token.lemma not in _LINKS and token.pos != "副詞":
                noun = None
            position += 1
            continue
        is_noun = token.pos in ("名詞", "接頭辞")
        inflects = token.pos in _PREDICATES
        negated = False
        while after := after_negation(lemmas, stop):
            stop, negated, inflects = after, not negated, True
        while inflects and stop < len(tokens) and (tokens[stop].pos == "助動詞" or lemmas[stop] in _ENDINGS):
            stop += 1
        term = Term(key + NEGATED * negated, token.start, tokens[stop - 1].end)
        yield term
        if noun:
            yield Term(f"{noun.key} {term.key}", noun.start, term.end)
        noun = term if is_noun and not inflects else None
        position = stop


def _end_of_word(tokens: Sequence[Token], start: int) -> int:
    """UniDic cuts finer than a reader does: 不良品, 未使用, 使いやすい, 高すぎる and 二度 are one word here."""
    stop = start
    while stop < len(tokens) - 1 and (tokens[stop].pos == "接頭辞" or _NUMERAL.fullmatch(tokens[stop].lemma)):
        stop += 1
    if tokens[stop].pos not in _CONTENT and (stop == start or tokens[stop].pos != "接尾辞"):
        return start
    stop += 1
    while stop < len(tokens) and (tokens[stop].pos == "接尾辞" or tokens[stop].lemma == "過ぎる"):
        stop += 1
    return stop


def _spaced_terms(text: str, tokens: Sequence[Token], fold_spellings: bool) -> Iterator[Term]:
    last: Term | None = None
    negation: Token | None = None
    for position, token in enumerate(tokens):
        if position and not text[tokens[position - 1].end : token.start].isspace():
            last = negation = None  # punctuation ends a phrase
        if token.lemma in _NEGATES_NEXT:
            last, negation = None, token
        elif token.lemma in _ENGLISH_FILLERS or token.lemma.isdigit():
            last = None
        elif not (fold_spellings and token.lemma in _NEGATES_LAST):
            key = roman.fold_spelling(token.lemma) if fold_spellings else token.lemma
            following = tokens[position + 1] if fold_spellings and position + 1 < len(tokens) else None
            if negation:
                term = Term(key + NEGATED, negation.start, token.end)
            elif following and following.lemma in _NEGATES_LAST:
                term = Term(key + NEGATED, token.start, following.end)
            else:
                term = Term(key, token.start, token.end)
            yield term
            if last:
                yield Term(f"{last.key} {term.key}", last.start, term.end)
            last, negation = term, None
