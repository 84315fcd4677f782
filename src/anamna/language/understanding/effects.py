"""Which of a sentence's attribute words hold, and whether a trigger makes things worse or better."""

from collections.abc import Iterator
from typing import Literal

from anamna.knowledge.base import Knowledge
from anamna.knowledge.scales import DURATIONS
from anamna.language.understanding.anatomy import Anatomy
from anamna.language.understanding.composition import is_spread_target
from anamna.language.understanding.notes import Anchor
from anamna.language.understanding.rules import Links
from anamna.language.understanding.sentence import Range, Sentence, Span

Effect = Literal["worse", "better"]
PROVOKING = ("timing", "activity", "posture", "trigger", "food")
_HOLDING = ("duration", "ago", "pressure")
_REACH_BACK, _REACH_ON = 14, 7


class Effects:
    def __init__(self, knowledge: Knowledge, anatomy: Anatomy, links: Links) -> None:
        self._attributes, self._links = knowledge.attributes, links
        spread = {site: to for to, sites in links.spread.items() for site in sites if to in self._attributes}
        self._spread = {
            site: next((spread[place] for place in anatomy.around(site) if place in spread), "")
            for site in knowledge.sites
        }

    def attributes(self, sentence: Sentence, anchors: list[Anchor]) -> Iterator[Span]:
        stated = [span for span in sentence.attributes if self._holds(sentence, span)]
        yield from stated
        taken = {i for span in (*stated, *(anchor.claim.span for anchor in anchors)) for i in span.at}
        for span in sentence.triggers:
            wanted = "worse" if span.id in self._links.worse else "better"
            if taken.isdisjoint(span.at) and effect_of(sentence, span) == wanted and _is_free(sentence, span):
                yield span
        for site in sentence.sites if "spreads" in sentence.cues else ():
            if self._spread[site.id] and is_spread_target(sentence, site):
                yield Span(site.at, self._spread[site.id])

    def _holds(self, sentence: Sentence, span: Span) -> bool:
        first, last = span.at[0], span.at[-1]
        if span.id in DURATIONS and (sentence.quantities or sentence.cued_at("present", first)):
            return False  # "worse today" gives no duration
        if span.id in DURATIONS and sentence.cued("when", max(first - 4, 0), first):
            return False  # "after sitting for a long time"
        if not _is_free(sentence, span) or sentence.cued_at("compared", first - 1):
            return False
        group = self._attributes[span.id].group
        if group == "timing" and sentence.cued_at("dating", first - 1):
            return False  # "since the evening" is when it began
        if group in PROVOKING:
            return effect_of(sentence, span) != "better"
        if group in ("trend", "severity"):  # "worsens on coughing" and "worst at night" tell of a trigger
            is_provoked = sentence.cued_at("provoked", last) or _leads_to_trigger(sentence, last)
            return not (is_provoked and sentence.cued_at("worse", last))
        if group == "side":  # "it burst and left crusts"
            is_verb = sentence.kinds[last + 1] == "content" and sentence.words[first - 1] != ","
            return not (is_verb and sentence.kinds[first - 1] == "join" and not _is_site(sentence, last + 1))
        return True


def _is_free(sentence: Sentence, span: Span) -> bool:
    """Whether the words are no part of a figure, a past illness or, unless they provoke, a risk's name."""
    first, last = span.at[0], span.at[-1]
    if any(q.kind in _HOLDING and q.start <= first and last < q.end for q in sentence.quantities):
        return False
    if "earlier" in sentence.cues and sentence.cued("earlier", *sentence.part(first)):
        return False
    is_named = first in sentence.named and any(not c.id and first in c.at for c in sentence.concepts)
    return not is_named or any(
        sentence.cued(kind, max(first - 6, 0), first) for kind in ("provoked", "better")
    )


def effect_of(sentence: Sentence, span: Span) -> Effect | None:
    """By the nearest word like "relieved" before it, or else one just after. "When" alone means worse."""
    if "better" not in sentence.cues and "worse" not in sentence.cues:
        return None
    first, last = span.at[0], span.at[-1]
    start, end = sentence.clause(first)
    start = max(start - 3 * sentence.cued_at("only", start), first - _REACH_BACK, 0)
    cues: list[tuple[Range, Effect]] = [(cue, "better") for cue in sentence.cues.get("better", ())]
    cues += [(cue, "worse") for cue in sentence.cues.get("worse", ()) if not sentence.cued_at("when", cue[0])]
    cues.sort()
    own_start, own_end = sentence.part(first)
    is_subject = not any(start <= c.first < first and c.span.id for c in sentence.claims)
    is_open = not any(own_start <= cue[0] <= first for cue, _ in cues)
    for (at, after), effect in cues if is_open else ():
        # "Rest or heat eases it", and not "pain on walking, eased by rest".
        is_near = last < at < min(end if is_subject else own_end, last + _REACH_ON)
        if is_near and not _leads_to_trigger(sentence, after - 1) and not _names_more(sentence, last, at):
            is_new = at > own_end and sentence.cued("speaker", own_end, at)
            if not is_new and sentence.kinds[at - 1] != "join":
                return effect
    for (at, after), effect in reversed(cues):
        if start <= at <= first:
            if effect == "worse" or not _starts_anew(sentence, after, first):
                return effect
            break
    return "worse" if sentence.cued("when", max(first - 9, 0), first + 1) else None


def _leads_to_trigger(sentence: Sentence, position: int) -> bool:
    spans = (*sentence.triggers, *sentence.attributes)
    following = position + 1
    return sentence.kinds[following] == "link" or any(
        following <= span.at[0] <= following + 2 and sentence.is_slight(following, span.at[0])
        for span in spans
        if span.id not in DURATIONS
    )


def _names_more(sentence: Sentence, start: int, end: int) -> bool:
    """Whether another symptom stands in the range, and not only the words of triggers."""
    triggers = {i for span in (*sentence.triggers, *sentence.attributes) for i in span.at}
    return any(start < c.first < end and c.span.id and c.first not in triggers for c in sentence.claims)


def _starts_anew(sentence: Sentence, start: int, end: int) -> bool:
    """Whether the list of what helps has ended: "better with rest, and it hurts when I walk"."""
    join = next((i for i in range(start, end) if sentence.kinds[i] == "join"), None)
    if join is None:
        return False
    is_bare = not sentence.content(start, join)
    return is_bare or _names_more(sentence, join, end) or sentence.cued("stated", join, end) is not None


def _is_site(sentence: Sentence, position: int) -> bool:
    return position in sentence.used or any(position in site.at for site in sentence.sites)
