"""The two teachers and what they label. Each stage is kept in a cache folder, since together they take an hour."""

import json
import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from recipes.corpora import Row, kept
from recipes.japanese import texts

if TYPE_CHECKING:
    from recipes.japanese.teacher import Teacher

Logits = dict[str, list[float]]


class Teachers:
    """`general` has seen the outside corpora and the first written rows; `shop` goes on to products and travel."""

    def __init__(self, sources: dict[str, list[Row]], economy: list[Row], cache: Path) -> None:
        self._rows = {name: kept(rows) for name, rows in sources.items()}
        self._economy, self._cache = economy, cache
        cache.mkdir(parents=True, exist_ok=True)

    def _texts(self, *names: str) -> list[str]:
        return [row.text for name in names for row in self._rows[name]]

    def _sentences(self, *names: str) -> list[str]:
        return texts.distinct(part for text in self._texts(*names) for part in texts.sentences_of(text))

    def _teacher(self, name: str) -> "Teacher":
        from recipes.japanese.teacher import Teacher

        folder, rows = self._cache / f"teacher-{name}", self._rows
        if folder.exists():
            return Teacher(folder)
        if name == "general":
            teacher = Teacher()
            teacher.fit(rows["webis"] + rows["written"] + rows["quasi"], rate=5e-5)
        else:
            teacher, sample = self._teacher("general"), random.Random(0).sample
            again = sample(rows["webis"], 600) + sample(rows["written"], 2500) + sample(rows["quasi"], 2500)
            teacher.fit(rows["products"] + rows["travel"] + again, rate=3e-5)
        teacher.network.save_pretrained(folder)
        return teacher

    def _labelled(self, stage: str, teacher: str, make_texts: Callable[[], Sequence[str]]) -> Logits:
        path = self._cache / f"{stage}.json"
        if not path.exists():
            found = make_texts()
            logits = self._teacher(teacher).logits(found).round(3).tolist()
            path.write_text(json.dumps(dict(zip(found, logits, strict=True))))
        return json.loads(path.read_text())

    def sentences(self) -> Logits:
        return self._labelled(
            "sentences", "general", lambda: texts.distinct(self._sentences("webis") + self._texts("written", "quasi"))
        )

    def excerpts(self) -> Logits:
        return self._labelled("excerpts", "general", lambda: texts.excerpts(self._texts("webis"), 12_000))

    def economy(self) -> Logits:
        def make_texts() -> list[str]:
            return texts.distinct(part for row in self._economy[:10_000] for part in texts.sentences_of(row.text))

        return self._labelled("economy", "general", make_texts)

    def shop_sentences(self) -> Logits:
        def make_texts() -> list[str]:
            clauses = texts.bare_clauses(self._texts("products", "travel", "written", "quasi"))
            return texts.distinct(self._sentences("products") + self._texts("travel") + clauses)

        return self._labelled("shop-sentences", "shop", make_texts)

    def variations(self) -> Logits:
        def make_texts() -> list[str]:
            short = [text for text in self._sentences("products", "travel", "written", "quasi") if len(text) <= 40]
            return texts.variations(short, short + self._sentences("webis"), 70_000)

        return self._labelled("variations", "shop", make_texts)
