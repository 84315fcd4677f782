"""Guesses at words that the rules left unread: a danger by the alarm, and findings by the encoder."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from anamna.interview.inputs import Mention, Unmatched
from anamna.knowledge.base import Knowledge
from anamna.language.understanding.alarm import Alarm
from anamna.language.understanding.encoder import Encoder, Vectors
from anamna.language.understanding.lexicon import wordings
from anamna.language.understanding.rules import Guessing, Rules

MOST_CLAUSES = 3
WORDINGS_EACH = 10
LONGEST_QUOTE = 80
_RUNNER_UP = 0.06
"""How far behind a rejected finding the next may be and still be guessed."""


class Clause(NamedTuple):
    text: str
    is_negative: bool


class Guesser:
    def __init__(self, knowledge: Knowledge, rules: Rules, encoder: Encoder | None) -> None:
        self._any_danger, self._encoder = rules.alarm.any_danger, encoder
        self._alarm = Alarm(rules.alarm, encoder if rules.guessing else None)
        self._nearest = (
            _Nearest(knowledge, rules, rules.guessing, encoder) if encoder and rules.guessing else None
        )

    @property
    def knows_meanings(self) -> bool:
        return self._nearest is not None

    def guess(
        self,
        unread: list[Clause],
        half_read: list[str],
        message: str,
        setting: set[str],
        *,
        is_complaint: bool,
        is_reply: bool,
    ) -> Iterator[Mention | Unmatched]:
        """Any finding for each unread clause, and the likeliest danger sign in the half-read sentences.

        `setting`: the findings that are present.
        `is_complaint`: the message should hold a complaint and nothing was read, so try harder.
        `is_reply`: it answers a question in mid-interview, and must sound more alarming to count.
        """
        nearest, vector_of = self._nearest, cache(self._vector)  # It goes when the message does.
        # With nothing read and no encoder to guess with, the danger question is all that is left.
        margins = 2 if is_reply else -1 if is_complaint and not nearest else 0
        raised = self._alarm.raised(half_read, message, vector_of, margins)
        if raised:
            sign = nearest.sign(vector_of(raised.text)) if nearest else ""
            if sign:
                yield Mention(sign, guessed=True, cue=raised.text)
            if raised.is_loud or not sign:  # The nearest sign may be the wrong one.
                yield Mention(self._any_danger, guessed=True, cue=raised.text)
        if nearest:
            for clause in unread[:MOST_CLAUSES]:
                vector = vector_of(clause.text)
                yield from nearest.finding(
                    clause, vector, setting, is_complaint=is_complaint, is_alarming=bool(raised)
                )

    def _vector(self, text: str) -> Vectors:
        return self._encoder.encode([text])[0] if self._encoder else np.zeros(0, np.float32)


class _Nearest:
    """The finding or the danger sign whose wording is nearest in meaning."""

    def __init__(self, knowledge: Knowledge, every: Rules, rules: Guessing, encoder: Encoder) -> None:
        self._knowledge, self._rules = knowledge, rules
        dangers = every.alarm.dangers
        owners = dict.fromkeys(rules.small_talk, "")
        signs: dict[str, str] = {}
        for finding in knowledge.findings.values():
            if finding.ask and not finding.kind:
                written = list(wordings(finding))
                owners |= dict.fromkeys(written[:WORDINGS_EACH], finding.id)
                is_grave = knowledge.seriousness(finding.id).startswith("emergency")
                if (is_grave or finding.id in dangers) and finding.id != every.alarm.any_danger:
                    signs |= dict.fromkeys((*written, *dangers.get(finding.id, ())), finding.id)
        self._vectors, self._sign_vectors = np.split(encoder.encode_known([*owners, *signs]), [len(owners)])
        self._owners, self._signs = list(owners.values()), list(signs.values())
        self._denies = [text.partition(" ")[0] in every.vocabulary.negators for text in owners]

    def sign(self, vector: Vectors) -> str:
        """Nothing, unless one is near enough to name."""
        rules, likeness = self._rules, self._sign_vectors @ vector
        sign = self._signs[int(likeness.argmax())]
        least = rules.complaint_threshold if sign in rules.always_named else rules.named_threshold
        return sign if likeness.max() >= least else ""

    def finding(
        self, clause: Clause, vector: Vectors, setting: set[str], *, is_complaint: bool, is_alarming: bool
    ) -> Iterator[Mention | Unmatched]:
        rules, likeness = self._rules, self._vectors @ vector
        least = rules.complaint_threshold if is_complaint else rules.threshold
        if is_alarming:  # the danger question is then the better guess
            least = (least + rules.threshold) / 2
        best = int(likeness.argmax())
        if not self._owners[best]:
            return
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
