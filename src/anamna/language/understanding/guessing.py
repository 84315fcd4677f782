"""Guesses, with the sentence encoder, at clauses that the rules left unread."""

from collections.abc import Iterator

from anamna.interview.inputs import Mention, Unmatched
from anamna.knowledge.base import Knowledge
from anamna.language.understanding.encoder import Encoder
from anamna.language.understanding.lexicon import wordings
from anamna.language.understanding.rules import Guessing

MOST_CLAUSES = 3
WORDINGS_EACH = 10
LONGEST_QUOTE = 80


class Guesser:
    def __init__(self, knowledge: Knowledge, rules: Guessing, encoder: Encoder) -> None:
        self._rules, self._encoder = rules, encoder
        owners = dict.fromkeys(rules.small_talk, "")
        for finding in knowledge.findings.values():
            if finding.ask and not finding.kind:
                owners |= dict.fromkeys(list(wordings(finding))[:WORDINGS_EACH], finding.id)
        phrases = sorted(owners, key=len)  # like lengths make quick batches
        self._owners = [owners[phrase] for phrase in phrases]
        self._vectors = encoder.encode_known(phrases)

    def guess(self, clauses: list[str], *, is_complaint: bool) -> Iterator[Mention | Unmatched]:
        """`is_complaint`: the message should hold a complaint and nothing was read, so try harder."""
        least = self._rules.complaint_threshold if is_complaint else self._rules.threshold
        for clause in clauses[:MOST_CLAUSES]:
            likeness = self._vectors @ self._encoder.encode([clause])[0]
            best = int(likeness.argmax())
            if not self._owners[best]:
                continue
            if likeness[best] >= least:
                yield Mention(self._owners[best], guessed=True, cue=clause)
            elif is_complaint and likeness[best] >= least * 0.6:
                yield Unmatched(clause[:LONGEST_QUOTE])
