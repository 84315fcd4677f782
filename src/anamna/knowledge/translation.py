"""Lays a language's words over the knowledge, and finds what the language lacks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from anamna.knowledge.articles import articles_in
from anamna.knowledge.base import Knowledge
from anamna.knowledge.concepts import Concept
from anamna.knowledge.loader import TABLES, place_of, yaml_files
from anamna.knowledge.sources import Problem, Source, read_entries

# A translation chooses for itself whether it needs these.
_OPTIONAL = ("common", "noun", "synonyms")


def translate(knowledge: Knowledge, folders: Sequence[Path], problems: list[Problem]) -> Knowledge:
    """The knowledge in the words of `concepts/` and `articles/` under these folders, the later winning.

    Every gap and fault is added to `problems`. A concept with no translation keeps its own words.
    """
    words: dict[tuple[str, str], dict[str, Any]] = {}
    for folder in folders:
        for table, concept_id, fields, source in _entries(folder / "concepts", problems):
            concept = getattr(knowledge, table).get(concept_id)
            if concept is None:
                problems.append(source.problem(f"`{concept_id}` is not among the {table}"))
            elif fault := _fault(concept, fields):
                problems.append(source.problem(f"{concept_id}: {fault}"))
            else:
                words[table, concept_id] = fields
    tables = {}
    for table in TABLES:
        concepts: dict[str, Concept] = getattr(knowledge, table)
        tables[table] = {i: _worded(concept, words.get((table, i))) for i, concept in concepts.items()}
        lacking = (i for i, concept in concepts.items() if concept.WORDS and (table, i) not in words)
        problems.extend(Problem(folders[-1] / "concepts", 1, f"lacks {table} `{i}`") for i in lacking)
    articles = tuple(folder / "articles" for folder in folders)
    unwritten = articles_in(knowledge.article_folders).keys() - articles_in(articles).keys()
    problems.extend(Problem(articles[-1], 1, f"lacks the article `{i}`") for i in unwritten)
    return replace(knowledge, article_folders=articles, **tables)  # type: ignore[arg-type]


def _entries(folder: Path, problems: list[Problem]) -> Iterator[tuple[str, str, Any, Source]]:
    seen = set()
    for path in yaml_files(folder):
        if place := place_of(folder, path, problems):
            for concept_id, fields, source in read_entries(path, problems):
                if (place[0], concept_id) in seen:
                    problems.append(source.problem(f"`{concept_id}` is translated twice"))
                seen.add((place[0], concept_id))
                yield place[0], concept_id, fields, source


def _fault(concept: Concept, fields: Any) -> str | None:
    if not isinstance(fields, dict):
        return "must hold `key: value` lines"
    for key, value in fields.items():
        if key not in concept.WORDS:
            return f"`{key}` is not one of {', '.join(concept.WORDS)}"
        if not all(isinstance(text, str) for text in (value if key == "synonyms" else [value])) or (
            key == "synonyms" and not isinstance(value, list)
        ):
            return f"`{key}` must be {'a list of phrases' if key == 'synonyms' else 'text'}"
    needed = (
        key
        for key in concept.WORDS
        if getattr(concept, key) and (key not in _OPTIONAL or "name" not in concept.WORDS)
    )
    lacking = [key for key in needed if key not in fields]
    return f"lacks {', '.join(lacking)}" if lacking else None


def _worded(concept: Concept, fields: dict[str, Any] | None) -> Concept:
    if fields is None:
        return concept
    unset = {"common": fields.get("name"), "noun": None}
    update = {key: fields.get(key, unset.get(key)) for key in concept.WORDS}
    if "synonyms" in update:
        update["synonyms"] = tuple(fields.get("synonyms", ()))
    return concept.model_copy(update=update)
