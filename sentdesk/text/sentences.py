"""Sentences, and the clauses between which a review turns from praise to complaint."""

import re

_END = re.compile(r"(?:[。｡．！？!?♪]+|\.+(?=\s|$))[」』）)\"']*+[\ufe0f\u200d]*|[\r\n]+")
# が is also the subject's particle. It is a turn only after a predicate, which is told here by its ending.
_NOUNS_LIKE_PREDICATES = (
    *("匂い", "臭い", "におい", "違い", "扱い", "合い", "思い", "想い", "払い", "遣い", "使い", "揃い"),
    *(
        "洗い",
        "買い",
        "祝い",
        "笑い",
        "勢い",
        "願い",
        "酔い",
        "戦い",
        "争い",
        "狙い",
        "会い",
        "伺い",
        "縫い",
        "らい",
        "わい",
    ),
    *("ふた", "なた", "かた", "らだ", "ほう", "そう", "おい", "まい"),
)
_NOT_A_NOUN = "".join(f"(?<!{noun})" for noun in _NOUNS_LIKE_PREDICATES)
_TURN = re.compile(
    rf"(?:(?<=です|ます|せん)|(?<=[いただるう]){_NOT_A_NOUN})が(?!っかり|ち|ら|り|って|る)[、,，]?"
    r"|(?<=[ぁ-ん])(?:けれども?|けど)[、,，]?"
    r"|(?<=[いたなる])(?:ものの|のに(?![はも]))(?:[、,，]|(?<=ものの)|(?<=[いたな]のに))"
    r"|(?<=[いたな])(?:反面|一方で?)[、,，]?"
    r"|[、,，](?=しかし|ただ[、し]|でも|一方)"
    r"|,? (?=(?i:but|however|although)\b)"
)
_TAIL = re.compile(r"[」』）)。｡．、,，！？!?.…♪\ufe0f\u200d]*")


def _cut(text: str, after: re.Pattern[str], start: int, end: int) -> list[tuple[int, int]]:
    spans = []
    for found in [*after.finditer(text, start, end), None]:
        # What only closes or ends a piece stays with it.
        stop = max(start, _TAIL.match(text, found.end(), end).end() if found else end)  # type: ignore[union-attr]
        piece = text[start:stop]
        if piece.strip():
            spans.append((stop - len(piece.lstrip()), start + len(piece.rstrip())))
        start = stop
    return spans


def sentences(text: str) -> list[tuple[int, int]]:
    return _cut(text, _END, 0, len(text))


def clauses(text: str) -> list[tuple[int, int]]:
    return [span for sentence in sentences(text) for span in _cut(text, _TURN, *sentence)]
