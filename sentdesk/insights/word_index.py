"""Where each term stands in the file. It knows no labels, so it outlasts corrections, filters and retraining."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentdesk.insights.terms import terms

# Terms are told apart by a 64-bit hash, and named by how the rows spell them: a million rows have millions of
# phrases, too many to hold as strings. Places are kept short for the same reason.
PLACE = np.dtype([("row", "<u4"), ("start", "<u2"), ("length", "u1")])
_LONGEST_TEXT, _LONGEST_TERM = 2**16 - 1, 2**8 - 1


class Piece(NamedTuple):
    """The terms of some rows, as a worker process returns them."""

    hashes: NDArray[np.uint64]  # of each different term
    terms: NDArray[np.int32]  # for each place, its term's index in hashes
    places: NDArray[np.void]


class WordIndex(NamedTuple):
    places: NDArray[np.void]  # a term's first place in each row that has it, sorted by term and then by row
    bounds: NDArray[np.int64]  # term n has places[bounds[n] : bounds[n + 1]]

    def of(self, term: int) -> NDArray[np.void]:
        return self.places[self.bounds[term] : self.bounds[term + 1]]


def index_rows(ids: Sequence[int], texts: Sequence[str], language: str) -> Piece:
    numbers: dict[str, int] = {}
    found, places = [], []
    for row, text in zip(ids, texts, strict=True):
        firsts = {key: (start, end) for key, start, end in reversed(terms(text[:_LONGEST_TEXT], language))}
        for key, (start, end) in firsts.items():
            found.append(numbers.setdefault(key, len(numbers)))
            places.append((row, start, min(end - start, _LONGEST_TERM)))
    digests = b"".join(hashlib.blake2b(key.encode(errors="replace"), digest_size=8).digest() for key in numbers)
    return Piece(np.frombuffer(digests, "<u8"), np.array(found, np.int32), np.array(places, PLACE))


def join_pieces(pieces: Sequence[Piece]) -> WordIndex:
    """`pieces` are in order of row. A term that only one row has can mark nothing, and is dropped."""
    hashes = np.sort(np.concatenate([np.empty(0, "<u8"), *(piece.hashes for piece in pieces)]))
    hashes = np.delete(hashes, np.flatnonzero(hashes[1:] == hashes[:-1]))
    numbers = [np.searchsorted(hashes, piece.hashes).astype(np.int32) for piece in pieces]
    sizes = [np.bincount(piece.terms, minlength=len(piece.hashes)) for piece in pieces]
    totals = np.zeros(len(hashes), np.int64)
    for piece_numbers, piece_sizes in zip(numbers, sizes, strict=True):
        totals[piece_numbers] += piece_sizes
    totals[totals < 2] = 0

    # Each piece's places go straight to where they belong, so that the whole is never sorted or copied.
    ends = np.cumsum(totals)
    free = ends - totals
    places = np.empty(int(totals.sum()), PLACE)
    for piece, piece_numbers, piece_sizes in zip(pieces, numbers, sizes, strict=True):
        order = np.argsort(piece.terms, kind="stable")
        sorted_terms = piece.terms[order]
        rank = np.arange(len(order)) - (np.cumsum(piece_sizes) - piece_sizes)[sorted_terms]
        wanted = piece_numbers[sorted_terms]
        kept = totals[wanted] > 0
        places[(free[wanted] + rank)[kept]] = piece.places[order[kept]]
        free[piece_numbers] += piece_sizes
    return WordIndex(places, np.concatenate([[0], ends[totals > 0]]))
