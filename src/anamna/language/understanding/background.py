"""Reads what a history or a family's history names without saying so each time: "History: depression"."""

from anamna.knowledge.base import Knowledge
from anamna.language.understanding.lexicon import Lexicon
from anamna.language.understanding.notes import Notes
from anamna.language.understanding.rules import Links
from anamna.language.understanding.scope import THIS_ILLNESS
from anamna.language.understanding.sentence import Claim, Sentence

_JUST_BEFORE = 7  # days


class Background:
    def __init__(self, knowledge: Knowledge, lexicon: Lexicon, links: Links) -> None:
        self._knowledge, self._links = knowledge, links
        self._had, self._in_relatives = lexicon.implied("history"), lexicon.implied("family")
        self._by_condition = {
            phrase.id: self._had[phrase.bag]
            for phrase in reversed(lexicon.phrases)
            if phrase.layer == "condition" and phrase.bag in self._had
        }
        self._in_family = {finding.of: finding.id for finding in knowledge.findings.values() if finding.of}

    def history(self, sentence: Sentence, claim: Claim) -> str:
        """The risk of having had what the claim names, if it is told as history."""
        span = claim.span
        if claim.time == "now" or (span.id and sentence.section != "history"):
            return ""
        return self._illness(sentence, claim)

    def aftermath(self, sentence: Sentence, claim: Claim, notes: Notes) -> str:
        """The recent illness that a symptom was, if it came before this one: "after a bout of diarrhoea"."""
        lineage = self._knowledge.lineage.get(claim.span.id, ())
        risk = next((self._links.aftermath[f] for f in lineage if f in self._links.aftermath), "")
        if not risk or claim.state == "unknown" or sentence.cued("deny", 0, claim.first):
            return ""
        if not notes.main or any(lineage[-1] in self._knowledge.lineage[topic] for topic in notes.topics):
            return ""
        cue = sentence.cued("preceded", 0, claim.first)
        if cue and sentence.used.issuperset(sentence.content(cue[1], claim.first)):
            return risk
        start, end = sentence.clause(claim.first)
        is_over = sentence.cued("had", start, claim.first) and not any(
            sentence.cued(kind, start, end) for kind in ("ongoing", "onset")
        )
        ago = (q.value for q in sentence.quantities if q.kind == "ago" and start <= q.start < end)
        return risk if is_over and any(_JUST_BEFORE <= days <= 2 * THIS_ILLNESS for days in ago) else ""

    def someone_elses(self, sentence: Sentence, claim: Claim, notes: Notes) -> str:
        """What another person's illness is to the patient: a family history or a contact."""
        span, knowledge, links = claim.span, self._knowledge, self._links
        is_kin = sentence.section == "family" or (claim.subject and claim.subject.role == "relative")
        if is_kin:
            if named := self._in_relatives.get(_bag(sentence, claim)):
                return named
            illness = span.risk or self._illness(sentence, claim)
            # "No family history of breast cancer" does not deny every cancer.
            illnesses = knowledge.entailed[illness] if illness and claim.state == "present" else (illness,)
            if inherited := next((self._in_family[i] for i in illnesses if i in self._in_family), ""):
                return inherited
        if not span.id or claim.state != "present":
            return ""
        if sentence.section == "family":
            is_shared = any(knowledge.lineage[span.id][-1] in knowledge.lineage[t] for t in notes.topics)
            return links.same_in_family if is_shared else ""
        is_catching = claim.time == "now" and not links.contagious.isdisjoint(knowledge.entailed[span.id])
        return links.sick_contact if is_catching and not (is_kin and span.risk) else ""

    def _illness(self, sentence: Sentence, claim: Claim) -> str:
        return self._had.get(_bag(sentence, claim)) or self._by_condition.get(claim.span.condition, "")


def _bag(sentence: Sentence, claim: Claim) -> frozenset[str]:
    return frozenset(sentence.terms[i] for i in claim.span.at)
