"""Turns the claims about the patient into evidence."""

from dataclasses import dataclass, field
from typing import NamedTuple

from anamna.interview.inputs import Lasted, Measurement, Mention
from anamna.knowledge.base import Knowledge, split_id
from anamna.knowledge.scales import Presence, is_emergency
from anamna.language.understanding.anatomy import PAIN, Anatomy
from anamna.language.understanding.people import Cast
from anamna.language.understanding.rules import Links
from anamna.language.understanding.scope import Scope
from anamna.language.understanding.sentence import Claim, Sentence


class Anchor(NamedTuple):
    """A place in a sentence where a symptom of the patient's is spoken of."""

    claim: Claim
    finding: str


@dataclass(slots=True)
class Notes:
    """What one message has yielded so far."""

    topics: list[str]
    """The present symptoms that "it" could mean, each once and the latest last."""
    setting: set[str] = field(default_factory=set)
    """All that is present, in the record or anywhere in the message."""
    mentions: list[Mention] = field(default_factory=list)
    lasted: list[Lasted] = field(default_factory=list)
    measurements: list[Measurement] = field(default_factory=list)
    retracted: list[str] = field(default_factory=list)
    named: list[str] = field(default_factory=list)

    def add(
        self, evidence_id: str, state: Presence = "present", guessed: bool = False, cue: str = ""
    ) -> None:
        self.mentions.append(Mention(evidence_id, state, guessed, cue))


class Collector:
    def __init__(
        self, knowledge: Knowledge, anatomy: Anatomy, scope: Scope, links: Links, histories: dict[str, str]
    ) -> None:
        self._histories = histories
        self._emergencies = scope.emergencies
        self._knowledge, self._anatomy, self._links = knowledge, anatomy, links
        self._in_family = {finding.of: finding.id for finding in knowledge.findings.values() if finding.of}

    def notes(self, recorded: tuple[str, ...], sentences: list[Sentence]) -> Notes:
        findings = [split_id(item)[0] for item in reversed(recorded)]
        claimed = (
            c.span.id or c.span.risk
            for s in sentences
            for c in s.claims
            if c.state == "present" and not c.bare
        )
        setting = {
            entailed for f in (*findings, *claimed) for entailed in self._knowledge.entailed.get(f, ())
        }
        return Notes([finding for finding in findings if self._knowledge.is_symptom(finding)], setting)

    def collect(self, sentence: Sentence, cast: Cast, notes: Notes) -> list[Anchor]:
        """Notes the risks and named conditions, and returns the symptoms, which attributes may yet refine."""
        anchors: list[Anchor] = []
        for claim in sentence.claims:
            span = claim.span
            is_family_risk = span.risk and self._knowledge.findings[span.risk].kind == "family"
            if claim.time == "unreal" or self._is_no_complaint(sentence, claim):
                continue
            if sentence.cued("retract", max(claim.first - 5, 0), claim.first):
                notes.retracted += filter(None, (span.id, span.risk))
            elif is_family_risk or (span.risk == self._links.sick_contact):
                notes.add(span.risk, claim.state, cue=sentence.quote(span.at))
            elif not cast.is_patient(claim.subject) and not self._is_urgent(claim, cast):
                self._someone_elses(sentence, claim, notes)
            elif self._is_happening(sentence, claim):
                notes.named.append(span.condition)
            elif habit := self._given_up(claim):
                notes.add(self._links.former[habit], cue=sentence.quote(span.at))
                if span.risk != habit:
                    notes.add(habit, "absent", cue=sentence.quote(span.at))
            elif span.risk and (
                not span.id or claim.time == "past" or (claim.time == "history" and span.condition)
            ):
                if claim.time != "past" or self._knowledge.findings[span.risk].kind in ("history", "injury"):
                    notes.add(span.risk, claim.state, span.unsure, sentence.quote(span.at))
            elif not span.id and claim.time != "now" and span.condition in self._histories:
                notes.add(self._histories[span.condition], claim.state, cue=sentence.quote(span.at))
            elif claim.time == "past":
                continue
            elif finding := self._finding(sentence, claim, anchors, notes):
                anchors.append(Anchor(claim, finding))
            elif span.condition and self._is_named(sentence, claim):
                notes.named.append(span.condition)
        return anchors

    def _given_up(self, claim: Claim) -> str:
        """The habit that the claim puts in the past, however long ago."""
        for habit, former in self._links.former.items():
            if claim.span.risk in (habit, former) and claim.state == "present" and claim.time == "past":
                return habit
        return ""

    def _is_named(self, sentence: Sentence, claim: Claim) -> bool:
        if claim.state != "present" or claim.time != "now":
            return False
        is_plain = not claim.span.unsure and _is_plainly_claimed(sentence, claim)
        return is_plain or not self._is_grave(claim.span.condition)

    def _is_grave(self, condition: str) -> bool:
        return is_emergency(self._knowledge.conditions[condition].triage)

    def _is_happening(self, sentence: Sentence, claim: Claim) -> bool:
        """The words could name an illness of the past, but "is having a stroke" tells of now."""
        span = claim.span
        if span.id or not span.condition or claim.state != "present" or claim.time == "past":
            return False
        cue = sentence.cued("happening", max(claim.first - 7, 0), claim.first)
        return bool(cue and not sentence.content(cue[1], claim.first)) and self._is_grave(span.condition)

    def _is_urgent(self, claim: Claim, cast: Cast) -> bool:
        """A danger sign that is happening now is kept, whoever seems to have it.

        It needs confirming if a relative has it and the patient is the speaker.
        """
        if claim.span.id not in self._emergencies or claim.state != "present" or claim.time != "now":
            return False
        is_carer = (cast.relationship or cast.known.relationship) in ("child", "other")
        is_unborn = self._links.late_pregnancy in self._knowledge.entailed[claim.span.id]
        is_ongoing = claim.span.id in self._links.cannot_wait or is_carer or is_unborn
        claim.guessed |= not is_ongoing
        return True

    def _is_no_complaint(self, sentence: Sentence, claim: Claim) -> bool:
        """The words are a trigger ("worse on coughing"), date the last period, or tell of a mild habit."""
        at = claim.span.at
        if any(q.kind == "missed_period" and q.start <= at[0] < q.end for q in sentence.quantities):
            return True
        if (
            claim.span.risk
            and not claim.span.id
            and self._knowledge.findings[claim.span.risk].kind == "habit"
        ):
            return sentence.cued("seldom", *sentence.part(at[0])) is not None
        is_trigger = any(set(span.at).issuperset(at) for span in sentence.triggers)
        return is_trigger and sentence.cued("provoked", max(at[0] - 12, 0), at[0]) is not None

    def _finding(self, sentence: Sentence, claim: Claim, anchors: list[Anchor], notes: Notes) -> str:
        """A sensation with no site means the latest complaint of its kind, if there is one."""
        if claim.bare:
            earlier = [*notes.topics, *(a.finding for a in anchors if a.claim.state == "present")]
            end = sentence.part(claim.last)[1]
            later = [
                c.span.id for c in sentence.claims if claim.last < c.first < end and c.span.id and not c.bare
            ]
            for finding in (*later, *reversed(earlier)):
                is_vague = claim.span.id == self._links.vague and self._anatomy.feels(finding, PAIN)
                if is_vague or self._anatomy.feels(finding, claim.sensation):
                    return finding if claim.state == "present" else ""
            if claim.sensation in self._links.local_sensations and claim.state == "present":
                sites = [self._anatomy.site_of(finding) for finding in earlier[-2:]]
                sites += [a.claim.site.id for a in anchors[-1:] if a.claim.site and not any(sites[-1:])]
                site = next(filter(None, reversed(sites)), "")
                if there := site and self._anatomy.at(site, claim.sensation):
                    return there
            for finding, setting in self._links.by_setting.items():
                is_same = self._anatomy.sensation_of(finding) in self._anatomy.alike(claim.sensation)
                if is_same and claim.sensation != PAIN and not setting.isdisjoint(notes.setting):
                    return finding
        return claim.span.id

    def note(self, sentence: Sentence, anchors: list[Anchor], notes: Notes) -> None:
        for claim, finding in anchors:
            at = (*claim.span.at, *(claim.site.at if claim.site else ()))
            is_vague = finding == self._links.vague and any(self._describes(t) for t in notes.topics)
            if is_vague or (claim.bare and claim.sensation == PAIN and claim.state != "present"):
                continue
            notes.add(finding, claim.state, claim.guessed, sentence.quote(at))
            if claim.state == "present":
                notes.topics[:] = [*(topic for topic in notes.topics if topic != finding), finding]
                if finding in self._links.passing and sentence.cued("resolved", claim.last):
                    notes.add(self._links.passed, cue=sentence.quote(at))

    def _describes(self, finding: str) -> bool:
        """Whether "it hurts" tells of this finding, as it does of a rash or a lump."""
        return bool(self._anatomy.sensation_of(finding)) and finding != self._links.vague

    def _someone_elses(self, sentence: Sentence, claim: Claim, notes: Notes) -> None:
        span, knowledge = claim.span, self._knowledge
        cue = sentence.quote(span.at)
        if span.risk and claim.subject and claim.subject.role == "relative":
            # "No family history of breast cancer" does not deny every cancer.
            illnesses = knowledge.entailed[span.risk] if claim.state == "present" else (span.risk,)
            if inherited := next((self._in_family[i] for i in illnesses if i in self._in_family), None):
                notes.add(inherited, claim.state, cue=cue)
        elif span.id and claim.state == "present" and claim.time == "now":
            is_catching = not self._links.contagious.isdisjoint(knowledge.entailed[span.id])
            if is_catching and self._links.sick_contact in knowledge.findings:
                notes.add(self._links.sick_contact, cue=cue)


def _is_plainly_claimed(sentence: Sentence, claim: Claim) -> bool:
    """Whether someone is said to have the illness, as against "my last tetanus shot"."""
    is_named_alone = sentence.used.issuperset(sentence.content(0, len(sentence.words)))
    is_had = sentence.cued("has_illness", max(claim.first - 4, 0), claim.first) is not None
    is_whole_noun = sentence.kinds[claim.last + 1] != "content" or claim.last + 1 in sentence.used
    return is_named_alone or (is_had and (is_whole_noun or sentence.cued_at("present", claim.last + 1)))
