"""Rebuild `ja-sentiment`. docs/models.md says where each source comes from."""

import argparse
from pathlib import Path

from benchmarks.accuracy import japanese_scores
from recipes.corpora import kept, read_shared
from recipes.japanese import lexicons, texts
from recipes.japanese.student import train_student
from recipes.japanese.teaching import Teachers
from recipes.japanese.vocabulary import build_vocabulary
from sentdesk.models.card import Card
from sentdesk.models.model import Model
from sentdesk.paths import resource

SOURCES = [
    ("Webis-CLS-10 (Prettenhofer and Stein 2010)", "Training reviews, labelled by their stars", "CC BY 4.0"),
    ("Quasi Japanese Reviews (Megagon Labs)", "Training sentences, model-labelled", "CC BY 4.0"),
    ("Economy Watchers Survey (Cabinet Office; Suzuki and Sakaji)", "Training sentences, model-labelled", "CC BY 4.0"),
    ("sentdesk's own reviews", "Training text, model-written and model-labelled", "MIT"),
    ("XLM-RoBERTa base (Conneau et al. 2020)", "Fine-tuned to label training text; not included", "MIT"),
    ("chiVe (Works Applications)", "Starting word vectors", "Apache-2.0"),
    (
        "Japanese Sentiment Polarity Dictionary (Inui-Okazaki Laboratory, Tohoku University)",
        "Word features and highlights",
        "Free to use with credit",
    ),
    ("SentiWordNet 3.0 (Baccianella, Esuli and Sebastiani)", "Word features and highlights", "CC BY-SA 3.0"),
    ("Japanese WordNet (NICT)", "Word features and highlights", "NICT licence"),
]
WEAKNESSES = [
    "Neutral covers both text with no opinion and mixed reviews, and is the least reliable label.",
    "Sarcasm, and reviews that praise one product to fault another, are often misread.",
    "It learnt shop language from model-written reviews, so retraining on real ones usually helps.",
]


def new_card() -> Card:
    return Card(
        "ja-sentiment",
        "sentiment",
        "ja",
        ["positive", "neutral", "negative"],
        {},
        "Sentiment of Japanese reviews and comments.",
        [dict(zip(("name", "use", "terms"), source, strict=True)) for source in SOURCES],
        weaknesses=WEAKNESSES,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that holds corpora/ and lexicons/")
    parser.add_argument("--cache", type=Path, default=Path("cache"), help="for downloads, teachers and their labels")
    arguments = parser.parse_args()
    shared, folder = arguments.shared, resource("models", "ja-sentiment")
    sources = texts.labelled(shared)
    teachers = Teachers(sources, read_shared(shared, "ja/train-economy"), arguments.cache)
    taught = [teachers.sentences(), teachers.excerpts(), teachers.economy()]
    taught += [teachers.shop_sentences(), teachers.variations()]
    dictionaries = lexicons.dictionaries(shared / "lexicons")
    known = [row.text for rows in sources.values() for row in kept(rows)] + list(teachers.economy())
    vocabulary = build_vocabulary(known, arguments.cache, dictionaries)
    train_student(new_card(), sources, taught, vocabulary, dictionaries).save(folder)
    model = Model.load(folder)
    model.card.scores = {name: round(score, 3) for name, score in japanese_scores(model, shared).items()}
    model.card.write(folder)


if __name__ == "__main__":
    main()
