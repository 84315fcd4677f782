"""Finds findings that are said in a pattern of words, too open-ended to list as synonyms."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from itertools import cycle
from operator import or_
from typing import NamedTuple

from anamna.knowledge.base import Knowledge
from anamna.language.understanding.rules import Rules
from anamna.language.understanding.sentence import SLIGHT, Claim, Sentence, Span
from anamna.language.understanding.tokens import Tokenizer

Choices = dict[str, list[list[str]]]
"""Runs of terms, by their first term."""

NUMBER = "#"
MOST_SLIGHT = 5
"""How many small words may stand between two slots."""
_INDEXED = 3
_CLASS = re.compile(r"\{(\w+)\}")


class _Slot(NamedTuple):
    choices: Choices
    optional: bool
    gap: int


class _Saying(NamedTuple):
    finding: str
    slots: list[_Slot]
    needs: list[Choices]
    unless: list[Choices]
    unsure: bool


class Sayings:
    """docs/understanding.md gives the form of a saying."""

    def __init__(self, knowledge: Knowledge, rules: Rules, tokenizer: Tokenizer) -> None:
        self._knowledge, self._tokenizer = knowledge, tokenizer
        self._adjectival = rules.links.adjectival
        self._classes = rules.word_classes
        self._faults = rules.vocabulary.faults
        self._parsed: dict[str, Choices] = {}
        self._sayings = [
            self._parse(finding, text)
            for finding in sorted(rules.sayings.keys() & knowledge.findings.keys())
            for text in rules.sayings[finding]
        ]
        # For each of the first things that sayings require, by term: a bit for each saying that it meets.
        self._meets: list[dict[str, int]] = [defaultdict(int) for _ in range(_INDEXED)]
        for place, saying in enumerate(self._sayings):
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
                self._try(sentence, self._sayings[lowest.bit_length() - 1], start)
                left ^= lowest

    def _try(self, sentence: Sentence, saying: _Saying, start: int) -> None:
        at = _fill(sentence, saying.slots, start, is_first=True)
        if (
            at
            and not any(sentence.cued_at("idiom", i) for i in at)
            and not self._denies_a_fault(sentence, at)
            and all(_is_said(sentence, choices) for choices in saying.needs)
            and not any(_is_said(sentence, choices) for choices in saying.unless)
        ):
            self._add(sentence, saying, tuple(at))

    def _denies_a_fault(self, sentence: Sentence, at: list[int]) -> bool:
        """ "No breathing difficulty" is not "no breathing"."""
        return sentence.cued_at("deny", at[0]) and sentence.words[at[-1] + 1] in self._faults

    def _add(self, sentence: Sentence, saying: _Saying, at: tuple[int, ...]) -> None:
        finding = saying.finding
        symptom, risk = ("", finding) if self._knowledge.findings[finding].kind else (finding, "")
        if not saying.unsure:  # its words no longer mean what they would alone
            sentence.claims = [
                c for c in sentence.claims if self._is_graver(c, finding) or not _is_replaced(sentence, c, at)
            ]
            sentence.claims = [  # "he feels hot" is no patch of warm skin
                c
                for c in sentence.claims
                if not (c.bare and c.sensation in self._adjectival and c.last in at)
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

    def _parse(self, finding: str, text: str) -> _Saying:
        saying = _Saying(finding, [], [], [], text.startswith("?"))
        gap = 0
        for part in text.removeprefix("?").split():
            if part[0] == "~":
                gap = int(part[1:])
            elif part[0] in "+!":
                (saying.needs if part[0] == "+" else saying.unless).append(self._choices(part[1:]))
            else:
                saying.slots.append(_Slot(self._choices(part.removesuffix("?")), part[-1] == "?", gap))
                gap = 0
        return saying

    def _choices(self, written: str) -> Choices:
        if written not in self._parsed:
            choices = self._parsed[written] = {}
            for words in self._spelt_out(written.split("|")):
                analysed = self._tokenizer.learn(words.replace("_", " "))[1]
                run = [term for term, _ in analysed] or [words]
                choices.setdefault(run[0], []).append(run)
        return self._parsed[written]

    def _spelt_out(self, choices: list[str]) -> Iterator[str]:
        for choice in choices:
            if name := _CLASS.fullmatch(choice):
                yield from self._spelt_out(sorted(self._classes[name[1]]))
            else:
                yield choice


def _is_replaced(sentence: Sentence, claim: Claim, at: tuple[int, ...]) -> bool:
    """Whether a saying at these positions reads the claim's words another way."""
    own = {*claim.span.at, *(claim.site.at if claim.site else ())}
    within = all(i in at or (at[0] < i < at[-1] and sentence.kinds[i] in SLIGHT) for i in own)
    is_part = not claim.sensation and not claim.span.risk and (len(own) > 1 or at[-1] in own)
    return within and not claim.span.said and (is_part or own == set(at))


def _ends(sentence: Sentence, choices: Choices, start: int) -> Iterator[int]:
    """Where each choice that begins here ends."""
    term = sentence.terms[start]
    if NUMBER in choices and term[0].isdecimal():
        yield start + 1
    for run in choices.get(term, ()):
        if sentence.terms[start : start + len(run)] == run:
            yield start + len(run)


def _fill(sentence: Sentence, slots: list[_Slot], start: int, *, is_first: bool = False) -> list[int] | None:
    """The positions that fill the slots. No denial may stand between them."""
    if not slots:
        return []
    slot, spare, slight = slots[0], slots[0].gap, MOST_SLIGHT
    for position in range(start, len(sentence.terms) - 1):
        for end in _ends(sentence, slot.choices, position):
            if (rest := _fill(sentence, slots[1:], end)) is not None:
                return [*range(position, end), *rest]
        kind = sentence.kinds[position]
        if kind in SLIGHT and slight:
            slight -= 1
        else:
            spare -= 1
        if is_first or spare < 0 or kind == "negator":
            break
    return _fill(sentence, slots[1:], start) if slot.optional else None


def _is_said(sentence: Sentence, choices: Choices) -> bool:
    """Whether one of these is anywhere in the sentence, and not straight after a denial."""
    return any(
        any(_ends(sentence, choices, i))
        and not sentence.cued("deny", max(i - 2, 0), i)
        and not sentence.cued("not", max(i - 2, 0), i)
        for i in range(len(sentence.terms))
    )
