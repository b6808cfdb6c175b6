"""Counts, trends, telling words and topics."""
