"""Reads words that share part of a neighbour's phrase: "loss of appetite or weight"."""

from anamna.language.understanding.lexicon import Lexicon, Phrase, name
from anamna.language.understanding.rules import Vocabulary
from anamna.language.understanding.sentence import Sentence, Span

_REACH, _MOST_MISSES = 14, 2


class Lists:
    def __init__(self, lexicon: Lexicon, vocabulary: Vocabulary, emergencies: frozenset[str]) -> None:
        self._emergencies = emergencies
        self._by_bag, self._vocabulary = lexicon.concept_by_bag, vocabulary

    def complete(self, sentence: Sentence) -> None:
        for span in [span for span in sentence.concepts if len(span.at) > 1]:
            cuts = range(1, len(span.at))
            self._share(sentence, span.at[-1], 1, [span.at[:cut] for cut in reversed(cuts)])
            self._share(sentence, span.at[0], -1, [span.at[cut:] for cut in cuts])
        sentence.concepts.sort(key=lambda span: span.at)

    def _share(self, sentence: Sentence, edge: int, step: int, shares: list[tuple[int, ...]]) -> None:
        kinds = sentence.kinds
        joined = False
        misses = 0
        position = edge + step
        while 0 <= position < len(kinds) and abs(position - edge) < _REACH and misses < _MOST_MISSES:
            if kinds[position] == "join":
                joined = True
            elif kinds[position] in ("content", "modifier") and (joined or step < 0):
                if not self._is_free(sentence, position, step, joined=joined):
                    return
                phrase, shared = self._completed(sentence, position, shares)
                if phrase is None:
                    misses += kinds[position] == "content"
                # Only a symptom's adjectives pile up with no comma: not "take water tablets".
                elif (step > 0 and kinds[position + 1] == "content") or (
                    not joined and phrase.layer != "symptom"
                ):
                    return
                else:
                    span = name(Span(tuple(sorted((position, *shared))), ""), phrase)
                    is_as_written = sentence.words[position] in phrase.words
                    span.unsure = phrase.id in self._emergencies and misses > 0 and not is_as_written
                    sentence.concepts = [c for c in sentence.concepts if c.at != (position,)] + [span]
                    sentence.named.add(position)
            elif kinds[position] != "filler" and sentence.words[position] not in self._vocabulary.articles:
                return
            position += step

    def _completed(
        self, sentence: Sentence, position: int, shares: list[tuple[int, ...]]
    ) -> tuple[Phrase | None, tuple[int, ...]]:
        for shared in shares:
            bag = frozenset(sentence.terms[i] for i in (position, *shared))
            if len(bag) > len(shared) and bag in self._by_bag:
                return self._by_bag[bag], shared
        return None, ()

    def _is_free(self, sentence: Sentence, position: int, step: int, *, joined: bool) -> bool:
        """Whether the word belongs to no other phrase."""
        if any(span.at == (position,) for span in sentence.sensations):
            is_placed = joined and any(site.at[-1] == position - 1 for site in sentence.sites)
            return not is_placed and all(s.at == (position,) for s in sentence.concepts if position in s.at)
        if site := next((site for site in sentence.sites if position in site.at), None):
            is_spoken_for = step < 0 and any(0 < position - s.at[-1] <= 5 for s in sentence.sensations)
            if joined and (is_spoken_for or (step > 0 and len(site.at) > 1)):
                return False  # "spots on her soles and mouth ulcers"
        return position not in sentence.named or (
            step < 0 and sentence.words[position] in self._vocabulary.qualifiers
        )
