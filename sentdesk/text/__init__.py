"""Normalising with offsets, tokens, romanising, sentences and dictionary matching."""
