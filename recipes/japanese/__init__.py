"""The recipe of `ja-sentiment`."""
