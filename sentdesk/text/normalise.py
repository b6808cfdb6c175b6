"""Normalising text, and finding the way back to the original's offsets."""

import unicodedata


def fold(text: str) -> str:
    """Blind to width and case: for searching, and for telling equal texts."""
    return unicodedata.normalize("NFKC", text).casefold()
