"""Finds the complaint that a detail tells of."""

from collections.abc import Callable
from typing import NamedTuple

from anamna.language.understanding.cast import OTHERS, Cast
from anamna.language.understanding.notes import Anchor, Notes
from anamna.language.understanding.sentence import Sentence, Subject


class Referent(NamedTuple):
    finding: str
    anchor: Anchor | None = None
    """None for the complaint of an earlier sentence."""


class Referents:
    def __init__(self, sentence: Sentence, anchors: list[Anchor], notes: Notes, cast: Cast) -> None:
        self.sentence, self.anchors, self.notes = sentence, anchors, notes
        self._cast = cast
        self._present = [anchor for anchor in anchors if anchor.claim.state == "present"]

    def find(self, at: tuple[int, ...], fits: Callable[[str], bool]) -> Referent | None:
        """In the same phrase, before, after, or a sentence ago."""
        sentence, first = self.sentence, at[0]
        start, end = sentence.part(first)
        in_part = [a for a in self.anchors if any(start <= i < end for i in a.claim.span.at)]
        if own := [anchor for anchor in in_part if fits(anchor.finding)]:
            best = min(own, key=lambda a: a.claim.distance(first) - (0.5 if a.claim.first > first else 0))
            return Referent(best.finding, best)
        if any(first in a.claim.span.at for a in in_part):
            return None  # the word is that complaint's own, as in "sore throat"
        is_taken = any(
            start <= c.first < end and c.distance(first) <= 2 and not c.bare for c in sentence.claims
        )
        if is_taken and not any(a.claim.state == "present" for a in in_part):
            return None  # it describes something that is not the patient's symptom
        if self._tells_of_nothing_wrong(first):
            return None
        if near := self._elsewhere_in_sentence(first, end, fits):
            return Referent(near.finding, near)
        if self._is_aside(at) or not (finding := self.topic(fits)):
            return None
        return Referent(finding)

    def listed_with(self, anchor: Anchor, position: int) -> list[str]:
        """The symptoms that share a detail which ends their list: "a cough and a wheeze at night"."""
        sentence, last = self.sentence, anchor.claim.first
        is_set_off = "," in sentence.words[last:position]
        start = 0 if is_set_off else sentence.item(last)[0]
        return [
            finding
            for claim, finding in self._present
            if start <= claim.first < last < position
            and not claim.guessed
            and sentence.is_list(claim.first, last)
            and "link" not in sentence.kinds[claim.last : last]
        ]

    def topic(self, fits: Callable[[str], bool] = bool) -> str:
        """What an earlier sentence left in hand. "The symptoms" are the main complaint."""
        topics = self.notes.topics[::-1]
        if self.notes.main and self.sentence.cued("symptoms"):
            topics.insert(0, self.notes.main)
        return next(filter(fits, topics), "")

    def _is_aside(self, at: tuple[int, ...]) -> bool:
        """Whether a story has moved on from its complaint: "He was admitted at night for a hernia"."""
        sentence = self.sentence
        if self.another_at(at[0]):
            return True
        if sentence.section != "story":
            return not sentence.cued("symptoms")
        if not self.notes.is_story or self.points_back():
            return False
        start, end = sentence.part(at[0])
        if any(start <= anchor.claim.first < end for anchor in self._present):
            return True
        return len(self.unread(start, end)) >= 2 * max(len(sentence.content(at[0], at[-1] + 1)), 1)

    def another_at(self, position: int) -> Subject | None:
        """Who is spoken of here, if that is neither the patient nor the one who tells of them."""
        who = next((who for at, who in reversed(self.sentence.subjects) if at < position), None)
        return who if who and who.role in OTHERS and not self._cast.is_patient(who) else None

    def points_back(self) -> bool:
        sentence = self.sentence
        return any(kind in sentence.cues for kind in ("it", "symptoms", "spreads", "better")) or any(
            not sentence.cued_at("when", start) for start, _ in sentence.cues.get("worse", ())
        )

    def unread(self, start: int, end: int) -> list[int]:
        sentence = self.sentence
        spans = (*sentence.attributes, *sentence.triggers, *sentence.sites)
        read = {i for span in spans for i in span.at}
        read.update(i for q in sentence.quantities for i in range(q.start, q.end))
        read.update(i for runs in sentence.cues.values() for run in runs for i in range(*run))
        return [i for i in sentence.content(start, end) if i not in read and i not in sentence.used]

    def head(self) -> str:
        """What "it" will mean next: the first symptom, unless that only comes with an earlier one."""
        sentence = self.sentence
        if sentence.section != "story" or not self._present:
            return self.topic()
        first = self._present[0]
        return self.topic() if self.notes.topics and self._comes_with(first, 0) else first.finding

    def _comes_with(self, anchor: Anchor, start: int) -> bool:
        sentence, first = self.sentence, anchor.claim.first
        if start:
            return sentence.cued("alongside", start, first) is not None
        is_said_of_it = sentence.cued("it", 0, first) or sentence.cued("symptoms", 0, first)
        return bool(is_said_of_it and sentence.cued("alongside", 0, first))

    def _tells_of_nothing_wrong(self, position: int) -> bool:
        """As in "normal left leg" and "no problems in the other ear"."""
        sentence = self.sentence
        start, end = sentence.item(position)
        if sentence.cued("normal", *sentence.part(position)):
            return True
        if not sentence.cued_at("deny", start) or any(start <= a.claim.first < end for a in self._present):
            return False
        return bool(self.unread(start, end)) or any(start <= c.first < position for c in sentence.claims)

    def _elsewhere_in_sentence(self, first: int, end: int, fits: Callable[[str], bool]) -> Anchor | None:
        sentence = self.sentence
        present = [anchor for anchor in self._present if fits(anchor.finding)]
        if before := [anchor for anchor in present if anchor.claim.first < first]:
            # "Headache, with nausea, lasting hours" goes back to the headache after the comma.
            head, last = before[0], before[-1]
            is_resumed = "," in sentence.words[last.claim.last : first]
            if is_resumed and self._comes_with(head, 0) and self.topic(fits):
                return None
            return head if is_resumed and self._comes_with(last, head.claim.first + 1) else last
        if not present:
            return None
        after = present[0]
        leads = not sentence.content(max(first + 1, end), after.claim.first)
        is_of_it = sentence.cued("it", 0, first) and self.notes.topics
        return after if not is_of_it or (leads and not self._comes_with(after, first)) else None
