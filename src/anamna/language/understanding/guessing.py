"""Guesses, with the sentence encoder, at words that the rules left unread."""

from collections.abc import Iterator

import numpy as np

from anamna.interview.inputs import Mention, Unmatched
from anamna.knowledge.base import Knowledge
from anamna.language.understanding.encoder import Encoder, Vectors
from anamna.language.understanding.lexicon import wordings
from anamna.language.understanding.rules import Guessing

MOST_CLAUSES = 3
WORDINGS_EACH = 10
LONGEST_QUOTE = 80


class Guesser:
    def __init__(self, knowledge: Knowledge, rules: Guessing, encoder: Encoder) -> None:
        self._rules, self._encoder = rules, encoder
        owners = dict.fromkeys((*rules.small_talk, *rules.harmless), "")
        dangers: set[str] = set()
        for finding in knowledge.findings.values():
            if finding.ask and not finding.kind:
                is_danger = finding.id in rules.dangers or knowledge.seriousness(finding.id).startswith(
                    "emergency"
                )
                written = list(wordings(finding))[: None if is_danger else WORDINGS_EACH]
                written += rules.dangers.get(finding.id, ())
                owners |= dict.fromkeys(written, finding.id)
                dangers.update(written if is_danger else ())
        self._owners = list(owners.values())
        self._is_danger = np.array([phrase in dangers for phrase in owners])
        self._is_harmless = np.array([phrase in rules.harmless for phrase in owners])
        self._vectors = encoder.encode_known(list(owners))
        self._danger_owners = [owner for phrase, owner in owners.items() if phrase in dangers]

    def guess(
        self,
        unread: list[str],
        half_read: list[str],
        *,
        is_complaint: bool,
        is_well_read: bool,
        is_reply: bool,
    ) -> Iterator[Mention | Unmatched]:
        """Any finding for each unread clause, and the likeliest danger sign in all the text.

        `is_complaint`: the message should hold a complaint and nothing was read, so try harder.
        `is_well_read`: several symptoms were read, so a danger sign must be the nearest phrase of all.
        `is_reply`: it answers a question in mid-interview, where only a near likeness is worth an alarm.
        """
        least = self._rules.complaint_threshold if is_complaint else self._rules.threshold
        unread = unread[:MOST_CLAUSES]
        texts = dict.fromkeys((*unread, *half_read[:MOST_CLAUSES]))
        likenesses = {text: self._vectors @ self._encoder.encode([text])[0] for text in texts}
        margin = self._rules.danger_margin * (2 if is_complaint else 0 if is_well_read or is_reply else 1)
        danger = max((self._danger(text, row, margin) for text, row in likenesses.items()), default=None)
        if danger and danger[0] >= (
            self._rules.named_threshold if is_reply else self._rules.danger_threshold
        ):
            nearness, sign, text = danger
            is_named = nearness >= self._rules.named_threshold or sign in self._rules.always_named
            yield Mention(sign if is_named else self._rules.any_danger, guessed=True, cue=text)
        for clause in unread:
            likeness = likenesses[clause]
            best = int(np.where(self._is_harmless, 0, likeness).argmax())
            if not self._owners[best]:
                continue
            if likeness[best] >= least:
                yield Mention(self._owners[best], guessed=True, cue=clause)
            elif is_complaint and likeness[best] >= least * 0.6:
                yield Unmatched(clause[:LONGEST_QUOTE])

    def _danger(self, text: str, likeness: Vectors, margin: float) -> tuple[float, str, str]:
        """The nearest danger sign and its likeness, which is nil if something milder is clearly nearer."""
        of_dangers = likeness[self._is_danger]
        best = int(of_dangers.argmax())
        is_outdone = likeness.max() - of_dangers[best] > margin
        return 0 if is_outdone else float(of_dangers[best]), self._danger_owners[best], text
