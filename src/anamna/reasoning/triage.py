"""The triage level: the highest of the red flags, the differential and the floor for the vulnerable."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from anamna.knowledge.base import split_id
from anamna.knowledge.scales import DURATIONS, LEVELS, MONTH, RANK, Band, Level, highest
from anamna.reasoning.case import Case, Triage
from anamna.reasoning.differential import posterior
from anamna.reasoning.model import Model, Vector
from anamna.reasoning.parameters import BAND, LEADER_COUNTS, THRESHOLD
from anamna.reasoning.red_flags import RedFlags

_OFTEN_AND_ALWAYS: tuple[Band, Band] = ("often", "always")
MOST_FLAGS_COMBINED = 4
INFANT_FLOORS: tuple[tuple[float, Level], ...] = ((3 * MONTH, "consultation_24"), (6 * MONTH, "consultation"))


class Triager:
    def __init__(self, model: Model, red_flags: RedFlags) -> None:
        self._model, self._red_flags = model, red_flags
        self._ranks = np.array([*(RANK[c.triage] for c in model.conditions), RANK["consultation"]])
        chronic = len(DURATIONS)
        longest = (
            DURATIONS.index(c.course[1]) if c.acuteness.startswith("acute") else chronic
            for c in model.conditions
        )
        self._longest = np.array([*(max(end, DURATIONS.index("weeks")) for end in longest), chronic])
        self._raised_by: dict[str, list[tuple[int, int, str]]] = defaultdict(list)
        for position, condition in enumerate(model.conditions):
            for level, items in condition.raise_to.items():
                for item in items:
                    self._raised_by[model.knowledge.key(item)].append(
                        (position, RANK[level], split_id(item)[0])
                    )
        self._often_in, self._always_in = (
            {
                key: [position for position, share in shares.items() if share >= BAND[band]]
                for key, shares in model.postings.items()
                if "." not in key
            }
            for band in _OFTEN_AND_ALWAYS
        )
        self._typical_of = {
            key: frozenset(position for position, share in shares.items() if share >= BAND["sometimes"])
            for key, shares in model.postings.items()
        }

    def triage(self, case: Case) -> Triage:
        fired = self._red_flags.fired(case)
        flags = tuple(rule.id for rule in fired)
        verdicts = [Triage(fired[0].level, "red_flag", flags)] if fired else []
        for view in self._views(case):
            level, driver = self.by_differential(view, posterior(self._model, view))
            verdicts.append(Triage(level, "differential", flags, driver))
        verdicts.append(Triage(self._floor(case), "vulnerable", flags))
        return max(verdicts, key=lambda verdict: RANK[verdict.level])

    def ranks(self, case: Case) -> NDArray[np.int_]:
        """The rank of the level that each condition needs in this patient."""
        ranks = self._ranks.copy()
        # A minor illness that has outlasted its usual course needs a doctor.
        lasted = [
            DURATIONS.index(a)
            for c in case.complaints
            for a in DURATIONS[2:]
            if case.known.get(self._model.knowledge.key(f"{c}.{a}")) == "present"
        ]
        if lasted:
            ranks[(ranks == 0) & (self._longest < max(lasted))] = RANK["consultation"]
        for key, presence in case.known.items():
            if presence == "present":
                for position, rank, finding in self._raised_by.get(key, ()):
                    if rank > ranks[position] and case.known.get(finding) == "present":
                        ranks[position] = rank
        return ranks

    def by_differential(self, case: Case, chances: Vector) -> tuple[Level, str]:
        """The most urgent level whose probability passes its threshold, and the condition behind it."""
        ranks = self._credible_ranks(case)
        at_least = np.bincount(ranks, chances, len(LEVELS))[::-1].cumsum()[::-1]
        passed = (level for level, needed in THRESHOLD.items() if at_least[RANK[level]] >= needed)
        level: Level = next(passed, "self_care")
        # The advice must do for the likeliest condition, and self-care only if that one needs no doctor.
        leader = int(chances[:-1].argmax())
        most: Level = "emergency" if chances[leader] >= LEADER_COUNTS else "consultation"
        level = highest(level, LEVELS[min(int(ranks[leader]), RANK[most])])
        return level, self._model.conditions[int((chances * (ranks >= RANK[level]))[:-1].argmax())].id

    def _credible_ranks(self, case: Case) -> NDArray[np.int_]:
        """A grave condition sets no emergency just because nothing else explains one stray symptom."""
        ranks = self.ranks(case)
        shown, denied = np.zeros((2, len(ranks)), dtype=bool)
        for key, presence in case.known.items():
            if presence == "present":
                shown[self._often_in.get(key, [])] = True
            elif presence == "absent":
                denied[self._always_in.get(key, [])] = True
        return np.where(shown & ~denied, ranks, np.minimum(ranks, RANK["consultation_24"]))

    def _views(self, case: Case) -> Iterator[Case]:
        """The ways to look at a case, of which the most urgent counts.

        Unrelated problems are judged apart, and again without each red flag, so that neither can dilute
        the rest. No complaint comes first, so word order has no say.
        """
        knowledge = self._model.knowledge
        flags = sorted(item for item in case.reported if knowledge.seriousness(item) != "normal")
        sizes = range(len(flags) + 1) if len(flags) <= MOST_FLAGS_COMBINED else (0, 1, len(flags))
        problems = {
            problem
            for size in sizes
            for left_out in combinations(flags, size)
            for problem in self._problems(set(case.reported) - set(left_out))
        }
        background = {
            key: presence
            for key, presence in case.known.items()
            if presence != "present" or not knowledge.is_symptom(split_id(key)[0])
        }
        for problem in sorted(problems, key=lambda problem: (-len(problem), problem)):
            known = background | knowledge.closure(dict.fromkeys(problem, "present"))
            yield replace(
                case, known=known, complaints=tuple(c for c in problem if c in case.complaints), ordered=False
            )

    def _problems(self, reported: set[str]) -> list[tuple[str, ...]]:
        """Groups of evidence, such that no condition typically has symptoms from two of them."""
        groups: list[tuple[set[str], set[object]]] = []
        for item in reported:
            members = {item}
            entailed = self._model.knowledge.entailed[split_id(item)[0]]
            links: set[object] = {*entailed, *(c for key in entailed for c in self._typical_of.get(key, ()))}
            for group in [group for group in groups if not links.isdisjoint(group[1])]:
                groups.remove(group)
                members |= group[0]
                links |= group[1]
            groups.append((members, links))
        return [tuple(sorted(members)) for members, _ in groups]

    def _floor(self, case: Case) -> Level:
        for age_days, level in INFANT_FLOORS:
            if case.age_days is not None and case.age_days < age_days:
                return level
        findings = self._model.knowledge.findings
        present = (findings.get(key) for key, presence in case.known.items() if presence == "present")
        return "consultation" if any(finding and finding.vulnerable for finding in present) else "self_care"
