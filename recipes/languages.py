"""Rebuild the letter-trigram table that tells Tanglish, Manglish and English apart."""

import argparse
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from recipes.corpora import read_shared
from sentdesk.paths import resource
from sentdesk.text.language import ALPHABET, ROMAN_LANGUAGES, trigrams

SOURCES = {
    "ta": ["ta/train-hasoc2", "ta/train-youtube"],
    "ml": ["ml/train-hasoc1", "ml/train-hasoc2", "ml/train-youtube"],
    "en": ["en/train-sentences"],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    shared = parser.parse_args().shared
    shares = {}
    for language, names in SOURCES.items():
        found, _ = trigrams([row.text for name in names for row in read_shared(shared, name)])
        shares[language] = np.bincount(found, minlength=ALPHABET**3) / len(found)
    # A language that we have no text of is modelled as letters drawn one by one.
    letters = np.mean(list(shares.values()), axis=0).reshape(ALPHABET, -1).sum(axis=1)
    shares["other"] = np.einsum("a,b,c->abc", letters, letters, letters).ravel()
    table = np.log([0.98 * shares[language] + 0.02 * shares["other"] + 1e-7 for language in ROMAN_LANGUAGES])
    save_file({"trigrams": table.astype(np.float16)}, resource("languages.safetensors"))


if __name__ == "__main__":
    main()
