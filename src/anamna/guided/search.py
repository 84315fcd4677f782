"""The symptom search. What is typed is never kept, so nothing here caches a query."""

import html
import math
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import accumulate, islice
from typing import get_args

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from anamna.dialogue import Language
from anamna.guided.questions import ASSESSMENT
from anamna.guided.shapes import Suggestion, Suggestions
from anamna.guided.wording import WORD, folded, guided_words
from anamna.interview.state import Patient
from anamna.knowledge.base import Knowledge
from anamna.knowledge.concepts import Finding
from anamna.knowledge.scales import Sex
from anamna.language.understanding import Context
from anamna.reasoning.parameters import BACKGROUND, PREVALENCE
from anamna.reasoning.profiles import profile_of

MOST_SUGGESTIONS = 10
MOST_WORDS = 8
SHORTEST_QUERY = 2
SHORTEST_LOOSE = 4  # A shorter word is neither sought inside others nor taken for a typo.
FEW_NAMES = 4  # A word that is in fewer may be a typo that happens to be known.
LONG_WORD = 7  # From here on two typos are forgiven.

# A name's score is the log of how common its symptom is, with these added.
DISPLAY_NAME, EACH_WORD = 1.5, -0.5
WHOLE_NAME, STARTS_NAME = 4.0, 1.0
WHOLE_WORD, INSIDE_WORD, EACH_TYPO = 0.5, -3.0, -4.0

Span = tuple[int, int]
"""A run of the sorted vocabulary."""


class SymptomSearch:
    """Every name of every symptom, indexed so that the words with one prefix are one slice of an array."""

    def __init__(self, language: Language) -> None:
        self._language, words = language, guided_words(language)["search"]
        self._fillers, self._other_name = frozenset(words["fillers"]), words["other_name"]
        commonness = _commonness(language.knowledge)
        named = {
            (" ".join(folded(name)), finding.id): (name, finding)
            for finding in language.knowledge.findings.values()
            if finding.kind is None
            for name in (*finding.synonyms, finding.name, finding.common)
        }
        self._keys = [key for key, _ in sorted(named)]
        self._names = [named[pair] for pair in sorted(named)]
        holders: dict[str, list[int]] = defaultdict(list)
        scores = []
        for position, (key, (name, finding)) in enumerate(zip(self._keys, self._names, strict=True)):
            for word in set(key.split()):
                holders[word].append(position)
            length = sum(word not in self._fillers for word in key.split())
            scores.append(
                commonness[finding.id] + DISPLAY_NAME * (name == finding.common) + EACH_WORD * length
            )
        self._scores = {
            sex: np.where([finding.applies_to(None, sex) for _, finding in self._names], scores, -np.inf)
            for sex in (None, *get_args(Sex))
        }
        self._words = sorted(holders)
        self._holders = np.array([position for word in self._words for position in holders[word]])
        self._first_holder = [0, *accumulate(len(holders[word]) for word in self._words)]
        self._inside: dict[str, list[int]] = defaultdict(list)
        for position, word in enumerate(self._words):
            for part in {word[i : i + SHORTEST_LOOSE] for i in range(1, len(word) - SHORTEST_LOOSE + 1)}:
                self._inside[part].append(position)
        self._beginnings: dict[int, list[str]] = {}

    def suggest(self, text: str, sex: Sex | None) -> Suggestions:
        words = folded(text)
        found: list[Suggestion] = []
        if len("".join(words)) >= SHORTEST_QUERY:
            found = self._matching(words, sex)
            is_new_phrase = len(words) > 1 and not _has(self._keys, " ".join(words))
            if not found or (
                is_new_phrase and _has(self._words, words[-1]) and words[-1] not in self._fillers
            ):
                read = {each["id"]: each for each in self._read(text, sex, guess=not found)}
                found = list((read | {each["id"]: each for each in found}).values())
        return {"user_facing_prefix": self._other_name, "autocomplete": found[:MOST_SUGGESTIONS]}

    def _matching(self, words: list[str], sex: Sex | None) -> list[Suggestion]:
        """The names that hold every word that matters."""
        # The last word may be unfinished: "back a" is on its way to "back ache".
        needed = [*(word for word in words[:-1] if word not in self._fillers), words[-1]][:MOST_WORDS]
        stems: set[str] = set()
        hits, scores = self._holding(needed[-1], stems)
        for word in needed[:-1]:
            worth = np.full(len(self._names), -np.inf)
            holders, values = self._holding(word, stems)
            worth[holders] = values
            scores += worth[hits]
        typed = " ".join(words)
        first, end = _starting(self._keys, typed)
        longer = bisect_left(self._keys, f"{typed} ", first, end)
        scores += self._scores[sex][hits] + (hits >= first) * (
            STARTS_NAME * (hits < end) + WHOLE_NAME * (hits < longer)
        )
        ranked = hits[np.argsort(-scores)[: np.count_nonzero(scores > -np.inf)]]
        if not len(ranked) and len(needed) > 1 and needed[-1] in self._fillers:
            return self._matching(words[:-1], sex)
        best = islice(self._distinct(ranked), MOST_SUGGESTIONS)
        # A known word is compared with a space before it, which ties a short stem to its start.
        marked = {stem if len(stem) >= SHORTEST_LOOSE else f" {stem}" for stem in stems}
        return [_suggestion(name, finding, marked) for name, finding in best]

    def _holding(self, word: str, stems: set[str]) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """The names that hold the word and what each match is worth, the best last. Adds to `stems`."""
        slices, worths = [], []
        for stem, (first, end), worth in self._readings(word):
            stems.add(stem)
            slices.append(self._holders[self._first_holder[first] : self._first_holder[end]])
            worths.append(worth)
        return np.concatenate(slices), np.array(worths, np.float64).repeat([len(each) for each in slices])

    def _readings(self, word: str) -> Iterator[tuple[str, Span, float]]:
        """The known words that a typed one may stand for, the likeliest last."""
        first, end = _starting(self._words, word)
        if len(word) >= SHORTEST_LOOSE:
            if self._first_holder[end] - self._first_holder[first] < FEW_NAMES:  # "warts", for "wart"
                yield from self._mended(word)
            for holder in self._inside.get(word[:SHORTEST_LOOSE], ()):
                if word in self._words[holder][1:]:
                    yield word, (holder, holder + 1), INSIDE_WORD
        yield word, (first, end), 0
        if _has(self._words, word):
            yield word, (first, first + 1), WHOLE_WORD

    def _mended(self, word: str) -> Iterator[tuple[str, Span, float]]:
        """Beginnings of words that are a typo or two away. People seldom miss the first letter."""
        forgiven, near = 1 + (len(word) >= LONG_WORD), []
        for length in (len(word) - 1, len(word), len(word) + 1):
            if length not in self._beginnings:
                self._beginnings[length] = sorted({w[:length] for w in self._words if len(w) >= length})
            alike = self._beginnings[length]
            if length != len(word):
                alike = alike[slice(*_starting(alike, word[0]))]
            for stem, typos, _ in process.extract(
                word, alike, scorer=OSA.distance, score_cutoff=forgiven, limit=8
            ):
                near.append((typos + 0.25 * (length < len(word)) + 0.5 * (stem[0] != word[0]), stem))
        for cost, stem in sorted(near, reverse=True):
            yield stem, _starting(self._words, stem), EACH_TYPO * cost

    def _distinct(self, positions: NDArray[np.intp]) -> Iterator[tuple[str, Finding]]:
        seen = set()
        for position in positions.tolist():
            name, finding = self._names[position]
            if finding.id not in seen:
                seen.add(finding.id)
                yield name, finding

    def _read(self, text: str, sex: Sex | None, *, guess: bool) -> list[Suggestion]:
        """What the text would mean in a message, which covers wordings like "my knee is killing me"."""
        knowledge = self._language.knowledge
        said = self._language.reader.read(text, Context(None, Patient(sex=sex), (), date.today()))
        read = (m.id for m in said.mentions if m.state == "present" and (guess or not m.guessed))
        findings = (knowledge.findings[item] for item in read if knowledge.is_symptom(item))
        return [_suggestion(f.common, f, set()) for f in findings if f.applies_to(None, sex)]


@cache
def search_for(language: Language) -> SymptomSearch:
    return SymptomSearch(language)


def _commonness(knowledge: Knowledge) -> dict[str, float]:
    """The log of how many patients have each finding, from their conditions or from none."""
    patients = {finding.id: BACKGROUND[finding.background] for finding in knowledge.findings.values()}
    everyone = sum(PREVALENCE[condition.prevalence] for condition in knowledge.conditions.values())
    for condition in knowledge.conditions.values():
        for item, share in profile_of(condition, knowledge).items():
            if item in patients:
                patients[item] += share * PREVALENCE[condition.prevalence] / everyone
    return {finding: math.log(share) for finding, share in patients.items()}


def _has(ordered: list[str], text: str) -> bool:
    place = bisect_left(ordered, text)
    return ordered[place : place + 1] == [text]


def _starting(ordered: list[str], prefix: str) -> Span:
    return bisect_left(ordered, prefix), bisect_left(ordered, f"{prefix}\U0010ffff")


@cache
def _pieces(name: str) -> tuple[tuple[str, str], ...]:
    """A known name's words and the gaps between them: each escaped, and as it is compared."""
    return tuple(
        (html.escape(piece), " " + "".join(folded(piece))) for piece in re.split(f"({WORD.pattern})", name)
    )


def _suggestion(name: str, finding: Finding, marked: set[str]) -> Suggestion:
    pieces = [
        f"<i>{shown}</i>" if any(map(word.__contains__, marked)) else shown for shown, word in _pieces(name)
    ]
    suggestion = Suggestion(
        id=ASSESSMENT + finding.id, cui=finding.id, user_facing_name=finding.common, highlight="".join(pieces)
    )
    if name != finding.common:
        suggestion["medical_name"] = name
    return suggestion
