"""Guesses, with the sentence encoder, at words that the rules left unread."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from anamna.interview.inputs import Mention, Unmatched
from anamna.knowledge.base import Knowledge
from anamna.language.understanding.alarm import Alarm
from anamna.language.understanding.encoder import Encoder, Vectors
from anamna.language.understanding.lexicon import wordings
from anamna.language.understanding.rules import Guessing

MOST_CLAUSES = 3
WORDINGS_EACH = 10
LONGEST_QUOTE = 80
LONGEST_WHOLE = 240
"""About as many characters as the encoder takes in."""
_RUNNER_UP = 0.06
"""How far behind a rejected finding the next may be and still be guessed."""


class Clause(NamedTuple):
    text: str
    is_negative: bool


class Guesser:
    def __init__(
        self, knowledge: Knowledge, rules: Guessing, encoder: Encoder, negators: frozenset[str]
    ) -> None:
        self._knowledge, self._rules, self._encoder = knowledge, rules, encoder
        owners = dict.fromkeys(rules.small_talk, "")
        signs: dict[str, str] = {}
        for finding in knowledge.findings.values():
            if finding.ask and not finding.kind:
                written = list(wordings(finding))
                owners |= dict.fromkeys(written[:WORDINGS_EACH], finding.id)
                is_grave = knowledge.seriousness(finding.id).startswith("emergency")
                if (is_grave or finding.id in rules.dangers) and finding.id != rules.any_danger:
                    signs |= dict.fromkeys((*written, *rules.dangers.get(finding.id, ())), finding.id)
        alarming = [sentence for sentences in rules.dangers.values() for sentence in sentences]
        mild = (*rules.harmless, *rules.small_talk)
        vectors = encoder.encode_known([*owners, *signs, *alarming, *mild])
        self._vectors, self._sign_vectors, examples = np.split(
            vectors, (len(owners), len(owners) + len(signs))
        )
        self._owners, self._signs = list(owners.values()), list(signs.values())
        self._denies = [text.partition(" ")[0] in negators for text in owners]
        self._alarm = Alarm(alarming, mild, encoder, examples)

    def guess(
        self,
        unread: list[Clause],
        half_read: list[str],
        message: str,
        setting: set[str],
        *,
        is_complaint: bool,
        is_well_read: bool,
        is_reply: bool,
    ) -> Iterator[Mention | Unmatched]:
        """Any finding for each unread clause, and the likeliest danger sign in the half-read sentences.

        `setting`: the findings that are present.
        `is_complaint`: the message should hold a complaint and nothing was read, so try harder.
        `is_well_read`: several symptoms were read, so the rest must sound more alarming to count.
        `is_reply`: it answers a question in mid-interview, and must sound more alarming still.
        """
        rules = self._rules
        unread, half_read = unread[:MOST_CLAUSES], half_read[:MOST_CLAUSES]
        # The rest of a message often explains a sentence, so one that stands alone counts for less.
        discounts = dict.fromkeys(half_read, rules.danger_margin)
        if half_read and len(message) <= LONGEST_WHOLE:
            discounts[message] = 0
        texts = dict.fromkeys((*(clause.text for clause in unread), *discounts))
        vectors = {text: self._encoder.encode([text])[0] for text in texts}
        alarms = ((self._alarm.level(text, vectors[text]) - less, text) for text, less in discounts.items())
        alarm, text = max(alarms, default=(-np.inf, ""))
        is_alarming = alarm >= rules.danger_threshold + rules.danger_margin * (
            2 if is_reply else is_well_read
        )
        if is_alarming:
            for sign in self._dangers(vectors[text], alarm):
                yield Mention(sign, guessed=True, cue=text)
        least = rules.complaint_threshold if is_complaint else rules.threshold
        if is_alarming:  # the danger question is then the better guess
            least = (least + rules.threshold) / 2
        for clause in unread:
            likeness = self._vectors @ vectors[clause.text]
            best = int(likeness.argmax())
            if not self._owners[best]:
                continue
            if finding := self._likeliest(clause, likeness, least, setting):
                yield Mention(finding, guessed=True, cue=clause.text)
            elif is_complaint and likeness[best] >= rules.complaint_threshold * 0.6:
                yield Unmatched(clause.text[:LONGEST_QUOTE])

    def _likeliest(self, clause: Clause, likeness: Vectors, least: float, setting: set[str]) -> str:
        near = np.flatnonzero(likeness >= max(least, likeness.max() - _RUNNER_UP))
        for place in near[np.argsort(-likeness[near])]:
            finding = self._owners[int(place)]
            if not finding:
                break
            # The encoder hardly hears a "no": "I urinated twice since" is near "no urine since".
            if (
                self._denies[place]
                and not clause.is_negative
                and likeness[place] < self._rules.rare_threshold
            ):
                continue
            if likeness[place] >= self._bar(finding, setting):
                return finding
        return ""

    def _bar(self, finding: str, setting: set[str]) -> float:
        """Most findings are rare, so some rare one is near any clause by chance."""
        knowledge, rules = self._knowledge, self._rules
        if knowledge.findings[finding].background != "rare":
            return 0
        is_expected = knowledge.findings[finding].parent in setting
        is_grave = knowledge.seriousness(finding).startswith("emergency")
        return rules.threshold if is_expected or is_grave else rules.rare_threshold

    def _dangers(self, vector: Vectors, alarm: float) -> Iterator[str]:
        """The nearest sign if it is near enough to name, then the general question in case it is wrong."""
        rules = self._rules
        likeness = self._sign_vectors @ vector
        sign = self._signs[int(likeness.argmax())]
        is_named = likeness.max() >= rules.named_threshold or (
            sign in rules.always_named and likeness.max() >= rules.complaint_threshold
        )
        if is_named:
            yield sign
        if not is_named or alarm >= rules.danger_threshold + rules.danger_margin:
            yield rules.any_danger
