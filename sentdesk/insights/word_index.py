"""Where each term stands in the file. It knows no labels, so it outlasts corrections, filters and retraining."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentdesk.insights.breakdown import distinct
from sentdesk.insights.terms import terms

# Terms are told apart by a 64-bit hash, and named by how the rows spell them: a million rows have millions of
# phrases, too many to hold as strings. Places are kept short for the same reason.
PLACE = np.dtype([("row", "<u4"), ("start", "<u2"), ("length", "u1")])
_LONGEST_TEXT, _LONGEST_TERM = 2**16 - 1, 2**8 - 1


class Piece(NamedTuple):
    """The terms of some rows, as a worker process returns them."""

    hashes: NDArray[np.uint64]  # of each different term, sorted
    sizes: NDArray[np.int32]  # how many places each has
    places: NDArray[np.void]  # sorted by term and then by row


class WordIndex(NamedTuple):
    places: NDArray[np.void]  # a term's first place in each row that has it, sorted by term and then by row
    bounds: NDArray[np.int64]  # term n has places[bounds[n] : bounds[n + 1]]

    def of(self, term: int) -> NDArray[np.void]:
        return self.places[self.bounds[term] : self.bounds[term + 1]]


def index_rows(ids: Sequence[int], texts: Sequence[str], language: str) -> Piece:
    firsts = [{term[0]: term for term in reversed(terms(text[:_LONGEST_TEXT], language))} for text in texts]
    found = [term for row in firsts for term in row.values()]
    keys, numbers = distinct([term[0] for term in found])
    places = np.empty(len(found), PLACE)
    places["row"] = np.repeat(ids, [len(row) for row in firsts])
    places["start"] = [term[1] for term in found]
    places["length"] = np.minimum([term[2] for term in found] - places["start"], _LONGEST_TERM)
    digests = b"".join(hashlib.blake2b(key.encode(errors="replace"), digest_size=8).digest() for key in keys)
    hashes = np.frombuffer(digests, "<u8")[numbers]
    different, sizes = np.unique(hashes, return_counts=True)
    return Piece(different, sizes.astype(np.int32), places[np.argsort(hashes, kind="stable")])


def join_pieces(pieces: Sequence[Piece]) -> WordIndex:
    """`pieces` are in order of row. A term that only one row has can mark nothing, and is dropped."""
    hashes = np.concatenate([np.empty(0, "<u8"), *(piece.hashes for piece in pieces)])
    hashes.sort()
    hashes = np.concatenate([hashes[:1], hashes[1:][hashes[1:] != hashes[:-1]]])
    totals = np.zeros(len(hashes), np.int64)
    for piece in pieces:
        totals[np.searchsorted(hashes, piece.hashes)] += piece.sizes
    totals[totals < 2] = 0

    # Each piece's places go straight to where they belong, so that the whole is never sorted or copied.
    free = np.cumsum(totals) - totals
    places = np.empty(int(totals.sum()), PLACE)
    for piece in pieces:
        numbers = np.searchsorted(hashes, piece.hashes)
        shifts = free[numbers] - (np.cumsum(piece.sizes) - piece.sizes)
        kept = np.flatnonzero(np.repeat(totals[numbers], piece.sizes))
        places[np.repeat(shifts, piece.sizes)[kept] + kept] = piece.places[kept]
        free[numbers] += piece.sizes
    return WordIndex(places, np.concatenate([[0], free[totals > 0]]))
