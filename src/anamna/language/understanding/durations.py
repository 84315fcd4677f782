"""Works out which complaints a time tells of, and whether it is the illness's length or a spell's."""

from anamna.interview.inputs import Lasted
from anamna.knowledge.scales import YEAR
from anamna.language.understanding.referents import Referents
from anamna.language.understanding.sentence import Claim, Quantity, Sentence

_MINUTE, _HOUR, _WEEK = 1 / 1440, 1 / 24, 7


def spell_of(sentence: Sentence, quantity: Quantity) -> str:
    """The attribute for how long each spell lasts, if the time tells of that."""
    days = quantity.value
    is_spell = quantity.kind == "spell" or (
        quantity.kind == "duration"
        and quantity.second < 1
        and sentence.cued("spells", sentence.clause(quantity.start)[0], quantity.start)
        and not sentence.cued("so_far", quantity.start, quantity.end)
    )
    if not is_spell or days >= 1:
        return ""
    return "lasts_seconds" if days < _MINUTE else "lasts_minutes" if days < _HOUR else "lasts_hours"


def durations(referents: Referents, quantity: Quantity) -> list[Lasted]:
    sentence = referents.sentence
    first, last = sentence.part(quantity.start)
    if sentence.cued("earlier", first, last) and referents.notes.lasted:
        return []
    if quantity.kind == "spell" and sentence.cued("habitual", quantity.start, quantity.start + 2):
        return []  # "attacks last two days"
    if quantity.value < 1 and any(quantity.end - 1 in c.span.at for c in sentence.claims):
        return []  # "stiff for an hour" is the finding's own time
    if referents.notes.lasted and sentence.cued_at("a_while", quantity.end - 1):
        return []  # once the illness is dated, "for hours" is how long something else goes on
    nearest = _nearest(sentence, quantity)
    is_bare = quantity.kind == "duration" and (quantity.start, quantity.end) == (0, last)
    if is_bare and sentence.section == "story" and referents.notes.is_story and not referents.notes.lasted:
        listed = _of_list(referents, quantity, nearest) if nearest else []
        return [*listed, Lasted(referents.topic() or None, quantity.value)]  # "Cough. Two weeks, with phlegm"
    is_opening = not any(c.first < last for c in sentence.claims) and sentence.cued("onset", first, last)
    if is_opening and referents.notes.topics and sentence.words[last] == ",":
        nearest = None  # "Started on Tuesday, and she is off her food" dates the complaint in hand
    if nearest is not None and all(anchor.claim is not nearest for anchor in referents.anchors):
        nearest = _begun_then(referents, quantity) or nearest
    if nearest is not None and first <= nearest.first < last:
        return _of_list(referents, quantity, nearest)
    if referents.another_at(quantity.start):
        return []  # "and my son had it last week"
    if not _is_since(sentence, quantity) and _dates_something_else(referents, quantity):
        return []
    if nearest is not None:
        return _of_list(referents, quantity, nearest)
    is_about_it = (
        quantity.kind != "ago"
        or sentence.cued("onset")
        or len(sentence.content(0, len(sentence.words))) < 5
        or (referents.notes.topics and sentence.cued("it"))
    )
    return [Lasted(referents.topic() or None, quantity.value)] if is_about_it else []


def _nearest(sentence: Sentence, quantity: Quantity) -> Claim | None:
    start, end = sentence.clause(quantity.start)
    first, last = sentence.part(quantity.start)
    following = next((c for c in sentence.claims if quantity.end <= c.first < end), None)
    if following and following.span.id and sentence.cued("span_of", quantity.end, quantity.end + 1):
        return following  # "a driver with two days of pain"
    claims = [c for c in sentence.claims if first <= c.first < last] or [
        c for c in sentence.claims if start <= c.first < end
    ]
    return min(
        claims, key=lambda c: min(c.distance(quantity.start), c.distance(quantity.end - 1)), default=None
    )


def _is_since(sentence: Sentence, quantity: Quantity) -> bool:
    start = sentence.part(quantity.start)[0]
    return (
        quantity.kind == "ago"
        and sentence.section == "story"
        and sentence.cued("since", start, quantity.start) is not None
    )


def _begun_then(referents: Referents, quantity: Quantity) -> Claim | None:
    """The symptom that an event dates: "since an operation a month ago he leaks"."""
    sentence = referents.sentence
    start, end = sentence.clause(quantity.start)
    claims = [
        a.claim for a in referents.anchors if start <= a.claim.first < end and a.claim.state == "present"
    ]
    if _is_since(sentence, quantity):
        return next(
            (claim for claim in claims if claim.first > quantity.start), claims[-1] if claims else None
        )
    first = sentence.part(quantity.start)[0]
    has_begun = quantity.kind == "ago" and sentence.cued("onset", first, quantity.start)
    return next((c for c in reversed(claims) if has_begun and first <= c.first < quantity.start), None)


def _dates_something_else(referents: Referents, quantity: Quantity) -> bool:
    """For a time with no symptom in its phrase: "married for 7 years", "worse since Monday"."""
    sentence, notes = referents.sentence, referents.notes
    first, last = sentence.part(quantity.start)
    if sentence.cued("span_of", quantity.end, quantity.end + 1) and not referents.unread(
        first, quantity.start
    ):
        return sentence.section != "story"
    change = sentence.cued("worse", first, quantity.start + 1) or sentence.cued(
        "better", first, quantity.start
    )
    if change:
        return True
    if sentence.cued("symptoms", first, last):
        return False
    if sentence.section != "story":
        return True
    is_of_a_person = sentence.cued("speaker", first, last) and not sentence.cued("it", first, last)
    if is_of_a_person and notes.lasted and quantity.value >= YEAR and not referents.anchors:
        return True  # "for 20 years he took antacids", once the illness has its own time
    is_fronted = not sentence.content(0, quantity.start) and not sentence.cued("speaker", 0, quantity.start)
    if (
        (is_fronted and referents.anchors)
        or sentence.cued("it", first, last)
        or not referents.unread(first, last)
    ):
        return False
    if referents.anchors:
        return sum(q.kind in ("duration", "ago") for q in sentence.quantities) > 1 or bool(notes.lasted)
    is_denied = sentence.cued("not", first, quantity.start) or sentence.cued("deny", first, quantity.start)
    is_life_story = quantity.value >= YEAR and not is_fronted and not sentence.cued("onset", first, last)
    return notes.is_story and bool(notes.lasted or is_denied or is_life_story)


def _of_list(referents: Referents, quantity: Quantity, nearest: Claim) -> list[Lasted]:
    """ "A fever and a sore throat since Monday" dates both, whether the time comes last or first."""
    sentence = referents.sentence
    start, end = sentence.clause(quantity.start)
    others = [q.start for q in sentence.quantities if q is not quantity and q.kind in ("duration", "ago")]
    return [
        Lasted(finding, quantity.value)
        for claim, finding in sorted(referents.anchors, key=lambda anchor: anchor.claim is nearest)
        if claim.state == "present"
        and not _is_an_earlier_illness(referents, quantity, claim)
        and (
            claim is nearest
            or (
                not others
                and start <= claim.first < end
                and (claim.first <= nearest.first or quantity.start < nearest.first)
                and sentence.is_list(*sorted((claim.first, nearest.first)))
            )
        )
    ]


def _is_an_earlier_illness(referents: Referents, quantity: Quantity, claim: Claim) -> bool:
    """ "Ten days ago he had a fever", told beside another complaint, is no fever of ten days."""
    sentence = referents.sentence
    if (
        quantity.kind != "ago"
        or quantity.value < _WEEK
        or not referents.notes.is_story
        or claim.span.id in referents.notes.topics
    ):
        return False
    is_open = sentence.cued("onset") or sentence.cued("ongoing")
    return not is_open and sentence.cued("had", 0, claim.first) is not None
