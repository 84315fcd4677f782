"""Attaches what is said about a complaint (its kind, site, triggers and time) to the right complaint."""

from dataclasses import replace

from anamna.interview.inputs import Mention
from anamna.knowledge.base import Knowledge
from anamna.knowledge.scales import Presence
from anamna.language.understanding.anatomy import PAIN, Anatomy
from anamna.language.understanding.durations import durations, spell_of
from anamna.language.understanding.effects import PROVOKING, Effects
from anamna.language.understanding.notes import Anchor
from anamna.language.understanding.referents import Referents
from anamna.language.understanding.rules import Links
from anamna.language.understanding.scope import Scope
from anamna.language.understanding.sentence import Quantity, Sentence, Span

_OF_ANY_SYMPTOM = ("duration", "onset", "severity", "pattern", "trend")
_OF_ANY_SITE = ("side", "sides")
_OF_ANY_PAIN = ("character", "spread", "spell", "timing", "activity", "posture", "relief")
_OF_A_LIST = (*PROVOKING, "relief")
_PAINLESS = "painless"


class Attacher:
    def __init__(self, knowledge: Knowledge, anatomy: Anatomy, scope: Scope, links: Links) -> None:
        self._knowledge, self._anatomy, self._scope = knowledge, anatomy, scope
        self._lesions, self._counted = links.lesions, links.counted
        self._effects = Effects(knowledge, anatomy, links)
        profiles = (*knowledge.conditions.values(), *knowledge.clusters.values())
        items = [item for profile in profiles for item, _ in profile.banded()]
        items += [item for rule in knowledge.red_flags.values() for any_of in rule.when for item in any_of]
        items += [item for f in knowledge.findings.values() for way in f.follows_from for item in way]
        self._in_use = {
            knowledge.key(item) for item in items if "." in item and item.split(".")[0] in knowledge.findings
        }

    def attach(self, referents: Referents) -> tuple[list[Anchor], list[Mention]]:
        """The anchors, less those of which only a detail was denied, and the details."""
        sentence = referents.sentence
        details = self._painless(referents)
        if not (sentence.attributes or sentence.triggers or sentence.sites or sentence.quantities):
            return referents.anchors, details
        spared = []
        described: set[int] = set()
        for span in self._effects.attributes(sentence, referents.anchors):
            count = len(details)
            spared.append(self._attribute(referents, span, details))
            if len(details) > count and self._knowledge.attributes[span.id].group not in _OF_ANY_SITE:
                described.update(span.at)
        for site in sentence.sites:
            if described.isdisjoint(site.at):
                self._site(referents, site, details)
        for quantity in sentence.quantities:
            if quantity.kind in ("score", "spell", "duration", "ago"):
                self._extent(referents, quantity, details)
        return [anchor for anchor in referents.anchors if anchor not in spared], details

    def fits(self, finding: str, attribute: str) -> bool:
        group = self._knowledge.attributes[attribute].group
        is_pain = self._anatomy.feels(finding, PAIN)
        if group in _OF_ANY_SYMPTOM or (group in _OF_ANY_PAIN and is_pain):
            return True
        if group in _OF_ANY_SITE and self._anatomy.site_of(finding):
            return True
        return (
            not (group == "feel" and is_pain)
            and self._knowledge.key(f"{finding}.{attribute}") in self._in_use
        )

    def _attribute(self, referents: Referents, span: Span, details: list[Mention]) -> Anchor | None:
        """Notes one attribute. Returns its anchor if only the attribute is denied: "no severe pain"."""
        sentence, group = referents.sentence, self._knowledge.attributes[span.id].group
        referent = referents.find(span.at, lambda f: self.fits(f, span.id))
        if not referent or (group == "spread" and self._is_of_a_rash(referents, span)):
            return None
        claim = referent.anchor.claim if referent.anchor else None
        is_apart = claim is not None and set(span.at).isdisjoint(claim.span.at)
        if group == "trend" and claim and not is_apart and len(span.at) == 1:
            return None  # "increased thirst" names the symptom
        if (
            group == "pattern"
            and sentence.cued_at("counts", span.at[0])
            and self._is_counted(referent.finding)
        ):
            return None  # "several episodes of vomiting" is no illness that comes and goes
        narrows = claim and claim.state == "absent" and is_apart and group not in (*_OF_ANY_SITE, "duration")
        if claim and claim.state != "present" and not narrows:
            return None
        state: Presence = "absent" if narrows or self._is_denied(sentence, span) else "present"
        guessed = bool(claim and claim.guessed)
        details.append(Mention(f"{referent.finding}.{span.id}", state, guessed, sentence.quote(span.at)))
        if referent.anchor and not narrows and is_apart and group in _OF_A_LIST:
            listed = (f for f in referents.listed_with(referent.anchor, span.at[0]) if self.fits(f, span.id))
            details += (replace(details[-1], id=f"{finding}.{span.id}") for finding in listed)
        sentence.used.update(span.at)
        return referent.anchor if narrows else None

    def _painless(self, referents: Referents) -> list[Mention]:
        """ "No pain" in the story of a lump or a sore says what that is like."""
        sentence, main = referents.sentence, referents.notes.main
        for claim in sentence.claims:
            is_denied = claim.bare and claim.sensation == PAIN and claim.state == "absent"
            is_alone = is_denied and not referents.unread(*sentence.part(claim.first))
            if (
                is_alone
                and main
                and claim.last + 1 == sentence.part(claim.last)[1]
                and self.fits(main, _PAINLESS)
            ):
                return [Mention(f"{main}.{_PAINLESS}", cue=sentence.quote(claim.span.at))]
        return []

    def _is_of_a_rash(self, referents: Referents, span: Span) -> bool:
        """A rash that spreads to the arms is placed there, and tells nothing of an earlier pain."""
        nearest = referents.find(span.at, bool)
        return nearest is not None and self._anatomy.sensation_of(nearest.finding) in self._lesions

    def _is_counted(self, finding: str) -> bool:
        return not self._counted.isdisjoint(self._knowledge.lineage[finding])

    def _is_denied(self, sentence: Sentence, span: Span) -> bool:
        first = span.at[0]
        if not span.negative and "negator" in sentence.kinds[first : span.at[-1]]:
            return True  # "antacids did not help"
        start = sentence.clause(first)[0]
        cues = (sentence.cued(kind, start, first + 1) for kind in ("worse", "better", "spreads"))
        is_governed = self._knowledge.attributes[span.id].group in (*PROVOKING, "relief", "spread")
        for cue in sorted(filter(None, cues), reverse=True) if is_governed else ():
            if first - cue[1] >= 6 or sentence.cued("affirm", cue[1], first):
                break
            if (
                sentence.cued_at("not", cue[0] - 1)
                or (sentence.cued_at("deny", cue[0] - 1) and sentence.cued_at("better", cue[0]))
                or self._scope.denial(sentence, Span(cue[:1], "")) == "firm"
            ):
                return True
            if not sentence.cued_at("when", cue[0]):
                break
        return self._scope.denial(sentence, span) == "firm"

    def _site(self, referents: Referents, site: Span, details: list[Mention]) -> None:
        """A site on its own places the complaint before it: "It began on the face"."""
        sentence, lineage = referents.sentence, self._knowledge.lineage

        def placed(finding: str) -> str:
            there = self._anatomy.at(site.id, self._anatomy.sensation_of(finding)) or ""
            is_anywhere = not self._anatomy.site_of(finding) and not self._knowledge.findings[finding].parent
            return there if there and (is_anywhere or lineage[there][-1] == lineage[finding][-1]) else ""

        if self._scope.denial(sentence, site):
            return
        referent = referents.find(site.at, lambda finding: bool(placed(finding)))
        if referent and (referent.anchor is None or referent.anchor.claim.state == "present"):
            details.append(Mention(placed(referent.finding), cue=sentence.quote(site.at)))
            sentence.used.update(site.at)

    def _extent(self, referents: Referents, quantity: Quantity, details: list[Mention]) -> None:
        """How bad it is, how long each spell lasts, or how long it has gone on."""
        sentence, value = referents.sentence, quantity.value
        at = tuple(range(quantity.start, quantity.end))
        if quantity.kind == "score":
            attribute = "severe" if value >= 7 else "moderate" if value >= 4 else "mild"
            findings = (*referents.notes.topics, *(anchor.finding for anchor in referents.anchors))
            hurts = any(self._anatomy.feels(finding, PAIN) for finding in findings)
            referent = referents.find(at, lambda f: not hurts or self._anatomy.feels(f, PAIN))
        elif attribute := spell_of(sentence, quantity):
            referent = referents.find(at, lambda f: self.fits(f, attribute)) or referents.find(at, bool)
        else:
            referents.notes.lasted += durations(referents, quantity)
            return
        if referent and attribute in self._knowledge.attributes:
            details.append(Mention(f"{referent.finding}.{attribute}", cue=sentence.quote(at)))
