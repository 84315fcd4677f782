"""Tells a danger that is happening from one that is remembered, imagined, joked about or a pet's."""

from anamna.knowledge.base import Knowledge
from anamna.knowledge.scales import is_emergency
from anamna.language.understanding.rules import Links
from anamna.language.understanding.scope import LATE_EFFECTS, Scope
from anamna.language.understanding.sentence import Claim, Range, Sentence

_MOST_BETWEEN = 3
"""How many unread words may part an event from its date."""


class Framing:
    def __init__(self, knowledge: Knowledge, scope: Scope, links: Links) -> None:
        def under(heads: frozenset[str]) -> frozenset[str]:
            return frozenset(
                f for f, entailed in knowledge.entailed.items() if not heads.isdisjoint(entailed)
            )

        illnesses = (c.id for c in knowledge.conditions.values() if is_emergency(c.triage))
        self._grave = scope.emergencies.union(illnesses)
        self._datable = self._grave | scope.dangers | under(links.alarming)
        self._accidents = under(links.accidents)
        self._fleeting, self._never_in_jest = links.fleeting, under(links.never_in_jest)

    def judge(self, sentences: list[Sentence]) -> None:
        for place, sentence in enumerate(sentences):
            for claim in sentence.claims:
                concept = claim.span.id or claim.span.condition
                if concept not in self._datable or claim.state != "present":
                    continue
                nearby = sentences[place : place + 2]
                if claim.time in ("now", "history"):
                    self._judge(concept, claim, nearby)
                elif claim.time == "past" and claim.span.id and _may_not_be_over(nearby, claim):
                    claim.time = "now"
                    _doubt(claim)
        if not any(sentence.cued("recurs") for sentence in sentences):
            for sentence in sentences:
                _set_the_past_aside(sentence)

    def _judge(self, concept: str, claim: Claim, nearby: list[Sentence]) -> None:
        """`nearby` is the claim's sentence and the next."""
        sentence = nearby[0]
        if _is_dated(sentence, claim, _distant_times(sentence)) or _is_last_of_its_kind(sentence, claim):
            if _recurs(nearby, claim):
                _doubt(claim)
                return
            for other in sentence.claims:
                if other is claim or other.last + 1 == claim.first:  # "a fever seizure"
                    other.time = "past"
        elif _is_told_as_a_memory(sentence, claim):
            _doubt(claim)
        elif concept not in self._accidents and _is_of_no_person(sentence, claim):
            claim.time = "unreal"
            sentence.aside.update(range(sentence.part(claim.first)[0], claim.last + 1))
        elif concept in self._grave and (
            _is_dated(sentence, claim, sentence.cues.get("a_while_ago", []))
            or _is_imagined(sentence, claim)
            or (concept not in self._never_in_jest and sentence.cued("jest"))
            or (concept in self._fleeting and _has_recovered(nearby, claim))
        ):
            _doubt(claim)


def _doubt(claim: Claim) -> None:
    claim.guessed = claim.span.unsure = True


def _distant_times(sentence: Sentence) -> list[Range]:
    times = list(sentence.cues.get("long_ago", ()))
    for quantity in sentence.quantities:
        is_age_then = quantity.kind == "other" and sentence.cued_at("aged", quantity.start)
        if is_age_then or (quantity.kind == "ago" and quantity.value >= 2 * LATE_EFFECTS):
            times.append((quantity.start, quantity.end))
    return times


def _set_the_past_aside(sentence: Sentence) -> None:
    """Marks each phrase that ends in a distant time and says nothing of the present."""
    for first, last in _distant_times(sentence):
        start, end = sentence.part(first)
        is_current = any(
            sentence.cued(kind, start, end)
            for kind in ("tense_now", "ongoing", "not_dating", "not_past", "not", "onset")
        )
        is_open = any(start <= c.first < end and c.time == "now" and c.span.id for c in sentence.claims)
        if not is_current and not is_open and not sentence.content(last, end):
            sentence.aside.update(range(start, end))


def _is_dated(sentence: Sentence, claim: Claim, times: list[Range]) -> bool:
    """Whether one of these times is the claim's own, and not that of some history beside it."""
    start, end = sentence.part(claim.first)[0], sentence.part(claim.last)[1]
    if not times or any(sentence.cued(kind, start, claim.last + 1) for kind in ("tense_now", "ongoing")):
        return False
    for first, last in times:
        if sentence.cued_at("not_past", first):
            continue
        if claim.last < first < end and _leads_to_its_date(sentence, claim, first):
            return True
        opens = not sentence.content(0, first) and not sentence.cued("not_dating", 0, first)
        if opens and start - 1 <= last <= claim.first and _follows_its_date(sentence, claim, last):
            return True
    return False


def _leads_to_its_date(sentence: Sentence, claim: Claim, date: int) -> bool:
    after = claim.last + 1
    is_new = any(
        after <= i < date and not sentence.cued_at("the", i) for i, _ in sentence.cues.get("speaker", ())
    )
    if is_new or any(
        sentence.cued(kind, after, date) for kind in ("had", "tense_now", "not_dating", "onset")
    ):
        return False
    if sentence.cued("did", after, date):
        return False  # "fell off a barn built years ago"
    between = sentence.content(after, date)
    if not between:
        return True
    # "Chest pain bypass last year" dates the bypass.
    is_told = after not in between or sentence.cued("had", sentence.part(claim.first)[0], after) is not None
    is_history = any(after <= other.first < date and not other.span.id for other in sentence.claims)
    return is_told and not is_history and not claim.span.negative and len(between) <= _MOST_BETWEEN


def _is_told_as_a_memory(sentence: Sentence, claim: Claim) -> bool:
    """It is in the past tense, and runs on to a distant time: "I fell off a roof at a party years ago".

    Another verb, subject or history on the way may own that time, and then it says nothing of the claim.
    """
    start, end = sentence.part(claim.first)[0], sentence.part(claim.last)[1]
    date = min((first for first, _ in _distant_times(sentence) if first > claim.last), default=0)
    if not date or not any(sentence.cued(kind, start, claim.last + 1) for kind in ("had", "did")):
        return False
    if date >= end:  # "..., three years ago, ..."
        stands_alone = sentence.words[end] == "," and date == end + 1
        last = max(last for first, last in _distant_times(sentence) if first == date)
        if not stands_alone or sentence.kinds[last] not in ("join", "mark"):
            return False
    after = claim.last + 1
    return not (
        sentence.cued_at("not_past", date)
        or any(sentence.cued(kind, start, date) for kind in ("tense_now", "ongoing", "lately"))
        or any(sentence.cued(kind, after, date) for kind in ("had", "did", "likened", "onset", "which"))
        or any(
            after <= i < date and not sentence.cued_at("the", i) for i, _ in sentence.cues.get("speaker", ())
        )
        or any(start <= q.start < date and q.kind == "ago" for q in sentence.quantities)
        or any(after <= other.first < date and other.span.condition for other in sentence.claims)
    )


def _follows_its_date(sentence: Sentence, claim: Claim, date_end: int) -> bool:
    return (
        sentence.cued("speaker", date_end, claim.first + 1) is not None
        and len(sentence.content(date_end, claim.first)) <= _MOST_BETWEEN
        and not any(date_end <= other.last < claim.first for other in sentence.claims)
    )


def _is_last_of_its_kind(sentence: Sentence, claim: Claim) -> bool:
    """ "Had a fit, aged two, and none since". With no time given, it may have been this morning."""
    cue = sentence.cued("not_since", claim.last)
    is_timed = cue and any(start < cue[0] for start, _ in _distant_times(sentence))
    return bool(is_timed) and not sentence.cued("tense_now", 0, claim.last + 1)


def _may_not_be_over(nearby: list[Sentence], claim: Claim) -> bool:
    """It is said to be back, or its date may be that of the next word: "chest pain bypass 2 years ago"."""
    sentence, after = nearby[0], claim.last + 1
    dated = {i for time in _distant_times(sentence) for i in range(*time)}
    runs_on = sentence.kinds[after] == "content" and after not in dated and after + 1 in dated
    return _recurs(nearby, claim) or (runs_on and not sentence.cued("had", 0, after))


def _recurs(nearby: list[Sentence], claim: Claim) -> bool:
    for sentence in nearby:
        cue = sentence.cued("recurs", claim.last if sentence is nearby[0] else 0)
        if cue and not sentence.cued_at("not_since", cue[0]):
            return True
    return False


def _is_of_no_person(sentence: Sentence, claim: Claim) -> bool:
    start = sentence.part(claim.first)[0]
    cue = sentence.cued("no_person", start, start + 1)
    return bool(
        cue
        and cue[1] <= claim.first
        and not sentence.cued("speaker", cue[1], claim.last + 1)
        and sentence.used.issuperset(sentence.content(cue[1], claim.first))
        and not any(cue[1] <= other.last < claim.first for other in sentence.claims)
    )


def _is_imagined(sentence: Sentence, claim: Claim) -> bool:
    start, end = sentence.part(claim.first)[0], sentence.part(claim.last)[1]
    general = sentence.cued("in_general", start, claim.first)
    is_general = general and not sentence.cued("tense_now", general[1], claim.last)
    return bool(is_general or sentence.cued("made_up", start, end))


def _has_recovered(nearby: list[Sentence], claim: Claim) -> bool:
    for sentence in nearby:
        cue = sentence.cued("recovered", claim.last if sentence is nearby[0] else 0)
        if cue and "negator" not in sentence.kinds[max(cue[0] - 3, 0) : cue[0]]:
            return True
    return False
