"""Reads a file of a language's words."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def words_in(path: Path) -> dict[str, Any]:
    """Shared between callers, so leave it unchanged. Scalars stay text."""
    words: dict[str, Any] = yaml.load(path.read_text(encoding="utf-8-sig"), yaml.CBaseLoader)
    return words
