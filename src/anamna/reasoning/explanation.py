"""Why a condition stands where it does."""

from collections.abc import Mapping

from anamna.knowledge.base import split_id
from anamna.knowledge.scales import Presence
from anamna.reasoning.case import Explanation
from anamna.reasoning.model import Model
from anamna.reasoning.parameters import BAND

MOST_UNCONFIRMED = 8


def explain(model: Model, told: Mapping[str, Presence], condition_id: str) -> Explanation:
    """Supporting: reported, and part of the picture. Conflicting: expected but denied, or foreign to it.
    Unconfirmed: expected, and not known either way."""
    knowledge, position = model.knowledge, model.position[condition_id]
    condition, profile = model.conditions[position], model.profiles[position]
    known = knowledge.closure(told)
    supporting: dict[str, float] = {}
    conflicting: dict[str, float] = {}
    for evidence_id, presence in told.items():
        key = knowledge.key(evidence_id)
        finding, attribute = split_id(evidence_id)
        if knowledge.findings[finding].kind:
            ratio = float(model.log_risk(key, presence == "present")[position])
            if presence != "unknown" and abs(ratio) > 0.4:
                (supporting if ratio > 0 else conflicting)[evidence_id] = min(abs(ratio) / 4, 1)
        elif presence == "absent" and profile.get(key, 0) >= BAND["often"]:
            conflicting[evidence_id] = profile[key]
        elif presence == "present":
            share = max(profile.get(broader, 0) for broader in knowledge.entailed.get(key, (key,)))
            if share or attribute in (condition.onset, condition.pattern):
                supporting[evidence_id] = share
            elif not attribute:
                conflicting[evidence_id] = 0
    unconfirmed = {
        item: BAND[band]
        for item, band in condition.banded()
        if BAND[band] >= BAND["often"]
        and known.get(knowledge.key(item), "unknown") == "unknown"
        and not any(known.get(broader) == "absent" for broader in knowledge.lineage[split_id(item)[0]])
        and ("." not in item or known.get(split_id(item)[0]) == "present")
    }

    def ordered(weights: dict[str, float]) -> tuple[str, ...]:
        return tuple(sorted(weights, key=lambda item: -weights[item]))

    return Explanation(ordered(supporting), ordered(conflicting), ordered(unconfirmed)[:MOST_UNCONFIRMED])
