"""Fills in a language's phrases for one patient: the right person, sex and list punctuation."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from anamna.interview.state import Patient
from anamna.knowledge.base import Knowledge, split_id

_SLOT = re.compile(r"\{([^{}]*)\}")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Voice:
    def __init__(
        self, knowledge: Knowledge, phrases: Mapping[str, Any], patient: Patient, turn: int = 0
    ) -> None:
        self.knowledge, self.phrases, self.patient = knowledge, phrases, patient
        self._turn = turn
        self._person = "self" if patient.relationship in ("self", None) else patient.sex or "unknown"

    def say(self, path: str, /, **values: str) -> str:
        """The phrase at a dotted path. Where there are alternatives, each turn takes the next."""
        phrase: Any = self.phrases
        for key in path.split("."):
            phrase = phrase[key]
        return self.fill(phrase[self._turn % len(phrase)] if isinstance(phrase, list) else phrase, **values)

    def fill(self, template: str, /, **values: str) -> str:
        """Slots are `{value}`, a word of `persons`, `{walk|walks}` by person or `{o/a}` by sex.

        Values go in as they are, so a patient's own words are never taken for slots.
        """
        if "{" not in template:
            return template

        def resolve(slot: re.Match[str]) -> str:
            name = slot[1]
            if name in values:
                return values[name]
            if "|" in name:
                return name.split("|")[self._person in self.phrases["second_verb_form"]]
            if "/" in name:
                return name.split("/")[self.patient.sex == "female"]
            word: str = self.phrases["persons"][name.lower()][self._person]
            return capitalised(word) if name[0].isupper() else word

        return _SLOT.sub(resolve, template)

    def join(self, items: Sequence[str], conjunction: str = "and") -> str:
        marks = self.phrases["list"]
        if any(marks["comma"] in item for item in items):
            return str(marks["semicolon"].join(items))
        forms = self.phrases["list_before"].get(conjunction, {}) if items else {}
        link = next((form for start, form in forms.items() if re.match(start, items[-1])), marks[conjunction])
        return str(link.join(filter(None, (marks["comma"].join(items[:-1]), *items[-1:]))))

    def in_sentence(self, name: str) -> str:
        """A name without its opening capital, unless that belongs to it: COVID-19, Bell's palsy."""
        first = name.split(" ", 1)[0]
        keeps = (
            not first[1:].islower() or first.endswith(("'s", "s'")) or first in self.phrases["proper_names"]
        )
        return name if keeps and len(first) > 1 else name[:1].lower() + name[1:]

    def names(self, evidence_ids: Sequence[str], conjunction: str = "and") -> str:
        return self.join(
            [self.in_sentence(self.knowledge.common_name(item)) for item in evidence_ids], conjunction
        )

    def conditions(self, condition_ids: Sequence[str], conjunction: str = "or") -> str:
        return self.join(
            [self.in_sentence(self.knowledge.conditions[c].common) for c in condition_ids], conjunction
        )

    def noun(self, evidence_id: str) -> str:
        finding = self.knowledge.findings[split_id(evidence_id)[0]]
        return finding.noun or self.in_sentence(finding.common)

    def question(self, evidence_id: str) -> str:
        """The yes-or-no question for one item."""
        finding_id, attribute = split_id(evidence_id)
        if attribute:
            return self.fill(self.knowledge.attributes[attribute].ask, symptom=self.noun(finding_id))
        ask = self.knowledge.findings[finding_id].ask
        return self.fill(ask) if ask else self.say("forms.plain", item=self.names([evidence_id]))

    def heading(self) -> str | None:
        """The patient in a line: "Male, 52 years old (someone else)"."""
        patient = self.patient
        parts = [self.say(f"patient.{patient.sex}")] if patient.sex else []
        if patient.age:
            in_weeks = patient.age.unit == "day" and patient.age.value >= 14
            unit, count = (
                ("week", patient.age.value // 7) if in_weeks else (patient.age.unit, patient.age.value)
            )
            parts.append(self.say(f"patient.{unit}.{'one' if count == 1 else 'many'}", count=str(count)))
        someone_else = patient.relationship in ("child", "other")
        if not parts:
            return patient.relationship and self.say(
                "patient.only_someone_else" if someone_else else "patient.only_self"
            )
        return str(self.phrases["list"]["comma"].join(parts)) + (
            self.say("patient.someone_else") if someone_else else ""
        )
