"""The fast posterior against the model of docs/clinical-model.md, written out plainly with no arrays."""

import math
import random
from functools import cache

import pytest

from anamna.knowledge.scales import DURATIONS, YEAR
from anamna.reasoning.case import Case
from anamna.reasoning.differential import posterior
from anamna.reasoning.model import REQUIRED_RISK
from anamna.reasoning.parameters import AGE_FIT, BACKGROUND, BAND, PREVALENCE, Parameters
from anamna.reasoning.profiles import profile_of

P = Parameters()
OTHER = "something else"


class Reference:
    def __init__(self, knowledge):
        self.k = knowledge
        self.profiles = {c.id: profile_of(c, knowledge) for c in knowledge.conditions.values()}
        self.total = cache(lambda key: sum(profile.get(key, 0) for profile in self.profiles.values()))

    def share(self, key, condition):
        return self.profiles.get(condition, {}).get(key, 0)

    def background(self, finding):
        return BACKGROUND[self.k.findings[finding].background]

    def leak(self, finding):
        return self.background(finding) * P.leak + P.least_leak

    def prior(self, condition, case):
        fits = []
        for blur in (0.85, 1, 1.15):
            holding = [
                AGE_FIT[fit] for ages, fit in condition.ages.items() if ages.holds(case.age_days * blur)
            ]
            fits.append(max([AGE_FIT[None], *holding]))
        return (
            PREVALENCE[condition.prevalence] ** P.prior_power * sum(fits) / 3 * condition.sex.get(case.sex, 1)
        )

    def chance(self, key, condition):
        """Of a report, given that the parent is present."""
        if "." in key:
            against = sum(self.stated(rival, condition) for rival in self.k.rivals(key))
            neutral = P.neutral_side if key.endswith((".one_side", ".both_sides")) else P.neutral_attribute
            return max(self.stated(key, condition), neutral * (1 - min(against, BAND["most"])))
        parent, own = self.k.findings[key].parent, self.share(key, condition)
        if not parent:
            own = self.total(key) / (len(self.profiles) + 1) if condition == OTHER else own
            return 1 - (1 - own) * (1 - self.leak(key))
        usual = min(max(self.total(key) / (self.total(parent) or 1e-9), P.least_share), 0.9)
        above = self.share(parent, condition)
        caused = max(own * BAND["always"], usual * P.unlisted_child * above)
        return (caused + self.leak(parent) * usual) / (above + self.leak(parent))

    def stated(self, key, condition):
        whole = self.k.conditions.get(condition)
        by_default = whole and key.partition(".")[2] in (whole.onset, whole.pattern)
        return self.share(key, condition) or (BAND["most"] if by_default else 0)

    def weight(self, key, reported, case):
        def cosine(other):
            both = sum(p.get(key, 0) * p.get(other, 0) for p in self.profiles.values())
            sizes = [math.sqrt(sum(p.get(k, 0) ** 2 for p in self.profiles.values())) for k in (key, other)]
            return both and both / sizes[0] / sizes[1]

        weight = 1 / (1 + P.damping * sum(cosine(other) ** 2 for other in reported if other != key))
        symptoms = [other for other in reported if "." not in other]
        if "." in key:
            return weight * P.attribute_weight
        if key in self.k.lineage[case.complaints[0]]:
            return weight + P.complaint_weight
        implied = any(key in self.k.entailed[s] and key not in self.k.lineage[s] for s in symptoms)
        return weight * (P.implied_weight if implied else 1)

    def denial(self, key, condition, case):
        chance = 1
        for link in self.k.lineage[key]:
            if link != key and case.known.get(link) == "absent":
                return 1
            if case.known.get(link) == "present":
                break
            chance *= self.chance(link, condition)
        return 1 - chance * (P.prompted_denial if key in case.prompted else P.volunteered_denial)

    def course(self, duration, condition):
        if condition == OTHER:
            return 1 / 5
        c = self.k.conditions[condition]
        first, last = map(DURATIONS.index, c.course)
        recurs = c.acuteness == "chronic_with_exacerbations" or c.pattern == "episodic"
        late = P.too_long_if_recurring if recurs else P.too_long
        fits = [P.too_short ** max(first - step, 0) * late ** max(step - last, 0) for step in range(5)]
        return fits[DURATIONS.index(duration)] / sum(fits)

    def risk(self, risk, present, condition):
        if condition == OTHER:
            return 1
        c, usual = self.k.conditions[condition], self.background(risk)
        ratio, rate = None, usual
        for broader in reversed(self.k.entailed[risk]):
            if (own := c.risks.get(broader)) is not None:
                ratio = max(own, ratio or 0) if own >= 1 else own
        for broader in self.k.entailed[risk][1:]:
            if broader in c.requires:
                rate = min(usual / self.background(broader), 1) / 2
        ratio = 1 if ratio is None else ratio
        chance = REQUIRED_RISK if risk in c.requires else rate * ratio / (1 + rate * (ratio - 1))
        return chance / usual if present else (1 - chance) / (1 - usual)

    def counts(self, risk, case):
        """A present refinement stands for the broader risk, and a denied broader risk for its refinements."""
        refined = any(
            risk in self.k.entailed[key][1:] for key in self.risks(case) if case.known[key] == "present"
        )
        denied = case.known[risk] == "absent" and any(
            case.known.get(broader) == "absent" for broader in self.k.entailed[risk][1:]
        )
        return not refined and not denied

    def risks(self, case):
        return [key for key in case.known if "." not in key and self.k.findings[key].kind]

    def posterior(self, case):
        priors = {c.id: self.prior(c, case) for c in self.k.conditions.values()}
        total = sum(priors.values())
        odds = {condition: prior / total for condition, prior in priors.items()} | {OTHER: P.something_else}
        risks = self.risks(case)
        counted = [risk for risk in risks if self.counts(risk, case)]
        durations = [key.partition(".")[2] for key in case.known if key.partition(".")[2] in DURATIONS]
        rest = [key for key in case.known if key not in risks and key.partition(".")[2] not in DURATIONS]
        present = [f for f in self.k.findings.values() if case.known.get(f.id) == "present"]
        rest = [
            key for key in rest if all(key != self.k.key(f"{f.id}.{a}") for f in present for a in f.restates)
        ]
        reported = [key for key in rest if case.known[key] == "present"]
        weights = {key: self.weight(key, reported, case) for key in reported}
        for condition in odds:
            for key in rest:
                if key in weights:
                    odds[condition] *= self.chance(key, condition) ** weights[key]
                elif case.known[key] == "absent":
                    odds[condition] *= self.denial(key, condition, case)
            for risk in counted:
                ratio = self.risk(risk, case.known[risk] == "present", condition)
                is_mentioned = case.known[risk] == "present" and risk not in case.prompted and ratio > 1
                odds[condition] *= ratio**P.risk_weight * (P.mentioned_risk if is_mentioned else 1)
            if durations:
                odds[condition] *= sum(self.course(d, condition) for d in durations) ** P.course_weight
            if condition != OTHER:
                odds[condition] *= P.unstated_requirement ** len(
                    set(self.k.conditions[condition].requires) - set(risks)
                )
            odds[condition] **= P.sharpness
        total = sum(odds.values())
        return [value / total for value in odds.values()]


@pytest.fixture(scope="module")
def reference(knowledge):
    return Reference(knowledge)


@pytest.mark.parametrize("seed", range(20))
def test_the_posterior_agrees_with_the_plain_reference(interview, knowledge, reference, seed):
    rng = random.Random(seed)
    condition, stranger = rng.sample(list(knowledge.conditions.values()), 2)
    listed = [item for item, _ in condition.banded()]
    symptoms = [item for item in listed if "." not in item]
    others = [item for item, _ in stranger.banded() if "." not in item]
    risks = ["obesity", *condition.requires, *list(condition.risks)[:2], *list(stranger.risks)[:1]]
    told = {
        item: rng.choice(["absent", "absent", "unknown"]) for item in rng.sample(others, min(3, len(others)))
    }
    told |= dict.fromkeys(
        [symptoms[0], *rng.sample(listed, 4), f"{symptoms[0]}.{rng.choice(DURATIONS)}"], "present"
    )
    told |= {risk: rng.choice(["present", "absent"]) for risk in risks}
    prompted = frozenset(rng.sample(list(told), 3))
    case = Case(
        rng.uniform(0, 90 * YEAR),
        rng.choice(["male", "female"]),
        knowledge.closure(told),
        (symptoms[0],),
        prompted,
    )
    fast = posterior(interview.reasoner.model, case)
    assert fast.sum() == pytest.approx(1)
    assert fast.tolist() == pytest.approx(reference.posterior(case), abs=1e-9)


def test_an_attribute_that_a_finding_already_says_does_not_count_again(interview, knowledge):
    def chances(*present):
        known = knowledge.closure(dict.fromkeys(present, "present"))
        return posterior(interview.reasoner.model, Case(50 * YEAR, "female", known, present[:1]))

    site = "right_upper_abdominal_pain"
    assert chances(site, f"{site}.right") == pytest.approx(chances(site))
    assert chances("abdominal_pain", "abdominal_pain.right") != pytest.approx(chances("abdominal_pain"))
