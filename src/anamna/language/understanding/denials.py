"""Finds denials that hold no name of the finding: "chest is clear", "no travel"."""

from collections import defaultdict
from collections.abc import Iterator

from anamna.interview.inputs import Mention
from anamna.knowledge.base import Knowledge
from anamna.language.understanding.notes import Notes
from anamna.language.understanding.patterns import Pattern, PatternParser
from anamna.language.understanding.rules import Rules
from anamna.language.understanding.sentence import Sentence


class Denials:
    def __init__(
        self, knowledge: Knowledge, rules: Rules, parser: PatternParser, dangers: frozenset[str]
    ) -> None:
        """No danger sign is denied in this loose way."""
        self._knowledge = knowledge
        self._by_ending: dict[str, list[tuple[Pattern, list[str]]]] = defaultdict(list)
        for named, written in rules.denials.items():
            findings = [f for f in named.split() if f in knowledge.findings and f not in dangers]
            for pattern in map(parser.parse, written):
                last = next(slot for slot in reversed(pattern.slots) if not slot.optional)
                for term in last.choices:
                    self._by_ending[term].append((pattern, findings))

    def find(self, sentences: list[Sentence], notes: Notes) -> list[Mention]:
        """They give way to whatever is present, and to a home reading."""
        denials = [mention for sentence in sentences for mention in self._in(sentence)]
        if not denials:
            return []
        entailed, findings = self._knowledge.entailed, self._knowledge.findings
        told = (m.id for m in notes.mentions if m.state == "present")
        present = notes.setting.union(*(entailed.get(item, ()) for item in told))
        return [
            m for m in denials if m.id not in present and not (notes.measurements and findings[m.id].readings)
        ]

    def _in(self, sentence: Sentence) -> Iterator[Mention]:
        """A denial must fill its phrase: "no travel sickness" denies no travel."""
        if sentence.is_question or sentence.section == "family":
            return
        terms = set(sentence.terms)
        for key in sorted(self._by_ending.keys() & terms):
            for pattern, findings in self._by_ending[key]:
                openers = pattern.slots[0].choices
                found = (
                    pattern.match(sentence, i) for i, term in enumerate(sentence.terms) if term in openers
                )
                if terms.isdisjoint(openers) or not (at := next(filter(None, found), None)):
                    continue
                start, end = sentence.part(at[0])
                if at[-1] >= end or not (
                    sentence.is_slight(start, at[0]) and sentence.is_slight(at[-1] + 1, end)
                ):
                    continue
                if sentence.cued("had", start, end) or sentence.cued("past", start, end):
                    continue
                sentence.used.update(at)
                cue = sentence.quote(at)
                yield from (Mention(f, "absent", cue=cue) for f in findings)
