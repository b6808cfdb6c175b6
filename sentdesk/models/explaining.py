"""Why a model gave a text its label, as spans on the original text."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from sentdesk.models.model import Model
from sentdesk.models.readers import Codes, Encoded, Indices
from sentdesk.models.results import Explanation, Sentence, Word
from sentdesk.text.dictionary import Dictionary, phrase_key
from sentdesk.text.sentences import clauses
from sentdesk.text.spans import Polarity, Source, Token

_STRONG_WORDS = 8
# The change in log odds below which a word is not said to push.
_LEAST_PUSH = 0.25


@torch.no_grad()
def attention(model: Model, codes: Codes, owners: Indices, tokens: int) -> NDArray[np.float64]:
    """Each token's share of the attention. A sub-word's weight is split among the words that it covers."""
    network = model.network.eval()
    weights = network.read(torch.from_numpy(network.ids(codes))[:, None])[1][:, 0].numpy()
    owned = owners >= 0
    positions = (np.arange(len(codes)) // network.stride)[owned]
    shares = np.bincount(owners[owned], weights[positions] / np.bincount(positions)[positions], tokens)
    return shares / max(shares.sum(), 1e-9)


def without(codes: Codes, owners: Indices, tokens: Sequence[int] | Indices) -> Codes:
    kept = codes[~np.isin(owners, tokens)]
    return kept if len(kept) else np.zeros(1, np.uint32)


class Explainer:
    def __init__(self, model: Model, entries: Mapping[str, Polarity], sentiwordnet: bool) -> None:
        self._model = model
        shown: list[Source] = ["sentiwordnet", "dictionary"] if sentiwordnet else ["dictionary"]
        sources = {source: model.dictionaries.get(source, {}) for source in shown}
        sources["analyst"] = {phrase_key(model.reader.tokens(phrase)): kind for phrase, kind in entries.items()}
        self._dictionary = Dictionary(sources)

    def explain(self, text: str, detailed: bool) -> Explanation:
        tokens, codes, owners = self._model.reader.locate(text)
        if not tokens:
            return Explanation([], [], [])
        shares = attention(self._model, codes, owners, len(tokens))
        pushes = self._pushes(codes, owners, shares) if detailed else {}
        words = _words(tokens, shares, pushes)
        return Explanation(words, self._dictionary.matches(tokens), self._sentences(text) if detailed else [])

    def _pushes(self, codes: Codes, owners: Indices, shares: NDArray[np.float64]) -> dict[int, tuple[str, float]]:
        """For the most attended words: the label whose log odds fall most when the word is left out."""
        strong = [int(token) for token in np.argsort(-shares)[:_STRONG_WORDS] if shares[token] >= 1 / len(shares)]
        logits = self._model.logits(Encoded.of([codes, *(without(codes, owners, [token]) for token in strong)]))
        falls = logits[0] - logits[1:]
        sizes, labels = (falls - falls.mean(1, keepdim=True)).max(1)
        return {
            token: (self._model.card.labels[label], size)
            for token, label, size in zip(strong, labels.tolist(), sizes.tolist(), strict=True)
            if size >= _LEAST_PUSH
        }

    def _sentences(self, text: str) -> list[Sentence]:
        spans = clauses(text)
        probabilities = self._model.predict([text[start:end] for start, end in spans]).probabilities
        return [
            Sentence(*span, self._model.card.labels[row.argmax()], float(row.max()))
            for span, row in zip(spans, probabilities, strict=True)
        ]


def _words(tokens: list[Token], shares: NDArray[np.float64], pushes: dict[int, tuple[str, float]]) -> list[Word]:
    words: list[Word] = []
    for place, token in enumerate(tokens):
        word = Word(token.start, token.end, float(shares[place]), *pushes.get(place, ("", 0.0)))
        # Tokens that share a cluster are shown as one word.
        if words and word.start < words[-1].end:
            before = words.pop()
            stronger = max(before, word, key=lambda part: part.push)
            word = stronger._replace(start=before.start, end=word.end, attention=before.attention + word.attention)
        words.append(word)
    return words
