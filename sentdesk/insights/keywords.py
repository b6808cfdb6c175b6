"""Topics as groups of keywords, and finding them in text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sentdesk.insights.breakdown import Name
from sentdesk.messages import Message, UserError
from sentdesk.text import japanese
from sentdesk.text.normalise import normalise


class Topic(NamedTuple):
    name: str
    keywords: tuple[str, ...]  # a leading - names a longer word that must not count; a trailing * allows any ending

    @property
    def title(self) -> Name:
        """The starting topics are shown in the reader's language."""
        return next((title for title in _STARTING if title.template == self.name), self.name)


_STARTING = {
    Message("Delivery"): """
        配送, 配達, 発送, 出荷, 到着, 届く, お届け, 納期, 納品, 宅配, 誤配, 置き配, 時間指定, 日時指定, -行き届,
        deliver*, shipping, shipped, shipment, arrive*, courier, டெலிவரி*, ഡെലിവറി*""",
    Message("Packaging"): """
        梱包, 包装, 箱, 段ボール, ダンボール, パッケージ, 緩衝材, プチプチ, ラッピング, 封筒, 外袋,
        -ゴミ箱, -ごみ箱, -弁当箱, -筆箱, -箱根, packag*, packing, packed, box, boxes, wrapping, பேக்கிங்*, പാക്കിംഗ്*""",
    Message("Price"): """
        価格, 値段, 金額, 料金, 送料, コスパ, コストパフォーマンス, 安い, 安価, 高価, 高額, 割高, 割安, 格安, 激安,
        お得, お買い得, 値上, 値下, 値引, 割引, お手頃, リーズナブル, -お得意,
        price*, overpriced, expensive, cheap, cost, costs, money, விலை*, വില""",
    Message("Quality"): """
        品質, 質感, 音質, 画質, 材質, 質が, 質は, 質も, 素材, 生地, 縫製, 作りが, 作りは, 作りも, 耐久, 丈夫, 頑丈,
        性能, 不良, 欠陥, 不具合, 故障, 壊れる, 割れる, 破れる, ほつれ, 安っぽい, 鮮度, 味が, 味は, 味も,
        -大丈夫, -意味, -興味, -趣味, -気味, -体調不良,
        quality, defect*, broke*, durab*, sturdy, flimsy, faulty, தரம்*""",
    Message("Service"): """
        対応, 接客, 店員, スタッフ, 従業員, サービス, サポート, 問い合わせ, 問合せ, 問い合せ, 返信, 返事, 連絡, 窓口,
        コールセンター, フロント, -に対応, -非対応, -未対応, -対応機種,
        service, support, staff, seller, refund*, சேவை*""",
    Message("Size"): """
        サイズ, 大きさ, 寸法, 着丈, 丈が, 丈は, 丈も, 大きめ, 小さめ, 大きすぎ, 小さすぎ, 大き過ぎ, 小さ過ぎ, 窮屈,
        ぶかぶか, ブカブカ, コンパクト, -エクササイズ,
        size*, sizing, fit, fits, too big, too small, too tight, அளவு*""",
}
MOST_KEYWORDS = 2000  # of all topics together: each is looked for in every row
_OPENING = 4
_SEPARATORS = re.compile(r"[,，、;；\n]")
_SPACED_LETTER = r"[0-9a-zà-ɏͰ-ԯ\u0900-\u0dff]"  # of scripts that put spaces between words
_INFLECTING = re.compile(r".*[一-鿿ぁ-ん][うくぐすつぬぶむるい]")


def split_keywords(typed: str) -> tuple[str, ...]:
    keywords = (keyword.strip() for keyword in _SEPARATORS.split(typed))
    return tuple(dict.fromkeys(keyword for keyword in keywords if _plain(keyword).strip("-* ")))


def starting_topics() -> list[Topic]:
    return [Topic(title.template, split_keywords(keywords)) for title, keywords in _STARTING.items()]


def check_topics(topics: Sequence[Topic]) -> None:
    names = [topic.name for topic in topics]
    for topic in topics:
        if not topic.name:
            raise UserError("Give every topic a name.")
        if names.count(topic.name) > 1:
            raise UserError("Two topics are called {name}. Rename one.", name=topic.title)
        if all(_plain(keyword).startswith("-") for keyword in topic.keywords):
            raise UserError("{name} has no keyword. Give it one, or remove it.", name=topic.title)
    if sum(len(topic.keywords) for topic in topics) > MOST_KEYWORDS:
        raise UserError("The topics may have {most:,} keywords in all. Remove some.", most=MOST_KEYWORDS)


class Matcher:
    """Blind to width and case. A Japanese verb or adjective matches its other forms: 届く finds 届きません."""

    def __init__(self, topics: Sequence[Topic]) -> None:
        keywords = [[_plain(keyword) for keyword in topic.keywords] for topic in topics]
        wanted = [[keyword for keyword in group if not keyword.startswith("-")] for group in keywords]
        inflecting = [[keyword for keyword in group if _INFLECTING.fullmatch(keyword)] for group in wanted]
        self._wanted = [_any_of(group) for group in wanted]
        self._unwanted = [_any_of([word[1:] for word in group if word.startswith("-")]) for group in keywords]
        self._stems = [_any_of([keyword[:-1] for keyword in group]) for group in inflecting]
        self._lemmas = [[_lemmas(keyword) for keyword in group] for group in inflecting]
        # Most text has no keyword at all. One quick search for how they begin finds the few topics worth trying.
        self._by_opening: dict[str, set[int]] = {}
        for topic, group in enumerate(wanted):
            for keyword in group:
                stem = keyword[:-1] if keyword in inflecting[topic] else keyword.strip("* ")
                self._by_opening.setdefault(stem[:_OPENING], set()).add(topic)
        # The search reports the longest opening at each place, which must speak for the shorter ones in it.
        for opening, found in self._by_opening.items():
            found.update(*(self._by_opening.get(opening[:length], ()) for length in range(1, len(opening))))
        longest_first = sorted(self._by_opening, key=len, reverse=True)
        alternatives = (f"{re.escape(opening[0])}(?=({re.escape(opening[1:])}))" for opening in longest_first)
        self._openings = re.compile("|".join(alternatives) or "(?!)")

    def may_match(self, text: str) -> bool:
        return bool(self._openings.search(_plain(text)))

    def topics_in(self, text: str) -> list[int]:
        plain = _plain(text)
        openings = (plain[found.start() : found.end(found.lastindex or 0)] for found in self._openings.finditer(plain))
        hinted = {topic for opening in openings for topic in self._by_opening[opening]}
        return [topic for topic in sorted(hinted) if self._has(topic, plain)]

    def _has(self, topic: int, plain: str) -> bool:
        plain = self._unwanted[topic].sub(" ", plain)
        if self._wanted[topic].search(plain):
            return True
        # MeCab is asked only where a stem stands: 安 may begin 安かった, or 安心.
        if not self._stems[topic].search(plain):
            return False
        lemmas = _lemmas(plain)
        return any(wanted in lemmas for wanted in self._lemmas[topic])


def _plain(text: str) -> str:
    return normalise(text).casefold()


def _lemmas(text: str) -> str:
    return f" {' '.join(lemma for lemma, _ in japanese.words(text))} "


def _any_of(keywords: Sequence[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(_pattern, sorted(keywords, key=len, reverse=True))) or "(?!)")


def _pattern(keyword: str) -> str:
    word = keyword.strip("* ")
    pattern = re.escape(word)
    if re.match(_SPACED_LETTER, word) and not keyword.startswith("*"):
        # The look back comes after the first letter, which lets the search skip ahead by that letter.
        pattern = f"{re.escape(word[0])}(?<!{_SPACED_LETTER}.){re.escape(word[1:])}"
    if re.match(_SPACED_LETTER, word[-1:]) and not keyword.endswith("*"):
        pattern += f"(?!{_SPACED_LETTER})"
    return pattern
