"""Reading spreadsheets, guessing their columns, and writing them back."""
