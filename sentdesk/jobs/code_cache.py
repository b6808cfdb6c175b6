"""Tokenised chunks, kept in a temporary file so that a retrained model need not tokenise them again."""

import tempfile
import threading
from collections.abc import Sequence
from hashlib import blake2b
from typing import IO

import numpy as np

from sentdesk.models.readers import Encoded, Reader

_MOST_BYTES = 2 << 30


class CodeCache:
    def __init__(self) -> None:
        self._file: IO[bytes] | None = None
        self._places: dict[bytes, tuple[int, int, int]] = {}
        self._lock = threading.Lock()

    @staticmethod
    def key(reader: Reader, texts: Sequence[str]) -> bytes:
        digest = blake2b(f"{reader}{list(map(len, texts))}".encode(), digest_size=16)
        digest.update("".join(texts).encode("utf-16-le", "surrogatepass"))
        return digest.digest()

    def get(self, key: bytes) -> Encoded | None:
        with self._lock:
            if self._file is None or key not in self._places:
                return None
            start, codes, rows = self._places[key]
            self._file.seek(start)
            read = self._file.read
            return Encoded(
                np.frombuffer(read(4 * codes), np.uint32),
                np.frombuffer(read(8 * rows), np.int64),
                np.frombuffer(read(rows), bool),
            )

    def put(self, key: bytes, encoded: Encoded) -> None:
        with self._lock:
            try:
                self._file = self._file or tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
                start, content = self._file.seek(0, 2), b"".join(field.tobytes() for field in encoded)
                if start < _MOST_BYTES and self._file.write(content) == len(content):
                    self._places[key] = (start, len(encoded.codes), len(encoded.lengths))
            except OSError:
                pass  # a full disk costs only the time to tokenise again

    def close(self) -> None:
        with self._lock:
            if self._file:
                self._file.close()
            self._file, self._places = None, {}
