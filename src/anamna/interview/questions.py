"""Chooses the next clinical question, stage by stage."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, filterfalse, islice

import numpy as np
from numpy.typing import NDArray

from anamna.interview import record
from anamna.interview.state import Policy, Question, QuestionKind, State, Topic
from anamna.knowledge.base import split_id
from anamna.knowledge.scales import DURATION_ENDS, DURATIONS
from anamna.reasoning.case import Case
from anamna.reasoning.differential import top_positions
from anamna.reasoning.information import Gains
from anamna.reasoning.model import Vector
from anamna.reasoning.reasoner import Reasoner

USUAL_ITEMS = 3
ENOUGH_ITEMS = 27
TERSE = 4  # findings and details in the opening
FIRST_SCREEN = 4
DRY_ITEMS, DRY_ITEMS_IF_MINOR = 15, 9
LOOKS_MINOR = 0.6
SURE_ENOUGH = 0.9
WORTH_ASKING = 0.03
WORTH_JOINING = 0.4  # of the best item's gain
LIKELY = 0.15
HISTORY = ("history", "drug")


class Chooser:
    """One turn's view of what could be asked."""

    def __init__(self, reasoner: Reasoner, state: State, case: Case, chances: Vector, policy: Policy) -> None:
        self._reasoner, self._knowledge = reasoner, reasoner.knowledge
        self._state, self._case, self._chances, self._policy = state, case, chances, policy
        self._asked = [step.question for step in state.steps if step.question.items]
        self._to_screen = record.to_screen(self._knowledge, case)

    def next_question(self) -> Question | None:
        """Duration, background, the main red flags, then whatever tells most, while it is worth asking."""
        stages = (
            self._details,
            self._duration,
            self._history,
            self._risks,
            self._travel,
            self._first_screen,
            self._anything_else,
            self._adaptive,
        )
        return next(filter(None, (stage() for stage in stages)), None)

    def open_vulnerabilities(self) -> list[str]:
        return self._open(self._knowledge.vulnerable)

    def open_screen(self, *, main_only: bool = False) -> list[str]:
        """The red flags of the complaints that have not been asked."""
        return self._open(self._reasoner.red_flags.screen(self._to_screen[: 1 if main_only else None]))

    def left_open(self) -> tuple[str, ...]:
        """What stands in the way of self-care. A sign that was itself answered is settled."""
        known, entailed = self._case.known, self._knowledge.entailed
        unsure = (
            item
            for item in self._reasoner.red_flags.screen(self._to_screen)
            if known.get(item, "unknown") == "unknown"
            and any(known.get(key) == "unknown" for key in entailed.get(item, ()))
        )
        return tuple(dict.fromkeys((*unsure, *self.open_screen(), *self.open_vulnerabilities())))

    def open_escalations(self) -> list[str]:
        """What would lift a likely condition to a higher level, and has not been asked."""
        conditions = self._reasoner.model.conditions
        likely = (p for p in top_positions(self._chances, 3) if self._chances[p] >= LIKELY)
        return self._open(item for p in likely for items in conditions[p].raise_to.values() for item in items)

    def ask(self, items: Iterable[str], topic: Topic, most: int = 5) -> Question | None:
        chosen: list[str] = []
        for item in items:
            if self._reasoner.red_flags.is_a_crisis(item):  # Too delicate to be one line of a list.
                if chosen:
                    continue
                return Question("yes_no", (item,), topic)
            if not any(self._overlap(item, other) for other in chosen):
                chosen.append(item)
            if len(chosen) == min(most, self._policy.items_per_question):
                break
        if topic == "risks" and any(map(self._was_denied_openly, chosen)):
            topic = "double_check"
        return Question("form" if len(chosen) > 1 else "yes_no", tuple(chosen), topic) if chosen else None

    def is_askable(self, evidence_id: str) -> bool:
        """Not known, implied, impossible for this patient or barred by the policy."""
        knowledge, known = self._knowledge, self._case.known
        finding_id, attribute = split_id(evidence_id)
        finding = knowledge.findings[finding_id]
        if knowledge.key(evidence_id) in known:
            return False
        if any(known.get(knowledge.key(rival)) == "present" for rival in knowledge.rivals(evidence_id)):
            return False
        if attribute in DURATIONS and self._has_lasted_under(math.inf):
            return False
        if attribute:
            implied = knowledge.attributes[attribute].implies
            ruled_out = implied and any(
                known.get(knowledge.key(rival)) == "present"
                for rival in knowledge.rivals(f"{finding_id}.{implied}")
            )
            return known.get(finding_id) == "present" and not ruled_out
        if finding.after_days and self._has_lasted_under(finding.after_days):
            return False
        if finding.kind and not (
            self._policy.ask_travel if finding.kind == "travel" else self._policy.ask_risks
        ):
            return False
        return (
            finding.ask is not None
            # Most people have a thermometer, and no way to take any other reading.
            and all(reading.of == "temperature" for reading in finding.readings)
            and all(
                knowledge.findings[f].applies_to(self._case.age_days, self._case.sex)
                for f in knowledge.lineage[finding_id]
            )
            and all(known.get(broader, "present") == "present" for broader in knowledge.entailed[finding_id])
        )

    def _has_lasted_under(self, days: float) -> bool:
        told = [split_id(key)[1] for key, presence in self._case.known.items() if presence == "present"]
        ends = [DURATION_ENDS[DURATIONS.index(attribute)] for attribute in told if attribute in DURATIONS]
        return bool(ends) and max(ends) <= days

    def _open(self, items: Iterable[str]) -> list[str]:
        return [item for item in dict.fromkeys(items) if self.is_askable(item)]

    def _count(self, topic: Topic) -> int:
        return sum(len(question.items) for question in self._asked if question.topic == topic)

    def _overlap(self, one: str, other: str) -> bool:
        """The answer to one could settle the other."""
        entailed = self._knowledge.entailed
        return (
            one in entailed.get(other, ())
            or other in entailed.get(one, ())
            or one in self._knowledge.rivals(other)
        )

    @cached_property
    def ranks(self) -> NDArray[np.int_]:
        return self._reasoner.triager.ranks(self._case)

    @cached_property
    def _gains(self) -> Gains:
        return self._reasoner.information.gains(self._chances, self.ranks)

    @cached_property
    def _ranked(self) -> list[tuple[str, float]]:
        ranked = self._reasoner.information.ranked(self._gains, WORTH_ASKING * WORTH_JOINING)
        restated = self._knowledge.restated(self._case.known)
        return list(islice(((k, gain) for k, gain in ranked if k not in restated and self.is_askable(k)), 12))

    def _kind(self, evidence_id: str) -> str | None:
        return self._knowledge.findings[split_id(evidence_id)[0]].kind

    def _was_denied_openly(self, item: str) -> bool:
        return self._kind(item) in HISTORY and any(
            step.denied and step.question.kind == "history" for step in self._state.steps
        )

    def _details(self) -> Question | None:
        is_terse = len(self._case.reported) <= TERSE and not self._asked
        return self._openly("details") if is_terse else None

    def _history(self) -> Question | None:
        is_told = any(
            self._kind(key) in HISTORY for key, told in self._case.known.items() if told == "present"
        )
        return self._openly("history") if self._policy.ask_risks and not is_told else None

    def _anything_else(self) -> Question | None:
        return None if self._is_sure() else self._openly("anything_else")

    def _openly(self, kind: QuestionKind) -> Question | None:
        was_asked = any(step.question.kind == kind for step in self._state.steps)
        return Question(kind) if self._policy.ask_openly and not was_asked else None

    def _is_sure(self) -> bool:
        return bool(self._chances[:-1].max() >= SURE_ENOUGH)

    def _duration(self) -> Question | None:
        if not self._case.complaints or any(split_id(key)[1] in DURATIONS for key in self._case.known):
            return None
        return Question("pick_one", tuple(f"{self._case.complaints[0]}.{d}" for d in DURATIONS), "duration")

    def _risks(self) -> Question | None:
        if not self._policy.ask_risks or self._count("risks") >= min(2, self._policy.items_per_question + 1):
            return None
        ranked = self._reasoner.information.ranked(self._gains, WORTH_ASKING / 3, risks_only=True)
        telling = (key for key, _ in ranked if self._kind(key) != "travel" and self.is_askable(key))
        items = chain(islice(telling, 3), self.open_vulnerabilities())
        return self.ask(filterfalse(self._was_denied_openly, items), "risks", 3)

    def _travel(self) -> Question | None:
        if not self._policy.ask_travel or self._count("travel"):
            return None
        return self.ask(self._open(self._knowledge.travels), "travel")

    def _first_screen(self) -> Question | None:
        return (
            self.ask(self.open_screen(), "red_flags", FIRST_SCREEN)
            if self._count("red_flags") < USUAL_ITEMS
            else None
        )

    def _adaptive(self) -> Question | None:
        items = sum(1 if question.kind == "pick_one" else len(question.items) for question in self._asked)
        if (
            self._is_sure()
            or self._has_run_dry()
            or items >= ENOUGH_ITEMS
            or not self._ranked
            or self._ranked[0][1] < WORTH_ASKING
        ):
            return None
        best, best_gain = self._ranked[0]
        finding, attribute = split_id(self._as_told(best))
        group = self._knowledge.groups[self._knowledge.attributes[attribute].group] if attribute else None
        if group and group.one_of:
            options = self._open(f"{finding}.{member}" for member in self._knowledge.members[group.id])
            if len(options) > 1:
                return Question("pick_one", tuple(options), "attributes")
        is_risk = self._kind(best) is not None
        fellows = (key for key, gain in self._ranked if gain >= best_gain * WORTH_JOINING)
        alike = (self._as_told(key) for key in fellows if (self._kind(key) is not None) == is_risk)
        topic: Topic = "travel" if self._kind(best) == "travel" else "risks" if is_risk else "symptoms"
        question = self.ask(self._related_first(alike), topic, USUAL_ITEMS)
        if question and group and len(question.items) > 1:
            siblings = {f"{finding}.{member}" for member in self._knowledge.members[group.id]}
            if siblings.issuperset(question.items):
                return Question("form", question.items, "attributes")
        return question

    def _has_run_dry(self) -> bool:
        """Several lists in a row brought nothing, and fewer will do where the illness looks minor."""
        minor = self._chances[self.ranks == 0].sum() >= LOOKS_MINOR
        enough = math.ceil(
            (DRY_ITEMS_IF_MINOR if minor else DRY_ITEMS) / min(USUAL_ITEMS, self._policy.items_per_question)
        )
        recent = [step for step in self._state.steps if step.question.topic in ("symptoms", "attributes")][
            -enough:
        ]
        found = (
            self._case.known.get(self._knowledge.key(item)) for step in recent for item in step.question.items
        )
        return len(recent) == enough and "present" not in found

    def _related_first(self, items: Iterator[str]) -> list[str]:
        """The best item's own family comes next, so that a list reads as one subject."""
        ordered = list(items)
        lineage = self._knowledge.lineage
        family = lineage[split_id(ordered[0])[0]][-1]
        return sorted(ordered, key=lambda item: lineage[split_id(item)[0]][-1] != family)

    def _as_told(self, key: str) -> str:
        """An attribute is asked of the symptom that the patient named, not of the top of its family."""
        top, attribute = split_id(key)
        if not attribute:
            return key
        named = record.symptoms(self._knowledge, self._state.evidence)
        return f"{next((s for s in named if self._knowledge.lineage[s][-1] == top), top)}.{attribute}"
