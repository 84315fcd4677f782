"""Concept types, their loader and their checks. The concepts themselves are in `data/`."""
