"""The knowledge as vectors over conditions. The last position of each is "something else"."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from anamna.knowledge.base import Knowledge, split_id
from anamna.knowledge.scales import DURATIONS, YEAR, Sex
from anamna.reasoning.parameters import AGE_FIT, BACKGROUND, BAND, PREVALENCE, Parameters
from anamna.reasoning.profiles import by_key, profile_of

Vector = NDArray[np.float64]

ASSUMED_AGE = 45 * YEAR
REQUIRED_RISK = 0.98
_CACHED_VECTORS = 4096
_AGE_BLUR = (0.85, 1.0, 1.15)  # No illness starts on a birthday.


class Model:
    """Vectors are made on first use, so memory grows with the profiles and not findings x conditions."""

    def __init__(self, knowledge: Knowledge, parameters: Parameters | None = None) -> None:
        self.knowledge = knowledge
        self.parameters = parameters or Parameters()
        self.conditions = list(knowledge.conditions.values())
        self.position = {condition.id: i for i, condition in enumerate(self.conditions)}
        self.size = len(self.conditions) + 1
        self.profiles = [profile_of(condition, knowledge) for condition in self.conditions]
        self.postings = by_key(self.profiles)
        self.risk_ratios = by_key([condition.risks for condition in self.conditions])
        self.required_by = by_key([dict.fromkeys(condition.requires, 1.0) for condition in self.conditions])
        self._whole_illness = by_key(
            [dict.fromkeys(filter(None, (c.onset, c.pattern)), BAND["most"]) for c in self.conditions]
        )
        self._prevalence = np.array([PREVALENCE[condition.prevalence] for condition in self.conditions])
        self._sex_fit = {
            s: np.array([c.sex.get(s, 1.0) for c in self.conditions]) for s in ("male", "female")
        }
        spans = [
            (i, r.start, r.end, AGE_FIT[f]) for i, c in enumerate(self.conditions) for r, f in c.ages.items()
        ]
        self._age_spans = np.array(spans).reshape(-1, 4).T
        self._course = np.array(
            [[DURATIONS.index(end) for end in c.course] for c in self.conditions]
        ).reshape(-1, 2)
        recurs = [
            c.acuteness == "chronic_with_exacerbations" or c.pattern == "episodic" for c in self.conditions
        ]
        self._too_long = np.where(recurs, self.parameters.too_long_if_recurring, self.parameters.too_long)
        cached = lru_cache(_CACHED_VECTORS)
        self.log_prior = cached(self._log_prior)
        self.log_unstated = cached(self._log_unstated)
        self.given_parent = cached(self._given_parent)
        self.log_given_parent = cached(self._log_given_parent)
        self.log_denial = cached(self._log_denial)
        self.direction = cached(self._direction)
        self.risk_chance = cached(self._risk_chance)
        self.log_risk = cached(self._log_risk)
        self.course = cached(self._course_likelihood)

    def spread(self, values: dict[int, float], default: float = 0.0) -> Vector:
        vector = np.full(self.size, default)
        vector[list(values)] = list(values.values())
        return vector

    def listed(self, key: str) -> Vector:
        return self.spread(self.postings.get(key, {}))

    def background(self, finding: str) -> float:
        return BACKGROUND[self.knowledge.findings[finding].background]

    def leak(self, finding: str) -> float:
        return self.background(finding) * self.parameters.leak + self.parameters.least_leak

    def neutral(self, key: str) -> float:
        """The chance of an attribute where a profile is silent. Anything with a site has a side."""
        is_side = self.knowledge.attributes[split_id(key)[1]].group == "sides"
        return self.parameters.neutral_side if is_side else self.parameters.neutral_attribute

    def _log_prior(self, age_days: float | None, sex: Sex | None) -> Vector:
        owner, start, end, fit = self._age_spans
        age_fit = np.zeros(self.size - 1)
        for blur in _AGE_BLUR:
            age = (ASSUMED_AGE if age_days is None else age_days) * blur
            at_age = np.full(self.size - 1, AGE_FIT[None])
            holds = (start <= age) & (age < end)
            np.maximum.at(at_age, owner[holds].astype(int), fit[holds])
            age_fit += at_age / len(_AGE_BLUR)
        sex_fit = self._sex_fit[sex] if sex else (self._sex_fit["male"] + self._sex_fit["female"]) / 2
        prior = self._prevalence**self.parameters.prior_power * age_fit * sex_fit
        prior = np.append(prior / prior.sum(), self.parameters.something_else)
        with np.errstate(divide="ignore"):
            log_prior: Vector = np.log(prior)
        return log_prior

    def _log_unstated(self, stated: frozenset[str]) -> Vector:
        """The discount for each risk that a condition requires, and of which nothing has been said."""
        unstated = sum(
            (self.spread(self.required_by[risk]) for risk in self.required_by.keys() - stated),
            np.zeros(self.size),
        )
        logs: Vector = unstated * np.log(self.parameters.unstated_requirement)
        return logs

    def _given_parent(self, key: str) -> Vector:
        """The chance of a report under each condition, given that its parent is present."""
        if "." in key:
            return self._attribute_chance(key)
        listed = self.listed(key)
        parent = self.knowledge.findings[key].parent
        if parent is None:
            listed[-1] = listed.mean()
            return 1 - (1 - listed) * (1 - self.leak(key))
        of_parent = self.listed(parent)
        usual = float(np.clip(listed.sum() / max(of_parent.sum(), 1e-9), self.parameters.least_share, 0.9))
        unlisted = usual * self.parameters.unlisted_child * of_parent
        caused = np.maximum(listed * BAND["always"], unlisted)
        stray = self.leak(parent)
        chance: Vector = (caused + stray * usual) / (of_parent + stray)
        return chance

    def _attribute_chance(self, key: str) -> Vector:
        def stated(one: str) -> Vector:
            return self.spread(self._whole_illness.get(split_id(one)[1], {}) | self.postings.get(one, {}))

        own, neutral = stated(key), self.neutral(key)
        against = sum((stated(rival) for rival in self.knowledge.rivals(key)), np.zeros(self.size))
        chance: Vector = np.maximum(own, neutral * (1 - np.minimum(against, BAND["most"])))
        return chance

    def _log_given_parent(self, key: str) -> Vector:
        logs: Vector = np.log(self.given_parent(key))
        return logs

    def _log_denial(self, chain: tuple[str, ...], prompted: bool) -> Vector:
        """`chain` runs from the denied key up to, and not including, its nearest present ancestor."""
        trust = self.parameters.prompted_denial if prompted else self.parameters.volunteered_denial
        chance: Vector = np.prod([self.given_parent(key) for key in chain], axis=0)
        return np.log1p(-trust * chance)

    def _direction(self, key: str) -> Vector:
        """A unit vector: two findings point the same way when the same conditions have them."""
        listed = self.listed(key)
        return listed / (float(np.linalg.norm(listed)) or 1.0)

    def _risk_chance(self, risk: str) -> Vector:
        """The share of each condition's patients who have the risk. A refinement inherits its ratio."""
        ratios: dict[int, float] = {}
        for broader in reversed(self.knowledge.entailed[risk]):
            for position, ratio in self.risk_ratios.get(broader, {}).items():
                ratios[position] = max(ratio, ratios.get(position, 0)) if ratio >= 1 else ratio
        times, rate = self.spread(ratios, 1.0), np.full(self.size, self.background(risk))
        for broader in self.knowledge.entailed[risk][1:]:
            # Where all the patients are pregnant, the rate that counts is that among the pregnant.
            among = min(self.background(risk) / self.background(broader), 1) / 2
            rate[list(self.required_by.get(broader, ()))] = among
        chance: Vector = rate * times / (1 + rate * (times - 1))
        chance[list(self.required_by.get(risk, ()))] = REQUIRED_RISK
        return chance

    def _log_risk(self, risk: str, present: bool) -> Vector:
        chance = self.risk_chance(risk)
        logs: Vector = np.log(chance / chance[-1] if present else (1 - chance) / (1 - chance[-1]))
        return logs

    def _course_likelihood(self, duration: str) -> Vector:
        steps = np.arange(len(DURATIONS))[:, None]
        shortest, longest = self._course.T
        early, late = np.maximum(shortest - steps, 0), np.maximum(steps - longest, 0)
        fit = self.parameters.too_short**early * self._too_long**late
        chance = (fit / fit.sum(axis=0))[DURATIONS.index(duration)]
        return np.append(chance, 1 / len(DURATIONS))
