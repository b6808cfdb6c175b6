"""Files in the shapes that shops, app stores, survey tools and people give them. All text is model-written."""

import csv
import io
import json
from pathlib import Path

import pytest

from sentdesk.tables import guess_table, open_table

FILES = Path(__file__).parents[1] / "files"
EXPECTED = {
    name: facts for name, facts in json.loads((FILES / "expected.json").read_bytes()).items() if "/" not in name
}
EXPECTED |= {"survey.xls": EXPECTED["survey.xlsx"], "survey.ods": EXPECTED["survey.xlsx"]}

JA = ["すぐに届いて助かりました。", "最悪", "色が写真と違い、がっかりです。", "コスパ良し", "また買いたいと思います！"]
EN = [
    "Arrived quickly, works well.",
    "Awful",
    "Nice, but too small, sadly",
    "Would buy again!",
    "Broke in a week, useless.",
]
TA = ["padam semma mass bro", "enna da idhu", "trailer vera level, waiting", "mokka padam", "super thalaiva"]
PRODUCTS = [
    f"【送料無料】北欧風のおしゃれなマグカップ 電子レンジ対応 ギフトにもおすすめ！ {size}ml" for size in range(300, 305)
]
REPLIES = [
    f"この度はご利用いただき誠にありがとうございました。またのお越しをお待ちしております。({n})" for n in range(5)
]
NUMBERS, STARS = ["1", "2", "3", "4", "5"], ["5", "1", "2", "4", "5"]
DATES = [f"2026/7/{day}" for day in range(1, 6)]
NAMES = ["たろう", "はなこ", "購入者さん", "ねこ好き", "やまだ"]
LINKS = [f"https://example.com/reviews/{n}9f" for n in range(5)]
CODES = [f"R{n}XK29" for n in range(5)]


def sheet(header, *columns, separator=",", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(
        [*([header] if header else []), *zip(*columns, strict=True)]
    )
    return text.getvalue()


def read(tmp_path, content, name="file.csv", encoding="utf-8"):
    (tmp_path / name).write_bytes(content.encode(encoding))
    return guess_table(tmp_path / name)


def texts(table):
    return [text for batch in table.batches() for text in batch.texts]


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_files(name):
    table = open_table(FILES / name)
    assert len(texts(table)) == EXPECTED[name]["rows"]
    assert table.text_column_names == (EXPECTED[name]["text_columns"] or ["column_1"])


PLAIN = sheet(["No", "評価", "感想"], NUMBERS, STARS, JA)
SHAPES = {
    "tabs": (sheet(["No", "感想"], NUMBERS, JA, separator="\t"), JA),
    "pipes": (sheet(["id", "text"], NUMBERS, EN, separator="|"), EN),
    "semicolons and commas in the text": (sheet(["id", "text"], NUMBERS, EN, separator=";"), EN),
    "semicolons with no header": (sheet(None, EN, ["4,5"] * 5, separator=";"), EN),
    "Excel's hint": ("sep=;\r\n" + sheet(["id", "text"], NUMBERS, EN, separator=";"), EN),
    "old Mac line ends": (PLAIN.replace("\r\n", "\r"), JA),
    "doubled returns": (PLAIN.replace("\r\n", "\r\r\n"), JA),
    "an end-of-file mark": (PLAIN + "\x1a", JA),
    "a title with no separators": ("レビュー一覧\n\n" + PLAIN, JA),
    "lines of conditions": ("出力日,2026/7/6\n店舗名,見本商店\n件数,5\n\n" + PLAIN, JA),
    "conditions over two columns": ("Exported:,2026-07-06\nShop:,Example\n" + sheet(["id", "text"], NUMBERS, EN), EN),
    "comment lines": ("# Reviews, exported 2026-07-06\n# Filter: all\n" + PLAIN, JA),
    "a header of two rows": ("基本情報,,回答内容\n" + PLAIN, JA),
    "empty columns all round": (sheet(["", "No", "", "感想", ""], [""] * 5, NUMBERS, [""] * 5, JA, [""] * 5), JA),
    "a separator after each row": ("id,text\n" + "".join(f"{n},{t},\n" for n, t in enumerate(JA)), JA),
    "pandas' index": (sheet(["", "text"], NUMBERS, JA), JA),
    "unknown names": (sheet(["foo", "bar"], NUMBERS, JA), JA),
    "unknown names over words": (sheet(["甲", "乙"], NAMES, [text + "と思いました。" for text in JA]), None),
    "question numbers": (sheet(["Q1", "Q2", "Q3"], STARS, NAMES, JA), JA),
    "no header": (sheet(None, NUMBERS, DATES, JA), JA),
    "no header, words alone": (sheet(None, NAMES, JA), JA),
    "no header, a short first review": (sheet(None, NAMES[1:], JA[1:]), JA[1:]),
    "no header, text then label": (sheet(None, TA, ["NOT", "OFF", "NOT", "OFF", "NOT"], separator="\t"), TA),
    "no header, a first review about reviews": (
        sheet(None, ["レビュー通り", *JA[1:]], STARS),
        ["レビュー通り", *JA[1:]],
    ),
    "no header, an odd first label": (sheet(None, TA, ["not-Tamil", "OFF", "NOT", "OFF", "NOT"], separator="\t"), TA),
    "no header, a first label that could be a name": (
        sheet(None, TA, ["offensive", "not-offensive"] * 2 + ["offensive"]),
        TA,
    ),
    "a label's name in the header": (sheet(["text", "offensive"], TA, ["OFF", "NOT", "NOT", "OFF", "NOT"]), TA),
    "one row and no header": ("1,すぐに届いて助かりました。\n", JA[:1]),
    "one row": ("id,text\n1,最悪\n", ["最悪"]),
    "one column": (sheet(["review"], EN), EN),
    "one column, commas unquoted": ("review\n" + "\n".join(EN), EN),
    "one column under a question": ("ご意見をお聞かせください。\n" + "\n".join(JA), JA),
    "one column under a title": ("7月のお客様の声\n\nコメント\n" + "\n".join(JA), JA),
    "one column of an unknown name": ("data\n" + "\n".join(JA), JA),
    "lines": ("\n".join(EN), EN),
    "lines with a short first one": ("\n".join(JA[1:]), JA[1:]),
    "lines that begin with a word for text": ("内容が薄い\n" + "\n".join(JA), ["内容が薄い", *JA]),
    "lines that begin with praise": ("Great content\n" + "\n".join(EN), ["Great content", *EN]),
    "lines with a comma each": (
        "Good, cheap\nSlow, but fine\nBad, very bad\n",
        ["Good, cheap", "Slow, but fine", "Bad, very bad"],
    ),
    "lines with Japanese and commas": (
        "安い,早い,うまいです。\n少し高いけど,満足です。\n最悪\n",
        ["安い,早い,うまいです。", "少し高いけど,満足です。", "最悪"],
    ),
    "lines that begin with a quote": (
        '"Best" they said\nIt was not\n"Never" again\n',
        ['"Best" they said', "It was not", '"Never" again'],
    ),
    "one line": ("すぐに届いて助かりました。", JA[:1]),
    "unquoted commas in the last column": ("id,text\n" + "".join(f"{n},{t}\n" for n, t in enumerate(EN)), EN),
    "unquoted commas in the middle": ("id,text,stars\n" + "".join(f"{n},{t},5\n" for n, t in enumerate(EN)), EN),
    "unquoted commas before a label": ("".join(f"{t},positive\n" for t in EN), EN),
    "a space after each comma": ('id, text\n1, "Good, cheap"\n2, "Bad"\n', ["Good, cheap", "Bad"]),
    "rows that stop short": ("id,text,stars\n1,最悪\n2,コスパ良し,5\n3\n", ["最悪", "コスパ良し", ""]),
    "two downloads end to end": (PLAIN + "\ufeff" + PLAIN, JA + JA),
    "inches": ('id,text\n1,The 27" one is fine\n2,The 32" is not\n', ['The 27" one is fine', 'The 32" is not']),
    "quotes not doubled": (
        '"id","text","n"\n"1","They said "soon", and lied","5"\n"2","ok","4"\n',
        ['They said "soon", and lied', "ok"],
    ),
    "quotes not doubled, over two lines": (
        '"id","text","n"\n"1","So "fast"\nreally","5"\n"2","ok","4"\n',
        ['So "fast"\nreally', "ok"],
    ),
    "quotes after backslashes": (
        'id,text\n1,"They said \\"soon\\", and lied"\n2,ok\n',
        ['They said "soon", and lied', "ok"],
    ),
    "an open quote before a quoted cell": ('id,text\n1,"最悪\n2,普通\n3,"良い,安い"\n', ['"最悪', "普通", "良い,安い"]),
    "two stray quotes that pair up": (
        'id,text\n1,"最悪\n2,普通\n3,画面は27"\n4,良い\n',
        ['"最悪', "普通", '画面は27"', "良い"],
    ),
    "stray quotes among tabs": (
        'a1\t"mokka padam\tOFF\na2\tsemma\tNOT\na3\tvera level"\tNOT\n',
        ['"mokka padam', "semma", 'vera level"'],
    ),
    "commas on each line of a cell": ('id,text\n1,"Good, cheap\nand fast, too"\n', ["Good, cheap\nand fast, too"]),
    "a longer product name": (sheet(["商品", "ひとこと"], PRODUCTS, JA), JA),
    "a longer reply": (sheet(["投稿者", "クチコミ", "宿からの返信"], NAMES, JA, REPLIES), JA),
    "a shop's comment": (sheet(["お客様コメント", "店舗コメント"], JA, REPLIES), JA),
    "a shop's answer": (sheet(["ご意見", "回答"], JA, REPLIES), JA),
    "an owner's response": (sheet(["Review", "Response from the owner"], JA, REPLIES), JA),
    "a bare response": (sheet(["Review", "Response"], JA, REPLIES), JA),
    "a reply's text": (sheet(["content", "replyContent"], JA, REPLIES), JA),
    "a product's description": (sheet(["商品説明", "レビュー"], REPLIES, JA), JA),
    "a product's title": (sheet(["product_title", "review_body"], PRODUCTS, JA), JA),
    "a repeated bare title": (sheet(["title", "text"], PRODUCTS[:1] * 5, JA), JA),
    "a video's title": (sheet(["Video Title", "Author", "Comment"], PRODUCTS, NAMES, TA), TA),
    "no header and a product name": (sheet(None, NUMBERS, PRODUCTS[:2] * 2 + PRODUCTS[:1], JA), JA),
    "no header and links": (sheet(None, LINKS, JA), JA),
    "a survey's choices": (
        sheet(
            ["タイムスタンプ", "満足しましたか？", "その理由を教えてください"], DATES, ["とても満足している"] * 5, JA
        ),
        JA,
    ),
    "few comments": (
        sheet(["商品名", "評価", "コメント"], PRODUCTS, STARS, ["", "最悪", "", "", ""]),
        ["", "最悪", "", "", ""],
    ),
    "no comments yet": (sheet(["商品名", "評価", "コメント"], PRODUCTS, STARS, [""] * 5), [""] * 5),
    "a title and a body": (
        sheet(["product_title", "review_headline", "review_body"], PRODUCTS, JA[::-1], JA),
        [f"{title}\n{body}" for title, body in zip(JA[::-1], JA, strict=True)],
    ),
    "good and bad points": (
        sheet(["良い点", "悪い点"], JA[::-1], JA),
        [f"{good}\n{bad}" for good, bad in zip(JA[::-1], JA, strict=True)],
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_shapes(tmp_path, shape):
    content, expected = SHAPES[shape]
    assert texts(read(tmp_path, content)) == (expected or [text + "と思いました。" for text in JA])


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932", "euc_jis_2004"]
)
def test_encodings(tmp_path, encoding):
    reviews = [*JA, "①番の色は㈱見本より良いです。"]
    assert texts(read(tmp_path, sheet(["id", "text"], range(6), reviews), encoding=encoding)) == reviews


def test_western_encoding(tmp_path):
    reviews = ["The café’s crème brûlée was “fine” – €5.", *EN]
    assert texts(read(tmp_path, sheet(["text"], reviews), encoding="cp1252")) == reviews


@pytest.mark.parametrize(
    ("header", "columns", "expected"),
    [
        (
            ["reviewId", "userName", "content", "score", "thumbsUpCount", "at"],
            [CODES, NAMES, JA, STARS, NUMBERS, DATES],
            (None, 3, 5, 0),
        ),
        (
            ["No", "会員ID", "感想", "星", "注文日", "投稿日"],
            [NUMBERS, CODES, JA, ["★★☆☆☆"] * 5, DATES, DATES],
            (None, 3, 5, None),
        ),
        (
            ["URL", "本文", "満足度", "判定"],
            [LINKS, JA, ["5つ星のうち4.0"] * 5, ["ポジ", "ネガ", "", "ネガ", "ポジ"]],
            (3, 2, None, 0),
        ),
        (["text", "label"], [EN, ["1", "0", "0", "1", "0"]], (1, None, None, None)),
        (
            ["text", "sentiment_score", "通知"],
            [EN, ["0.9", "0.1", "0.4", "0.9", "0.1"], ["ON", "OFF", "OFF", "OFF", "OFF"]],
            (None, None, None, None),
        ),
        (["感想", "評価"], [JA, ["良い", "悪い", "普通", "良い", "良い"]], (None, None, None, None)),
    ],
)
def test_label_stars_date_and_key(tmp_path, header, columns, expected):
    roles = read(tmp_path, sheet(header, *columns)).roles
    assert (roles.label, roles.stars, roles.date, roles.key) == expected


def test_cells_and_headers_stay_as_typed():
    table = open_table(FILES / "keep_values.csv")
    with (FILES / "keep_values.csv").open(encoding="utf-8", newline="") as file:
        assert [table.columns, *table.rows()] == list(csv.reader(file))
    assert table.titles == ["id", "code", "code (2)", "column_4", "review"]


def test_mending_is_told_with_its_line():
    table = open_table(FILES / "unclosed_quote.csv")
    texts(table)
    assert [str(notice) for notice in table.notices] == [
        "Rows with a stray quote were read as typed: 1, the first on line 3."
    ]


def test_a_column_that_fills_late_is_kept(tmp_path):
    table = read(tmp_path, "id,text,,\n" + "".join(f"{n},最悪,,\n" for n in range(1200)) + "x,最悪,,memo\n")
    assert table.columns == ["id", "text", ""]
    assert list(table.rows())[-1] == ["x", "最悪", "memo"]


def test_an_open_quote_in_a_long_file_costs_no_row(tmp_path):
    table = read(tmp_path, 'id,text\n0,"最悪\n' + "".join(f"{n},{JA[0] * 9}\n" for n in range(1, 2500)))
    assert len(texts(table)) == 2500
