"""Reads what a history or a family's history names without saying so each time: "History: depression"."""

from collections.abc import Iterator

from anamna.interview.inputs import Mention
from anamna.knowledge.base import Knowledge
from anamna.knowledge.scales import is_emergency
from anamna.language.understanding.lexicon import Lexicon
from anamna.language.understanding.notes import Notes
from anamna.language.understanding.referents import Referents
from anamna.language.understanding.rules import Rules
from anamna.language.understanding.scope import LATE_EFFECTS, THIS_ILLNESS, Scope
from anamna.language.understanding.sentence import Claim, Sentence, Span

_JUST_BEFORE = 7  # days


class Background:
    def __init__(self, knowledge: Knowledge, lexicon: Lexicon, scope: Scope, rules: Rules) -> None:
        self._knowledge, self._scope, self._links = knowledge, scope, rules.links
        self._copulas = rules.vocabulary.copulas
        self._had, self._in_relatives = lexicon.implied("history"), lexicon.implied("family")
        self._had |= {p.bag: p.id for p in lexicon.phrases_of("risk", rules.links.listed)}
        risks = [finding.id for finding in knowledge.findings.values() if finding.kind == "history"]
        self._twins = {
            p.id: self._had[p.bag] for p in lexicon.phrases if p.layer == "condition" and p.bag in self._had
        }
        self._twins |= {risk.removesuffix("_history").removeprefix("earlier_"): risk for risk in risks}
        self._twins |= {
            named: risk
            for risk, names in rules.histories.items()
            if risk in knowledge.findings
            for named in names
        }
        self._in_family = {finding.of: finding.id for finding in knowledge.findings.values() if finding.of}

    def date(self, sentence: Sentence) -> None:
        """Under a history's heading, what is not said to be going on now is history."""
        for claim in sentence.claims if sentence.section != "story" else ():
            start, end = sentence.clause(claim.first)
            is_current = sentence.cued("present", start, end) or sentence.cued("happening", start, end)
            if claim.time == "unreal" or (is_current and sentence.section == "history"):
                continue
            if not self._is_grave(claim.span):
                claim.time = "history" if claim.time == "now" else claim.time
            elif _is_listed(sentence, claim):
                first, last = sentence.part(claim.first)
                ago = (q.value for q in sentence.quantities if q.kind == "ago" and first <= q.start < last)
                past = sentence.cued("past", first, last)
                if (past and not sentence.cued_at("not_past", past[0])) or max(
                    ago, default=0
                ) >= LATE_EFFECTS:
                    claim.time = "past"
                elif self._illness(sentence, claim) and not sentence.quantities and claim.time == "now":
                    claim.time = "history"
                elif not self._links.accidents.isdisjoint(self._knowledge.entailed.get(claim.span.id, ())):
                    claim.guessed = claim.guessed or not sentence.quantities

    def history(self, sentence: Sentence, claim: Claim, notes: Notes) -> list[Mention]:
        """What a claim gives if it is told as history. A danger sign that may be going on is asked about."""
        span = claim.span
        is_headed = sentence.section == "history"
        is_known = notes.is_story and sentence.cued_at("history", claim.first - 1) and not sentence.quantities
        is_danger = span.id in self._scope.dangers
        if claim.time == "now" or (span.id and not (is_headed or (is_known and not is_danger))):
            return []
        if span.id and not self._copulas.isdisjoint(
            sentence.words[sentence.part(claim.first)[0] : claim.first]
        ):
            return []  # "she is anxious"
        risk = self._illness(sentence, claim)
        if not risk or self._knowledge.findings[risk].kind == "family":
            return []
        if span.id and not is_danger and _is_recent(sentence, claim):
            return []  # "History: back pain for two days"
        cue = sentence.quote(span.at)
        if not is_danger or claim.time == "past" or claim.state != "present":
            return [Mention(risk, claim.state, cue=cue)]
        if not _is_listed(sentence, claim) or sentence.quantities:
            return []
        return [Mention(risk, cue=cue), Mention(span.id, guessed=True, cue=cue)]

    def is_incidental(self, sentence: Sentence, claim: Claim, notes: Notes) -> bool:
        """Whether it is an old and common trouble, listed in the history of a complaint of another kind."""
        if sentence.section != "history" or claim.time != "history" or not notes.main:
            return False
        finding, lineage = claim.span.id, self._knowledge.lineage
        return finding in self._links.incidental and lineage[finding][-1] != lineage[notes.main][-1]

    def unclaimed(self, sentence: Sentence) -> Iterator[Mention]:
        """Items that name a risk only under their heading: "blood clots"."""
        risks = self._had if sentence.section == "history" else self._in_relatives
        people = {position for position, _ in sentence.subjects}
        for start, end in sentence.parts() if sentence.section != "story" else ():
            start = next((i + 1 for i in range(start, end) if sentence.cued_at("family", i)), start)
            at = tuple(i for i in sentence.content(start, end) if i not in people)
            risk = risks.get(frozenset(sentence.terms[i] for i in at))
            if risk and at and not any(start <= c.first < end and not c.bare for c in sentence.claims):
                sentence.claims = [c for c in sentence.claims if not start <= c.first < end]
                sentence.used.update(at)
                is_denied = self._scope.denial(sentence, Span(at, ""))
                yield Mention(risk, "absent" if is_denied else "present", cue=sentence.quote(at))

    def same_illness(self, referents: Referents) -> list[Mention]:
        """Someone else's "similar symptoms" run in the family if they are old, and are caught if not."""
        sentence, links = referents.sentence, self._links
        cue = sentence.cued("same")
        who = referents.another_at(cue[0]) if cue else None
        if not cue or not who or sentence.claims or "negator" in sentence.kinds:
            return []
        is_old = sentence.section == "family" or any(
            lasted.days >= THIS_ILLNESS for lasted in referents.notes.lasted
        )
        if is_old and who.role == "contact":
            return []
        return [Mention(links.same_in_family if is_old else links.sick_contact, cue=sentence.quote(cue))]

    def aftermath(self, sentence: Sentence, claim: Claim, notes: Notes) -> str:
        """The recent illness that a symptom was, if it came before this one: "after a bout of diarrhoea"."""
        span = claim.span
        lineage = self._knowledge.lineage.get(span.id, (span.condition,))
        risk = next((self._links.aftermath[f] for f in lineage if f in self._links.aftermath), "")
        if not risk or claim.state == "unknown" or sentence.cued("deny", 0, claim.first):
            return ""
        if span.id in self._scope.dangers or not notes.main:
            return ""
        if any(lineage[-1] in self._knowledge.lineage[topic] for topic in notes.topics):
            return ""
        cue = sentence.cued("preceded", 0, claim.first)
        if cue and sentence.used.issuperset(sentence.content(cue[1], claim.first)):
            return risk
        start, end = sentence.clause(claim.first)
        is_over = (sentence.cued("had", start, claim.first) or sentence.section == "history") and not any(
            sentence.cued(kind, start, end) for kind in ("ongoing", "onset")
        )
        ago = (q.value for q in sentence.quantities if q.kind == "ago" and start <= q.start < end)
        is_dated = sentence.cued("lately", start, end) is not None and (not span.id or notes.is_story)
        return (
            risk
            if is_over and (is_dated or any(_JUST_BEFORE <= days <= 2 * THIS_ILLNESS for days in ago))
            else ""
        )

    def someone_elses(self, sentence: Sentence, claim: Claim, notes: Notes) -> str:
        """What another person's illness is to the patient: a family history or a contact."""
        span, knowledge, links = claim.span, self._knowledge, self._links
        is_kin = sentence.section == "family" or (claim.subject and claim.subject.role == "relative")
        if is_kin:
            if named := self._in_relatives.get(_bag(sentence, claim)):
                return named
            illness = span.risk or self._illness(sentence, claim)
            if illness and knowledge.findings[illness].kind == "family":
                return illness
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
        span = claim.span
        return (
            self._had.get(_bag(sentence, claim))
            or self._twins.get(span.condition)
            or self._twins.get(span.id, "")
        )

    def _is_grave(self, span: Span) -> bool:
        if span.id or not span.condition:
            return span.id in self._scope.dangers
        return is_emergency(self._knowledge.conditions[span.condition].triage)


def _bag(sentence: Sentence, claim: Claim) -> frozenset[str]:
    return frozenset(sentence.terms[i] for i in claim.span.at)


def _is_recent(sentence: Sentence, claim: Claim) -> bool:
    start, end = sentence.part(claim.first)
    return any(
        q.kind == "duration" and q.value < THIS_ILLNESS and start <= q.start < end
        for q in sentence.quantities
    )


def _is_listed(sentence: Sentence, claim: Claim) -> bool:
    """Whether the words are an item of a list, and not a statement such as "I have sepsis"."""
    start = sentence.part(claim.first)[0]
    return sentence.cued("had", start, claim.first) is not None or not sentence.cued(
        "speaker", start, claim.last
    )
