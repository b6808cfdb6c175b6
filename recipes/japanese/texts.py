"""The labelled text, and the far larger text that is cut and spliced from it for the teachers to label."""

import random
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from recipes.corpora import OWN_DATA, Row, read, read_shared
from sentdesk.text import japanese
from sentdesk.text.sentences import clauses, sentences
from sentdesk.text.spans import Token


def labelled(shared: Path) -> dict[str, list[Row]]:
    outside = {name: read_shared(shared, f"ja/train-{name}") for name in ("webis", "quasi")}
    return outside | {
        name: read(OWN_DATA / f"train-{name}.csv") for name in ("written", "products", "travel", "service")
    }


def distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))


def sentences_of(text: str) -> list[str]:
    return [text[start:end] for start, end in sentences(text) if end - start >= 4]


def excerpts(reviews: list[str], count: int) -> list[str]:
    """Runs of two to four sentences, half of them under the review's title."""
    generator, found = random.Random(0), []
    long = [parts for parts in map(sentences_of, reviews) if len(parts) > 3]
    for parts in generator.choices(long, list(map(len, long)), k=count):
        first = generator.randrange(1, len(parts) - 1)
        found.append("\n".join(parts[: generator.randrange(2)] + parts[first : first + generator.randint(2, 3)])[:200])
    return distinct(found)


def bare_clauses(texts: list[str]) -> list[str]:
    """品質は良い, from 品質は良いが…: people's text has such clauses only before a turn, but topics score them alone."""
    found = []
    for text in texts:
        for start, end in clauses(text):
            clause = text[start:end].rstrip("、,")
            for turn in ("が", "けれども", "けれど", "けど", "ものの", "のに"):
                if clause.endswith(turn) and len(clause) > len(turn) + 3:
                    found.append(clause.removesuffix(turn))
    return distinct(found)


def variations(texts: list[str], donors: list[str], count: int) -> list[str]:
    """Sentences with words swapped for others of their kind, and halves of two sentences joined at a like word."""
    generator = random.Random(0)
    words: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    endings: defaultdict[tuple[str, str], list[str]] = defaultdict(list)

    def kind(text: str, token: Token) -> tuple[str, str]:
        """Words of one part of speech that end alike mostly fit the same place."""
        inflects = token.pos in ("動詞", "形容詞")
        return token.pos, text[token.end - 1 : token.end + 1] if inflects else text[token.end : token.end + 1]

    for text in donors:
        for token in japanese.tokens(text):
            if token.pos in ("名詞", "動詞", "形容詞", "形状詞", "副詞"):
                words[kind(text, token)].append(text[token.start : token.end])
                if token.pos != "名詞" and len(text) - token.start < 25:
                    endings[kind(text, token)].append(text[token.start :])
    # Drawn by type as often as by token, so that rare words are met in many places.
    types = {key: distinct(found) for key, found in words.items()}
    found = []
    for text in generator.choices(texts, k=count):
        tokens = [token for token in japanese.tokens(text) if kind(text, token) in words]
        changed = text
        for token in sorted(generator.sample(tokens, (len(tokens) + 4) // 5), reverse=True):
            key = kind(text, token)
            if key in endings and generator.random() < 0.5:
                changed = changed[: token.start] + generator.choice(endings[key])
            else:
                word = generator.choice(generator.choice((words, types))[key])
                changed = changed[: token.start] + word + changed[token.end :]
        found.append(changed)
    return distinct(found)


def joined_reviews(rows: list[Row], count: int) -> list[Row]:
    """Short rows strung into long reviews, with much that has no opinion: one verdict anywhere must still count."""
    generator = random.Random(0)
    short = defaultdict(list)
    for row in rows:
        if len(row.text) < 60 and len(clauses(row.text)) == 1:
            short[row.label].append(row.text.rstrip("。") + "。")
    reviews = []
    for label in generator.choices(["positive", "negative", "neutral"], [3, 3, 1], k=count):
        parts = generator.sample(short["neutral"], *generator.choices([1, 2, 4, 10, 30, 120], [6, 6, 6, 5, 3, 1]))
        parts += generator.sample(short[label], generator.choice([1, 1, 2]))
        if generator.random() < 0.6:
            generator.shuffle(parts)
        reviews.append(Row("".join(parts), label))
    return reviews
