"""Words what to do: emergency and crisis advice, endings, and the recommendation."""

from dataclasses import dataclass

from anamna.interview.moves import Crisis, Emergency
from anamna.interview.state import Recommendation, Termination
from anamna.knowledge.scales import is_emergency
from anamna.language.messages import LocalHelp
from anamna.language.phrasing.voice import Voice
from anamna.reasoning.case import Candidate, Triage

LIKELY = 0.35
LIKELIER_THAN_NOT = 0.5
MOST_LEFT_OPEN = 4
WORTH_NAMING = 0.08
MOST_FIRST_AID = 2
_GRAVE_CODES = ("C", "F01", "F02", "F03", "G10", "G12", "G30", "G31")  # Cancers, dementias and the like.


@dataclass(frozen=True, slots=True)
class Advice:
    """A recommendation in words, in parts that a page, a report or a terminal can lay out."""

    title: str
    what_to_do: str
    where: str
    """The local service or the specialist; may be empty, like `why`, `causes` and `hint`."""
    why: str
    causes: str
    hint: str
    sooner: str
    disclaimer: str


def emergency_number(voice: Voice, local: LocalHelp) -> str:
    return local.emergency_number or voice.say("emergency.any_number")


def emergency(voice: Voice, move: Emergency, local: LocalHelp) -> str:
    knowledge = voice.knowledge
    rules = [knowledge.red_flags[rule] for rule in move.red_flags if rule in knowledge.red_flags]
    steps = list(dict.fromkeys(rule.first_aid for rule in rules if rule.first_aid))[:MOST_FIRST_AID]
    first_aid = (voice.fill(knowledge.first_aid[step].advice) for step in steps)
    return " ".join((voice.say(f"emergency.{move.level}", number=emergency_number(voice, local)), *first_aid))


def crisis(voice: Voice, move: Crisis, local: LocalHelp) -> str:
    own_line = (local.abuse_line if move.kind == "abuse" else None) or local.crisis_line
    return voice.say(
        "crisis.minor" if move.to_a_minor else f"crisis.{move.kind}",
        line=own_line or voice.say(f"crisis.lines.{move.kind}"),
        child_line=_child_line(voice, local),
        number=emergency_number(voice, local),
    )


def termination(voice: Voice, reason: Termination, local: LocalHelp) -> str:
    return voice.say(
        f"termination.{reason}", child_line=_child_line(voice, local), number=emergency_number(voice, local)
    )


def advise(voice: Voice, recommendation: Recommendation, local: LocalHelp, *, spoken: bool = False) -> Advice:
    knowledge, level = voice.knowledge, recommendation.triage.level
    conditions = [
        candidate for candidate in recommendation.conditions if candidate.id in knowledge.conditions
    ]
    leader = (
        knowledge.conditions[conditions[0].id] if conditions and conditions[0].probability >= LIKELY else None
    )
    return Advice(
        title=voice.say(f"levels.{level}.title"),
        what_to_do=voice.say(f"levels.{level}.advice"),
        where=_where(voice, recommendation, local, spoken=spoken),
        why=_why(voice, recommendation),
        causes=_urgent_causes(voice, recommendation.triage, conditions)
        if is_emergency(level)
        else _causes(voice, conditions),
        # A hint is written for the condition's usual level, and would undercut a higher one.
        hint=leader.hint if leader and leader.triage == level and not is_emergency(level) else "",
        sooner=_sooner(voice, recommendation, local),
        disclaimer=voice.say("recommendation.disclaimer"),
    )


def _causes(voice: Voice, conditions: list[Candidate]) -> str:
    if not conditions:
        return ""
    sureness = "likely" if conditions[0].probability >= LIKELIER_THAN_NOT else "possible"
    if voice.knowledge.conditions[conditions[0].id].icd10.startswith(_GRAVE_CODES):
        sureness = "grave"
    causes = [voice.say(f"recommendation.{sureness}", condition=voice.conditions([conditions[0].id]))]
    if others := [candidate.id for candidate in conditions[1:3] if candidate.probability >= WORTH_NAMING]:
        causes.append(voice.say("recommendation.others", conditions=voice.conditions(others)))
    return " ".join(causes)


def _urgent_causes(voice: Voice, triage: Triage, conditions: list[Candidate]) -> str:
    """Only causes that are a reason to go: a harmless one could talk someone out of it."""
    urgent = [
        candidate.id
        for candidate in conditions[:3]
        if candidate.probability >= WORTH_NAMING
        and (candidate.id == triage.driver or is_emergency(voice.knowledge.conditions[candidate.id].triage))
    ]
    if not urgent:
        return voice.say("recommendation.cause_unknown")
    return voice.say("recommendation.to_check", conditions=voice.conditions(urgent))


def _child_line(voice: Voice, local: LocalHelp) -> str:
    return local.child_help_line or voice.say("crisis.lines.child")


def _where(voice: Voice, recommendation: Recommendation, local: LocalHelp, *, spoken: bool) -> str:
    level = recommendation.triage.level
    if service := local.services.get(level):
        phrase = "service_with_link" if service.link and not spoken else "service"
        return voice.say(f"recommendation.{phrase}", name=service.name, link=service.link or "")
    specialist = voice.knowledge.specialists.get(recommendation.specialist)
    if specialist is None or is_emergency(level) or level == "self_care":
        return ""
    return voice.say("recommendation.specialist", specialist=voice.in_sentence(specialist.name))


def _why(voice: Voice, recommendation: Recommendation) -> str:
    triage, knowledge = recommendation.triage, voice.knowledge
    flagged = next((knowledge.red_flags[r].reason for r in triage.red_flags if r in knowledge.red_flags), "")
    if recommendation.longstanding and triage.level != "self_care":
        return voice.say("recommendation.grounds.longstanding")
    if triage.ground == "red_flag":
        return flagged
    left_open = [item for item in recommendation.left_open if knowledge.knows(item)][:MOST_LEFT_OPEN]
    if triage.ground == "unscreened" and left_open:
        return voice.say("recommendation.grounds.left_open", signs=voice.names(left_open))
    if triage.ground == "unscreened" and voice.patient.age is None:
        return voice.say("recommendation.grounds.no_age")
    if triage.ground not in ("differential", "named"):
        return voice.say(f"recommendation.grounds.{triage.ground}")
    leads = triage.ground == "differential" and any(
        c.id == triage.driver for c in recommendation.conditions[:1]
    )
    if leads or triage.level == "self_care" or triage.driver not in knowledge.conditions:
        return flagged if recommendation.has_emergency_evidence else ""
    return voice.say(
        f"recommendation.grounds.{triage.ground}", condition=voice.conditions([str(triage.driver)])
    )


def _sooner(voice: Voice, recommendation: Recommendation, local: LocalHelp) -> str:
    level = recommendation.triage.level
    if is_emergency(level):
        return voice.say("recommendation.worse", number=emergency_number(voice, local))
    rules = (voice.knowledge.red_flags.get(rule) for rule in recommendation.triage.red_flags)
    if any(rule and rule.crisis == "self_harm" for rule in rules):
        line = local.crisis_line or voice.say("crisis.lines.self_harm")
        return voice.say("recommendation.sooner_in_crisis", line=line, number=emergency_number(voice, local))
    signs = voice.names([sign for sign in recommendation.warning_signs if voice.knowledge.knows(sign)], "or")
    sooner = (
        voice.say("recommendation.sooner", signs=signs) if signs else voice.say("recommendation.sooner_plain")
    )
    home = voice.say("recommendation.home_for_long" if recommendation.longstanding else "recommendation.home")
    return f"{home} {sooner}" if level == "self_care" else sooner
