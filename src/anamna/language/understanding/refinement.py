"""Narrows a symptom by what is said of it elsewhere: "She has a discharge. It is frothy"."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from anamna.interview.inputs import Mention
from anamna.knowledge.base import Knowledge
from anamna.language.understanding.anatomy import PAIN, Anatomy
from anamna.language.understanding.effects import effect_of
from anamna.language.understanding.lexicon import Lexicon, Phrase
from anamna.language.understanding.referents import Referents
from anamna.language.understanding.scope import Scope
from anamna.language.understanding.sentence import Claim, Sentence, Span

_SLACK = 3
"""How many other words may stand among those that are left of a phrase."""


class _Rest(NamedTuple):
    """What a phrase for a narrower finding says beyond naming the broader one."""

    terms: tuple[str, ...]
    phrase: Phrase
    broader: str


class Refiner:
    def __init__(self, knowledge: Knowledge, anatomy: Anatomy, scope: Scope, lexicon: Lexicon) -> None:
        self._knowledge, self._scope = knowledge, scope
        self._rests: dict[str, dict[str, list[_Rest]]] = defaultdict(dict)
        """By the broader finding, and then the first term."""
        phrases: dict[tuple[str, str], list[Phrase]] = defaultdict(list)
        for phrase in lexicon.phrases:
            phrases[phrase.layer, phrase.id].append(phrase)
        below: dict[str, list[str]] = defaultdict(list)
        for finding, entailed in knowledge.entailed.items():
            for broader in entailed[1:] if finding not in scope.emergencies else ():
                if broader in knowledge.lineage[finding] or not knowledge.findings[broader].parent:
                    below[broader].append(finding)
        for broader, narrower_ones in below.items():
            if not knowledge.is_symptom(broader) or broader in scope.events:
                continue
            felt, site = anatomy.sensation_of(broader), anatomy.site_of(broader)
            places = _single_words(phrases["site", site])
            nouns = {term for phrase in phrases["symptom", broader][:2] for term in phrase.terms} - places
            if felt == PAIN:
                nouns |= _single_words(phrases["sensation", felt])
            for narrower in narrower_ones:
                for phrase in phrases["symptom", narrower]:
                    terms = tuple(term for term in phrase.terms if term not in nouns and term not in places)
                    if terms and not phrase.fixed and not nouns.isdisjoint(phrase.terms):
                        self._rests[broader].setdefault(terms[0], []).append(_Rest(terms, phrase, broader))

    def by_words(self, referents: Referents) -> Iterator[Mention]:
        """Findings whose phrase is in the sentence, but for the words that name the symptom in hand."""
        sentence, lineage = referents.sentence, self._knowledge.lineage
        if sentence.used.issuperset(sentence.content(0, len(sentence.words))):
            return
        in_hand = {anchor.finding for anchor in referents.anchors if anchor.claim.state == "present"}
        if referents.points_back():
            in_hand.update(referents.notes.topics[-2:])
        elif referents.notes.is_story and sentence.section == "story" and sentence.kinds[0] == "content":
            in_hand.update(referents.notes.topics[-1:])  # a note leaves out "it is": "Cough. Wet, at night"
        found = [
            (at, rest)
            for broader in self._rests.keys() & {f for finding in in_hand for f in lineage[finding]}
            for term in self._rests[broader].keys() & sentence.terms
            for rest in self._rests[broader][term]
            if (at := _place(sentence, rest))
        ]
        taken: set[int] = set()
        for at, rest in sorted(found, key=lambda pair: (-len(pair[0]), pair[0], pair[1].phrase.id)):
            if taken.isdisjoint(at) and (mention := self._mention(referents, at, rest)):
                taken.update(at)
                yield mention

    def _mention(self, referents: Referents, at: tuple[int, ...], rest: _Rest) -> Mention | None:
        sentence, finding = referents.sentence, rest.phrase.id
        referent = referents.find(at, lambda f: rest.broader in self._knowledge.lineage[f])
        claim = referent.anchor.claim if referent and referent.anchor else None
        if not referent or (claim and claim.state != "present") or not _is_said_of(sentence, at, claim):
            return None
        span = Span(at, finding, negative=rest.phrase.negative)
        if self._scope.denial(sentence, span) or effect_of(sentence, span) == "better":
            return None
        return Mention(finding, guessed=bool(claim and claim.guessed), cue=sentence.quote(at))


def _single_words(phrases: list[Phrase]) -> set[str]:
    return {phrase.terms[0] for phrase in phrases if len(phrase.terms) == 1}


def _place(sentence: Sentence, rest: _Rest) -> tuple[int, ...]:
    """Where the terms stand, if they are close together and something in them is still unread."""
    terms, kinds = sentence.terms, sentence.kinds
    if not all(term in terms for term in rest.terms):
        return ()
    at = tuple(sorted({terms.index(term) for term in rest.terms}))
    if any(q.start <= i < q.end for q in sentence.quantities if q.kind != "spell" for i in at):
        return ()
    sites = {i for site in sentence.sites for i in site.at}
    is_new = any(i not in sentence.used and i not in sites and kinds[i] == "content" for i in at)
    if not is_new or any(i in sentence.named or sentence.cued_at("idiom", i) for i in at):
        return ()
    if len(at) == 1:
        return at if sentence.words[at[0]] in rest.phrase.words else ()
    is_close = at[-1] - at[0] < len(at) + _SLACK
    return at if is_close and set(at).issuperset(sentence.content(at[0], at[-1])) else ()


def _is_said_of(sentence: Sentence, at: tuple[int, ...], claim: Claim | None) -> bool:
    """Whether the words stand before the symptom, or after it or "it" with no other subject or noun."""
    first, last = at[0], at[-1]
    if claim and last < claim.first:
        return {"content", "modifier", "join"}.issuperset(sentence.kinds[last : claim.first])
    if sentence.kinds[last + 1] == "content" and last + 1 not in sentence.used:
        return False
    if first == 0 and not claim and sentence.kinds[last + 1] in ("light", "filler"):
        return False  # the word is the subject of a new statement
    subject = sentence.cued("it", 0, first)
    start = max(claim.last + 1 if claim else 0, subject[1] if subject else 0)
    others = (c for c in sentence.claims if start <= c.first < first and c.span.id and not c.bare)
    unread = sum(i not in sentence.used for i in sentence.content(start, first))
    return not any(others) and unread <= _SLACK and not any(start <= i < first for i, _ in sentence.subjects)
