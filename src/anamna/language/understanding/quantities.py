"""Reads numbers: ages, times, scores and home readings."""

import re
from datetime import date

from anamna.knowledge.scales import MONTH, YEAR
from anamna.language.understanding.doses import grams_a_day
from anamna.language.understanding.rules import Quantities
from anamna.language.understanding.sentence import Quantity, Sentence

_POSSIBLE = {
    "temperature": (25, 45),
    "pulse": (15, 330),
    "pressure": (40, 300),
    "breathing_rate": (3, 120),
    "oxygen": (40, 100),
    "glucose": (9, 2000),
    "score": (0, 10),
    "bmi": (9, 100),
    "gestation": (7, 310),
    "delivery": (140, 310),
    "paracetamol": (0, 100),
    "births": (0, 15),
    "coma_scale": (3, 15),
    "age": (0, 125 * YEAR),
    "birth": (0, 125 * YEAR),
}
_TIMES = ("age", "gestation", "delivery", "missed_period", "since_birth", "spell", "duration", "ago")
_NEEDS_UNIT = re.compile(r"\{time\}|\(\?P<unit>\{unit\}\)(?!\)\?)")
_NEEDS_FIGURE = re.compile(r"\{number\}|\{date\}|\(\?P<n>[^{]")
_HIGHEST_MMOL, _MG_PER_MMOL = 34, 18
_SOME_DAYS, _SOME_MONTHS = 3, 90


class QuantityReader:
    def __init__(self, rules: Quantities) -> None:
        self._rules = rules
        self._units = {word: days for days, words in rules.units.items() for word in words}
        self._weekdays = {word: day for day, words in enumerate(rules.weekdays) for word in words}
        self._months = {word: month for month, words in enumerate(rules.months, 1) for word in words}
        self._sexes = {word: sex for sex, words in rules.sexes.items() for word in words}
        tables = {
            "amount": [r"\d+(?:\.\d+)?", *rules.amounts],
            "unit": list(self._units),
            "moment": list(rules.moments),
            "weekday": list(self._weekdays),
            "month": list(self._months),
            "sex": list(self._sexes),
        }
        terms = {name: "|".join(sorted(words, key=len, reverse=True)) for name, words in tables.items()}
        terms = {name: f"(?:{choices})" for name, choices in terms.items()}
        for name, pattern in rules.terms.items():
            terms[name] = f"(?:{_filled(pattern, terms)})"
        self._patterns = [
            (
                kind,
                re.compile(f" (?:{_filled(pattern, terms)})(?= )"),
                bool(_NEEDS_UNIT.search(pattern)),
                bool(_NEEDS_FIGURE.search(pattern)),
            )
            for entry in rules.patterns
            for kind, pattern in entry.items()
        ]
        self.words = frozenset((*rules.hints, *self._units, *self._weekdays, *self._months))

    def mark(self, sentence: Sentence, today: date | None) -> None:
        """Earlier patterns win, so that "3 days old" is never also a duration."""
        words = sentence.words
        has_figure = any(word[0].isdecimal() for word in words)
        if not has_figure and self.words.isdisjoint(words):
            return
        has_unit = not self._units.keys().isdisjoint(words)
        text = f" {' '.join(words)} "
        taken: set[int] = set()
        for kind, pattern, needs_unit, needs_figure in self._patterns:
            if (needs_unit and not has_unit) or (needs_figure and not has_figure):
                continue
            for match in pattern.finditer(text):
                start = text.count(" ", 0, match.start())
                end = start + match[0].count(" ")
                found = {name: value for name, value in match.groupdict().items() if value}
                own = {text.count(" ", 0, match.start(name)) - 1 for name in found}
                if taken.isdisjoint(own) and (quantity := self._quantity(kind, start, end, found, today)):
                    taken.update(own or range(start, end))
                    sentence.quantities.append(quantity)
        sentence.quantities.sort(key=lambda quantity: quantity.start)

    def _quantity(
        self, kind: str, start: int, end: int, found: dict[str, str], today: date | None
    ) -> Quantity | None:
        amount = found.get("n", "3" if "plural" in found else "1")
        found.setdefault("unit", found.get("plural", ""))
        value = self._rules.amounts.get(amount) or float(amount)
        second = float(found.get("second", 0))
        if kind == "birth":
            value = self._days_since_birth(found, today)
        elif kind in _TIMES:
            second = self._units.get(found.get("unit", ""), 7 if kind == "gestation" else YEAR)
            value = self._days_since(found, today) or value * second
        elif kind == "paracetamol":
            value = grams_a_day(found)
        elif kind == "temperature" and value > _POSSIBLE[kind][1]:
            value = round((value - 32) / 1.8, 1)
        elif kind == "glucose" and "mg" not in found and ("mmol" in found or value < _HIGHEST_MMOL):
            value *= _MG_PER_MMOL
        lowest, highest = _POSSIBLE.get(kind, (0, 125 * YEAR))
        if kind != "other" and not (
            lowest <= value <= highest and (kind != "pressure" or 10 < second < value)
        ):
            return None
        return Quantity(
            "age" if kind == "birth" else kind,
            start,
            end,
            value,
            second,
            self._sexes.get(found.get("sex", "")),
        )

    def _days_since(self, found: dict[str, str], today: date | None) -> float | None:
        if "weekday" in found:
            return ((today.weekday() - self._weekdays[found["weekday"]]) % 7 or 7) if today else _SOME_DAYS
        if "month" in found:
            return (
                ((today.month - self._months[found["month"]]) % 12 * MONTH or 14) if today else _SOME_MONTHS
            )
        if "year" in found:
            return max(today.year - int(found["year"]), 0.5) * YEAR if today else YEAR
        return self._rules.moments.get(found.get("moment", ""))

    def _days_since_birth(self, found: dict[str, str], today: date | None) -> float:
        """Negative where the date is impossible or today's is unknown."""
        if not today:
            return -1
        if "date" in found:
            first, middle, last = map(int, re.split(r"\D", found["date"]))
            year = last if last > 99 else today.year - (today.year - last) % 100
            orders = [(first, middle, last)] if first > 31 else [(year, middle, first), (year, first, middle)]
        else:
            orders = [
                (int(found["year"]), self._months.get(found.get("month", ""), 1), int(found.get("day", 1)))
            ]
        ages = []
        for order in orders:
            try:
                born = date(*order)
            except ValueError:
                continue
            years = today.year - born.year - ((today.month, today.day) < (born.month, born.day))
            ages.append(years * YEAR if years >= 2 else (today - born).days)
        return min((age for age in ages if age >= 0), default=-1)  # the younger reading is the safer


def _filled(pattern: str, terms: dict[str, str]) -> str:
    return re.sub(r"\{([a-z_]+)\}", lambda name: terms[name[1]], pattern)
