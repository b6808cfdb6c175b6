"""The colours of labels, the same in the window, exports and reports. They stay apart for colour-blind eyes."""

from collections.abc import Sequence

# Each pair is for a light and for a dark background, and is strong enough on it to colour text.
BLUE = ("#0a6cad", "#62b8f2")
ORANGE = ("#c2480a", "#ff9559")
GREY = ("#667085", "#a3adc0")
_PURPLE = ("#9c3587", "#e79ad8")
_GREEN = ("#08795d", "#4fd1a9")
_OCHRE = ("#8a6d00", "#e6cf55")
_INDIGO = ("#40329c", "#aca3ff")
_WINE = ("#8a1c3c", "#f7b8c4")
_BROWN = ("#5c4326", "#c9a881")

_KNOWN = {
    "positive": BLUE,
    "neutral": GREY,
    "negative": ORANGE,
    "offensive": ORANGE,
    "not-offensive": BLUE,
    "abusive": _PURPLE,
}
_SERIES = (BLUE, ORANGE, _GREEN, _PURPLE, _OCHRE, _INDIGO, _WINE, GREY, _BROWN)


def label_hex(label: str, labels: Sequence[str] = (), dark: bool = False) -> str:
    """The colour of a label among `labels`, or of a dictionary polarity."""
    if label in _KNOWN:
        return _KNOWN[label][dark]
    if label not in labels:
        return GREY[dark]
    taken = {_KNOWN[other] for other in labels if other in _KNOWN}
    free = [pair for pair in _SERIES if pair not in taken]
    own = [other for other in labels if other not in _KNOWN]
    return free[own.index(label) % len(free)][dark]
