"""An invented shop, as a pandas frame and as a project. The frame holds the truth that figures are checked against."""

import numpy as np
import pandas as pd

from sentdesk.cells import Roles
from sentdesk.insights.analysis import Choices
from sentdesk.predictions import Predictions
from sentdesk.project import Project

SENTIMENT = ["positive", "neutral", "negative"]
PRODUCTS = ["傘", "ケトル", "タオル", "鞄", "靴", "時計"]
COLUMNS = ["product", "date", "stars", "text"]
CHOICES = Choices(group_column=0, date_column=1)
SENTENCES = [
    ["すぐに届きました。", "とても便利です。", "梱包が丁寧で満足です。", "値段が安くて助かります。"],
    ["昨日から使っています。", "色は白です。", "サイズは標準です。"],
    ["まだ届きません。", "箱が潰れていて残念です。", "三日で壊れました。", "値段が高すぎます。"],
]
SPELLINGS = [
    lambda day: f"{day:%Y-%m-%d}T21:05:00+09:00",
    lambda day: f"{day.year}/{day.month}/{day.day} 午後 3:05",
    lambda day: f"{day.year}年{day.month}月{day.day}日",
    lambda day: f"R{day.year - 2018}.{day.month}.{day.day}",
    lambda day: day.to_pydatetime(),
    lambda day: (day - pd.Timestamp("1899-12-30")).days,
]


def shop_frame(rows=1200, seed=0, planted=True):
    """Half a year of reviews. With `planted`, the kettle's go bad in June."""
    random = np.random.default_rng(seed)
    frame = pd.DataFrame(index=pd.RangeIndex(1, rows + 1))
    frame["product"] = random.choice(PRODUCTS, rows)
    frame["day"] = pd.Timestamp("2026-01-01") + pd.to_timedelta(random.integers(0, 181, rows), "D")
    codes = random.choice(3, rows, p=[0.65, 0.15, 0.2])
    if planted:
        codes[(frame["product"] == "ケトル") & (frame["day"].dt.month == 6) & (random.random(rows) < 0.6)] = 2
    frame["code"] = codes
    frame["stars"] = np.clip(5 - 2 * codes + random.integers(-1, 2, rows), 1, 5)
    frame["text"] = [SENTENCES[code][random.integers(len(SENTENCES[code]))] for code in codes]
    frame["date"] = [SPELLINGS[at % len(SPELLINGS)](day) for at, day in enumerate(frame["day"])]
    return frame


def project_of(folder, frame, labels=SENTIMENT, columns=COLUMNS, model=True):
    """With `model`, the frame's codes are a model's predictions; without, they are the analyst's labels."""
    project = Project.create(folder / "shop.sentdesk", columns, Roles(text=(3,), stars=2, date=1))
    project.offer_labels(labels)
    ids = project.append_rows(frame[COLUMNS].astype(object).to_numpy().tolist())
    if model:
        version = project.add_version("ja-sentiment", labels, bundled="ja-sentiment")
        project.activate(version.id)
        sure = np.eye(len(labels), dtype=np.float32)[frame["code"]]
        project.store_predictions(version.id, ids, Predictions(sure, np.zeros(len(ids), np.uint8)))
    else:
        project.set_each_label(ids, [labels[code] for code in frame["code"]])
    return project
