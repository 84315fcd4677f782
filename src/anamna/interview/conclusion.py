"""Turns the record into a recommendation."""

from dataclasses import replace

from anamna.interview import record
from anamna.interview.state import Recommendation, State, StopReason
from anamna.knowledge.base import Knowledge, split_id
from anamna.knowledge.concepts import Condition
from anamna.knowledge.references import DEFAULT_SCREEN
from anamna.knowledge.scales import RANK, YEAR, Level, highest, is_emergency
from anamna.reasoning.case import Candidate, Case, Channel, Ground, Triage
from anamna.reasoning.differential import leading, posterior
from anamna.reasoning.reasoner import Reasoner

MOST_CONDITIONS = 8
MOST_WARNING_SIGNS, MOST_OF_MAIN = 6, 4
TRUSTED = 0.4  # Below this the leading condition does not pick a specialist or allow a remote visit.
NOTHING_FITS = 0.1  # Below this the complaint is too vague to be left to self-care.
GENERALIST = "general_practitioner"
SEEN_WITHIN_A_DAY = ("dentist", "ophthalmologist", "optometrist", "obstetrician", "sexual_health_clinic")


def named_emergency(knowledge: Knowledge, case: Case) -> Condition | None:
    """ "I think he's having a stroke" is acted on, whatever else was said."""
    least: Level = "emergency_ambulance" if case.complaints else "emergency"
    named = (knowledge.conditions[condition] for condition in case.named_conditions)
    return max(
        (c for c in named if RANK[c.triage] >= RANK[least]), key=lambda c: RANK[c.triage], default=None
    )


def conclude(
    reasoner: Reasoner,
    state: State,
    case: Case,
    triage: Triage,
    reason: StopReason,
    *,
    left_open: tuple[str, ...],
) -> Recommendation:
    knowledge = reasoner.knowledge
    if named := named_emergency(knowledge, case):
        triage = _at_least(triage, named.triage, "named", named.id)
    if not case.complaints or any(item.state == "present" for item in state.unmatched):
        triage = _at_least(triage, "consultation", "not_understood")
    if left_open or state.patient.age is None:
        triage = _at_least(triage, "consultation", "unscreened")
    if doubted := _doubted_dangers(state):
        triage = _at_least(triage, "consultation_24", "unscreened")
        left_open = tuple(dict.fromkeys((*doubted, *left_open)))
    if state.crises:
        triage = _at_least(triage, "consultation_24", "red_flag")

    conditions = (
        leading(reasoner.model, posterior(reasoner.model, case), MOST_CONDITIONS) if case.complaints else ()
    )
    if conditions and conditions[0].probability < NOTHING_FITS:
        triage = _at_least(triage, "consultation", "not_understood")
    longstanding = triage.level == "self_care" and _has_lasted_months(knowledge, case)
    # Hay fever or dandruff may be treated at home for years, but only a clear cause earns that.
    if longstanding and not _trusted(knowledge, conditions):
        triage = replace(triage, level="consultation")
    flagged = reasoner.red_flags.keys_of(
        rule for rule in triage.red_flags if RANK[knowledge.red_flags[rule].level] >= RANK["consultation_24"]
    )
    present = [item for item, presence in record.told(state.evidence).items() if presence == "present"]
    return Recommendation(
        triage=triage,
        conditions=conditions,
        specialist=_specialist(knowledge, triage, conditions, case),
        channel=_channel(knowledge, triage, conditions),
        stop_reason=reason,
        serious_evidence=tuple(
            item
            for item in present
            if knowledge.seriousness(item) != "normal"
            or not flagged.isdisjoint(knowledge.entailed.get(item, (knowledge.key(item),)))
        ),
        has_emergency_evidence=any(
            is_emergency(knowledge.red_flags[rule].level) for rule in triage.red_flags
        ),
        warning_signs=_warning_signs(reasoner, case),
        knowledge_version=knowledge.version,
        left_open=left_open,
        longstanding=longstanding,
    )


def _doubted_dangers(state: State) -> list[str]:
    """Danger signs that the patient's words suggested, and that they could not rule out when asked."""
    asked = (item for step in state.steps if step.question.topic == "danger" for item in step.question.items)
    return [item for item in asked if item in state.evidence and state.evidence[item].state == "unknown"]


def _has_lasted_months(knowledge: Knowledge, case: Case) -> bool:
    return any(
        case.known.get(knowledge.key(f"{complaint}.{duration}")) == "present"
        for complaint in case.complaints
        for duration in ("months", "years")
    )


def _at_least(triage: Triage, level: Level, ground: Ground, driver: str | None = None) -> Triage:
    if highest(triage.level, level) == triage.level:
        return triage
    return replace(triage, level=level, ground=ground, driver=driver)


def _trusted(knowledge: Knowledge, conditions: tuple[Candidate, ...]) -> Condition | None:
    return (
        knowledge.conditions[conditions[0].id]
        if conditions and conditions[0].probability >= TRUSTED
        else None
    )


def _specialist(knowledge: Knowledge, triage: Triage, conditions: tuple[Candidate, ...], case: Case) -> str:
    if is_emergency(triage.level):
        return "emergency_medicine"
    leader = _trusted(knowledge, conditions)
    fits = leader and leader.specialist != "emergency_medicine" and RANK[leader.triage] >= RANK[triage.level]
    specialist = leader.specialist if leader and fits else GENERALIST
    if triage.level == "consultation_24" and specialist not in SEEN_WITHIN_A_DAY:
        specialist = GENERALIST
    is_child = case.age_days is not None and case.age_days < 16 * YEAR
    if specialist == "paediatrician" and not is_child:
        return GENERALIST
    return "paediatrician" if is_child and specialist == GENERALIST else specialist


def _channel(knowledge: Knowledge, triage: Triage, conditions: tuple[Candidate, ...]) -> Channel:
    leader = _trusted(knowledge, conditions)
    if triage.level == "self_care":
        return "text_teleconsultation"
    remote = leader and leader.remote and not triage.red_flags and not is_emergency(triage.level)
    return "video_teleconsultation" if remote else "personal_visit"


def _warning_signs(reasoner: Reasoner, case: Case) -> tuple[str, ...]:
    knowledge = reasoner.knowledge
    screen, complaints = reasoner.red_flags.screen, record.to_screen(knowledge, case)
    general = knowledge.screens[DEFAULT_SCREEN].ask if DEFAULT_SCREEN in knowledge.screens else ()
    signs = [
        item
        for item in dict.fromkeys((*screen(complaints[:1])[:MOST_OF_MAIN], *screen(complaints), *general))
        if (finding := knowledge.findings[split_id(item)[0]]).kind is None
        and all(
            knowledge.findings[f].applies_to(case.age_days, case.sex) for f in knowledge.lineage[finding.id]
        )
        and case.known.get(knowledge.key(item)) != "present"
        and ("." not in item or case.known.get(finding.id) == "present")
    ]
    broadest = (
        sign for sign in signs if not any(other in signs for other in knowledge.lineage.get(sign, ())[1:])
    )
    return tuple(broadest)[:MOST_WARNING_SIGNS]
