import argparse

from sentdesk.models.card import BUNDLED, find_model, read_card


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> None:
    for name in BUNDLED:
        card = read_card(find_model(name))
        print(f"{card.name:<14}{card.description}\n{'':<14}labels: {', '.join(card.labels)}")
        for measure, score in card.scores.items():
            print(f"{'':<14}{score:.3f}  {measure}")
