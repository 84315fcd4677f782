"""How much each possible question would tell, weighted by the harm of a miss."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anamna.knowledge.base import split_id
from anamna.reasoning.differential import top_positions
from anamna.reasoning.model import Model, Vector
from anamna.reasoning.parameters import HARM

CONSIDERED = 30
FLATTENING = 0.8  # Early leaders are often wrong, so their rivals get more of a say.
NOTICED = 0.6  # of the people who have a finding, the share who say so when asked
DETAIL = 0.6  # the same again for a refinement or an attribute


class Gains(NamedTuple):
    keys: NDArray[np.int_]
    bits: Vector


def _entropy(chance: Vector) -> Vector:
    chance = chance.clip(1e-9, 1 - 1e-9)
    bits: Vector = -chance * np.log2(chance) - (1 - chance) * np.log2(1 - chance)
    return bits


class Information:
    """The mutual information of each key and the condition, summed over the profiles that list the key."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._keys = sorted({*model.postings, *model.risk_ratios, *model.required_by})
        self._index = {key: i for i, key in enumerate(self._keys)}
        self._unlisted = np.array([self._chance_unlisted(key) for key in self._keys])
        self._unlisted_entropy = _entropy(self._unlisted)
        findings = model.knowledge.findings
        self._is_risk = np.array([key in findings and bool(findings[key].kind) for key in self._keys])
        self._harm = np.array(HARM)
        self._rows: dict[int, Vector] = {}

    def ranked(self, gains: Gains, least: float, *, risks_only: bool = False) -> Iterator[tuple[str, float]]:
        """The keys that gain so many bits, the best first."""
        is_telling = gains.bits >= least
        (telling,) = (is_telling & self._is_risk[gains.keys] if risks_only else is_telling).nonzero()
        order = telling[(-gains.bits[telling]).argsort(kind="stable")]
        keys = map(self._keys.__getitem__, gains.keys[order].tolist())
        return zip(keys, gains.bits[order].tolist(), strict=True)

    def gains(self, chances: Vector, ranks: NDArray[np.int_]) -> Gains:
        """The expected gain of each key that a leading condition lists."""
        top = top_positions(chances, CONSIDERED)
        weights = chances[top] ** FLATTENING * self._harm[ranks[top]]
        weights /= weights.sum()
        rows = [self._row(position) for position in top]
        key_of_entry, more_chance, more_entropy = np.concatenate(rows, axis=1)
        weight_of_entry = np.repeat(weights, [row.shape[1] for row in rows])
        slots = key_of_entry.astype(int)
        more = np.bincount(slots, weight_of_entry * more_chance)
        (keys,) = (more != 0).nonzero()
        within = self._unlisted_entropy[keys] + np.bincount(slots, weight_of_entry * more_entropy)[keys]
        return Gains(keys, _entropy(self._unlisted[keys] + more[keys]) - within)

    def _noticed(self, key: str) -> float:
        return NOTICED * (DETAIL if self._model.knowledge.parent(key) else 1)

    def _chance_unlisted(self, key: str) -> float:
        finding, attribute = split_id(key)
        if attribute:
            return self._model.neutral(key) * self._noticed(key)
        return (
            self._model.background(key)
            if self._model.knowledge.findings[key].kind
            else self._model.leak(finding)
        )

    def _row(self, position: int) -> Vector:
        """For each key of one condition: its index, and how its chance and entropy differ from unlisted."""
        if position not in self._rows:
            model, condition = self._model, self._model.conditions[position]
            risks = {
                risk: model.risk_chance(risk)[position] for risk in (*condition.risks, *condition.requires)
            }
            listed = {
                key: max(share * self._noticed(key), self._unlisted[self._index[key]])
                for key, share in model.profiles[position].items()
            }
            keys = np.array([self._index[key] for key in (*listed, *risks)])
            chance, unlisted = np.array([*listed.values(), *risks.values()]), self._unlisted[keys]
            self._rows[position] = np.array([keys, chance - unlisted, _entropy(chance) - _entropy(unlisted)])
        return self._rows[position]
