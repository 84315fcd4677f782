"""Finds findings that are said in a pattern of words, too open-ended to list as synonyms."""

from collections import defaultdict
from functools import reduce
from itertools import cycle
from operator import or_

from anamna.knowledge.base import Knowledge
from anamna.language.understanding.patterns import NUMBER, Pattern, PatternParser
from anamna.language.understanding.rules import Rules
from anamna.language.understanding.sentence import SLIGHT, Claim, Sentence, Span

_INDEXED = 3


class Sayings:
    def __init__(self, knowledge: Knowledge, rules: Rules, parser: PatternParser) -> None:
        self._knowledge = knowledge
        self._adjectival = rules.links.adjectival
        self._vocabulary = rules.vocabulary
        self._faults = rules.vocabulary.faults
        self._sayings = [
            (finding, parser.parse(text))
            for finding in sorted(rules.sayings.keys() & knowledge.findings.keys())
            for text in rules.sayings[finding]
        ]
        # For each of the first things that sayings require, by term: a bit for each saying that it meets.
        self._meets: list[dict[str, int]] = [defaultdict(int) for _ in range(_INDEXED)]
        for place, (_, saying) in enumerate(self._sayings):
            required = [slot.choices for slot in saying.slots if not slot.optional] + saying.needs
            for meets, choices in zip(self._meets, cycle(required)):
                for term in choices:
                    meets[term] |= 1 << place

    def mark(self, sentence: Sentence) -> None:
        """Adds a claim for each saying in the sentence."""
        present = {*sentence.terms, NUMBER}
        possible = -1
        for meets in self._meets:
            possible &= reduce(or_, (meets[term] for term in meets.keys() & present), 0)
        opens = self._meets[0]
        for start, term in enumerate(sentence.terms) if possible else ():
            left = possible & (opens.get(term, 0) | (opens.get(NUMBER, 0) if term[0].isdecimal() else 0))
            while left:
                lowest = left & -left
                self._try(sentence, *self._sayings[lowest.bit_length() - 1], start)
                left ^= lowest

    def _try(self, sentence: Sentence, finding: str, saying: Pattern, start: int) -> None:
        at = saying.match(sentence, start)
        if at and not _is_idiom(sentence, saying, at) and not self._denies_a_fault(sentence, at):
            if self._knowledge.seriousness(finding).startswith("emergency") and self._skips_its_object(
                sentence, at
            ):
                saying = saying._replace(unsure=True)
            self._add(sentence, finding, saying, tuple(at))

    def _skips_its_object(self, sentence: Sentence, at: list[int]) -> bool:
        """Whether a gap holds the thing really meant: "fell from a stool near the ladder"."""
        v, words = self._vocabulary, sentence.words
        leads = v.places | v.links | v.particles
        return any(
            i - 2 in at
            and words[i - 2] in leads
            and words[i - 1] in v.articles
            and words[i + 1] in v.places
            and words[i + 1] != v.partitive
            and sentence.kinds[i] == "content"
            and i not in at
            and i + 1 not in at
            and i not in sentence.used
            for i in range(at[0] + 2, at[-1])
        )

    def _denies_a_fault(self, sentence: Sentence, at: list[int]) -> bool:
        """ "No breathing difficulty" and "no deep breathing" are not "no breathing"."""
        is_a_kind = at[0] + 1 not in at and sentence.cued_at("of_a_kind", at[0] + 1)
        return sentence.cued_at("deny", at[0]) and (is_a_kind or sentence.words[at[-1] + 1] in self._faults)

    def _add(self, sentence: Sentence, finding: str, saying: Pattern, at: tuple[int, ...]) -> None:
        symptom, risk = ("", finding) if self._knowledge.findings[finding].kind else (finding, "")
        if not saying.unsure:  # its words no longer mean what they would alone
            sentence.claims = [
                c for c in sentence.claims if self._is_graver(c, finding) or not _is_replaced(sentence, c, at)
            ]
            sentence.claims = [  # "he feels hot" is no patch of warm skin
                c
                for c in sentence.claims
                if not (c.bare and c.sensation in self._adjectival and c.last in at)
                and not (c.span.unsure and c.span.id == finding and c.last in at)
            ]
        for span in (claim.span for claim in sentence.claims):
            is_known = finding in (span.id, span.risk) and not set(at).isdisjoint(span.at)
            if is_known and (saying.unsure or not span.unsure):
                return
        negators = [i for i in at if sentence.kinds[i] == "negator"]
        if not saying.unsure:
            sentence.named.update((at[0], at[-1], *negators))
            sentence.used.update(at)
        span = Span(at, symptom, risk, negative=bool(negators), unsure=saying.unsure, said=True)
        sentence.claims.append(Claim(span))
        sentence.claims.sort(key=lambda claim: claim.span.at)

    def _is_graver(self, claim: Claim, finding: str) -> bool:
        """A refinement of the saying's finding, or a second danger sign, stands beside it."""
        knowledge, other = self._knowledge, claim.span.id
        are_grave = all(knowledge.seriousness(f).startswith("emergency") for f in (finding, other or finding))
        return bool(other) and (are_grave or finding in knowledge.entailed[other])


def _is_replaced(sentence: Sentence, claim: Claim, at: tuple[int, ...]) -> bool:
    """Whether a saying at these positions reads the claim's words another way."""
    own = {*claim.span.at, *(claim.site.at if claim.site else ())}
    within = all(i in at or (at[0] < i < at[-1] and sentence.kinds[i] in SLIGHT) for i in own)
    is_part = not claim.sensation and not claim.span.risk and (len(own) > 1 or at[-1] in own)
    return within and not claim.span.said and (is_part or own == set(at))


def _is_idiom(sentence: Sentence, saying: Pattern, at: list[int]) -> bool:
    """A saying that spells out the whole idiom as one choice means it."""
    for start, end in sentence.cues.get("idiom", ()):
        run = sentence.terms[start:end]
        is_meant = any(run in slot.choices.get(run[0], ()) for slot in saying.slots)
        if not is_meant and any(start <= i < end for i in at):
            return True
    return False
