"""Redaction, understanding and phrasing. Every word of a language is in `data/LANGUAGE/`."""
