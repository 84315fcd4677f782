"""Whether each claim is denied, doubted, past or only supposed."""

from typing import Literal

from anamna.knowledge.base import Knowledge
from anamna.knowledge.scales import YEAR
from anamna.language.understanding.rules import Rules
from anamna.language.understanding.sentence import SLIGHT, Claim, Range, Sentence, Span

Denial = Literal["firm", "loose"]
THIS_ILLNESS, LATE_EFFECTS = 28, 90
"""Days within which a symptom, or an injury or other event, still belongs to the present illness."""
_DATING = frozenset(("had", "past", "bygone"))
_LABELLING = frozenset(("label", "mistaken", "vaccine"))


class Scope:
    def __init__(self, knowledge: Knowledge, rules: Rules) -> None:
        self._vocabulary = rules.vocabulary
        self._lingering = frozenset(
            f.id for f in knowledge.findings.values() if f.kind in ("travel", "exposure")
        ).union(rules.links.lingering)
        links = rules.links
        self._feared, self._lasting = links.feared, links.lasting
        self._homelands = links.homelands
        self._illnesses = frozenset(f.id for f in knowledge.findings.values() if f.kind == "history")
        self._grave = frozenset(
            c.id for c in knowledge.conditions.values() if c.triage == "emergency_ambulance"
        )
        self.emergencies = frozenset(
            finding
            for finding in knowledge.findings
            if knowledge.seriousness(finding).startswith("emergency")
        )
        self.dangers = self.emergencies.union(
            f for f, entailed in knowledge.entailed.items() if not links.guarded.isdisjoint(entailed)
        )
        self.events = frozenset(
            f for f, all_ in knowledge.entailed.items() if not links.events.isdisjoint(all_)
        )
        self._accidents = frozenset(
            f for f, all_ in knowledge.entailed.items() if not links.accidents.isdisjoint(all_)
        )

    def judge(self, sentence: Sentence) -> None:
        if sentence.cues or sentence.quantities:
            is_dated = not _DATING.isdisjoint(sentence.cues) or any(
                q.kind == "ago" for q in sentence.quantities
            )
            for claim in sentence.claims:
                if sentence.cued("history", 0, claim.first):
                    claim.time = "history"
                if is_dated:
                    self._judge_time(sentence, claim)
                self._judge_truth(sentence, claim)
        for claim in sentence.claims:
            claim.guessed |= claim.span.unsure and claim.state == "present"

    def denial(self, sentence: Sentence, span: Span) -> Denial | None:
        """`loose` is a denial that might as well be read another way."""
        if span.negative:
            return None
        if self._follows(sentence, span, "denied_after"):
            return "firm"
        strong = self._last_live(sentence, "deny", span)
        weak = self._last_live(sentence, "not", span)
        cue = weak if weak and (not strong or weak[1] > strong[1]) else strong
        if not cue:
            return None
        start = cue[1]
        target = next((i for i in span.at if i >= start), start)
        if self._is_cut(sentence, start, target):
            return None
        if cue is weak and sentence.cued_at("prefix", cue[0]):
            return "firm" if target == start else None  # "a non-itchy rash" is a rash
        if cue is weak:
            return self._denial_of_predicate(sentence, start, target)
        return self._denial_of_list(sentence, cue, target, span.at[-1])

    def _last_live(self, sentence: Sentence, kind: str, span: Span) -> Range | None:
        for start, end in reversed(sentence.cues.get(kind, ())):
            if start >= span.at[-1] or start in span.at:
                continue
            is_spent = start in sentence.named and sentence.kinds[start] == "negator"
            false = sentence.cued("no_denial", max(start - 1, 0), start + 1)
            is_false = false and false[1] > start and false[1] - 1 not in sentence.named
            if is_spent or is_false or sentence.cued_at("doubt", start):
                return None
            return start, end
        return None

    def _is_cut(self, sentence: Sentence, start: int, target: int) -> bool:
        """Whether a new statement begins between a cue and the words it might govern."""
        for kind in ("turn", "speaker", "affirm") if start < target else ():
            for first, _ in sentence.cues.get(kind, ()):
                if start <= first < target and first not in sentence.named:
                    return True
        return False

    def _denial_of_predicate(self, sentence: Sentence, start: int, target: int) -> Denial | None:
        """A plain "not" reaches only the next thing said, and its alternatives."""
        between = range(start, target)
        joins = [i for i in between if sentence.kinds[i] == "join"]
        if not joins:
            is_near = all(sentence.kinds[i] in SLIGHT or sentence.cued_at("carrier", i) for i in between)
            return "firm" if is_near else "loose" if target - start == 1 else None
        is_short = len(sentence.content(start, joins[0])) <= 2
        return "firm" if is_short and self._has_alternative(sentence, joins[-1], target) else None

    def _denial_of_list(self, sentence: Sentence, cue: Range, target: int, last: int) -> Denial | None:
        joins = [i for i in range(cue[1], target) if sentence.kinds[i] == "join" and i not in sentence.named]
        start = joins[-1] + 1 if joins else cue[1]
        before = sentence.content(start, target)
        if sentence.cued(")", cue[1], target) and not sentence.cued("(", cue[1], target):
            return None
        if sentence.cued_at("narrow", cue[0]) and sentence.cued("unable", *sentence.part(cue[0])):
            return None  # "cannot walk without pain"
        if joins and _has_moved_on(sentence, joins, target) and not sentence.cued_at("formal", cue[1] - 1):
            return None
        verb = sentence.cued("verb", cue[1] + 1, target)
        if verb and sentence.content(cue[1], verb[0]):
            return None  # "a man who takes no tablets has a cough"
        runs_on = start < target and any(
            start <= c.first and c.last < target and c.span.id and not c.bare for c in sentence.claims
        )
        if not joins and not runs_on:
            return "firm" if sum(i not in sentence.named for i in before) < 2 else "loose"
        if self._has_alternative(sentence, joins[-1] if joins else start, last):
            return "firm"
        if sentence.cued_at("narrow", cue[0]) and any(sentence.words[i] == "," for i in joins):
            return None
        if sentence.cued_at("formal", cue[1] - 1) and not runs_on:
            return "firm"
        end = sentence.part(last)[1]
        is_stated = any(sentence.cued(kind, start - 1, end) for kind in ("stated", "onset"))
        if runs_on or is_stated or any(start <= quantity.start < end for quantity in sentence.quantities):
            return None
        list_end = self._list_end(sentence, last)
        is_pair = sentence.words[joins[0]] == "," and sentence.kinds[cue[1] : list_end].count("join") == 1
        return None if is_pair else "loose"

    def _list_end(self, sentence: Sentence, last: int) -> int:
        """Where a list stops, not counting a comma that leads to the next statement."""
        kinds = ("turn", "speaker", "affirm", "deny", "not")
        cued = (first for kind in kinds for first, _ in sentence.cues.get(kind, ()) if first > last)
        starts = [first for first in cued if sentence.words[first] not in self._vocabulary.alternatives]
        end = min(starts, default=len(sentence.words))
        while sentence.kinds[end - 1] == "join":
            end -= 1
        return end

    def _has_alternative(self, sentence: Sentence, start: int, last: int) -> bool:
        """Whether the list goes on to an "or" with no "and" before it."""
        for word in sentence.words[start : self._list_end(sentence, last)]:
            if word in self._vocabulary.alternatives or word == "/":
                return True
        return False

    def _follows(self, sentence: Sentence, span: Span, kind: str, reach: int = 1) -> bool:
        """Whether such a cue comes straight after the words, or after a list that they are in."""
        last = span.at[-1]
        for start, end in sentence.cues.get(kind, ()):
            if _tells_of_a_change(sentence, end):
                continue
            if kind == "denied_after" and sentence.cued("formerly", end, sentence.part(end - 1)[1]):
                continue  # "a lump that was not there before"
            if start > last and start not in sentence.named and not sentence.cued_at("no_denial", start):
                between = sentence.content(last + 1, start)
                if "," in sentence.words[last + 1 : start] and reach == 1:
                    return False
                is_another = sentence.cued("speaker", last + 1, start) and not sentence.cued(
                    "it", last + 1, start
                )
                others = [c for c in sentence.claims if last < c.first < start]
                if others and (
                    sentence.cued("turn", last + 1, start) or sentence.cued_at("which", start - 1)
                ):
                    return False
                return not is_another and sum(i not in sentence.used for i in between) <= reach
        return False

    def _judge_truth(self, sentence: Sentence, claim: Claim) -> None:
        span = claim.span
        is_danger = span.id in self.dangers
        denial = self.denial(sentence, span)
        if denial and span.id and not is_danger and sentence.cued_at("excepting", claim.last + 1):
            claim.state, claim.time = "unknown", "unreal"  # "no cough except on waking" is no denial
        elif denial == "firm" or (denial and not is_danger):
            claim.state = "absent"
        elif denial:
            claim.guessed = True
        elif not span.negative and self._follows(sentence, span, "resolved", reach=4):
            if not span.id:
                claim.time = "past"
            elif not is_danger and span.id not in self.events:
                claim.state = "absent"
        elif self._governs(sentence, "doubt", claim) or self._follows(sentence, span, "doubted_after"):
            claim.state, claim.guessed = ("present", True) if is_danger else ("unknown", False)
        elif self._governs(sentence, "maybe", claim, reach=1):
            claim.guessed = not is_danger
        elif self._governs(sentence, "supposed", claim) or self._is_only_named(sentence, claim):
            claim.time = "unreal"
        elif self._governs(sentence, "if", claim, reach=1) or self._is_a_simile(sentence, claim):
            claim.time, claim.guessed = (claim.time, True) if is_danger else ("unreal", False)

    def _is_a_simile(self, sentence: Sentence, claim: Claim) -> bool:
        """An event or a risk that something is only likened to: "like stepping on a nail"."""
        cue = sentence.cued("simile", max(claim.first - 5, 0), claim.first)
        if not cue or sentence.content(cue[1], claim.first) or sentence.cued_at("seems", cue[0] - 1):
            return False
        return claim.span.id in self._accidents or bool(
            claim.span.risk and not claim.span.id and not claim.span.condition
        )

    def _is_only_named(self, sentence: Sentence, claim: Claim) -> bool:
        """The words neither report nor deny: "no change in sputum", "worried about diabetes"."""
        span = claim.span
        if span.id in self.dangers:
            return False
        if not _LABELLING.isdisjoint(sentence.cues) and self._is_a_label(sentence, claim):
            return True
        if sentence.cued_at("fears", claim.first - 1):
            return not span.id or span.id in self._feared
        cue = sentence.cued("unchanged", sentence.item(claim.first)[0], claim.first)
        return bool(cue and cue[1] - 1 not in span.at and not sentence.content(cue[1], claim.first))

    def _is_a_label(self, sentence: Sentence, claim: Claim) -> bool:
        """An illness that was only suggested, or that names a vaccine, was never had."""
        span, before, after = claim.span, claim.first - 1, claim.last + 1
        is_mistaken = sentence.cued_at("mistaken", before) and before not in sentence.named
        if span.id:
            return is_mistaken and span.id in self._accidents
        if span.risk not in self._illnesses or span.condition in self._grave:
            return False
        is_vaccine = sentence.cued_at("vaccine", after) and after not in sentence.named
        return (
            is_mistaken or is_vaccine or (sentence.cued_at("label", before) and before not in sentence.named)
        )

    def _governs(self, sentence: Sentence, kind: str, claim: Claim, reach: int = 4) -> bool:
        cue = sentence.cued(kind, 0, claim.first)
        if not cue or cue[0] in sentence.named or (kind != "doubt" and sentence.cued_at("no_denial", cue[0])):
            return False
        start = cue[1] + bool(sentence.cued("speaker", cue[1], cue[1] + 1))
        if sentence.cued("turn", start, claim.first) or sentence.cued("speaker", start, claim.first):
            return False
        if claim.span.id in self.dangers and (
            claim.span.negative or "," in sentence.words[start : claim.first]
        ):
            return kind == "supposed" and not sentence.content(start, claim.first)
        return sum(i not in sentence.used for i in sentence.content(start, claim.first)) <= reach

    def _judge_time(self, sentence: Sentence, claim: Claim) -> None:
        start, end = self._statement(sentence, claim)
        if sentence.cued("had", start, claim.first):
            claim.time = "history"
        if _is_bygone(sentence, claim, start):
            claim.time = "past"
            return
        if sentence.cued("ongoing", start, end) or sentence.cued("onset", start, end):
            return
        if claim.span.id in self._lasting or claim.span.risk in self._lasting:
            return
        if claim.span.risk in self._homelands and sentence.cued("lived", start, claim.first):
            return
        past = sentence.cued("past", start, end)
        if past and past[0] not in sentence.named and not sentence.cued_at("not_past", past[0]):
            is_tensed = sentence.cued("had", start, claim.first) or past[0] < claim.first
            if claim.span.id not in self.dangers or (is_tensed and not claim.span.negative):
                claim.time = "past"
        for quantity in sentence.quantities:
            if quantity.kind == "ago" and start <= quantity.start < end:
                had = sentence.cued("had", start, claim.first) or not claim.span.id
                limit: float = LATE_EFFECTS if claim.span.id in self.events else THIS_ILLNESS
                limit = YEAR if claim.span.risk in self._lingering else limit
                if quantity.value >= (limit if had else 2 * YEAR):
                    claim.time = "past"
                elif quantity.value >= THIS_ILLNESS and claim.span.id in self.dangers and had:
                    claim.guessed = True

    def _statement(self, sentence: Sentence, claim: Claim) -> Range:
        """The claim's clause, cut where a comma or a new subject starts something else."""
        start, end = sentence.clause(claim.last)
        for position in range(start + 1, end):
            if sentence.kinds[position] != "join" and "present" not in sentence.cues:
                continue
            is_new = sentence.kinds[position] == "join" and (
                sentence.cued("speaker", position, position + 2)
                or sentence.cued("present", position + 1, position + 2)
            )
            is_comma = sentence.words[position] == "," and any(
                start <= c.first < position for c in sentence.claims
            )
            if position > claim.last and (is_new or is_comma):
                return start, position
            is_over = sentence.kinds[position] == "join" and _is_dated(sentence, start, position)
            is_now = sentence.cued_at("present", position)
            if position < claim.first and (is_new or is_comma or is_over or is_now):
                start = position
        return start, end


def _has_moved_on(sentence: Sentence, joins: list[int], target: int) -> bool:
    """Whether a denial's list has ended: "no pus, and bruises", "without sweat, after wine or cheese"."""
    commas = [i for i in joins if sentence.words[i] == ","]
    if not commas:
        return False
    is_closed = commas[0] == joins[0] and sentence.cued_at("also", commas[0] + 1)
    return is_closed or any(sentence.cued_at("when", i + 1) for i in commas if i < target)


def _is_dated(sentence: Sentence, start: int, end: int) -> bool:
    """Whether a symptom and then its time end here: "lost her voice years ago, and now snores"."""
    is_timed = sentence.cued_at("past", end - 1) or any(
        q.kind == "ago" and q.end == end for q in sentence.quantities
    )
    return is_timed and any(start <= claim.first < end for claim in sentence.claims)


def _is_bygone(sentence: Sentence, claim: Claim, start: int) -> bool:
    """Whether the words name a time that is over, or are in the past tense and dated straight after.

    This holds of a danger sign too: "he's just had a heart attack last year".
    """
    if not claim.span.negative and all(sentence.cued_at("bygone", i) for i in claim.span.at):
        return True
    after = claim.last + 1
    dates = list(sentence.cues.get("bygone", ())) if sentence.cued("had", start, after) else []
    if sentence.cued("had", claim.first, after) or sentence.cued_at("happening", claim.first):
        dates += sentence.cues.get("past", ())
        dates += (
            (q.start, q.end) for q in sentence.quantities if q.kind == "ago" and q.value >= LATE_EFFECTS
        )
    return not claim.span.negative and any(
        first >= after
        and sentence.is_slight(after, first)
        and not sentence.cued_at("not_past", first)
        and not sentence.cued("speaker", after, first)
        for first, _ in dates
    )


def _tells_of_a_change(sentence: Sentence, end: int) -> bool:
    """Whether the cue that ends here leads into a new state: "has gone all confused" is not "has gone"."""
    if not sentence.cued_at("becomes", end - 1):
        return False
    following = next(i for i in range(end, len(sentence.words)) if sentence.kinds[i] not in SLIGHT)
    is_a_time = any(q.start <= following < q.end for q in sentence.quantities)
    return (
        sentence.kinds[following] == "content" and not is_a_time and not sentence.cued_at("over", following)
    )
