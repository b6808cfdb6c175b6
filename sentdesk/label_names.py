"""The names that people see for the bundled labels and the dictionary's polarities."""

from sentdesk.messages import Message

_NAMES = {
    "positive": Message("Positive"),
    "neutral": Message("Neutral"),
    "negative": Message("Negative"),
    "offensive": Message("Offensive"),
    "not-offensive": Message("Not offensive"),
    "abusive": Message("Abusive"),
}


def label_message(label: str) -> Message | str:
    """The analyst's own labels stay as typed."""
    return _NAMES.get(label, label)
