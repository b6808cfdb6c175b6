"""Finding dictionary phrases among a text's tokens: by lemma, longest first, with Japanese negation."""

from collections.abc import Iterable, Mapping, Sequence

from sentdesk.text.japanese import NEGATIONS
from sentdesk.text.spans import Match, Polarity, Source, Token

_OPPOSITE: dict[Polarity, Polarity] = {"positive": "negative", "negative": "positive"}
# What may stand between a word and its negation: 問題(は特に)ない, 満足(でき)ない, 良い(とは言え)ない.
_BRIDGES = frozenset(
    """は も が で だ です ます て てる と の など に 特に 全く 全然 余り 殆ど 一切 何 さ 感 そう
    為る 出来る 有る 居る 御座る れる られる たい 言う 思う 感ずる 成る 事 訳""".split()
)
_LONGEST_BRIDGE = 5
# A negation that affirms: 楽しくてならない.
_AFFIRMING_BEFORE = {("て", "成る"), ("で", "成る")}


def phrase_key(tokens: Iterable[Token]) -> str:
    return " ".join(token.lemma for token in tokens)


class Dictionary:
    def __init__(self, sources: Mapping[Source, Mapping[str, Polarity]]) -> None:
        """`sources` maps lemmas, joined by spaces, to a polarity. A later source overrules an earlier one."""
        self._entries: dict[tuple[str, ...], tuple[Polarity, Source]] = {
            tuple(key.split(" ")): (polarity, source)
            for source, entries in sources.items()
            for key, polarity in entries.items()
        }
        self._longest: dict[str, int] = {}
        for lemmas in self._entries:
            self._longest[lemmas[0]] = max(len(lemmas), self._longest.get(lemmas[0], 0))

    def matches(self, tokens: Sequence[Token]) -> list[Match]:
        lemmas = [token.lemma for token in tokens]
        found, first = [], 0
        while first < len(tokens):
            entry = self._entry_at(lemmas, first)
            if entry is None:
                first += 1
                continue
            stop, polarity, source = entry
            negated = False
            while polarity in _OPPOSITE and (after := after_negation(lemmas, stop)):
                stop, polarity, negated = after, _OPPOSITE[polarity], not negated
            if polarity != "nothing":
                found.append(Match(tokens[first].start, tokens[stop - 1].end, polarity, source, negated))
            first = stop
        return found

    def _entry_at(self, lemmas: list[str], first: int) -> tuple[int, Polarity, Source] | None:
        stops = range(min(first + self._longest.get(lemmas[first], 0), len(lemmas)), first, -1)
        found = [(stop, *entry) for stop in stops if (entry := self._entries.get(tuple(lemmas[first:stop])))]
        return next((entry for entry in found if entry[2] == "analyst"), found[0] if found else None)


def after_negation(lemmas: list[str], start: int) -> int:
    """Where the negation of the phrase that ends at `start` ends, or 0 if it has none."""
    for position in range(start, min(start + _LONGEST_BRIDGE + 1, len(lemmas))):
        if lemmas[position] in NEGATIONS:
            bridge, following = tuple(lemmas[start:position]), lemmas[position + 1 : position + 3]
            asks = following[:1] == ["か"] or following == ["です", "か"]
            return 0 if asks or bridge in _AFFIRMING_BEFORE else position + 1
        if lemmas[position] not in _BRIDGES:
            break
    return 0
