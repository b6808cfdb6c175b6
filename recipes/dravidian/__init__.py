"""The recipes of `ta-offensive` and `ml-offensive`."""
