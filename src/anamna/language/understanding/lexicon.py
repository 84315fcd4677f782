"""Every phrase that names something, indexed by its rarest term."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Literal, NamedTuple

from anamna.knowledge.base import Knowledge
from anamna.knowledge.concepts import Term
from anamna.language.understanding.cues import expand
from anamna.language.understanding.rules import Rules
from anamna.language.understanding.sentence import Span
from anamna.language.understanding.tokens import Tokenizer

Layer = Literal["symptom", "risk", "condition", "site", "sensation", "attribute", "trigger"]
CONCEPTS = ("symptom", "risk", "condition")


class Phrase(NamedTuple):
    layer: Layer
    id: str
    terms: tuple[str, ...]
    """What must be there, in the order written."""
    bag: frozenset[str]
    own: frozenset[str]
    """The terms of all its words, the small ones too."""
    words: tuple[str, ...]
    fixed: bool
    """Whether it means this only as written."""
    ordered: bool
    """Whether it means this only in the order written."""
    negative: bool
    linked: bool
    """Whether it holds a word like "when"."""
    joined: bool
    """Whether it holds a word like "and"."""


def name(span: Span, phrase: Phrase) -> Span:
    """Gives the span the phrase's meaning, unless it has one of that layer already."""
    span.negative = phrase.negative
    if phrase.layer == "symptom":
        span.id = span.id or phrase.id
    elif phrase.layer == "risk":
        span.risk = span.risk or phrase.id
    else:
        span.condition = span.condition or phrase.id
    return span


def wordings(term: Term) -> Iterable[str]:
    return dict.fromkeys((term.name.lower(), term.common.lower(), *term.synonyms))


class Lexicon:
    def __init__(self, knowledge: Knowledge, rules: Rules, tokenizer: Tokenizer) -> None:
        self._vocabulary = v = rules.vocabulary
        self._tokenizer = tokenizer
        self._kinds = {finding.id: finding.kind for finding in knowledge.findings.values()}
        self._determiners = v.articles | v.possessives
        self.phrases = [
            phrase
            for layer, concept, written in _entries(knowledge, rules)
            for text in written
            if (phrase := self._phrase(layer, concept, text))
        ]
        # "No sweating" denies sweating, whatever else lists those words.
        symptoms = {
            phrase.bag for phrase in self.phrases if phrase.layer == "symptom" and len(phrase.bag) == 1
        }
        plain_not = {term for term, _ in tokenizer.learn(v.plain_negator)[1]}
        self.phrases = [p for p in self.phrases if not (p.bag > plain_not and p.bag - plain_not in symptoms)]
        uses = Counter(term for phrase in self.phrases for term in phrase.terms)
        self._by_rarest: dict[str, dict[str, list[int]]] = defaultdict(dict)
        """Each phrase's place in the list, by its rarest term and then its next rarest."""
        self.concept_by_bag: dict[frozenset[str], Phrase] = {}
        seen = set()
        for place, phrase in enumerate(self.phrases):
            # One word is matched by its spelling too, so "weakness" is no duplicate of "weak".
            form = phrase.words if len(phrase.terms) == 1 else phrase.own
            if (identity := (phrase.layer, phrase.id, phrase.terms, form)) not in seen:
                seen.add(identity)
                rarest = sorted(phrase.terms, key=uses.__getitem__)[:2]
                self._by_rarest[rarest[0]].setdefault(rarest[-1], []).append(place)
                if phrase.layer in CONCEPTS:
                    self.concept_by_bag.setdefault(phrase.bag, phrase)

    def anchored(self, present: set[str]) -> dict[str, list[Phrase]]:
        """The phrases whose terms are all present, by their rarest."""
        found = {}
        for term in self._by_rarest.keys() & present:
            by_next = self._by_rarest[term]
            if others := by_next.keys() & present:
                places = sorted(chain.from_iterable(map(by_next.__getitem__, others)))
                found[term] = [phrase for place in places if (phrase := self.phrases[place]).bag <= present]
        return found

    def phrases_of(self, layer: Layer, written: Mapping[str, Iterable[str]]) -> list[Phrase]:
        """Phrases that mean something only in a context, and so stay out of the index."""
        made = (
            self._phrase(layer, key, text)
            for key in written.keys() & self._kinds.keys()
            for text in written[key]
        )
        return [phrase for phrase in made if phrase]

    def implied(self, kind: str) -> dict[frozenset[str], str]:
        """The risks of this kind by their phrases, less words like "previous" or "family history"."""
        framing = self._vocabulary.earlier | (self._vocabulary.kinship if kind == "family" else set())
        terms = {term for word in framing for term, _ in self._tokenizer.learn(word)[1]}
        return {
            phrase.bag - terms: phrase.id
            for phrase in self.phrases
            if phrase.layer == "risk" and phrase.bag & terms and self._kinds[phrase.id] == kind
        }

    def _phrase(self, layer: Layer, concept: str, text: str) -> Phrase | None:
        words, analysed = self._tokenizer.learn(text)
        terms = [term for term, kind in analysed if kind not in ("light", "link", "join", "mark")]
        if not terms or (len(words) == 1 and words[0] in self._vocabulary.never_alone and layer in CONCEPTS):
            return None
        kinds = [kind for _, kind in analysed]
        opens_small = kinds[0] == "link" or words[0] in self._vocabulary.places
        fixed = len(terms) == 1 or opens_small or kinds[-1] in ("light", "link")
        if fixed and len(words) > 1:
            # "the runs" and "on my period" mean nothing without their small words
            kept = [a for word, a in zip(words, analysed, strict=True) if word not in self._determiners]
            terms = [term for term, kind in (kept if len(kept) > 1 else analysed) if kind != "mark"]
        bag = frozenset(terms)
        own = bag if len(terms) == len(words) else frozenset([term for term, _ in analysed])
        fixed = fixed or len(bag) < len(terms)
        ordered = words[0] in self._vocabulary.auxiliaries  # "have to move my legs"
        negative, linked = "negator" in kinds, "link" in kinds
        joined = "join" in kinds
        return Phrase(
            layer, concept, tuple(terms), bag, own, tuple(words), fixed, ordered, negative, linked, joined
        )


def _entries(knowledge: Knowledge, rules: Rules) -> Iterator[tuple[Layer, str, Iterable[str]]]:
    for sensation in knowledge.sensations.values():
        yield "sensation", sensation.id, sensation.synonyms
    for site in knowledge.sites.values():
        yield "site", site.id, site.synonyms
    for finding in knowledge.findings.values():
        yield "risk" if finding.kind else "symptom", finding.id, wordings(finding)
    for condition in knowledge.conditions.values():
        yield "condition", condition.id, wordings(condition)
    for attribute in knowledge.attributes.values():
        yield "attribute", attribute.id, attribute.synonyms
    for trigger, patterns in (rules.links.worse | rules.links.better).items():
        if trigger in knowledge.attributes:
            yield "trigger", trigger, [" ".join(run) for pattern in patterns for run in expand(pattern)]
