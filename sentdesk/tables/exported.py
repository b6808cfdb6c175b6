"""The conventions of our own exports, for writing them and for reading them back."""

import re

LABEL, SOURCE, PREDICTED = "sentdesk_label", "sentdesk_source", "sentdesk_predicted"
CONFIDENCE, PROBABILITY, MODEL, NOTE = "sentdesk_confidence", "sentdesk_p_", "sentdesk_model", "sentdesk_note"
ANALYST = "analyst"
OVERFLOW_SHEET = "sentdesk_long_cells"

RISKY_STARTS = frozenset("=+-@\t\r'")
# Apostrophes that were already before a formula's sign get one more, so that taking one off is always right.
_FORMULA = re.compile(r"'*+(?![-+](?:\d+(?:[.,]\d+)*\.?|\.\d+)(?:[eE][-+]?\d+)?\Z)[-=+@\t\r]", re.ASCII)


def is_ours(name: str) -> bool:
    return name in (LABEL, SOURCE, PREDICTED, CONFIDENCE, MODEL, NOTE) or name.startswith(PROBABILITY)


def inert(text: str) -> str:
    """So that Excel shows it, and does not run it."""
    return f"'{text}" if _FORMULA.match(text) else text


def restored(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
