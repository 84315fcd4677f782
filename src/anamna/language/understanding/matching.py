"""Finds the lexicon's phrases in a sentence, through inserted words, changed order and lists."""

from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import OSA

from anamna.language.understanding.lexicon import CONCEPTS, Lexicon, Phrase
from anamna.language.understanding.rules import Vocabulary
from anamna.language.understanding.sentence import SLIGHT, Sentence, Span

_INFLECTION = 3  # letters
REACH = 7
"""How far apart two neighbouring words of a phrase may stand."""


class _Match(NamedTuple):
    score: float
    at: tuple[int, ...]
    phrase: Phrase
    exact: bool
    """In order, with no foreign word inside."""


class Matcher:
    def __init__(self, lexicon: Lexicon, vocabulary: Vocabulary) -> None:
        self._lexicon = lexicon
        self._vocabulary = vocabulary
        self._irregular = frozenset(vocabulary.same).union(*vocabulary.same.values())

    def mark(self, sentence: Sentence) -> None:
        """Fills in the sentence's concepts, sites, sensations, attributes and triggers."""
        layers: dict[str, list[_Match]] = {}
        present = set(sentence.terms)
        idioms = {i: idiom for idiom in sentence.cues.get("idiom", ()) for i in range(*idiom)}
        for position, term in enumerate(sentence.terms):
            for phrase in self._lexicon.anchored(term, present):
                if match := self._place(sentence, phrase, position):
                    touched = (idioms[i] for i in match.at if i in idioms)
                    if not idioms or all(phrase.own.issuperset(sentence.terms[a:b]) for a, b in touched):
                        layer = "concept" if phrase.layer in CONCEPTS else phrase.layer
                        layers.setdefault(layer, []).append(match)
        if not layers:
            return
        sentence.sites = _longest(layers.get("site"))
        sentence.sensations = _longest(layers.get("sensation"))
        sentence.attributes = _longest(layers.get("attribute"))
        sentence.triggers = [Span(match.at, match.phrase.id) for match in layers.get("trigger", ())]
        sentence.concepts = _concepts(layers.get("concept", []))
        for span in sentence.concepts:
            span.unsure = len(span.at) == 1 and sentence.words[span.at[0]] in self._vocabulary.unsure_alone
        sentence.named = {i for span in sentence.concepts for i in span.at}
        self._complete_lists(sentence)

    def _place(self, sentence: Sentence, phrase: Phrase, anchor: int) -> _Match | None:
        if len(phrase.terms) == 1:
            return self._place_word(sentence, phrase, anchor)
        if (at := _in_order(sentence.terms, phrase.terms, anchor)) and (
            match := self._judge(sentence, phrase, at, ordered=True)
        ):
            return match
        if phrase.fixed or not (at := _nearest(sentence.terms, phrase.terms, anchor)):
            return None
        for before, after in pairwise(at):  # "can't move" and "throw up" keep their order
            is_bound = (
                sentence.kinds[before] == "negator" or sentence.words[after] in self._vocabulary.particles
            )
            if is_bound and (after < before or any(before < i < after for i in at)):
                return None
        return self._judge(sentence, phrase, sorted(at), ordered=False)

    def _place_word(self, sentence: Sentence, phrase: Phrase, anchor: int) -> _Match | None:
        """A shared stem is not enough for one word: "mainly" is not Maine, nor "extremities" extreme."""
        word = sentence.words[anchor]
        if word in phrase.words:
            return _Match(10.5, (anchor,), phrase, True)
        edits = 1 if word in self._irregular else min(OSA.distance(word, own) for own in phrase.words)
        is_small = len(phrase.terms[0]) < 3 or sentence.kinds[anchor] in ("light", "filler")
        if is_small or (edits > _INFLECTION and phrase.layer != "symptom"):
            return None
        return _Match(10 - edits / 100, (anchor,), phrase, True)

    def _judge(self, sentence: Sentence, phrase: Phrase, at: list[int], *, ordered: bool) -> _Match | None:
        """Scores a placement by its length, less what stands between its words."""
        words, kinds = sentence.words, sentence.kinds
        weight = sum(kinds[i] not in ("light", "link") for i in at)
        score, foreign = 10.0 * weight + len(at) - weight - (not ordered) - 2 * phrase.negative, 0
        if phrase.negative and words[at[-1] + 1] in self._vocabulary.faults:
            return None  # "no urine problems" is not "no urine"
        for i in range(at[0], at[-1] + 1):
            kind = kinds[i]
            if i in at or sentence.terms[i] in phrase.own:
                score += 0.1 * (words[i] in phrase.words)
            elif sentence.cued_at("better", i) or (
                words[i] in self._vocabulary.places and kinds[i - 1] == "negator"
            ):
                return None
            elif kind in SLIGHT and not (
                phrase.fixed and weight == 1 and words[i] in self._vocabulary.places
            ):
                score -= 0.3
            elif (
                kind == "link"
                and not phrase.negative
                and (
                    phrase.linked
                    or (
                        ordered
                        and not phrase.fixed
                        and words[i] in self._vocabulary.inner_links
                        and not sentence.cued("speaker", i + 1, i + 2)
                    )
                )
            ):
                score -= 1.5
            elif kind == "negator" and not phrase.negative and sentence.cued_at("not", i):
                score -= 1
            elif (
                kind in ("content", "link")
                and weight > 2
                and (ordered or weight > 3)
                and not foreign
                and kinds[i - 1] != "negator"
            ):
                score, foreign = score - 4, 1
            else:
                return None
        if phrase.fixed and weight == 1 and at[-1] - at[0] > len(at) + 1:
            return None
        return _Match(score, tuple(at), phrase, ordered and not foreign)

    def _complete_lists(self, sentence: Sentence) -> None:
        """Reads words that share part of a neighbour's phrase: "loss of appetite or weight"."""
        for span in [span for span in sentence.concepts if len(span.at) > 1]:
            cuts = range(1, len(span.at))
            self._share(sentence, span.at[-1], 1, [span.at[:cut] for cut in reversed(cuts)])
            self._share(sentence, span.at[0], -1, [span.at[cut:] for cut in cuts])
        sentence.concepts.sort(key=lambda span: span.at)

    def _share(self, sentence: Sentence, edge: int, step: int, shares: list[tuple[int, ...]]) -> None:
        terms, kinds = sentence.terms, sentence.kinds
        joined = False
        misses = 0
        position = edge + step
        while 0 <= position < len(terms) and abs(position - edge) < 2 * REACH and misses < 2:
            if kinds[position] == "join":
                joined = True
            elif kinds[position] in ("content", "modifier") and (joined or step < 0):
                if position in sentence.named and not _is_lone_sensation(sentence, position):
                    return
                for shared in shares:
                    bag = frozenset([terms[position], *(terms[i] for i in shared)])
                    if len(bag) > len(shared) and (phrase := self._lexicon.concept_by_bag.get(bag)):
                        if step > 0 and kinds[position + 1] == "content":
                            return
                        # Only a symptom's adjectives pile up with no comma: not "take water tablets".
                        if not joined and phrase.layer != "symptom":
                            return
                        span = _name(Span(tuple(sorted((position, *shared))), ""), phrase)
                        sentence.concepts = [c for c in sentence.concepts if c.at != (position,)] + [span]
                        sentence.named.add(position)
                        break
                else:
                    misses += kinds[position] == "content"
            elif kinds[position] != "filler" and sentence.words[position] not in self._vocabulary.articles:
                return
            position += step


def _is_lone_sensation(sentence: Sentence, position: int) -> bool:
    alone = all(span.at == (position,) for span in sentence.concepts if position in span.at)
    return alone and any(span.at == (position,) for span in sentence.sensations)


def _in_order(terms: list[str], wanted: tuple[str, ...], anchor: int) -> list[int] | None:
    index = wanted.index(terms[anchor])
    at = [anchor]
    for term in reversed(wanted[:index]):
        earlier = terms[max(at[0] - REACH, 0) : at[0]][::-1]
        if term not in earlier:
            return None
        at.insert(0, at[0] - 1 - earlier.index(term))
    for term in wanted[index + 1 :]:
        later = terms[at[-1] + 1 : at[-1] + 1 + REACH]
        if term not in later:
            return None
        at.append(at[-1] + 1 + later.index(term))
    return at


def _nearest(terms: list[str], wanted: tuple[str, ...], anchor: int) -> list[int] | None:
    reach = REACH + len(wanted) - 2
    window = range(max(anchor - reach, 0), min(anchor + reach + 1, len(terms)))
    at = []
    for term in wanted:
        if not (places := [i for i in window if terms[i] == term]):
            return None
        at.append(min(places, key=lambda i: abs(i - anchor)))
    return at


def _best_first(matches: list[_Match]) -> list[_Match]:
    return sorted(matches, key=lambda match: -match.score)


def _longest(matches: list[_Match] | None) -> list[Span]:
    if not matches:
        return []
    taken: set[int] = set()
    spans = []
    for match in _best_first(matches):
        if taken.isdisjoint(match.at):
            taken.update(match.at)
            spans.append(Span(match.at, match.phrase.id, negative=match.phrase.negative))
    return sorted(spans, key=lambda span: span.at)


def _concepts(matches: list[_Match]) -> list[Span]:
    """The longest phrases. Two may share a word, as in "stomach pain on urination"."""
    taken: set[int] = set()
    spans: dict[tuple[int, ...], Span] = {}
    for _, at, phrase, exact in _best_first(matches):
        if at in spans:
            _name(spans[at], phrase)
        elif taken.isdisjoint(at) or (exact and not phrase.negative and not taken.issuperset(at)):
            taken.update(at)
            spans[at] = _name(Span(at, ""), phrase)
    return list(spans.values())


def _name(span: Span, phrase: Phrase) -> Span:
    span.negative = phrase.negative
    if phrase.layer == "symptom":
        span.id = span.id or phrase.id
    elif phrase.layer == "risk":
        span.risk = span.risk or phrase.id
    else:
        span.condition = span.condition or phrase.id
    return span
