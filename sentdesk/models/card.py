"""A bundle's `card.json`: what the model is, read without loading it."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from sentdesk.messages import UserError
from sentdesk.paths import resource

FORMAT_VERSION = 1
BUNDLED = ("ja-sentiment", "ta-offensive", "ml-offensive")

# In the order that they are written: a folder with a card is whole.
WEIGHTS, DICTIONARY, CARD = FILES = ("weights.safetensors", "dictionary.json", "card.json")


@dataclass
class Card:
    name: str
    task: str  # sentiment, offensive or own
    language: str  # ja, ta, ml, or any
    labels: list[str]
    network: dict[str, Any]
    description: str = ""
    sources: list[dict[str, str]] = field(default_factory=list)  # name, use, terms
    scores: dict[str, float] = field(default_factory=dict)
    weaknesses: list[str] = field(default_factory=list)
    base: str = ""  # the model that it was retrained from
    format_version: int = FORMAT_VERSION

    def write(self, folder: Path) -> None:
        text = json.dumps(asdict(self), ensure_ascii=False, indent=2)
        (folder / CARD).write_text(text + "\n", encoding="utf-8")


def read_card(folder: Path) -> Card:
    try:
        fields = json.loads((folder / CARD).read_text(encoding="utf-8"))
        if fields["format_version"] > FORMAT_VERSION:
            raise UserError("{name} was made by a newer sentdesk. Update sentdesk to use it.", name=folder.name)
        return Card(**fields)
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise damaged(folder) from error


def bundle_files(folder: Path) -> dict[str, bytes]:
    try:
        return {name: (folder / name).read_bytes() for name in FILES}
    except OSError as error:
        raise damaged(folder) from error


def damaged(folder: Path) -> UserError:
    return UserError("{name} is not a sentdesk model, or is damaged. Copy or train it again.", name=folder.name)


def find_model(name: str | Path) -> Path:
    """The folder of a bundled model's name, or of a path."""
    folder = resource("models", str(name)) if name in BUNDLED else Path(name)
    if not folder.is_dir():
        raise UserError(
            "There is no model {name}. Name a model's folder, or one of {names}.", name=name, names=", ".join(BUNDLED)
        )
    return folder.absolute()
