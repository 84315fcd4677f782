"""Turns the bands of each condition into numbers, and indexes them by finding."""

from collections import defaultdict

from anamna.knowledge.base import Knowledge, split_id
from anamna.knowledge.concepts import Condition
from anamna.reasoning.parameters import BAND, TOLD_VAGUELY

Profile = dict[str, float]
Postings = dict[str, dict[int, float]]
"""For each key, a number for each condition that lists it, by the condition's position."""


def profile_of(condition: Condition, knowledge: Knowledge) -> Profile:
    """The share of patients with each finding; for an attribute, its share of those with the symptom."""
    listed: Profile = {}
    for cluster, weight in condition.includes.items():
        for evidence_id, band in knowledge.clusters[cluster].banded():
            scale = 1 if "." in evidence_id else BAND[weight]
            listed[evidence_id] = max(listed.get(evidence_id, 0), BAND[band] * scale)
    listed |= {evidence_id: BAND[band] for evidence_id, band in condition.banded()}

    profile: Profile = defaultdict(float)
    for evidence_id, share in listed.items():
        finding, attribute = split_id(evidence_id)
        if attribute:
            for implied in filter(None, (attribute, knowledge.attributes[attribute].implies)):
                key = knowledge.key(f"{finding}.{implied}")
                profile[key] = max(profile[key], share)
            # A symptom that is only named through an attribute is still part of the picture.
            share = listed.get(finding, share / 2)
        for entailed in knowledge.entailed[finding]:
            profile[entailed] = max(profile[entailed], share)
    for key, share in list(profile.items()):
        for vaguer in knowledge.vaguer.get(key, ()):
            profile[vaguer] = max(profile[vaguer], share * TOLD_VAGUELY)
    return dict(profile)


def by_key(profiles: list[Profile]) -> Postings:
    postings: Postings = defaultdict(dict)
    for position, profile in enumerate(profiles):
        for key, value in profile.items():
            postings[key][position] = value
    return dict(postings)
