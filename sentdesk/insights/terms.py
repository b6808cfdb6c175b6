"""The words and two-word phrases of a text, each with its negation: 届かない is not 届く."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from sentdesk.text import japanese, roman
from sentdesk.text.dictionary import after_negation
from sentdesk.text.language import is_japanese
from sentdesk.text.spans import Token

NEGATED = "¬"


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


_BEGINS_A_WORD = _set_of("接頭辞 名詞 形状詞 動詞 形容詞 副詞 感動詞")
_PREDICATES = _set_of("動詞 形容詞")
_JAPANESE_FILLERS = japanese.NEGATIONS | _set_of(
    "為る 有る 居る 成る 出来る 言う 思う 仕舞う 下さる 頂く 致す 御座る 来る 行く 見る 遣る 呉れる 貰う 置く 因る "
    "知れる 事 物 様 為 方 時 所 訳 筈 内 中 後 前 位 他 等 今 今回 そう こう どう 又 もう 未だ 迚も 少し 一寸 可成 "
    "余り 全く 全然 特に 本当 非常 大変 凄い 結構 矢張り 只 唯 みたい 良く 度"
)
_LINKS = _set_of("が は も を に の と で")  # the particles that may stand inside a phrase
_ENDINGS = _set_of("て 居る 仕舞う")
_NUMERALS = "0123456789,.一二三四五六七八九十百千数"

_NEGATES_NEXT = _set_of("not no never cannot cant dont doesnt didnt isnt wasnt arent werent wont wouldnt couldnt")
_NEGATES_LAST = _set_of("illa ille illai ila illae alla alle")  # Tamil and Malayalam
_ENGLISH_FILLERS = _set_of(
    "a an the and or but if so of to in on at by for from with as is am are was were be been it its this that these "
    "those i im ive me my we our you your he she his her they their them there have has had do does did will would "
    "can could very too just also all any than then when what which who that ! ?"
)


# A key, a start and an end. The key is made of lemmas, and a space parts the two words of a phrase. It is a plain
# tuple because there are millions: a named one takes several times as long to make.
Term: TypeAlias = tuple[str, int, int]


def terms(text: str, language: str) -> list[Term]:
    """`language` is the file's as a whole. In Tamil and Malayalam, the many spellings of a word are one term."""
    if is_japanese(text):
        return _japanese_terms(japanese.tokens(text))
    return list(_spaced_terms(text, roman.tokens(text), fold_spellings=language in ("ta", "ml")))


def _japanese_terms(tokens: Sequence[Token]) -> list[Term]:
    # A blank at the end spares every look ahead a check of the length.
    starts, ends, lemmas, parts = zip(*tokens, Token(0, 0, ""), strict=True)
    negatable = list(lemmas) if not japanese.NEGATIONS.isdisjoint(lemmas) else None
    found: list[Term] = []
    noun, noun_start = "", 0  # the last noun, while a phrase may still follow from it
    stop = 0
    for first, part in enumerate(parts):
        if first < stop:
            continue
        key = ""
        if part in _BEGINS_A_WORD:
            stop = _end_of_word(lemmas, parts, first)
            key = lemmas[first] if stop == first + 1 else "".join(lemmas[first:stop]).removeprefix("御")
        if not key or key in _JAPANESE_FILLERS or not key.strip(_NUMERALS):
            if noun and lemmas[first] not in _LINKS and part != "副詞":
                noun = ""
            continue
        inflects = part in _PREDICATES
        while negatable and (after := after_negation(negatable, stop)):
            stop, inflects = after, True
            key = key[:-1] if key.endswith(NEGATED) else key + NEGATED
        while inflects and (parts[stop] == "助動詞" or lemmas[stop] in _ENDINGS):
            stop += 1
        found.append((key, starts[first], ends[stop - 1]))
        if noun:
            found.append((f"{noun} {key}", noun_start, ends[stop - 1]))
        noun, noun_start = key if part in ("名詞", "接頭辞") and not inflects else "", starts[first]
    return found


def _end_of_word(lemmas: Sequence[str], parts: Sequence[str], first: int) -> int:
    """UniDic cuts finer than a reader does: 不良品, 未使用, 使いやすい, 高すぎる and 二度 are one word here."""
    last = first
    while (parts[last] == "接頭辞" or not lemmas[last].strip(_NUMERALS)) and parts[last + 1] in _BEGINS_A_WORD:
        last += 1
    while parts[last + 1] == "接尾辞" or lemmas[last + 1] == "過ぎる":
        last += 1
    return last + 1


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
                term = key + NEGATED, negation.start, token.end
            elif following and following.lemma in _NEGATES_LAST:
                term = key + NEGATED, token.start, following.end
            else:
                term = key, token.start, token.end
            yield term
            if last:
                yield f"{last[0]} {term[0]}", last[1], term[2]
            last, negation = term, None
