"""Mends misspelt words. A word of the language is never changed, however near a symptom it is."""

import re
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from anamna.language.understanding.rules import Vocabulary

SHORTEST, LONGEST = 4, 30
_DOUBLED = re.compile(r"(.)(?=\1)")
_STRETCHED = re.compile(r"(.)\1{2,}")


class Speller:
    def __init__(self, known: Iterable[str], real: frozenset[str], vocabulary: Vocabulary) -> None:
        """`known` are the words to mend towards, the likeliest first."""
        self._real = real
        self._sounds = [(re.compile(pattern), sound) for pattern, sound in vocabulary.sounds.items()]
        self._no_vowels = str.maketrans("", "", vocabulary.vowels)
        self._known = dict.fromkeys(word for word in known if word.isalpha())
        self._homophones = {self._spoken(word): word for word in reversed(self._known)}
        self._by_shape: dict[tuple[str, int], list[str]] = defaultdict(list)
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        for word in self._known:
            if len(word) >= SHORTEST:
                self._by_sound[self._skeleton(word)].append(word)
                for length in range(len(word) - 1, len(word) + 2):
                    self._by_shape[word[0], length].append(word)

    def mend(self, word: str) -> tuple[str, ...]:
        """The word or words that were meant."""
        if len(word) > LONGEST or word in self._real or not word.isalpha():
            return (word,)
        if len(word) > 2 and (homophone := self._homophones.get(self._spoken(word))):
            return (homophone,)
        if len(word) < SHORTEST:
            return (word,)
        for shrunk in (_STRETCHED.sub(r"\1\1", word), _STRETCHED.sub(r"\1", word)):
            if shrunk in self._known:
                return (shrunk,)
        near = self._by_shape.get((word[0], len(word)), [])
        if len(word) == SHORTEST:  # too short to tell a wrong letter from another word
            near = [other for other in near if len(other) > SHORTEST or sorted(other) == sorted(word)]
        best = extractOne(word, near, scorer=OSA.distance, score_cutoff=1)
        if not best and len(word) > SHORTEST + 1:
            alike = self._by_sound.get(self._skeleton(word), [])
            best = extractOne(word, alike, scorer=OSA.distance, score_cutoff=2 if len(word) < 9 else 3)
        return (best[0],) if best else self._parted(word)

    def is_strange(self, word: str) -> bool:
        return word.isalpha() and word not in self._real and word not in self._known

    def _parted(self, word: str) -> tuple[str, ...]:
        for cut in range(3, len(word) - 3):
            if word[:cut] in self._known and word[cut:] in self._known:
                return word[:cut], word[cut:]
        return (word,)

    def _spoken(self, word: str) -> str:
        for pattern, sound in self._sounds:
            word = pattern.sub(sound, word)
        return word

    def _skeleton(self, word: str) -> str:
        return _DOUBLED.sub("", word[0] + word[1:].translate(self._no_vowels))
