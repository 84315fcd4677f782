"""Turns the claims about the patient into evidence."""

from anamna.knowledge.base import Knowledge, split_id
from anamna.knowledge.scales import is_emergency
from anamna.language.understanding.anatomy import Anatomy
from anamna.language.understanding.background import Background
from anamna.language.understanding.cast import Cast
from anamna.language.understanding.notes import Anchor, Notes
from anamna.language.understanding.rules import Links
from anamna.language.understanding.scope import Scope
from anamna.language.understanding.sentence import Claim, Sentence
from anamna.language.understanding.setting import Setting

_HOLDING_NAMES = ("missed_period", "delivery", "coma_scale")
"""Figures whose words would name a finding by themselves."""
_RAISED = 37.5  # °C


class Collector:
    def __init__(
        self, knowledge: Knowledge, anatomy: Anatomy, scope: Scope, links: Links, background: Background
    ) -> None:
        self._background = background
        self._emergencies = scope.emergencies
        self._setting = Setting(knowledge, anatomy, links, scope.dangers)
        self._knowledge, self._anatomy, self._links = knowledge, anatomy, links

    def notes(self, recorded: tuple[str, ...], sentences: list[Sentence], cast: Cast) -> Notes:
        findings = [split_id(item)[0] for item in reversed(recorded)]
        claimed = (
            c.span.id or c.span.risk
            for s in sentences
            for c in s.claims
            if c.state == "present" and not c.is_place and (not c.bare or c.sensation in self._links.lesions)
        )
        setting = {
            entailed for f in (*findings, *claimed) for entailed in self._knowledge.entailed.get(f, ())
        }
        topics = [finding for finding in findings if self._knowledge.is_symptom(finding)]
        return Notes(
            topics,
            main=topics[-1] if topics else "",
            setting=setting,
            sex=cast.known.sex or cast.sex,
            age=cast.known.age or cast.age,
        )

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
            elif span.risk == self._links.sick_contact and sentence.section == "family":
                notes.add(self._links.same_in_family, claim.state, cue=sentence.quote(span.at))
            elif is_family_risk or span.risk == self._links.sick_contact:
                notes.add(span.risk, claim.state, cue=sentence.quote(span.at))
            elif not (
                cast.is_patient(claim.subject)
                or self._is_a_visit(sentence, claim, cast)
                or self._is_urgent(sentence, claim, cast, notes)
            ):
                risk = self._background.someone_elses(sentence, claim, notes)
                if risk in self._knowledge.findings:
                    notes.add(risk, claim.state, cue=sentence.quote(span.at))
            elif self._is_happening(sentence, claim):
                notes.named.append(span.condition)
            elif habit := self._given_up(sentence, claim):
                notes.add(self._links.former[habit], cue=sentence.quote(span.at))
                if span.risk != habit:
                    notes.add(habit, "absent", cue=sentence.quote(span.at))
            elif self._is_a_risk(claim):
                if claim.time != "past" or self._knowledge.findings[span.risk].kind in ("history", "injury"):
                    notes.add(span.risk, claim.state, span.unsure, sentence.quote(span.at))
            elif risk := self._background.aftermath(sentence, claim, notes):
                notes.add(risk, cue=sentence.quote(span.at))
            elif told := self._background.history(sentence, claim, notes):
                notes.mentions += told
            elif claim.time == "past" or self._background.is_incidental(sentence, claim, notes):
                continue
            elif finding := self._setting.finding(sentence, claim, anchors, notes):
                anchors.append(Anchor(claim, finding))
            elif span.condition and self._is_named(sentence, claim):
                notes.named.append(span.condition)
        return anchors

    def _is_a_visit(self, sentence: Sentence, claim: Claim, cast: Cast) -> bool:
        """Whether the patient went to the place too: "she was visiting her aunt in Kenya"."""
        risk = claim.span.risk
        if not risk or self._knowledge.findings[risk].kind not in ("travel", "exposure"):
            return False
        cue = sentence.cued("visits", 0, claim.first)
        if not cue or sentence.section == "family":
            return False
        host = next((at for at, who in sentence.subjects if at >= cue[0] and who is claim.subject), None)
        visitor = next((who for at, who in reversed(sentence.subjects) if at < cue[0]), None)
        return host is not None and not sentence.cued("which", host, claim.first) and cast.is_patient(visitor)

    def _is_a_risk(self, claim: Claim) -> bool:
        """Words that can name a symptom too are the risk only when told as history."""
        span = claim.span
        is_history = claim.time == "past" or (claim.time == "history" and bool(span.condition))
        return bool(span.risk) and (not span.id or is_history)

    def _given_up(self, sentence: Sentence, claim: Claim) -> str:
        """The habit that the claim puts in the past, however long ago."""
        cue = sentence.cued("gave_up", claim.last)
        has_quit = cue and (sentence.kinds[cue[1]] != "content" or sentence.quantities)
        is_quit = sentence.cued_at("quit", claim.first - 1) and not sentence.cued("intends", 0, claim.first)
        is_over = claim.state == "present" and (claim.time == "past" or has_quit or is_quit)
        for habit, former in self._links.former.items():
            if is_over and claim.span.risk in (habit, former):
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

    def _is_urgent(self, sentence: Sentence, claim: Claim, cast: Cast, notes: Notes) -> bool:
        """A danger sign that is happening now is kept, whoever seems to have it.

        It needs confirming if a relative has it and the patient is the speaker.
        """
        if claim.span.id not in self._emergencies or claim.state != "present" or claim.time != "now":
            return False
        # A carer's "he" may be the patient under another name, but the patient's "her mother" is not.
        is_third = sentence.section == "family" or bool(
            claim.subject
            and claim.subject.role == "relative"
            and not claim.subject.of_speaker
            and notes.is_story
        )
        is_carer = not is_third and (cast.relationship or cast.known.relationship) in ("child", "other")
        is_unborn = self._links.late_pregnancy in self._knowledge.entailed[claim.span.id]
        is_ongoing = claim.span.id in self._links.cannot_wait or is_carer or is_unborn
        claim.guessed |= not is_ongoing
        return True

    def _is_no_complaint(self, sentence: Sentence, claim: Claim) -> bool:
        """The words are a trigger ("worse on coughing"), a figure's name, a mild habit or an allergy."""
        at = claim.span.at
        if any(q.kind in _HOLDING_NAMES and q.start <= at[0] < q.end for q in sentence.quantities):
            return True
        if len(at) == 1 and sentence.cued_at("reading", at[0]):  # "temp 36.4"
            return any(
                q.kind == "temperature" and q.start == at[0] and q.value < _RAISED
                for q in sentence.quantities
            )
        if (
            claim.span.risk
            and not claim.span.id
            and self._knowledge.findings[claim.span.risk].kind == "habit"
        ):
            return sentence.cued("seldom", *sentence.part(at[0])) is not None
        if claim.span.risk and self._knowledge.findings[claim.span.risk].kind == "drug":
            return sentence.cued_at("allergic", at[0] - 1)
        if not any(set(span.at).issuperset(at) for span in sentence.triggers):
            return False
        if sentence.cued("provoked", max(at[0] - 12, 0), at[0]):
            return True
        # "It hurts when I cough" tells of a cough, and "when she lifts or coughs" does not.
        cue = sentence.cued("when", max(at[0] - 7, 0), at[0])
        listed = {span.at for span in sentence.triggers if cue and cue[1] <= span.at[0] <= at[0] + 3}
        is_new = cue and sentence.cued("speaker", cue[1] + 1, at[0])
        return len(listed) > 1 and not is_new and sentence.claims[0] is not claim

    def note(self, sentence: Sentence, anchors: list[Anchor], notes: Notes) -> None:
        for claim, finding in anchors:
            at = (*claim.span.at, *(claim.site.at if claim.site else ()))
            is_vague = finding == self._links.vague and any(self._setting.describes(t) for t in notes.topics)
            if is_vague or (finding == self._links.vague and claim.bare and claim.state != "present"):
                continue
            if claim.state == "absent" and self._is_a_lull(sentence, claim, finding, notes):
                continue
            notes.add(finding, claim.state, claim.guessed, sentence.quote(at))
            if claim.state == "present":
                notes.bring_up(finding)
                notes.is_story = True
                if finding in self._links.passing and sentence.cued("resolved", claim.last):
                    notes.add(self._links.passed, cue=sentence.quote(at))
        if not sentence.claims and _says_it_passed(sentence):
            broader = (f for topic in notes.topics for f in self._knowledge.lineage[topic])
            if not self._links.passing.isdisjoint(broader):
                notes.add(self._links.passed, cue=sentence.quote((0, len(sentence.words) - 1)))

    def _is_a_lull(self, sentence: Sentence, claim: Claim, finding: str, notes: Notes) -> bool:
        """ "No fever today" does not take back the fever that this message has told of."""
        if not sentence.cued("at_one_time", *sentence.part(claim.first)):
            return False
        entailed = self._knowledge.entailed
        return any(m.state == "present" and finding in entailed.get(m.id, ()) for m in notes.mentions)


def _is_plainly_claimed(sentence: Sentence, claim: Claim) -> bool:
    """Whether someone is said to have the illness, as against "my last tetanus shot"."""
    is_named_alone = sentence.used.issuperset(sentence.content(0, len(sentence.words)))
    is_had = sentence.cued("has_illness", max(claim.first - 4, 0), claim.first) is not None
    is_whole_noun = sentence.kinds[claim.last + 1] != "content" or claim.last + 1 in sentence.used
    return is_named_alone or (is_had and (is_whole_noun or sentence.cued_at("present", claim.last + 1)))


def _says_it_passed(sentence: Sentence) -> bool:
    cue = sentence.cued("resolved")
    is_of_it = sentence.cued("it") or sentence.cued("symptoms")
    return bool(cue and is_of_it) and "negator" not in sentence.kinds
