"""Weighs words for a sudden sign against a slow onset told in the same message."""

from dataclasses import replace

from anamna.knowledge.base import Knowledge, split_id
from anamna.language.understanding.rules import Links
from anamna.language.understanding.sentence import Sentence


class Onset:
    def __init__(self, knowledge: Knowledge, links: Links) -> None:
        self._parents = {
            f.id: f.parent for f in knowledge.findings.values() if f.id in links.abrupt and f.parent
        }

    def demote(self, sentences: list[Sentence]) -> list[str]:
        """Reads "the worst headache, but it came on slowly" as a headache. Returns the signs now in doubt."""
        claims = [
            c for s in sentences for c in s.claims if c.span.id in self._parents and c.state == "present"
        ]
        if not claims or not _is_only_slow(sentences):
            return []
        in_doubt = [claim.span.id for claim in claims if claim.time != "past"]
        for claim in claims:
            claim.span = replace(claim.span, id=self._parents[claim.span.id])
        return in_doubt

    def topics(self, items: tuple[str, ...], sentences: list[Sentence]) -> tuple[str, ...]:
        """What "it" can mean. In "it came on slowly" that is the headache, and not its sudden kind."""
        if not _is_only_slow(sentences):
            return items
        return tuple(self._parents.get(split_id(item)[0], item) for item in items)


def _is_only_slow(sentences: list[Sentence]) -> bool:
    return any(map(_is_slow, sentences)) and not any(map(_is_abrupt, sentences))


def _is_slow(sentence: Sentence) -> bool:
    """A slow onset counts only for this illness: "they usually build up slowly" tells of others."""
    return _is_told(sentence, "slow_onset") and not sentence.cued("usually")


def _is_abrupt(sentence: Sentence) -> bool:
    return _is_told(sentence, "abrupt_onset")


def _is_told(sentence: Sentence, kind: str) -> bool:
    starts = (start for start, _ in sentence.cues.get(kind, ()))
    return any("negator" not in sentence.kinds[sentence.part(start)[0] : start] for start in starts)
