"""Settles which finding a claim means, by what else is known: "discharge" in a story of an eye."""

from dataclasses import replace

from anamna.knowledge.base import Knowledge
from anamna.knowledge.scales import YEAR
from anamna.language.understanding.anatomy import PAIN, Anatomy
from anamna.language.understanding.notes import Anchor, Notes
from anamna.language.understanding.rules import Links
from anamna.language.understanding.sentence import Claim, Sentence, Span

_GROWN_UP = 16 * YEAR


class Setting:
    def __init__(self, knowledge: Knowledge, anatomy: Anatomy, links: Links, dangers: frozenset[str]) -> None:
        self._knowledge, self._anatomy, self._links, self._dangers = knowledge, anatomy, links, dangers

    def finding(self, sentence: Sentence, claim: Claim, anchors: list[Anchor], notes: Notes) -> str:
        if self._is_of_the_person(sentence, claim, anchors, notes):
            return self._links.of_person[claim.sensation]
        if claim.bare:
            return self._of_sensation(sentence, claim, anchors, notes)
        finding = claim.span.id
        if not finding or not notes.is_story or finding in self._dangers:
            return finding
        if claim.is_place and self._knowledge.lineage[finding][-1] not in notes.setting:
            return ""  # "on the palms and soles" tells of a rash only where there is one
        if sentence.cued("spared", claim.last + 1, claim.last + 2) and self._is_of_the_skin(finding):
            return ""  # "the nappy area is clear"
        if self._applies(finding, notes):
            return finding
        # Said in passing, it is likelier a misreading than a report: a man's "cramps" are not a period's.
        felt = next((span for span in sentence.sensations if span.at[0] in claim.span.at), None)
        if felt is None:
            return ""
        bare = Span(felt.at, self._anatomy.bare(felt.id) or "")
        return self._of_sensation(sentence, replace(claim, span=bare, sensation=felt.id), anchors, notes)

    def _is_of_the_person(
        self, sentence: Sentence, claim: Claim, anchors: list[Anchor], notes: Notes
    ) -> bool:
        """ "And feels hot" is said of the patient, where nothing else could be what is hot."""
        whole = self._links.of_person.get(claim.sensation)
        if whole not in self._knowledge.findings or claim.state != "present":
            return False
        if claim.span.id != self._anatomy.bare(claim.sensation):
            return False
        before = sentence.part(claim.first)[0], claim.first
        if not sentence.cued("feels", *before) or sentence.content(*before) or sentence.cued("it", *before):
            return False
        # A site that ends the phrase before is no subject: "a sore throat and feels hot".
        if claim.site and before[0] - claim.site.at[-1] != 2:
            return False
        told = notes.setting.union(*(self._knowledge.entailed.get(a.finding, ()) for a in anchors))
        return self._links.not_of_person.isdisjoint({*told, *map(self._anatomy.sensation_of, told)})

    def _is_of_the_skin(self, finding: str) -> bool:
        return self._anatomy.sensation_of(self._knowledge.lineage[finding][-1]) in self._links.lesions

    def _applies(self, finding: str, notes: Notes) -> bool:
        """A mother's story may tell of her baby's signs."""
        known = self._knowledge.findings[finding]
        is_outgrown = notes.age and notes.age.days > max(known.ages.end, _GROWN_UP)
        return known.applies_to(None, notes.sex) and not (
            is_outgrown and self._links.nursing.isdisjoint(notes.setting)
        )

    def _of_sensation(self, sentence: Sentence, claim: Claim, anchors: list[Anchor], notes: Notes) -> str:
        """With no site, it means the latest complaint of its kind, or is where the complaint is."""
        earlier = [*notes.topics, *(a.finding for a in anchors if a.claim.state == "present")]
        end = sentence.part(claim.last)[1]
        later = [
            c.span.id for c in sentence.claims if claim.last < c.first < end and c.span.id and not c.bare
        ]
        is_item = _is_an_item(sentence, claim)
        is_elsewhere = (
            sentence.cued_at("upon", claim.last + 1) and sentence.kinds[claim.last + 2] == "content"
        )
        by_setting = (
            "" if is_elsewhere else self._by_setting(claim, notes, notes.main or next(iter(earlier), ""))
        )
        is_vague = claim.span.id == self._links.vague and not (
            by_setting and is_item and claim.sensation != PAIN
        )
        for finding in (*later, *reversed(earlier)):
            if self._anatomy.feels(finding, PAIN if is_vague else claim.sensation):
                return finding if claim.state == "present" else ""
        site = ""
        if claim.sensation in self._links.local_sensations:
            sites = [self._anatomy.site_of(finding) for finding in earlier[-2:]]
            sites += [a.claim.site.id for a in anchors[-1:] if a.claim.site and not any(sites[-1:])]
            site = next(filter(None, reversed(sites)), "")
        organ = self._anatomy.site_of(notes.main)
        if organ in self._links.organs and claim.sensation in self._links.organ_sensations and is_item:
            site = site or organ
        there = site and not claim.site and self._anatomy.at(site, claim.sensation)
        if there and (claim.state == "present" or there not in notes.setting):
            return there
        if claim.sensation == PAIN and claim.state != "present":
            return self._links.vague
        is_of_it = claim.span.id == self._links.vague and sentence.cued("it", 0, claim.first)
        if is_of_it and not by_setting and notes.topics and self.describes(notes.topics[-1]):
            return ""
        if not by_setting and notes.is_story and self._only_describes(sentence, claim):
            sentence.used.difference_update(claim.span.at)
            return ""
        return by_setting or claim.span.id

    def _only_describes(self, sentence: Sentence, claim: Claim) -> bool:
        """An adjective that opens a sentence alone tells of the complaint: "Cough. Dry, at night"."""
        is_opening = sentence.section == "story" and {"modifier", "filler"}.issuperset(
            sentence.kinds[: claim.first]
        )
        is_adjective = (
            sentence.cued_at("adjective", claim.first) and sentence.kinds[claim.last + 1] != "content"
        )
        return is_opening and is_adjective

    def describes(self, finding: str) -> bool:
        """Whether "it hurts" tells of this finding, as it does of a rash or a lump."""
        return bool(self._anatomy.sensation_of(finding)) and finding != self._links.vague

    def _by_setting(self, claim: Claim, notes: Notes, main: str) -> str:
        alike = self._anatomy.alike(claim.sensation)
        # A pain could be anywhere, so only the main complaint places it.
        known = self._knowledge.entailed.get(main, ()) if claim.sensation == PAIN else notes.setting
        for finding, setting in self._links.by_setting.items():
            is_set = self._anatomy.sensation_of(finding) in alike and not setting.isdisjoint(known)
            if is_set and self._knowledge.findings[finding].applies_to(None, notes.sex):
                return finding
        return ""


def _is_an_item(sentence: Sentence, claim: Claim) -> bool:
    """Whether the word stands for itself, and so describes nothing else: "burning, frequency and fever"."""
    start, end = sentence.part(claim.first)
    is_said_of_something = sentence.cued("it", start, end) or sentence.cued(
        "stated", claim.first - 2, claim.first
    )
    return not sentence.content(claim.last + 1, end) and not is_said_of_something
