"""Finds ids that name no concept of the right kind."""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from anamna.knowledge import concepts
from anamna.knowledge.base import split_id
from anamna.knowledge.sources import Problem, Source

DEFAULT_SCREEN = "default"


def references(concept: concepts.Concept) -> Iterator[tuple[str, str]]:
    """Each id that the concept names, after the kind of thing that it must be."""

    def each(kind: str, ids: Iterable[str | None]) -> Iterator[tuple[str, str]]:
        return ((kind, target) for target in ids if target)

    if isinstance(concept, concepts.Cluster):
        yield from each("symptom", (finding for finding, _ in concept.banded()))
    match concept:
        case concepts.Finding():
            yield from each("findings", (concept.parent, concept.of, *concept.implies, *concept.excludes))
            yield from each("findings", concept.caused_by)
            yield from each("evidence", (item for way in concept.follows_from for item in way))
            yield from each("attributes", concept.restates)
            for pair in concept.composed_of:
                site, _, sensation = pair.rpartition(" ")
                yield from each("sites", [site])
                yield "sensations", sensation
        case concepts.Attribute():
            yield "groups", concept.group
            yield from each("attributes", [concept.implies])
        case concepts.Site():
            yield from each("sites", [concept.within])
        case concepts.Sensation():
            yield from each("sensations", [concept.like])
            yield from each("attributes", [concept.attribute])
        case concepts.Condition():
            yield "categories", concept.category
            yield "specialists", concept.specialist
            yield from each("risk", (*concept.risks, *concept.requires))
            yield from each("clusters", concept.includes)
            yield from each("evidence", (item for items in concept.raise_to.values() for item in items))
        case concepts.RedFlag():
            yield from each("evidence", (item for any_of in concept.when for item in any_of))
            yield from each("first_aid", [concept.first_aid])
        case concepts.Screen():
            yield from each("evidence", concept.ask)
            yield from each("findings", {concept.id} - {DEFAULT_SCREEN})


def broken_references(
    tables: Mapping[str, Mapping[str, Any]], sources: Mapping[tuple[str, str], Source]
) -> Iterator[Problem]:
    def unknown(table: str, target: str) -> str | None:
        # A concept that failed to load has its own error; naming it is not another.
        if (table, target) in sources:
            return None
        close = difflib.get_close_matches(target, tables[table], n=3)
        return f"`{target}` is not among the {table}" + (f"; close: {', '.join(close)}" if close else "")

    @cache
    def fault(kind: str, target: str) -> str | None:
        if kind in tables:
            return unknown(kind, target)
        finding_id, attribute = split_id(target)
        finding = tables["findings"].get(finding_id)
        if finding is None:
            return unknown("findings", finding_id)
        if finding.kind and (attribute or kind == "symptom"):
            return f"`{finding_id}` is a risk, and a symptom is needed here"
        if kind == "risk" and not finding.kind:
            return f"`{target}` is a symptom, and a risk is needed here"
        return unknown("attributes", attribute) if "." in target else None

    for table, entries in tables.items():
        for concept in entries.values():
            for kind, target in references(concept):
                if message := fault(kind, target):
                    yield sources[table, concept.id].problem(f"{concept.id}: {message}", target)
