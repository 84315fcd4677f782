"""A finished interview's recommendation in parts, for a client that lays it out itself."""

from typing_extensions import TypedDict

from anamna.conversations import shapes, views
from anamna.conversations.education import article_of
from anamna.conversations.stored import Stored
from anamna.dialogue import Dialogue
from anamna.errors import Refusal
from anamna.interview import record
from anamna.interview.inputs import Relationship
from anamna.interview.moves import Crisis, Emergency
from anamna.interview.patient import is_minor_alone
from anamna.knowledge.scales import Level, Presence, Sex, is_emergency
from anamna.language.phrasing import advice


class AdvisedService(TypedDict):
    name: str
    link: str | None


class AdvisedCondition(TypedDict):
    id: str
    name: str
    probability: float
    triage_level: Level
    has_patient_education: bool
    supporting: list[str]
    not_explained: list[str]
    """Reported, but not typical of this condition."""
    missing: list[str]
    """Typical of this condition, but denied."""


class SeededEvidence(TypedDict):
    id: str
    state: Presence


class Seed(TypedDict):
    age: shapes.Age | None
    sex: Sex | None
    relationship: Relationship | None
    evidence: list[SeededEvidence]


class Advice(TypedDict):
    triage_level: Level
    title: str
    at_once: list[str]
    """Emergency advice with first aid, then crisis advice."""
    what_to_do: str
    where: str
    service: AdvisedService | None
    why: str
    causes: str
    hint: str
    sooner: str
    disclaimer: str
    serious_findings: list[str]
    conditions: list[AdvisedCondition]
    seed: Seed
    """The `assessment` of a new conversation that goes on from this one."""


def advice_of(dialogue: Dialogue, stored: Stored) -> Advice:
    """The level and the conditions are those that were recommended; the words are today's."""
    advised, options = stored.state.recommendation, stored.options
    if advised is None:
        raise Refusal("not_ready_summary", "The conversation has no recommendation.")
    language, state = dialogue.languages[options.language], dialogue.interview.current(stored.state)
    knowledge, voice, local = language.knowledge, language.phraser.voice(state), options.local
    level, said = advised.triage.level, advice.advise(voice, advised, local)
    emergencies = [Emergency(level, advised.triage.red_flags)] if is_emergency(level) else []
    crises = (Crisis(kind, is_minor_alone(state.patient, options.policy)) for kind in state.crises)
    at_once = [advice.emergency(voice, move, local) for move in emergencies]
    at_once += dict.fromkeys(advice.crisis(voice, move, local) for move in crises)
    service, patient, reported = local.services.get(level), state.patient, record.reports(state.evidence)

    def condition(condition_id: str, probability: float) -> AdvisedCondition:
        why = dialogue.interview.explain(state, condition_id)
        return {
            "id": condition_id,
            "name": knowledge.conditions[condition_id].common,
            "probability": round(probability, 6),
            "triage_level": knowledge.conditions[condition_id].triage,
            "has_patient_education": article_of(knowledge, condition_id) is not None,
            "supporting": [knowledge.common_name(item) for item in why.supporting],
            "not_explained": [knowledge.common_name(item) for item in why.conflicting if item in reported],
            "missing": [knowledge.common_name(item) for item in why.conflicting if item not in reported],
        }

    return {
        "triage_level": level,
        "title": said.title,
        "at_once": at_once,
        "what_to_do": said.what_to_do,
        "where": said.where,
        "service": {"name": service.name, "link": service.link} if service else None,
        "why": said.why,
        "causes": said.causes,
        "hint": said.hint,
        "sooner": said.sooner,
        "disclaimer": said.disclaimer,
        "serious_findings": [
            knowledge.common_name(i) for i in advised.serious_evidence if knowledge.knows(i)
        ],
        "conditions": [
            condition(each.id, each.probability)
            for each in advised.conditions
            if each.id in knowledge.conditions
        ],
        "seed": {
            "age": views.age(patient.age) if patient.age else None,
            "sex": patient.sex,
            "relationship": patient.relationship,
            "evidence": [{"id": item, "state": told} for item, told in reported.items()],
        },
    }
