"""Finds the evidence ids that a host can seed a conversation with."""

from datetime import date

from anamna.conversations import shapes, views
from anamna.dialogue import Language
from anamna.interview.state import Patient
from anamna.language.understanding import Context

MOST_MATCHES = 25


def by_text(language: Language, text: str) -> list[shapes.Concept]:
    """What the text would be read as in a message, then the findings whose names hold it."""
    knowledge, wanted = language.knowledge, text.strip().casefold()
    read = language.reader.read(text, Context(None, Patient(), (), date.today())).mentions
    named = [f for f in knowledge.findings.values() if wanted in f"{f.name}\n{f.common}".casefold()]
    named.sort(key=lambda finding: len(finding.common))
    found = dict.fromkeys((*(mention.id for mention in read), *(finding.id for finding in named)))
    return [views.concept(knowledge, item) for item in list(found)[:MOST_MATCHES]]


def by_code(language: Language, snomed_ct: str) -> list[shapes.Concept]:
    knowledge = language.knowledge
    return [views.concept(knowledge, f.id) for f in knowledge.findings.values() if f.snomed == snomed_ct]
