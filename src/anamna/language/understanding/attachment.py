"""Attaches what is said about a complaint (its kind, site, triggers and time) to the right complaint."""

from collections.abc import Callable, Iterator
from typing import get_args

from anamna.interview.inputs import Lasted, Measurement
from anamna.knowledge.base import Knowledge, split_id
from anamna.knowledge.scales import DURATIONS, Measure, Presence
from anamna.language.understanding.anatomy import PAIN, Anatomy
from anamna.language.understanding.composition import is_spread_target
from anamna.language.understanding.evidence import Anchor, Notes
from anamna.language.understanding.rules import Links
from anamna.language.understanding.scope import Scope
from anamna.language.understanding.sentence import Quantity, Sentence, Span

_OF_ANY_SYMPTOM = ("duration", "onset", "severity", "pattern", "trend")
_OF_ANY_SITE = ("side", "sides")
_OF_ANY_PAIN = ("character", "spread", "spell", "timing", "activity", "posture", "relief")
_MINUTE, _HOUR = 1 / 1440, 1 / 24
_LATE_PERIOD_DAYS, _AFTER_BIRTH_DAYS, _OBESE_BMI = 36, 90, 30


class Attacher:
    def __init__(self, knowledge: Knowledge, anatomy: Anatomy, scope: Scope, links: Links) -> None:
        self._knowledge, self._anatomy, self._scope, self._links = knowledge, anatomy, scope, links
        profiles = (*knowledge.conditions.values(), *knowledge.clusters.values())
        items = [item for profile in profiles for item, _ in profile.banded()]
        items += [item for rule in knowledge.red_flags.values() for any_of in rule.when for item in any_of]
        self._in_use = {knowledge.key(item) for item in items if "." in item}
        self._spread = {
            site: to for to, sites in links.spread.items() for site in sites if to in knowledge.attributes
        }

    def attach(self, sentence: Sentence, anchors: list[Anchor], notes: Notes) -> list[Anchor]:
        """Notes the details, and returns the anchors less those of which only a detail was denied."""
        details = Notes(notes.topics)
        spared = [
            anchor
            for span in self._attributes(sentence)
            if (anchor := self._attribute(sentence, span, anchors, details)) is not None
        ]
        self._sites(sentence, anchors, details)
        for quantity in sentence.quantities:
            self._quantity(sentence, quantity, anchors, details)
        notes.mentions += details.mentions
        notes.lasted += details.lasted
        notes.measurements += details.measurements
        return [anchor for anchor in anchors if anchor not in spared]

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

    def _attributes(self, sentence: Sentence) -> Iterator[Span]:
        timed = {i for q in sentence.quantities for i in range(q.start, q.end)}
        in_risks = {i for span in sentence.concepts if not span.id for i in span.at}
        for span in sentence.attributes:
            is_a_relief = span.id in self._links.worse and self._effect(sentence, span) == "better"
            is_timed = span.id in DURATIONS and (timed or not self._is_lasting(sentence, span))
            if not (is_a_relief or is_timed) and in_risks.isdisjoint(span.at):
                yield span
        stated = {i for span in sentence.attributes for i in span.at}
        for span in sentence.triggers:
            wanted = "worse" if span.id in self._links.worse else "better"
            if (
                stated.isdisjoint(span.at)
                and sentence.named.isdisjoint(span.at)
                and self._effect(sentence, span) == wanted
            ):
                yield span
        for site in sentence.sites:
            if site.id in self._spread and is_spread_target(sentence, site):
                yield Span(site.at, self._spread[site.id])

    def _is_lasting(self, sentence: Sentence, span: Span) -> bool:
        """ "Worse today" gives no duration."""
        return not sentence.cued_at("present", span.at[0])

    def _effect(self, sentence: Sentence, span: Span) -> str | None:
        """Whether the words are said to make it better or worse, by the cue before them or just after."""
        first, last = span.at[0], span.at[-1]
        better, worse = (sentence.cued(kind, max(first - 9, 0), first + 1) for kind in ("better", "worse"))
        if better and (not worse or worse[0] <= better[1] + 1):
            return "better"
        if worse:
            return "worse"
        end = sentence.part(last)[1]
        return next(
            (kind for kind in ("better", "worse") if sentence.cued(kind, last + 1, min(end, last + 5))), None
        )

    def _attribute(
        self, sentence: Sentence, span: Span, anchors: list[Anchor], notes: Notes
    ) -> Anchor | None:
        """Notes one attribute. Returns its anchor if only the attribute is denied: "no severe pain"."""
        anchor, finding = self._target(sentence, span.at, anchors, notes, lambda f: self.fits(f, span.id))
        if not finding:
            return None
        claim = anchor.claim if anchor else None
        state: Presence = "absent" if self._is_denied(sentence, span) else "present"
        is_apart = claim is not None and set(span.at).isdisjoint(claim.span.at)
        narrows = (
            claim is not None
            and claim.state == "absent"
            and is_apart
            and self._knowledge.attributes[span.id].group not in ("side", "sides", "duration")
        )
        if claim and claim.state != "present" and not narrows:
            return None
        notes.add(
            f"{finding}.{span.id}",
            "absent" if narrows else state,
            bool(claim and claim.guessed),
            sentence.quote(span.at),
        )
        sentence.used.update(span.at)
        return anchor if narrows else None

    def _is_denied(self, sentence: Sentence, span: Span) -> bool:
        if not span.negative and "negator" in sentence.kinds[span.at[0] : span.at[-1]]:
            return True  # "antacids did not help"
        cue = (
            sentence.cued("worse", 0, span.at[0])
            or sentence.cued("better", 0, span.at[0] + 1)
            or sentence.cued("spreads", 0, span.at[0])
        )
        if cue and span.at[0] - cue[1] < 6:
            is_negated = sentence.cued_at("not", cue[0] - 1)
            if is_negated or self._scope.denial(sentence, Span((cue[0],), "")) == "firm":
                return True
        return self._scope.denial(sentence, span) == "firm"

    def _target(
        self,
        sentence: Sentence,
        at: tuple[int, ...],
        anchors: list[Anchor],
        notes: Notes,
        fits: Callable[[str], bool],
    ) -> tuple[Anchor | None, str]:
        """The complaint that these words tell of: in their phrase, before, after, or a sentence ago."""
        first = at[0]
        start, end = sentence.part(first)
        in_part = [a for a in anchors if any(start <= i < end for i in a.claim.span.at)]
        if own := [anchor for anchor in in_part if fits(anchor.finding)]:
            best = min(own, key=lambda a: a.claim.distance(first) - (0.5 if a.claim.first > first else 0))
            return best, best.finding
        if any(a.claim.span.at == at or (a.claim.sensation and first in a.claim.span.at) for a in in_part):
            return None, ""  # the word is that complaint's own, as in "sore throat"
        is_taken = any(
            start <= c.first < end and c.distance(first) <= 2 and not c.bare for c in sentence.claims
        )
        if is_taken and not any(a.claim.state == "present" for a in in_part):
            return None, ""  # it describes something that is not the patient's symptom
        present = [anchor for anchor in anchors if anchor.claim.state == "present" and fits(anchor.finding)]
        before = [anchor for anchor in present if anchor.claim.first < first]
        after = [anchor for anchor in present if anchor.claim.first > first]
        leads = after and not set(range(first + 1, after[0].claim.first)).intersection(
            sentence.content(end, after[0].claim.first)
        )
        if near := (after[0] if leads and not before else before[-1] if before else None):
            return near, near.finding
        if after and not sentence.cued("it", 0, first):
            return after[0], after[0].finding
        return None, next((finding for finding in reversed(notes.topics) if fits(finding)), "")

    def _sites(self, sentence: Sentence, anchors: list[Anchor], notes: Notes) -> None:
        """A site on its own places the complaint before it: "It began on the face"."""
        lineage = self._knowledge.lineage
        for site in sentence.sites:

            def placed(finding: str, site: Span = site) -> str:
                there = self._anatomy.at(site.id, self._anatomy.sensation_of(finding)) or ""
                is_anywhere = (
                    not self._anatomy.site_of(finding) and not self._knowledge.findings[finding].parent
                )
                return there if there and (is_anywhere or lineage[there][-1] == lineage[finding][-1]) else ""

            if not sentence.used.isdisjoint(site.at) or self._scope.denial(sentence, site):
                continue
            anchor, finding = self._target(sentence, site.at, anchors, notes, lambda f: bool(placed(f)))
            if finding and (anchor is None or anchor.claim.state == "present"):
                notes.add(placed(finding), cue=sentence.quote(site.at))
                sentence.used.update(site.at)

    def _quantity(self, sentence: Sentence, quantity: Quantity, anchors: list[Anchor], notes: Notes) -> None:
        kind, value, links = quantity.kind, quantity.value, self._links
        at = tuple(range(quantity.start, quantity.end))
        found = ""
        if kind in get_args(Measure):
            notes.measurements.append(Measurement(kind, value))  # type: ignore[arg-type]
        elif kind == "pressure":
            notes.measurements += [Measurement("systolic", value), Measurement("diastolic", quantity.second)]
        elif kind == "gestation":
            found = links.late_pregnancy if value >= 7 * links.late_from_week else links.early_pregnancy
        elif kind == "missed_period" and _LATE_PERIOD_DAYS <= value < 365:
            found = links.missed_period
        elif kind == "since_birth" and value <= _AFTER_BIRTH_DAYS:
            found = links.postpartum
        elif kind == "bmi" and value >= _OBESE_BMI:
            found = links.obese
        elif kind in ("score", "spell", "duration", "ago"):
            self._extent(sentence, quantity, at, anchors, notes)
        if found in self._knowledge.findings:
            notes.add(found, cue=sentence.quote(at))
        sentence.used.update(at)

    def _extent(
        self, sentence: Sentence, quantity: Quantity, at: tuple[int, ...], anchors: list[Anchor], notes: Notes
    ) -> None:
        """How bad it is, how long each spell lasts, or how long it has gone on."""
        value = quantity.value
        if quantity.kind == "score":
            attribute = "severe" if value >= 7 else "moderate" if value >= 4 else "mild"
            hurts = any(self._anatomy.feels(f, PAIN) for f in (*notes.topics, *(a.finding for a in anchors)))
            _, finding = self._target(
                sentence, at, anchors, notes, lambda f: not hurts or self._anatomy.feels(f, PAIN)
            )
        elif quantity.kind == "spell" and value < 1:
            attribute = (
                "lasts_seconds" if value < _MINUTE else "lasts_minutes" if value < _HOUR else "lasts_hours"
            )
            _, finding = self._target(sentence, at, anchors, notes, lambda _: True)
        else:
            self._duration(sentence, quantity, anchors, notes)
            return
        if finding and attribute in self._knowledge.attributes:
            notes.add(f"{finding}.{attribute}", cue=sentence.quote(at))

    def _duration(self, sentence: Sentence, quantity: Quantity, anchors: list[Anchor], notes: Notes) -> None:
        start, end = sentence.clause(quantity.start)
        first, last = sentence.part(quantity.start)
        claims = [c for c in sentence.claims if first <= c.first < last] or [
            c for c in sentence.claims if start <= c.first < end
        ]
        nearest = min(
            claims, key=lambda c: min(c.distance(quantity.start), c.distance(quantity.end - 1)), default=None
        )
        is_change = sentence.cued("worse", first, quantity.start + 1) or sentence.cued(
            "better", first, quantity.start
        )
        is_opening = not any(c.first < last for c in sentence.claims) and sentence.cued("onset", first, last)
        if is_opening and notes.topics and sentence.words[last] == ",":
            nearest = None  # "Started on Tuesday, and she is off her food" dates the complaint in hand
        subject = next((who for at, who in reversed(sentence.subjects) if first <= at < quantity.start), None)
        if subject and subject.of_speaker and nearest is not None and not first <= nearest.first < last:
            return  # "and my son had it last week"
        if nearest is None:
            is_about_it = (
                quantity.kind != "ago"
                or sentence.cued("onset")
                or len(sentence.content(0, len(sentence.words))) < 5
                or (bool(notes.topics) and sentence.cued("it") is not None)
            )
            if is_about_it and not is_change:
                notes.lasted.append(Lasted(notes.topics[-1] if notes.topics else None, quantity.value))
        elif not (is_change and not first <= nearest.first < last):
            # "A fever and a sore throat since Monday" dates both, whether the time comes last or first.
            alone = sum(other.kind in ("duration", "ago") for other in sentence.quantities) == 1
            listed = (
                a
                for a in anchors
                if alone
                and a.claim is not nearest
                and start <= a.claim.first < end
                and (a.claim.first < nearest.first or quantity.start < nearest.first)
                and _is_list(sentence, *sorted((a.claim.first, nearest.first)))
            )
            owners = (
                a
                for a in (*listed, *(a for a in anchors if a.claim is nearest))
                if a.claim.state == "present"
            )
            notes.lasted += [Lasted(split_id(anchor.finding)[0], quantity.value) for anchor in owners]


def _is_list(sentence: Sentence, start: int, end: int) -> bool:
    """Whether nothing but complaints, and the words that join them, stands in the range."""
    return sentence.used.issuperset(sentence.content(start, end)) and not sentence.cued("speaker", start, end)
