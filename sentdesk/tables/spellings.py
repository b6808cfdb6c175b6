"""Labels as people type them."""

import re
from collections.abc import Mapping, Sequence

from sentdesk.text.normalise import fold

_PLAIN = {
    "positive": "positive pos posi ポジティブ ポジテイブ ポジ ぽじ 肯定 肯定的 好意的",
    "neutral": "neutral neu neut ニュートラル 中立 中立的 中性",
    "negative": "negative neg nega ネガティブ ネガテイブ ネガ ねが 否定 否定的 批判的",
    "offensive": "offensive off hof abusive toxic 攻撃的 不適切",
    "not-offensive": "notoffensive nonoffensive inoffensive not notoff nonoff nonhof notabusive nontoxic 非攻撃的",
}
# These mean a label in a label column, but do not make a column one: customers rate with the same words.
_LOOSE = {
    "positive": "good favorable favourable 良い よい 良 好評 満足 高評価",
    "neutral": "普通 ふつう どちらでもない どちらともいえない どちらとも言えない 中間",
    "negative": "bad unfavorable unfavourable 悪い わるい 悪 不評 不満 低評価",
}
_UNLABELLED = {
    "",
    "na",
    "n/a",
    "#n/a",
    "nan",
    "null",
    "未",
    "未判定",
    "未分類",
    "未設定",
    "未確認",
    "unlabeled",
    "unlabelled",
}
_BETWEEN_WORDS = re.compile(r"(?<=\w)[\s_・-]+(?=\w)|[\u200b\ufeff]|^(?:__label__|')|(?<=\w)[.。]$")


def _by_spelling(labels: Mapping[str, str]) -> dict[str, str]:
    return {spelling: label for label, spellings in labels.items() for spelling in spellings.split()}


_PLAIN_LABELS = _by_spelling(_PLAIN)
_ALL_LABELS = _by_spelling(_LOOSE) | _PLAIN_LABELS


def spelling(typed: str) -> str:
    """The same for spellings that differ only in case, width or spacing."""
    return _BETWEEN_WORDS.sub("", fold(typed).strip())


def usual_label(typed: str, plain_only: bool = False) -> str | None:
    """The bundled models' label that this can only mean. 0, 1, N, ○ and the like could mean several."""
    key = spelling(typed)
    if key.startswith(("offensivetargeted", "offensiveuntargeted")):
        return "offensive"
    return (_PLAIN_LABELS if plain_only else _ALL_LABELS).get(key)


class LabelMap(dict[str, str | None]):
    """From a cell to its label, or to None for no label. KeyError means that the analyst has to say.

    Without `labels`, the cells name the labels, each spelt as it is first met.
    """

    def __init__(self, labels: Sequence[str] | None, given: Mapping[str, str | None] | None = None) -> None:
        super().__init__()
        self.labels = None if labels is None else list(labels)
        self.given = dict(given or {})
        self._known = {spelling(label): label for label in labels or ()}
        self._given = {spelling(typed): label for typed, label in self.given.items()}

    def __missing__(self, typed: str) -> str | None:
        key = spelling(typed)
        if key in self._given:
            given = self._given[key]
            self[typed] = (self._find(given) or given) if given else None
        elif key in _UNLABELLED and key not in self._known:
            self[typed] = None
        elif found := self._find(typed):
            self[typed] = found
        else:
            raise KeyError(typed)
        return self[typed]

    def knows(self, typed: str) -> bool:
        try:
            self[typed]
        except KeyError:
            return False
        return True

    def _find(self, typed: str) -> str | None:
        key = spelling(typed)
        if key in self._known:
            return self._known[key]
        if self.labels is None:
            return self._known.setdefault(key, usual_label(typed, plain_only=True) or typed.strip())
        meant = usual_label(typed)
        matching = [label for label in self.labels if meant and usual_label(label) == meant]
        return meant if meant in matching else matching[0] if len(matching) == 1 else None
