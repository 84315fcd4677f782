"""Scores how much a sentence sounds like an emergency, from examples of both kinds."""

import math
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from anamna.language.understanding.encoder import Encoder, Vectors

_SHARPNESS, _SMOOTHING, _SHARE_OF_WORDS = 3.0, 0.1, 0.25
_WORD = re.compile(r"\w+")


class Alarm:
    """Kernel ridge regression, which weighs all the examples and so outdoes the nearest one alone.

    Shared words count beside meaning, because the encoder is nearly deaf to "tiny" and "suddenly".
    """

    def __init__(self, grave: Sequence[str], mild: Sequence[str], encoder: Encoder, vectors: Vectors) -> None:
        """`vectors` are those of the grave examples and then of the mild ones."""
        self._vectors = vectors
        texts = (*grave, *mild)
        uses = Counter(word for text in texts for word in _words(text))
        self._rarest = math.log(len(texts))
        self._rarity = {word: self._rarest - math.log(n) for word, n in sorted(uses.items()) if n > 1}
        # Fitting takes a second and 200 MB, so the result is kept.
        recipe = repr((grave, mild, _SHARPNESS, _SMOOTHING, _SHARE_OF_WORDS, list(self._rarity)))
        fitted = encoder.kept(recipe, lambda: self._fit(texts, [1] * len(grave) + [-1] * len(mild)))
        self._weights, by_word = np.split(fitted, [len(texts)])
        self._by_word = dict(zip(self._rarity, by_word.tolist(), strict=True))

    def _fit(self, texts: Sequence[str], targets: list[int]) -> Vectors:
        """The weight of each example, then of each word."""
        columns = {word: column for column, word in enumerate(self._rarity)}
        bags = np.zeros((len(texts), len(columns)), np.float32)
        for row, text in enumerate(texts):
            for word, share in self._bag(text).items():
                bags[row, columns[word]] = share
        kernel = self._likeness(self._vectors.T) + _SHARE_OF_WORDS * (bags @ bags.T)
        np.fill_diagonal(kernel, 1 + _SHARE_OF_WORDS + _SMOOTHING)
        weights = np.linalg.solve(kernel, np.array(targets, np.float32))
        return np.concatenate((weights, _SHARE_OF_WORDS * weights @ bags), dtype=np.float32)

    def level(self, text: str, vector: Vectors) -> float:
        """About 1 for an emergency, -1 for a harmless message, and 0 for one unlike any example."""
        of_words = sum(self._by_word[word] * share for word, share in self._bag(text).items())
        return float(self._likeness(vector) @ self._weights + of_words)

    def _likeness(self, columns: Vectors) -> Vectors:
        return np.exp(_SHARPNESS * (self._vectors @ columns - 1))

    def _bag(self, text: str) -> dict[str, float]:
        """The text's known words, each weighted by its rarity."""
        words = _words(text)
        length = math.hypot(*(self._rarity.get(word, self._rarest) for word in words))
        return {word: self._rarity[word] / length for word in words if word in self._rarity}


def _words(text: str) -> list[str]:
    return list(dict.fromkeys(_WORD.findall(text.lower().replace("'", ""))))
