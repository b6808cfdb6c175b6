"""One SQLite file: rows, predictions, the edit log and model versions."""
