"""Turns the interview's ids into the read models, worded by one language's knowledge."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import cast
from uuid import uuid4

from anamna.conversations import shapes
from anamna.conversations.education import article_of
from anamna.interview import record
from anamna.interview.inputs import Age
from anamna.interview.state import Recommendation, State
from anamna.knowledge.base import Knowledge
from anamna.knowledge.scales import MONTH
from anamna.language.messages import Message
from anamna.reasoning.case import Candidate


def assessment(knowledge: Knowledge, state: State) -> shapes.Assessment:
    """The state must be `Interview.current`."""
    known = record.with_inferred(knowledge, state.evidence)
    evidence: list[shapes.Evidence] = []
    for item, told in known.items():
        row = cast(shapes.Evidence, {**concept(knowledge, item), "state": told.state, "origin": told.origin})
        if row["parent_id"] not in known:
            row["parent_id"] = None
        evidence.append(row)
    advised = _recommendation(knowledge, state.recommendation) if state.recommendation else None
    return {
        "age": age(state.patient.age) if state.patient.age else None,
        "sex": state.patient.sex,
        "relationship": state.patient.relationship,
        "evidence": evidence,
        "unmatched_evidence": [{"name": item.name, "state": item.state} for item in state.unmatched],
        "conditions": advised["conditions"] if advised else [],
        "recommendation": advised,
    }


@lru_cache(maxsize=16384)
def concept(knowledge: Knowledge, item: str) -> shapes.Concept:
    """Shared between callers, so copy it before changing it."""
    row: shapes.Concept = {
        "id": item,
        "name": knowledge.name(item),
        "common_name": knowledge.common_name(item),
        "seriousness": knowledge.seriousness(item),
        "parent_id": knowledge.parent(item),
    }
    if code := knowledge.snomed(item):
        row["snomed_ct"] = {"code": code}
    return row


def named_evidence(knowledge: Knowledge, item: str) -> shapes.NamedEvidence:
    return {"id": item, "name": knowledge.name(item), "common_name": knowledge.common_name(item)}


def candidate(knowledge: Knowledge, candidate: Candidate) -> shapes.ReasoningCondition:
    condition = knowledge.conditions[candidate.id]
    return {
        "id": condition.id,
        "name": condition.name,
        "common_name": condition.common,
        "probability": round(candidate.probability, 6),
    }


def assistant_message(
    knowledge: Knowledge, message: Message, turn_id: str, assessed: shapes.Assessment, *, widgets: bool
) -> shapes.AssistantMessage:
    parts: list[shapes.ContentPart] = [{"type": "text", "text": message.text}]
    if widgets:
        advised = assessed["recommendation"] if message.recommends else None
        shown = (*message.widgets, *(_cards(knowledge, advised) if advised else ()))
        parts += [{"type": "ui_widget", "widget": widget} for widget in shown]
    return {
        "id": str(uuid4()),
        "turn_id": turn_id,
        "kind": message.kind,
        "can_interrupt": can_interrupt(message),
        "content_parts": parts,
    }


def can_interrupt(message: Message) -> bool:
    return message.kind == "intro"


def status(state: State) -> shapes.ConversationStatus:
    return "completed" if state.is_over else "in_progress"


def history(turns: Iterable[shapes.Exchange]) -> Iterator[shapes.ConversationMessage]:
    for turn in turns:
        said = turn["user_message"]
        if said:
            yield {"role": "user", "id": said["id"], "turn_id": turn["id"], "content": said["content"]}
        for message in turn["assistant_messages"]:
            yield {
                "role": "assistant",
                "id": message["id"],
                "turn_id": turn["id"] if said else None,
                "kind": message["kind"],
                "content_parts": message["content_parts"],
            }


def age(age: Age) -> shapes.Age:
    if age.unit == "day":
        return {"value": int(age.value / MONTH), "unit": "month"}
    return {"value": age.value, "unit": age.unit if age.value else "month"}


def _recommendation(knowledge: Knowledge, advised: Recommendation) -> shapes.Recommendation:
    return {
        "triage_level": advised.triage.level,
        "conditions": [
            {**candidate(knowledge, each), "condition_details": _details(knowledge, each.id)}
            for each in advised.conditions
        ],
        "has_emergency_evidence": advised.has_emergency_evidence,
        "serious_evidence": [named_evidence(knowledge, item) for item in advised.serious_evidence],
        "specialist": {"id": advised.specialist, "name": knowledge.specialists[advised.specialist].name},
        "channel": advised.channel,
        "stop_reason": advised.stop_reason,
    }


def _details(knowledge: Knowledge, condition_id: str) -> shapes.ConditionDetails:
    condition = knowledge.conditions[condition_id]
    details: shapes.ConditionDetails = {
        "icd10_code": condition.icd10,
        "category": {"id": condition.category, "name": knowledge.categories[condition.category].name},
        "prevalence": "common" if condition.prevalence == "very_common" else condition.prevalence,
        "severity": condition.severity,
        "acuteness": condition.acuteness,
        "hint": condition.hint or None,
        "has_patient_education": article_of(knowledge, condition_id) is not None,
        "triage_level": condition.triage,
    }
    if condition.snomed:
        details["snomed_ct"] = {"code": condition.snomed}
    return details


def _cards(knowledge: Knowledge, advised: shapes.Recommendation) -> Iterator[shapes.UIWidget]:
    yield {
        "type": "recommendation_triage",
        "triage_level": advised["triage_level"],
        "specialist": advised["specialist"],
        "channel": advised["channel"],
    }
    yield {
        "type": "recommendation_conditions",
        "conditions": advised["conditions"],
        "has_emergency_findings": advised["has_emergency_evidence"],
        "serious_findings": [
            {**item, "parent_ids": list(filter(None, [knowledge.parent(item["id"])]))}
            for item in advised["serious_evidence"]
        ],
    }
