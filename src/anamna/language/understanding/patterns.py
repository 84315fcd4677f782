"""Open-ended patterns of words. docs/understanding.md gives their form."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from anamna.language.understanding.sentence import SLIGHT, Sentence
from anamna.language.understanding.tokens import Tokenizer

Choices = dict[str, list[list[str]]]
"""Runs of terms, by their first term."""

NUMBER = "#"
MOST_SLIGHT = 5
"""How many small words may stand between two slots."""
_CLASS = re.compile(r"\{(\w+)\}")


class Slot(NamedTuple):
    choices: Choices
    optional: bool
    gap: int


class Pattern(NamedTuple):
    slots: list[Slot]
    needs: list[Choices]
    unless: list[Choices]
    unsure: bool

    def match(self, sentence: Sentence, start: int) -> list[int] | None:
        """The positions that fill the slots, if the pattern begins here."""
        at = _fill(sentence, self.slots, start, is_first=True)
        if (
            at
            and all(_is_said(sentence, choices) for choices in self.needs)
            and not any(_is_said(sentence, choices) for choices in self.unless)
        ):
            return at
        return None


class PatternParser:
    def __init__(self, classes: Mapping[str, frozenset[str]], tokenizer: Tokenizer) -> None:
        self._classes, self._tokenizer = classes, tokenizer
        self._parsed: dict[str, Choices] = {}

    def parse(self, text: str) -> Pattern:
        pattern = Pattern([], [], [], text.startswith("?"))
        gap = 0
        for part in text.removeprefix("?").split():
            if part[0] == "~":
                gap = int(part[1:])
            elif part[0] in "+!":
                (pattern.needs if part[0] == "+" else pattern.unless).append(self._choices(part[1:]))
            else:
                pattern.slots.append(Slot(self._choices(part.removesuffix("?")), part[-1] == "?", gap))
                gap = 0
        return pattern

    def _choices(self, written: str) -> Choices:
        if written not in self._parsed:
            choices = self._parsed[written] = {}
            for words in self._spelt_out(written.split("|")):
                analysed = self._tokenizer.learn(words.replace("_", " "))[1]
                run = [term for term, _ in analysed] or [words]
                choices.setdefault(run[0], []).append(run)
        return self._parsed[written]

    def _spelt_out(self, choices: list[str]) -> Iterator[str]:
        for choice in choices:
            if name := _CLASS.fullmatch(choice):
                yield from self._spelt_out(sorted(self._classes[name[1]]))
            else:
                yield choice


def _ends(sentence: Sentence, choices: Choices, start: int) -> Iterator[int]:
    """Where each choice that begins here ends."""
    term = sentence.terms[start]
    if NUMBER in choices and term[0].isdecimal():
        yield start + 1
    for run in choices.get(term, ()):
        if sentence.terms[start : start + len(run)] == run:
            yield start + len(run)


def _fill(sentence: Sentence, slots: list[Slot], start: int, *, is_first: bool = False) -> list[int] | None:
    """The positions that fill the slots. No denial may stand between them."""
    if not slots:
        return []
    slot, spare, slight = slots[0], slots[0].gap, MOST_SLIGHT
    for position in range(start, len(sentence.terms) - 1):
        for end in _ends(sentence, slot.choices, position):
            if (rest := _fill(sentence, slots[1:], end)) is not None:
                return [*range(position, end), *rest]
        kind = sentence.kinds[position]
        if kind in SLIGHT and slight:
            slight -= 1
        else:
            spare -= 1
        if is_first or spare < 0 or kind == "negator":
            break
    return _fill(sentence, slots[1:], start) if slot.optional else None


def _is_said(sentence: Sentence, choices: Choices) -> bool:
    """Whether one of these is anywhere in the sentence, and not straight after a denial."""
    return any(
        any(_ends(sentence, choices, i))
        and not sentence.cued("deny", max(i - 2, 0), i)
        and not sentence.cued("not", max(i - 2, 0), i)
        for i in range(len(sentence.terms))
    )
