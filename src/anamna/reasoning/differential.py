"""The posterior over conditions: log-space Bayes, with what naive Bayes gets wrong mended."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from anamna.knowledge.base import split_id
from anamna.knowledge.scales import DURATIONS
from anamna.reasoning.case import Candidate, Case
from anamna.reasoning.model import Model, Vector

LEAST_SHOWN = 0.005
MOST_SURE = 0.95  # The model itself may be wrong, which no amount of evidence inside it can show.


def posterior(model: Model, case: Case) -> Vector:
    stated = frozenset(
        risk for risk in model.required_by.keys() & case.known.keys() if case.known[risk] != "unknown"
    )
    log_odds = model.log_prior(case.age_days, case.sex) + model.log_unstated(stated)
    for term in _evidence_terms(model, case):
        log_odds += term
    for named in case.named_conditions:
        log_odds[model.position[named]] += np.log(model.parameters.named_condition)
    odds = np.exp((log_odds - log_odds.max()) * model.parameters.sharpness)
    chances: Vector = odds / odds.sum()
    return chances


def top_positions(chances: Vector, count: int) -> list[int]:
    """The positions of the likeliest conditions, high to low, without "something else"."""
    named = chances[:-1]
    top = (-named).argpartition(count)[:count] if count < len(named) else np.arange(len(named))
    positions: list[int] = top[(-named[top]).argsort(kind="stable")].tolist()
    return positions


def leading(model: Model, chances: Vector, count: int) -> tuple[Candidate, ...]:
    top = top_positions(chances, count)
    return tuple(
        Candidate(model.conditions[position].id, round(chance * MOST_SURE, 4))
        for rank, (position, chance) in enumerate(zip(top, chances[top].tolist(), strict=True))
        if chance >= LEAST_SHOWN or (rank < 5 and chance >= 1e-4)
    )


def _evidence_terms(model: Model, case: Case) -> Iterator[Vector]:
    """The evidence as weighted log-likelihoods over conditions."""
    is_symptom, parameters = model.knowledge.is_symptom, model.parameters
    reported, risks, durations = [], [], []
    restated = model.knowledge.restated(case.known)
    for key, presence in case.known.items():
        finding, attribute = split_id(key)
        if presence == "unknown" or key in restated:
            continue
        if not is_symptom(finding):
            risks.append(key)
        elif presence == "absent":
            if attribute not in DURATIONS and (chain := _denied_chain(model, case, key)):
                yield model.log_denial(chain, key in case.prompted)
        elif attribute in DURATIONS:
            durations.append(key)
        else:
            reported.append(key)
    if reported:
        yield _reports(model, tuple(reported), case.complaints[:1] if case.ordered else case.complaints)
    yield from _risk_terms(model, case, risks)
    if durations:
        # Symptoms of one illness start at different times, so any of their durations may be its course.
        course = sum((model.course(split_id(key)[1]) for key in durations), np.zeros(model.size))
        yield parameters.course_weight * np.log(course)


def _denied_chain(model: Model, case: Case, key: str) -> tuple[str, ...]:
    """The key and its unstated ancestors; nothing where a denied ancestor already says it."""
    finding, attribute = split_id(key)
    if attribute:
        return (key,) if case.known.get(finding) == "present" else ()
    chain = [key]
    for ancestor in model.knowledge.lineage[key][1:]:
        presence = case.known.get(ancestor)
        if presence == "absent":
            return ()
        if presence == "present":
            break
        chain.append(ancestor)
    return tuple(chain)


@lru_cache(maxsize=512)  # Most answers are denials, which leave the reports as they were.
def _reports(model: Model, keys: tuple[str, ...], leading_complaints: tuple[str, ...]) -> Vector:
    knowledge, parameters = model.knowledge, model.parameters
    implied = {
        entailed
        for key in keys
        if "." not in key
        for entailed in knowledge.entailed[key]
        if entailed not in knowledge.lineage[key]
    }
    presenting = {key for complaint in leading_complaints for key in knowledge.lineage[complaint]}
    families = len({knowledge.lineage[complaint][-1] for complaint in leading_complaints})
    directions = np.array([model.direction(key) for key in keys])
    alike = (directions @ directions.T) ** 2
    overlaps = (alike.sum(axis=1) - alike.diagonal()).tolist()
    total = np.zeros(model.size)
    for key, overlap in zip(keys, overlaps, strict=True):
        weight = 1 / (1 + parameters.damping * overlap)
        if "." in key:
            weight *= parameters.attribute_weight
        elif key in presenting:
            weight += parameters.complaint_weight / families
        elif key in implied:
            weight *= parameters.implied_weight
        total += weight * model.log_given_parent(key)
    return total


def _risk_terms(model: Model, case: Case, risks: list[str]) -> Iterator[Vector]:
    entailed = model.knowledge.entailed
    # A refinement carries the ratio of the broader risk, and a denied broader risk covers its refinements.
    covered = {broader for risk in risks if case.known[risk] == "present" for broader in entailed[risk][1:]}
    for risk in risks:
        present = case.known[risk] == "present"
        denied_above = not present and any(case.known.get(b) == "absent" for b in entailed[risk][1:])
        if risk not in covered and not denied_above:
            logs = model.log_risk(risk, present)
            yield model.parameters.risk_weight * logs
            if present and risk not in case.prompted:
                yield np.log(model.parameters.mentioned_risk) * (logs > 0)
