"""Reads a woman's bare count of weeks as a gestation, and her baby's age as the time since the birth."""

from anamna.interview.state import Patient
from anamna.knowledge.scales import YEAR
from anamna.language.understanding.sentence import Quantity, Sentence

_FERTILE = 13 * YEAR, 51 * YEAR
_WEEK = 7
_EARLIEST, _PLAIN, _LATEST = 5, 20, 42
"""Weeks. From the middle one on, people would give an illness's length in months."""


def recount(sentences: list[Sentence], patient: Patient) -> None:
    """Changes the kind of such figures, before they are taken for her own age or her illness's length."""
    figures = [(sentence, quantity) for sentence in sentences for quantity in sentence.quantities]
    if not figures or patient.sex != "female" or not patient.age:
        return
    if not _FERTILE[0] <= patient.age.days < _FERTILE[1]:
        return
    if counts := [q for s, q in figures if _is_a_gestation(s, q, sentences, patient)]:
        is_known = any(quantity.kind == "gestation" for _, quantity in figures)
        latest = max(counts, key=lambda quantity: quantity.value)
        for quantity in counts:
            quantity.kind = "gestation" if quantity is latest and not is_known else "other"
    if patient.relationship != "self" or _is_only_the_mother_ill(sentences):
        for sentence, quantity in figures:
            if _is_her_babys_age(sentence, quantity):
                quantity.kind = "since_birth"


def _is_a_gestation(sentence: Sentence, count: Quantity, message: list[Sentence], patient: Patient) -> bool:
    if count.second != _WEEK or not _EARLIEST <= count.value / _WEEK <= _LATEST:
        return False
    start, end = sentence.part(count.start)
    if sentence.section != "story" or sentence.cued("pregnancy_over") or sentence.cued("old", start, end):
        return False
    if any(c.state == "absent" and s.cued_at("pregnant", c.last) for s in message for c in s.claims):
        return False
    if count.kind == "age":
        if sentence.cued("first_baby", start - 1, count.end) and not sentence.cued("my", start, count.end):
            return True
        is_hers = patient.relationship != "self" and not any(s.cued("baby") for s in message)
        return sentence.cued_at("i_am", count.start) and (is_hers or sentence.cued_at("myself", count.start))
    is_bare = sentence.words[count.start].isdecimal() and count.end == sentence.part(count.end - 1)[1]
    if (
        count.kind != "duration"
        or not is_bare
        or any(c.span.id and start <= c.first < end for c in sentence.claims)
    ):
        return False
    is_alone = not sentence.content(start, count.start)
    if not is_alone and not sentence.cued_at("at", count.start - 1):
        return False
    is_plain = is_alone and count.value >= _PLAIN * _WEEK and not _may_answer(message)
    return is_plain or any(map(_tells_of_pregnancy, message))


def _tells_of_pregnancy(sentence: Sentence) -> bool:
    cue = sentence.cued("expecting")
    if not cue or sentence.section != "story" or sentence.cued("pregnancy_over"):
        return False
    return not sentence.cued_at("idiom", cue[0]) and not sentence.cued("deny", 0, cue[0])


def _may_answer(message: list[Sentence]) -> bool:
    """With no complaint beside it, a time may be the answer to "how long?"."""
    return not any(claim.span.id for sentence in message for claim in sentence.claims)


def _is_her_babys_age(sentence: Sentence, quantity: Quantity) -> bool:
    start, end = quantity.start, quantity.end
    if quantity.value >= YEAR or sentence.section == "family" or sentence.cued("not_her_baby"):
        return False
    if quantity.kind == "ago":
        baby = sentence.cued("baby", 0, start)
        return bool(baby and sentence.cued("born", baby[1], start))
    is_named = sentence.cued("baby", start - 2, end + 1) or sentence.cued_at("her", start - 1)
    return quantity.kind == "age" and bool(is_named)


def _is_only_the_mother_ill(sentences: list[Sentence]) -> bool:
    """Whether she tells of her own symptoms, and of none after naming the baby."""
    is_ill = is_of_baby = False
    for sentence in sentences:
        ages = [q.start for q in sentence.quantities if q.kind == "age"]
        babies = [*ages, *(start for start, _ in sentence.cues.get("baby", ()))]
        for claim in sentence.claims:
            if claim.span.id or claim.span.condition:
                baby = max((at for at in babies if at <= claim.last), default=-1 if is_of_baby else None)
                if baby is not None and not sentence.cued("i", baby + 1, claim.first + 1):
                    return False
                is_ill = True
        is_of_baby = is_of_baby or bool(babies)
    return is_ill
