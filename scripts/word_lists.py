"""Rebuilds the word lists that redaction uses.

python scripts/word_lists.py names                      # needs the Faker package
python scripts/word_lists.py en /usr/share/dict/american-english-large /usr/share/dict/british-english
    python scripts/word_lists.py es WORDS   # wordfreq's Spanish words that `hunspell -d es_MX -G` accepts
"""

import gzip
import importlib
import pkgutil
import re
import sys
from pathlib import Path

from anamna.language.redaction.tokens import folded

DATA = Path(__file__).parent.parent / "src/anamna/language/data"


def names() -> set[str]:
    import faker.providers.person as people

    found: set[str] = set()
    for locale in pkgutil.iter_modules(people.__path__):
        provider = importlib.import_module(f"{people.__name__}.{locale.name}").Provider
        for key in dir(provider):
            values = getattr(provider, key)
            if "names" in key and isinstance(values, tuple | list | dict):
                found.update(word for name in values for word in re.split(r"[ -]", folded(str(name))))
    return {name for name in found if name.isascii() and name.isalpha() and len(name) > 1}


def ordinary_words(dictionaries: list[str]) -> set[str]:
    """The entries in lower case, which leaves the proper names out."""
    entries = (word for path in dictionaries for word in Path(path).read_text(encoding="utf-8").split())
    return {folded(word) for word in entries if word.islower() and not word.endswith("'s")}


def write(path: Path, words: set[str]) -> None:
    path.write_bytes(gzip.compress("\n".join(sorted(words)).encode(), mtime=0))


if __name__ == "__main__":
    if sys.argv[1] == "names":
        write(DATA / "names.txt.gz", names())
    else:
        write(DATA / sys.argv[1] / "ordinary_words.txt.gz", ordinary_words(sys.argv[2:]))
