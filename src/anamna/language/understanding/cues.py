"""Finds fixed runs of words, such as the cues of denial."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from anamna.language.understanding.sentence import Range


def expand(pattern: str) -> Iterator[tuple[str, ...]]:
    """Every run of words that a pattern stands for: `a|b` is either, and `a?` may be left out."""
    slots = [
        [*slot[:-1].split("|"), ""] if slot.endswith("?") and len(slot) > 1 else slot.split("|")
        for slot in pattern.split()
    ]
    return (tuple(filter(None, choice)) for choice in product(*slots))


@dataclass(slots=True)
class _Node:
    labels: tuple[str, ...] = ()
    following: dict[str, "_Node"] = field(default_factory=dict)


class CueFinder:
    def __init__(self, patterns: Mapping[str, Iterable[str]]) -> None:
        self._root = _Node()
        self.words: set[str] = set()
        for label, written in patterns.items():
            for run in (run for pattern in written for run in expand(pattern)):
                self.words.update(run)
                node = self._root
                for word in run:
                    node = node.following.get(word) or node.following.setdefault(word, _Node())
                if label not in node.labels:
                    node.labels += (label,)
        self.openers = frozenset(self._root.following)

    def longest(self, words: Sequence[str], start: int) -> tuple[str, int] | None:
        """The label and end of the longest run that begins here."""
        node, found = self._root, None
        for position in range(start, len(words)):
            if (onward := node.following.get(words[position])) is None:
                break
            node = onward
            if node.labels:
                found = node.labels[0], position + 1
        return found

    def find(self, words: Sequence[str]) -> dict[str, list[Range]]:
        """The runs of each label in order, without those that lie inside another of the same label."""
        found: dict[str, list[Range]] = {}
        first, length = self._root.following, len(words)
        for start, word in enumerate(words):
            node, end = first.get(word), start + 1
            while node:
                for label in node.labels:
                    runs = found.setdefault(label, [])
                    if runs and runs[-1][0] == start:
                        runs[-1] = start, end
                    elif not runs or runs[-1][1] < end:
                        runs.append((start, end))
                node = node.following.get(words[end]) if end < length else None
                end += 1
        return found
