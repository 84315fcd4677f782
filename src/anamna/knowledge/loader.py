"""Loads the built-in knowledge, and an operator's folder over it."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from anamna.knowledge import concepts
from anamna.knowledge.base import Knowledge
from anamna.knowledge.references import broken_references
from anamna.knowledge.sources import KnowledgeError, Problem, Source, read_entries

BUILT_IN = Path(__file__).parent / "data"
LANGUAGES = "languages"
"""Where an operator's folder keeps the translations of its own concepts."""

# Where each kind of concept lives; the first prefix that fits a file decides.
LAYOUT: tuple[tuple[str, str, type[concepts.Concept]], ...] = (
    ("findings/", "findings", concepts.Finding),
    ("risks/", "findings", concepts.Finding),
    ("attributes/groups.", "groups", concepts.AttributeGroup),
    ("attributes/", "attributes", concepts.Attribute),
    ("body/sites.", "sites", concepts.Site),
    ("body/sensations.", "sensations", concepts.Sensation),
    ("conditions/", "conditions", concepts.Condition),
    ("clusters/", "clusters", concepts.Cluster),
    ("red_flags/", "red_flags", concepts.RedFlag),
    ("screens/", "screens", concepts.Screen),
    ("catalogue/first_aid.", "first_aid", concepts.FirstAid),
    ("catalogue/categories.", "categories", concepts.Named),
    ("catalogue/specialists.", "specialists", concepts.Named),
)
TABLES = tuple(dict.fromkeys(table for _, table, _ in LAYOUT))


@dataclass
class Draft:
    """Concepts as read, before their references are known to hold."""

    folders: tuple[Path, ...]
    tables: dict[str, dict[str, Any]] = field(default_factory=lambda: {table: {} for table in TABLES})
    sources: dict[tuple[str, str], Source] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def knowledge(self) -> Knowledge:
        articles = tuple(folder / "articles" for folder in self.folders)
        return Knowledge(**self.tables, article_folders=articles, version=digest(self.folders))


def load(extra_folders: Sequence[Path] = ()) -> Knowledge:
    """The knowledge, or a KnowledgeError that gives the file and line of everything unusable in it."""
    draft = read(extra_folders)
    if draft.problems:
        raise KnowledgeError(draft.problems)
    return draft.knowledge()


def read(extra_folders: Sequence[Path] = ()) -> Draft:
    draft = Draft((BUILT_IN, *extra_folders))
    for folder in draft.folders:
        if not folder.is_dir():
            draft.problems.append(Problem(folder, 1, "no such knowledge folder"))
        for path in yaml_files(folder):
            _read_file(draft, folder, path)
    draft.problems.extend(broken_references(draft.tables, draft.sources))
    return draft


def yaml_files(folder: Path) -> Iterator[Path]:
    visible = (path for path in sorted(folder.rglob("*")) if not path.name.startswith("."))
    return (path for path in visible if path.suffix.lower() in (".yaml", ".yml"))


def digest(folders: Sequence[Path]) -> str:
    content = hashlib.sha256()
    for folder in folders:
        for path in yaml_files(folder):
            content.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return content.hexdigest()[:12]


def place_of(folder: Path, path: Path, problems: list[Problem]) -> tuple[str, type[concepts.Concept]] | None:
    """The table and the type of the concepts in this file, by where it lies in the folder."""
    relative = path.relative_to(folder).as_posix().lower()
    for prefix, table, model in LAYOUT:
        if relative.startswith(prefix):
            return table, model
    if not relative.startswith(f"{LANGUAGES}/"):
        expected = ", ".join(dict.fromkeys(prefix.split("/")[0] for prefix, _, _ in LAYOUT))
        problems.append(Problem(path, 1, f"not a place for knowledge; the folders are {expected}"))
    return None


def _read_file(draft: Draft, folder: Path, path: Path) -> None:
    if (place := place_of(folder, path, draft.problems)) is None:
        return
    table, model = place
    for concept_id, written, source in read_entries(path, draft.problems):
        earlier = draft.sources.get((table, concept_id))
        fields = {"ask": written} if table == "screens" else written
        if earlier and earlier.path.is_relative_to(folder):
            draft.problems.append(
                source.problem(f"`{concept_id}` is also at {earlier.path}:{earlier.first_line}")
            )
            continue
        draft.sources[table, concept_id] = source
        if not isinstance(fields, dict):
            draft.problems.append(source.problem(f"`{concept_id}` must hold `key: value` lines"))
            continue
        given = {"category": path.parent.name} if table == "conditions" else {}
        if overridden := draft.tables[table].get(concept_id):
            given = {
                info.alias or key: getattr(overridden, key)
                for key, info in model.model_fields.items()
                if key in overridden.model_fields_set
            }
        try:
            draft.tables[table][concept_id] = model.model_validate(given | fields | {"id": concept_id})
        except ValidationError as error:
            for detail in error.errors():
                where = ".".join(map(str, (concept_id, *detail["loc"])))
                draft.problems.append(source.problem(f"{where}: {detail['msg']}", str(detail["loc"][0])))
