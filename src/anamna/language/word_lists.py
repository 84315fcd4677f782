"""The long lists of words, folded to lower case without accents. scripts/word_lists.py builds them."""

import gzip
from functools import cache
from pathlib import Path


@cache
def ordinary_words(folder: Path) -> frozenset[str]:
    """The dictionary of the language in this folder, without proper names."""
    return _read(folder / "ordinary_words.txt.gz")


@cache
def personal_names() -> frozenset[str]:
    return _read(Path(__file__).parent / "data" / "names.txt.gz")


def _read(path: Path) -> frozenset[str]:
    return frozenset(gzip.decompress(path.read_bytes()).decode().split())
