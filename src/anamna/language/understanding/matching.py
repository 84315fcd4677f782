"""Finds the lexicon's phrases in a sentence, through inserted words, changed order and lists."""

from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import OSA

from anamna.language.understanding.anatomy import PAIN
from anamna.language.understanding.lexicon import CONCEPTS, Lexicon, Phrase, name
from anamna.language.understanding.lists import Lists
from anamna.language.understanding.rules import Rules
from anamna.language.understanding.sentence import SLIGHT, Sentence, Span

_INFLECTION = 3  # letters
_HEADLINE = 9  # words
REACH = 7
"""How far apart two neighbouring words of a phrase may stand."""


class _Match(NamedTuple):
    score: float
    at: tuple[int, ...]
    phrase: Phrase
    exact: bool
    """In order, with no foreign word inside."""


class Matcher:
    def __init__(self, lexicon: Lexicon, rules: Rules, emergencies: frozenset[str]) -> None:
        self._lexicon, self._emergencies = lexicon, emergencies
        self._vocabulary = vocabulary = rules.vocabulary
        self._people = frozenset().union(*(person.words for person in rules.people))
        self._lists = Lists(lexicon, vocabulary, emergencies)
        self._halved = rules.links.halved
        self._prefixes, self._never = rules.cues["prefix"], rules.cues.get("never", ())
        self._irregular = frozenset(vocabulary.same).union(*vocabulary.same.values())

    def mark(self, sentence: Sentence) -> None:
        """Fills in the sentence's concepts, sites, sensations, attributes and triggers."""
        layers: dict[str, list[_Match]] = {}
        idioms = {i: idiom for idiom in sentence.cues.get("idiom", ()) for i in range(*idiom)}
        anchored = self._lexicon.anchored(set(sentence.terms))
        for position, term in enumerate(sentence.terms):
            for phrase in anchored.get(term, ()):
                if match := self._place(sentence, phrase, position):
                    touched = (idioms[i] for i in match.at if i in idioms)
                    if not idioms or all(phrase.own.issuperset(sentence.terms[a:b]) for a, b in touched):
                        layer = "concept" if phrase.layer in CONCEPTS else phrase.layer
                        layers.setdefault(layer, []).append(match)
        if not layers:
            return
        sentence.sites = _longest(layers.get("site"))
        if len(sites := sentence.sites) > 1:
            sentence.sites = [site for site in sites if not self._stops_short(sentence, site.at)]
        sentence.sensations = _longest(layers.get("sensation"))
        sentence.attributes = _longest(layers.get("attribute"))
        sentence.triggers = [Span(match.at, match.phrase.id) for match in layers.get("trigger", ())]
        concepts = layers.get("concept", [])
        if sentence.sites:
            concepts = [match for match in concepts if not self._stops_short(sentence, match.at)]
        sentence.concepts = self._concepts(sentence, concepts)
        for span in sentence.concepts:
            span.unsure |= len(span.at) == 1 and sentence.words[span.at[0]] in self._vocabulary.unsure_alone
        sentence.named = {i for span in sentence.concepts for i in span.at}
        self._lists.complete(sentence)

    def _concepts(self, sentence: Sentence, matches: list[_Match]) -> list[Span]:
        """The longest phrases. Two may share a word, as in "stomach pain on urination"."""
        taken: set[int] = set()
        spans: dict[tuple[int, ...], Span] = {}
        for match in _best_first(matches):
            _, at, phrase, exact = match
            if at in spans:
                name(spans[at], phrase)
            elif taken.isdisjoint(at) or (
                exact and not phrase.negative and self._adds_a_word(sentence, at, taken)
            ):
                spans[at] = name(Span(at, ""), phrase)
                spans[at].unsure = phrase.id in self._emergencies and self._is_scattered(sentence, match)
                is_loose_name = phrase.layer == "condition" and (
                    not exact or _is_a_symptom(sentence, at, matches)
                )
                is_loose = is_loose_name or spans[at].unsure
                if not is_loose and not (phrase.joined and _is_a_list(sentence, match, matches)):
                    taken.update(at)
        sure = {span.id for span in spans.values() if not span.unsure}
        return [span for span in spans.values() if not (span.unsure and span.id in sure)]

    def _is_scattered(self, sentence: Sentence, match: _Match) -> bool:
        """Whether the words may only happen to stand near each other.

        Another noun may own the first of them ("hit by a ball from a car"), and two words that name no
        site mean little with a place between them ("out in the cold").
        """
        at, phrase = match.at, match.phrase
        inserted = [i for i in range(at[0], at[-1]) if i not in at and sentence.terms[i] not in phrase.own]
        places = self._vocabulary.places - {self._vocabulary.partitive}
        if any(
            sentence.kinds[i] == "content"
            and sentence.words[i - 1] in self._vocabulary.articles
            and (sentence.words[i + 1] in places or sentence.kinds[i + 1] == "link")
            and not any(i in site.at for site in sentence.sites)
            for i in inserted
        ):
            return True
        return (
            len(at) == 2
            and match.exact
            and not phrase.negative
            and places.isdisjoint(phrase.words)
            and any(sentence.words[i] in places for i in inserted)
            and all(set(at).isdisjoint(site.at) for site in sentence.sites)
        )

    def _adds_a_word(self, sentence: Sentence, at: tuple[int, ...], taken: set[int]) -> bool:
        new = (i for i in at if i not in taken and sentence.kinds[i] != "filler")
        return any(sentence.words[i] not in self._vocabulary.possessives for i in new)

    def _stops_short(self, sentence: Sentence, at: tuple[int, ...]) -> bool:
        """Whether the last word only leads to a site: "the back of the heel" is not the back."""
        last = at[-1]
        if sentence.words[last] not in self._vocabulary.aspects:
            return False
        site = next((site for site in sentence.sites if site.at[-1] > last), None)
        if site is None or not sentence.is_slight(last + 1, site.at[0]):
            return False
        if site.id in self._halved and sentence.kinds[last] == "filler":
            return False  # "numb down one side of my body"
        is_adjective = sentence.kinds[last] in ("modifier", "light") and site.at[0] <= last + 1 + (
            sentence.kinds[last] == "light"
        )
        return is_adjective or sentence.words[last + 1] == self._vocabulary.partitive

    def _place(self, sentence: Sentence, phrase: Phrase, anchor: int) -> _Match | None:
        if len(phrase.terms) == 1:
            return self._place_word(sentence, phrase, anchor)
        if (at := _in_order(sentence.terms, phrase.terms, anchor)) and (
            match := self._judge(sentence, phrase, at, ordered=True)
        ):
            return match
        is_set = phrase.fixed or phrase.ordered or self._is_a_set_pair(phrase)
        if is_set or not (at := _nearest(sentence.terms, phrase.terms, anchor)):
            return None
        for before, after in pairwise(at):  # "can't move" and "throw up" keep their order
            is_bound = (
                sentence.kinds[before] == "negator" or sentence.words[after] in self._vocabulary.particles
            )
            if is_bound and (after < before or any(before < i < after for i in at)):
                return None
        return self._judge(sentence, phrase, sorted(at), ordered=False)

    def _is_a_set_pair(self, phrase: Phrase) -> bool:
        """A pair that opens with a particle keeps its order: "it is cold out" is not "out cold"."""
        return len(phrase.words) == 2 and phrase.words[0] in self._vocabulary.particles

    def _place_word(self, sentence: Sentence, phrase: Phrase, anchor: int) -> _Match | None:
        """A shared stem is not enough for one word: "mainly" is not Maine, nor "extremities" extreme."""
        word = sentence.words[anchor]
        if word in self._vocabulary.qualifiers and self._qualifies(sentence, anchor):
            return None
        if "not_alone" in sentence.cues and sentence.cued("not_alone", anchor, anchor + 1):
            return None
        if word in phrase.words:
            return _Match(10.5, (anchor,), phrase, True)
        if word in self._vocabulary.false_stems:
            return None
        edits = 1 if word in self._irregular else min(OSA.distance(word, own) for own in phrase.words)
        is_small = len(phrase.terms[0]) < 3 or sentence.kinds[anchor] in ("light", "filler")
        if is_small or (edits > _INFLECTION and phrase.layer != "symptom"):
            return None
        return _Match(10 - edits / 100, (anchor,), phrase, True)

    def _is_only_not_felt(self, sentence: Sentence, phrase: Phrase, at: list[int]) -> bool:
        """ "I never feel full" is not "no feeling", though "I do not feel my legs" is."""
        is_weak = len(at) == 2 and sentence.kinds[at[1]] == "filler"
        is_as_written = all(sentence.words[i] in phrase.words for i in at)
        return (
            is_weak
            and not is_as_written
            and sentence.kinds[at[1] + 1] in ("content", "filler", "modifier", "link")
        )

    def _denies_a_kind(self, sentence: Sentence, phrase: Phrase, at: list[int]) -> bool:
        """ "No large spleen" is not "no spleen", nor "no bloody stool" "non-bloody stool"."""
        if phrase.layer == "risk" and phrase.words[0] in self._never and not sentence.cued_at("never", at[0]):
            return frozenset(phrase.terms[1:]) in self._lexicon.concept_by_bag  # "not pregnant" tells of now
        if not sentence.cued_at("deny", at[0]):
            return False
        is_prefixed = phrase.words[0] in self._prefixes and sentence.words[at[0]] != phrase.words[0]
        return is_prefixed or (at[0] + 1 not in at and sentence.cued_at("of_a_kind", at[0] + 1))

    def _qualifies(self, sentence: Sentence, position: int) -> bool:
        """Whether a noun follows that is no person or symptom: "pale urine", and not "pale sweaty man"."""
        following = position + 1
        is_symptom = frozenset(sentence.terms[following : following + 1]) in self._lexicon.concept_by_bag
        is_noun = sentence.kinds[following] == "content" and sentence.words[following] not in self._people
        return is_noun and not is_symptom

    def _judge(self, sentence: Sentence, phrase: Phrase, at: list[int], *, ordered: bool) -> _Match | None:
        """Scores a placement by its length, less what stands between its words."""
        words, kinds = sentence.words, sentence.kinds
        weight = sum(kinds[i] not in ("light", "link") for i in at)
        score, foreign = 10.0 * weight + len(at) - weight - (not ordered) - 2 * phrase.negative, 0
        if phrase.negative and sentence.leads_to(at[-1], self._vocabulary.faults):
            return None  # "no urine problems" is not "no urine"
        if phrase.negative and self._denies_a_kind(sentence, phrase, at):
            return None
        if phrase.negative and self._is_only_not_felt(sentence, phrase, at):
            return None
        if sentence.quantities and _takes_from_a_time(sentence, phrase, at, ordered=ordered):
            return None
        if (
            phrase.joined
            and len(at) == 2
            and at[-1] - at[0] == 1
            and any(words[i] not in phrase.words for i in at)
        ):
            return None  # "aching pain" is not "aches and pains"
        is_timed = phrase.linked and not self._vocabulary.inner_links.isdisjoint(phrase.words)
        if is_timed and not ordered and "link" not in kinds[max(at[0] - 2, 0) : at[-1]]:
            return None  # "episodes of confusion" is not "confused after the episode"
        for i in range(at[0], at[-1] + 1):
            kind = kinds[i]
            if i in at or sentence.terms[i] in phrase.own:
                score += 0.1 * (words[i] in phrase.words)
            elif (words[i] == "," and phrase.joined and ordered and weight > 2) or sentence.cued_at(
                "keeps", i
            ):
                score -= 0.3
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
            elif words[i] == "," and ordered and not foreign and _is_headline(sentence, phrase):
                score, foreign = score - 10.5, 1  # so that a word that means something alone wins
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


def _takes_from_a_time(sentence: Sentence, phrase: Phrase, at: list[int], *, ordered: bool) -> bool:
    """ "Months of cramps" is not "monthly cramps", nor "her period was weeks ago" "a period for weeks"."""
    for time in sentence.quantities:
        inside = [i for i in at if time.start <= i < time.end and sentence.kinds[i] == "content"]
        if inside and time.kind == "gestation" and not ordered:
            return True
        if inside and time.kind in ("duration", "ago") and phrase.layer in CONCEPTS:
            if time.kind == "ago" and time.start <= at[-1] < time.end - 1:
                return True
            is_a_time_itself = phrase.linked or any(term.isdecimal() for term in phrase.terms)
            is_as_written = ordered and all(sentence.words[i] in phrase.words for i in inside)
            if not is_a_time_itself and not is_as_written:
                return True
    return False


def _is_headline(sentence: Sentence, phrase: Phrase) -> bool:
    """Whether it is a bare list of complaints, where a comma may be astray: "Weight, loss"."""
    is_bare = len(sentence.words) <= _HEADLINE and "negator" not in sentence.kinds
    return is_bare and phrase.layer == "symptom" and not sentence.cued("speaker")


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


def _is_a_symptom(sentence: Sentence, at: tuple[int, ...], matches: list[_Match]) -> bool:
    """Whether a condition's name is only a symptom's with a word like "acute" before it."""
    return sentence.kinds[at[0]] == "modifier" and any(
        m.at == at[1:] and m.phrase.layer == "symptom" for m in matches
    )


def _is_a_list(sentence: Sentence, match: _Match, matches: list[_Match]) -> bool:
    """Whether each side of "pale and sweaty" is a symptom by itself."""
    whole = set(match.at)
    parts = (m.at for m in matches if m.phrase.layer == "symptom" and m.exact and whole > set(m.at))
    is_described = any(span.id == PAIN and span.at[0] == match.at[0] for span in sentence.sensations)
    return not is_described and whole == {i for at in parts for i in at}
