"""Finds personal identifiers as spans, then rewrites them as labels such as `[NAME]`."""

from anamna.language.redaction.redactor import Redactor

__all__ = ["Redactor"]
