"""Scores how much a sentence sounds like an emergency, from examples of both kinds."""

import numpy as np

from anamna.language.understanding.encoder import Vectors

_SHARPNESS, _SMOOTHING = 3.0, 0.1


class Alarm:
    """Kernel ridge regression, which weighs all the examples and so outdoes the nearest one alone."""

    def __init__(self, grave: Vectors, mild: Vectors) -> None:
        self._examples = np.vstack((grave, mild))
        kernel = self._kernel(self._examples.T)
        kernel[np.diag_indices_from(kernel)] += _SMOOTHING
        self._weights = np.linalg.solve(
            kernel, np.repeat(np.array((1, -1), np.float32), (len(grave), len(mild)))
        )

    def level(self, sentence: Vectors) -> float:
        """About 1 for an emergency, -1 for a harmless message, and 0 for one unlike any example."""
        return float(self._kernel(sentence) @ self._weights)

    def _kernel(self, columns: Vectors) -> Vectors:
        return np.exp(_SHARPNESS * (self._examples @ columns - 1))
