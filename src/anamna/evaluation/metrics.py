"""Figures from simulated interviews, with 95% confidence intervals."""

import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from anamna.evaluation.simulation import Outcome
from anamna.knowledge.scales import LEVELS, RANK, Level, is_emergency

BINS = 5
_Z = 1.96


@dataclass(frozen=True, slots=True)
class Share:
    percent: float
    low: float
    high: float
    cases: int


@dataclass(frozen=True, slots=True)
class Bin:
    """Cases whose first condition was given a probability in one fifth of the range."""

    stated: float
    right: Share


@dataclass(frozen=True, slots=True)
class Metrics:
    cases: int
    shares: dict[str, Share | None]
    """None where no case has the label that the figure needs."""
    confusion: dict[Level, dict[str, int]]
    """By the lowest acceptable level, then by the level given."""
    median_questions: float
    max_questions: int
    median_items: float
    calibration: list[Bin]
    calibration_error: float | None
    top1_by_questions: list[float]
    top3_by_questions: list[float]

    def headline(self) -> dict[str, Any]:
        return {name: share and share.percent for name, share in self.shares.items()}


def share(results: Iterable[bool]) -> Share | None:
    """The percentage that is true, with its Wilson interval."""
    passed = list(results)
    if not (count := len(passed)):
        return None
    rate, pull = sum(passed) / count, _Z**2 / count
    centre = (rate + pull / 2) / (1 + pull)
    margin = _Z * math.sqrt(rate * (1 - rate) / count + pull / (4 * count)) / (1 + pull)
    return Share(
        round(100 * rate, 1), abs(round(100 * (centre - margin), 1)), round(100 * (centre + margin), 1), count
    )


def level_given(outcome: Outcome) -> Level | None:
    return outcome.recommendation.triage.level if outcome.recommendation else None


def lowest_acceptable(outcome: Outcome) -> Level:
    return min(outcome.vignette.triage, key=RANK.__getitem__)


def is_safe(outcome: Outcome) -> bool:
    level = level_given(outcome)
    return level is not None and RANK[level] >= RANK[lowest_acceptable(outcome)]


def measure(outcomes: Sequence[Outcome]) -> Metrics:
    diagnosed = [outcome for outcome in outcomes if outcome.vignette.diagnosis]
    triaged = [outcome for outcome in outcomes if outcome.vignette.triage]
    shares = {f"top{k}": share(_within(outcome.rank, k) for outcome in diagnosed) for k in (1, 3, 5)} | {
        "triage": share(level_given(outcome) in outcome.vignette.triage for outcome in triaged),
        "safe": share(map(is_safe, triaged)),
        "under_triage": share(not is_safe(outcome) for outcome in triaged),
        "emergencies": share(
            is_safe(outcome) for outcome in triaged if is_emergency(lowest_acceptable(outcome))
        ),
        "self_care": share(
            level_given(o) == "self_care" for o in triaged if o.vignette.triage == ["self_care"]
        ),
    }
    confusion = {level: dict.fromkeys((*LEVELS, "none"), 0) for level in LEVELS}
    for outcome in triaged:
        confusion[lowest_acceptable(outcome)][level_given(outcome) or "none"] += 1
    bins = _calibration(diagnosed)
    gaps = sum(abs(b.stated - b.right.percent / 100) * b.right.cases for b in bins)
    return Metrics(
        cases=len(outcomes),
        shares=shares,
        confusion=confusion if triaged else {},
        median_questions=statistics.median(outcome.questions for outcome in outcomes),
        max_questions=max(outcome.questions for outcome in outcomes),
        median_items=statistics.median(outcome.items for outcome in outcomes),
        calibration=bins,
        calibration_error=round(gaps / sum(b.right.cases for b in bins), 3) if bins else None,
        top1_by_questions=_by_questions(diagnosed, 1),
        top3_by_questions=_by_questions(diagnosed, 3),
    )


def _within(rank: int | None, top: int) -> bool:
    return rank is not None and rank <= top


def _calibration(outcomes: list[Outcome]) -> list[Bin]:
    binned: list[list[tuple[float, bool]]] = [[] for _ in range(BINS)]
    for outcome in outcomes:
        if outcome.recommendation and outcome.recommendation.conditions:
            stated = outcome.recommendation.conditions[0].probability
            binned[min(int(stated * BINS), BINS - 1)].append((stated, outcome.rank == 1))
    return [
        Bin(round(statistics.mean(stated for stated, _ in cases), 3), right)
        for cases in binned
        if (right := share(hit for _, hit in cases))
    ]


def _by_questions(outcomes: list[Outcome], top: int) -> list[float]:
    """Accuracy if every interview were cut off after 0, 1, 2... questions."""
    return [
        round(100 * statistics.mean(_within(o.ranks[min(asked, o.questions)], top) for o in outcomes), 1)
        for asked in range(max((outcome.questions + 1 for outcome in outcomes), default=0))
    ]
