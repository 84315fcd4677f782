"""Judges a stated amount of paracetamol, since people who take too much of it seldom know that they have."""

from collections.abc import Mapping

_TABLET_GRAMS, _MOST_TABLETS = 0.5, 100
_WAKING_HOURS = 16
_LABEL_GRAMS, _LABEL_HOURS = 1, 4
SAFE_GRAMS, TOXIC_GRAMS = 4, 5
"""In a day, for an adult. The label allows the first, and the second is about 75 mg for each kilogram."""


def grams_a_day(found: Mapping[str, str]) -> float:
    """From a pattern's groups: `n` of `grams`, `mg` or tablets, so many `times` a day or `every` so often."""
    amount = float(found["n"])
    if "grams" in found:
        dose = amount
    elif "mg" in found or amount > _MOST_TABLETS:
        dose = amount / 1000
    else:
        dose = amount * (float(found.get("strength", 0)) / 1000 or _TABLET_GRAMS)
    if hours := float(found.get("every", 0)):
        # The label itself says "two every four hours", and caps the doses elsewhere.
        is_as_labelled = dose <= _LABEL_GRAMS and hours >= _LABEL_HOURS
        return dose if is_as_labelled else dose * (1 + _WAKING_HOURS // hours)
    return dose * float(found.get("times", 1))
