"""What a header's name suggests, and what a cell looks like."""

import datetime
import math
import re
from enum import Enum, auto
from functools import lru_cache

from sentdesk.cells import Cell, number
from sentdesk.tables.source import is_blank
from sentdesk.tables.spellings import usual_label
from sentdesk.text.dates import read_date
from sentdesk.text.normalise import fold


def _names(english: str, japanese: str) -> re.Pattern[str]:
    return re.compile("|".join([rf"(?<![a-z])(?:{'|'.join(english.split())})s?(?![a-z])", *japanese.split()]))


TEXT = _names(
    "review comment text body content feedback message tweet post opinion verbatim sentence remark "
    "reason why reviewtext reviewbody kommentar commentaire comentario avis",
    "本文 レビュー コメント 感想 口コミ クチコミ くちこみ 意見 内容 テキスト 自由記述 自由回答 記述 理由 要望 "
    "の声 文章 投稿文 メッセージ ツイート フィードバック 評価文 お書き お聞かせ ご記入 "
    "கருத்து വാചകം അഭിപ്രായം കമന്റ്",
)
BODY = _names("text body content", "本文")
TITLE = _names("title headline summary subject", "タイトル 件名 見出し 題名 表題")
PROS_OR_CONS = _names(
    r"pro con liked? disliked? (?:positive|negative)\sreview",
    "[良よ悪](?:い|かった)(?:点|ところ) 満足.?点 不満.?点 改善点 気になる点 長所 短所",
)
REPLY = _names(
    "reply replies replied developer owner seller merchant management staff agent host vendor translated translation "
    r"(?:shop|store|company|business|hotel|brand|our|support)\s(?:response|comment|answer|message)",
    "返信 返答 返事 対応内容 翻訳 "
    "(?:店|店舗|ショップ|宿|ホテル|施設|担当者?|運営|オーナー|当社|弊社|メーカー|出品者|スタッフ)"
    "(?:からの|より|側?の?)(?:コメント|回答|メッセージ)",
)
THING = _names(
    "product item listing video movie book app hotel shop store page asin sku",
    "商品 製品 品番 作品 動画 書籍 番組 記事 店舗 施設 プラン",
)
NOT_TEXT = _names(
    "name url link id date time type category author user username reviewer address mail email description language "
    "device count tag status note memo",
    "(?<!件)(?<!題)名$ 名称 名前 番号 日時 日付 時間 タイプ 種別 種類 区分 カテゴリ 住所 説明 者$ 数$ フラグ メモ 備考",
)
LABEL = _names(
    "label sentiment polarity class gold annotation offensive",
    "ラベル 感情 極性 判定 ポジネガ ネガポジ 正解 センチメント",
)
STARS = _names("star rating score rate overall satisfaction nps", "星 評価 評点 満足度 点数 スコア おすすめ度 ★ ☆")
NOT_STARS = _names("count helpful vote thumb average total id date", "件数 参考 平均 日 者")
DATE = _names(
    "date time timestamp datetime created posted submitted published at day month", "日 時刻 時間 年月 タイムスタンプ"
)
LATER_DATE = _names("update updated modified edited order purchase birth", "更新 注文 購入 生年 開始")
KEY = _names("id uuid guid url link permalink key reviewid", "番号 リンク キー")
OF_SOMEONE = _names(
    "user author reviewer customer member profile image photo order", "会員 顧客 ユーザー 者 画像 電話 郵便 注文"
)
_OTHER = _names(
    "answer response no number age gender sex price country source", "性別 年齢 年代 価格 金額 地域 都道府県 回答"
)
_ANY_NAME = (TEXT, TITLE, PROS_OR_CONS, REPLY, THING, NOT_TEXT, LABEL, STARS, DATE, KEY, _OTHER)

_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|[_./]")
_LINK = re.compile(r"(?:https?://|www\.)\S+|\S+@\S+\.\w+")
_CODE = re.compile(r"(?=.*\d)[!-~]+")
_SENTENCE = re.compile(r"[。!…]|[^\W\d]{2}\.(?:\s|$)|(?:です|ます|[しっ]た|ない|ません|[いだ]ね|[いだ]よ)$")
_OPINION = _names(
    "good great nice best love loved awesome excellent super amazing bad poor worst awful boring very not too ok",
    "[がはも] い$ 通り どおり 最高 最悪 残念",
)
_QUESTION = re.compile(r"(?:ください|下さい|ですか|ますか|でしたか|ましたか|\?)\W*(?:\(.*\))?$|^(?:please|q\d)")


class Kind(Enum):
    BLANK = auto()
    NUMBER = auto()
    DATE = auto()
    LINK = auto()
    CODE = auto()  # such as TA_HL100
    LABEL = auto()
    WORDS = auto()


@lru_cache(maxsize=4096, typed=True)
def kind(cell: Cell) -> Kind:
    if is_blank(cell):
        return Kind.BLANK
    if isinstance(cell, datetime.date):
        return Kind.DATE
    if not isinstance(cell, str) or not math.isnan(number(cell)):
        return Kind.NUMBER
    text = cell.strip()
    if _LINK.fullmatch(text):
        return Kind.LINK
    if len(text) <= 40:
        if usual_label(text, plain_only=True):
            return Kind.LABEL
        if 3 * sum(map(str.isdigit, text)) >= len(text) and read_date(text).days:
            return Kind.DATE
        if not text.strip("★☆⭐\ufe0f"):
            return Kind.NUMBER
    return Kind.CODE if _CODE.fullmatch(text) else Kind.WORDS


def name_words(name: str) -> str:
    """`reviewText` and `REVIEW_TEXT` as `review text`."""
    return fold(_CAMEL.sub(" ", name)).strip()


def is_sentence(text: str) -> bool:
    return bool(_SENTENCE.search(fold(text[:300]).strip())) or len(text.split(maxsplit=6)) > 6


def is_opinion(text: str) -> bool:
    return bool(_OPINION.search(text))


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(fold(text[:300]).strip()))


def is_column_name(cell: Cell) -> bool:
    """Whether it reads as the name of a usual column, or as a survey's question."""
    if not isinstance(cell, str) or len(cell) > 150:
        return False
    name = name_words(cell)
    if is_question(cell):
        return bool(TEXT.search(name))
    short = len(name.split()) <= 3 and len(name) <= (30 if name.isascii() else 14)
    opinion = is_sentence(cell) or (is_opinion(name) and not PROS_OR_CONS.search(name))
    return short and not opinion and any(pattern.search(name) for pattern in _ANY_NAME)
