"""Scores how much a sentence sounds like an emergency, from examples of both kinds."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from anamna import cache
from anamna.language.redaction.tokens import folded
from anamna.language.understanding.encoder import Encoder, Vectors
from anamna.language.understanding.rules import AlarmRules

MOST_SENTENCES = 3
LONGEST_WHOLE = 240
"""About as many characters as the encoder takes in."""
_SHARPNESS, _SMOOTHING = 3.0, 0.1
_STEM = re.compile(r"(\w{1,5})\w*")


class Raised(NamedTuple):
    text: str
    is_loud: bool


class Alarm:
    """Kernel ridge regression, which weighs all the examples and so outdoes the nearest one alone.

    It goes by shared words and pairs of words, and by meaning too where the encoder knows the language.
    """

    def __init__(self, rules: AlarmRules, encoder: Encoder | None) -> None:
        self._rules = rules
        grave = [sentence for sentences in rules.dangers.values() for sentence in sentences]
        texts = (*grave, *rules.harmless)
        self._vectors = encoder.encode_known(texts) if encoder else None
        uses = Counter(term for text in texts for term in _terms(text))
        self._rarest = math.log(len(texts))
        self._rarity = {term: self._rarest - math.log(n) for term, n in sorted(uses.items()) if n > 1}
        # Fitting takes a second and 200 MB, so the result is kept.
        recipe = (encoder and encoder.model, grave, rules.harmless, _SHARPNESS, _SMOOTHING, [*self._rarity])
        place = cache.place_for("alarm", repr(recipe).encode())
        if place.exists():
            fitted = np.fromfile(place, np.float32)
        else:
            fitted = self._fit(texts, [1] * len(grave) + [-1] * len(rules.harmless))
            cache.keep(place, fitted.tobytes())
        self._weights, by_term = np.split(fitted, [len(texts)])
        self._by_term = dict(zip(self._rarity, by_term.tolist(), strict=True))

    def raised(
        self, half_read: list[str], message: str, vector_of: Callable[[str], Vectors], margins: int
    ) -> Raised | None:
        """The most alarming of the half-read sentences and the whole, if it clears so many margins."""
        rules = self._rules
        # The rest of a message often explains a sentence, so one that stands alone counts for less.
        discounts = dict.fromkeys(half_read[:MOST_SENTENCES], rules.margin)
        if half_read and len(message) <= LONGEST_WHOLE:
            discounts[message] = 0
        levels = ((self._level(text, vector_of) - less, text) for text, less in discounts.items())
        level, text = max(levels, default=(-math.inf, ""))
        if level < rules.threshold + rules.margin * margins:
            return None
        return Raised(text, is_loud=level >= rules.threshold + rules.margin)

    def _level(self, text: str, vector_of: Callable[[str], Vectors]) -> float:
        """About 1 for an emergency, -1 for a harmless message, and 0 for one unlike any example."""
        level = sum(self._by_term[term] * share for term, share in self._bag(text).items())
        if self._vectors is not None:
            level += float(_likeness(self._vectors, vector_of(text)) @ self._weights)
        return level

    def _fit(self, texts: Sequence[str], targets: list[int]) -> Vectors:
        """The weight of each example, then of each term."""
        columns = {term: column for column, term in enumerate(self._rarity)}
        bags = np.zeros((len(texts), len(columns)), np.float32)
        for row, text in enumerate(texts):
            for term, share in self._bag(text).items():
                bags[row, columns[term]] = share
        kernel = bags @ bags.T
        np.fill_diagonal(kernel, 1 + _SMOOTHING)
        if self._vectors is not None:
            kernel += _likeness(self._vectors, self._vectors.T)
        weights = np.linalg.solve(kernel, np.array(targets, np.float32))
        return np.concatenate((weights, weights @ bags), dtype=np.float32)

    def _bag(self, text: str) -> dict[str, float]:
        """The text's known terms, each weighted by its rarity."""
        terms = _terms(text)
        length = math.hypot(*(self._rarity.get(term, self._rarest) for term in terms))
        return {term: self._rarity[term] / length for term in terms if term in self._rarity}


def _likeness(rows: Vectors, columns: Vectors) -> Vectors:
    return np.exp(_SHARPNESS * (rows @ columns - 1))


def _terms(text: str) -> list[str]:
    stems = _STEM.findall(folded(text))
    return list(dict.fromkeys((*stems, *map(" ".join, pairwise(stems)))))
