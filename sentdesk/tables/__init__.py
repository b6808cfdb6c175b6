"""Reading spreadsheets, guessing their columns, and writing them back."""

from sentdesk.tables.opening import guess_table, open_table
from sentdesk.tables.table import Batch, Table

__all__ = ["Batch", "Table", "guess_table", "open_table"]
