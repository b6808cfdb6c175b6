"""The two BiLSTM classifiers. They differ only in how they turn ids into a sequence of vectors.

Tensors run positions by rows, and id 0 is padding.
"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from sentdesk.models.readers import TAGS, Codes, Indices
from sentdesk.models.settings import Settings

# A word's lexicon row: positive and negative by SentiWordNet (w), then by the polarity dictionary (j).
LEXICON_COLUMNS = {"w": [0, 1], "j": [2, 3]}
CHARACTERS = 4093
UNKNOWN = 1  # words: followed by one id for each part of speech


class BiLSTM(nn.Module):
    """Exact on padded batches, without the slow packed path.

    With no bias, a zero input leaves a zero state at zero, so the backward pass reaches each row's last word as if
    it had just begun. The first input channel is 1 on real positions, and its weights act as the bias.
    """

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width, hidden, bias=False, bidirectional=True)
        with torch.no_grad():
            for name in ("weight_ih_l0", "weight_ih_l0_reverse"):
                getattr(self.lstm, name)[hidden : 2 * hidden, 0] = 1.0  # start by remembering

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        """`inputs` must be zero on padding, and is written to."""
        inputs[..., 0] = mask
        states: Tensor = self.lstm(inputs)[0]
        return states


def last_state(states: Tensor, mask: Tensor) -> Tensor:
    """Each direction's state when it has read the whole row."""
    hidden = states.shape[-1] // 2
    rows = torch.arange(states.shape[1], device=states.device)
    return torch.cat([states[mask.sum(0) - 1, rows, :hidden], states[0, :, hidden:]], dim=-1)


class Network(nn.Module):
    stride = 1  # codes for each position of the BiLSTM

    def __init__(self, settings: Settings, labels: int, side_features: int = 0) -> None:
        super().__init__()
        self.settings = settings
        size = 2 * settings.hidden
        self.reader = BiLSTM(settings.width, settings.hidden)
        if settings.attention == "learned":
            self.scorer = nn.Sequential(nn.Linear(size, 16), nn.Tanh(), nn.Linear(16, 1, bias=False))
        self.dropout = nn.Dropout(settings.dropout)
        self.head = nn.Linear(size * (1 + settings.max_pool) + side_features, labels)

    def ids(self, codes: Codes) -> Indices:
        raise NotImplementedError

    def blanked(self, ids: Tensor) -> Tensor:
        """The ids that stand for these when training hides them."""
        return torch.full_like(ids, UNKNOWN)

    def embed(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """The BiLSTM's inputs, zero on padding, and which positions are real."""
        raise NotImplementedError

    def side_features(self, ids: Tensor) -> list[Tensor]:
        return []

    def read(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """Each row's vector, and the attention on each of its positions."""
        inputs, mask = self.embed(ids)
        states = self.reader(inputs, mask)
        padding = torch.zeros_like(mask, dtype=states.dtype).masked_fill_(~mask, -1e9)
        if self.settings.attention == "none":
            attention, parts = padding.softmax(0), [last_state(states, mask)]
        else:
            if self.settings.attention == "learned":
                scores = self.scorer(states).squeeze(-1)
            else:
                scores = (states * last_state(states, mask)).sum(-1)
            attention = (scores + padding).softmax(0)
            parts = [(states * attention.unsqueeze(-1)).sum(0)]
        if self.settings.max_pool:
            masked = states + padding.unsqueeze(-1)
            # amax is the quicker forwards, max the quicker to differentiate.
            parts.append(masked.max(0).values if self.training else masked.amax(0))
        return torch.cat(parts + self.side_features(ids), dim=-1), attention

    def forward(self, ids: Tensor) -> Tensor:
        logits: Tensor = self.head(self.dropout(self.read(ids)[0]))
        return logits


class WordNetwork(Network):
    """Nio and Murakami's family, with attention and word features as further settings."""

    _POS_SIZE, _COUNT_SIZE = 16, 8
    known_codes: Tensor
    known_ids: Tensor
    tags: Tensor
    lexicon: Tensor

    def __init__(self, settings: Settings, labels: int, codes: int, words: int) -> None:
        side = 2 * self._POS_SIZE * settings.pos_lstm + self._COUNT_SIZE * bool(settings.counts)
        super().__init__(settings, labels, side)
        # Sorted codes, and the id of each: rare words that mean the same share one.
        self.register_buffer("known_codes", torch.zeros(codes, dtype=torch.int64))
        self.register_buffer("known_ids", torch.zeros(codes, dtype=torch.int32))
        self.register_buffer("tags", torch.zeros(words, dtype=torch.int32))
        self.register_buffer("lexicon", torch.zeros(words, 4))
        self.words: nn.Module = nn.Embedding.from_pretrained(torch.zeros(words, settings.width), freeze=False)
        if settings.word_features:
            self.tag_vectors = nn.Embedding.from_pretrained(0.1 * torch.randn(TAGS, settings.width), freeze=False)
            self.lexicon_vectors = nn.Linear(4, settings.width, bias=False)
        if settings.pos_lstm:
            self.pos_vectors = nn.Embedding(TAGS, self._POS_SIZE)
            self.pos_reader = BiLSTM(self._POS_SIZE, self._POS_SIZE)
        self._count_columns = [column for option in settings.counts for column in LEXICON_COLUMNS[option]]
        if settings.counts:
            self.count_layer = nn.Linear(len(self._count_columns), self._COUNT_SIZE)
        self._table: Tensor | None = None

    def ids(self, codes: Codes) -> Indices:
        known = self.known_codes.cpu().numpy()
        distinct, where = np.unique(codes, return_inverse=True)
        places = np.searchsorted(known, distinct).clip(max=len(known) - 1)
        found = np.where(known[places] == distinct, self.known_ids.cpu().numpy()[places], UNKNOWN + distinct % TAGS)
        ids: Indices = found.astype(np.int64)[where]
        return ids

    def learn_words(self, codes: Codes) -> None:
        """Give each unknown word an id of its own, which starts as the unknown word of its part of speech."""
        distinct = np.unique(codes)
        ids = self.ids(distinct)
        new, like = torch.from_numpy(distinct[ids <= TAGS].astype(np.int64)), torch.from_numpy(ids[ids <= TAGS])
        new_ids = len(self.tags) + torch.arange(len(new), dtype=torch.int32)
        self.known_codes, order = torch.cat([self.known_codes, new]).sort()
        self.known_ids = torch.cat([self.known_ids, new_ids])[order]
        self.tags, self.lexicon = (torch.cat([table, table[like]]) for table in (self.tags, self.lexicon))
        vectors = self.words.get_parameter("weight").detach()
        self.words = nn.Embedding.from_pretrained(torch.cat([vectors, vectors[like]]), freeze=False)
        self._table = None

    def blanked(self, ids: Tensor) -> Tensor:
        return UNKNOWN + self.tags[ids].long()

    def _vectors(self, ids: Tensor) -> Tensor:
        vectors: Tensor = self.words(ids)
        if self.settings.word_features:
            vectors = vectors + self.tag_vectors(self.tags[ids]) + self.lexicon_vectors(self.lexicon[ids])
        return vectors * (ids > 0).unsqueeze(-1)

    def embed(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        if self.training:
            self._table = None
            distinct, where = ids.unique(return_inverse=True)
            return functional.embedding(where, self.dropout(self._vectors(distinct))), ids > 0
        # Everything about a word follows from its id, so predicting needs one look-up.
        if self._table is None or self._table.device != ids.device:
            self._table = self._vectors(torch.arange(len(self.tags), device=ids.device)).detach()
        return functional.embedding(ids, self._table), ids > 0

    def side_features(self, ids: Tensor) -> list[Tensor]:
        features = []
        if self.settings.pos_lstm:
            mask = ids > 0
            states = self.pos_reader(self.pos_vectors(self.tags[ids]) * mask.unsqueeze(-1), mask)
            features.append(last_state(states, mask))
        if self.settings.counts:
            counts = (self.lexicon[ids][..., self._count_columns] > 0).sum(0)
            features.append(self.count_layer(counts.float()).sigmoid())
        return features


class CharacterNetwork(Network):
    """Dong and Wang's: a convolution and local max pooling make sub-word vectors of characters."""

    def __init__(self, settings: Settings, labels: int) -> None:
        super().__init__(settings, labels)
        self.stride = settings.pool
        self.characters = nn.Embedding(CHARACTERS + UNKNOWN + 1, settings.character_width, padding_idx=0)
        self.convolution = nn.Linear(settings.kernel * settings.character_width, settings.width)

    def ids(self, codes: Codes) -> Indices:
        return (codes % CHARACTERS).astype(np.int64) + UNKNOWN + 1

    def embed(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        kernel, pool = self.settings.kernel, self.settings.pool
        ids = functional.pad(ids, (0, 0, 0, -len(ids) % pool))
        # As one matrix product, since a convolution is compiled anew for every shape of batch.
        vectors = self.characters(functional.pad(ids, (0, 0, kernel // 2, (kernel - 1) // 2)))
        windows = torch.cat([vectors[shift : shift + len(ids)] for shift in range(kernel)], dim=-1)
        features = (self.convolution(windows).relu() * (ids > 0).unsqueeze(-1)).unflatten(0, (-1, pool))
        pooled = features.max(1).values if self.training else features.amax(1)
        # One mask for each row, not each position: drawing it would cost more than the BiLSTM.
        return pooled * self.dropout(torch.ones_like(pooled[:1])), ids[::pool] > 0


def build_network(settings: Settings, labels: int, weights: dict[str, Tensor]) -> Network:
    network = (
        WordNetwork(settings, labels, len(weights["known_codes"]), len(weights["tags"]))
        if settings.unit == "word"
        else CharacterNetwork(settings, labels)
    )
    network.load_state_dict(weights)
    return network.eval()
