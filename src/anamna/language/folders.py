"""The languages' data folders, and what each lacks."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from anamna.knowledge.base import Knowledge
from anamna.knowledge.loader import LANGUAGES
from anamna.knowledge.sources import Problem, read_entries
from anamna.knowledge.translation import translate

DATA = Path(__file__).parent / "data"
SOURCE = DATA / "en"
"""The language that the knowledge is written in. Every other needs each phrase that this one has."""

# Files and keys whose content is each language's own affair.
_OWN_FILES = ("handoff.yaml", "redaction.yaml")
_OWN_KEYS = ("persons",)


def language_folders() -> dict[str, Path]:
    """By language code. A folder counts once it can be read and spoken."""
    needed = ("phrasing.yaml", "reading", "ordinary_words.txt.gz", *_OWN_FILES)
    return {f.name: f for f in sorted(DATA.iterdir()) if all((f / name).exists() for name in needed)}


def worded(knowledge: Knowledge, folder: Path, lacks: list[Problem]) -> Knowledge:
    """The knowledge in this folder's language. What the language lacks is added to `lacks`."""
    if folder == SOURCE:
        return knowledge
    for path in sorted(SOURCE.glob("*.yaml")):
        own = folder / path.name
        if not own.is_file():
            lacks.append(Problem(own, 1, "this file is missing"))
        elif path.name not in _OWN_FILES:
            missing = _missing(_content(path, lacks), _content(own, lacks))
            lacks.extend(Problem(own, 1, f"lacks `{key}`") for key in missing)
    operators = (articles.parent / LANGUAGES / folder.name for articles in knowledge.article_folders[1:])
    return translate(knowledge, (folder, *operators), lacks)


def gaps(knowledge: Knowledge) -> list[Problem]:
    lacks: list[Problem] = []
    for folder in sorted(DATA.iterdir()):
        if folder.is_dir():
            worded(knowledge, folder, lacks)
    return sorted(lacks)


def _content(path: Path, problems: list[Problem]) -> dict[str, Any]:
    return {key: value for key, value, _ in read_entries(path, problems)}


def _missing(wanted: dict[str, Any], given: Any) -> Iterator[str]:
    for key, value in wanted.items():
        if not isinstance(given, dict) or key not in given:
            yield key
        elif isinstance(value, dict) and key not in _OWN_KEYS:
            yield from (f"{key}.{inner}" for inner in _missing(value, given[key]))
