"""Splits text into sentences of plain words, and reduces each word to the term that is matched."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

import Stemmer

from anamna.language.understanding.cues import CueFinder
from anamna.language.understanding.rules import Vocabulary
from anamna.language.understanding.sentence import Kind, Sentence
from anamna.language.understanding.spelling import Speller

LONGEST_SENTENCE = 160
"""Longer ones are cut, which keeps the work in proportion to the text."""
PLACEHOLDER = "_"
_KEPT = "*"
"""In a rewrite, the first word as it was typed."""

_TOKEN = re.compile(
    r"""[^\W\d_]+(?:'[^\W\d_]+)*
      | \d{1,4}[./-]\d{1,2}[./-]\d{2,4}(?!\d)
      | \d{1,9}(?:\.\d{1,3}|,\d{1,2}(?![\d,]))?
      | \[[A-Z_]{2,30}\]
      | (?<![^\W_])-(?![^\W_]) | (?<=\d)-(?=\d)
      | [.,;:!?/%&+()=\n]""",
    re.VERBOSE,
)
_PLAIN = str.maketrans(
    dict.fromkeys("‘’ʼ`´′", "'")
    | dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029\u00b0\u00ba", " ")
    | dict.fromkeys("‐‑–−", "-")
    | dict.fromkeys("\u200b\u200c\u200d\u00ad\ufeff", "")
    | {"—": " - ", "•": "\n"}
)
_ACCENT = re.compile("[\u0300-\u036f]")
_ENDS = frozenset(".;!?\n")


def plain(text: str) -> str:
    """Without accents, and with one form of each apostrophe, dash and space."""
    if text.isascii():
        return text.replace("`", "'")
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text.translate(_PLAIN)))


def _tokens(text: str) -> list[str]:
    """With their accents."""
    if text.isascii():
        return _TOKEN.findall(plain(text))
    return _TOKEN.findall(_ACCENT.sub("", unicodedata.normalize("NFKC", text.translate(_PLAIN))))


class Tokenizer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = v = vocabulary
        self._stemmer = Stemmer.Stemmer(v.stemmer, 0)  # no cache, which would hold patients' words
        self._spellings = [(re.compile(pattern), spelt) for pattern, spelt in v.spellings.items()]
        self._rewrites = CueFinder(v.rewrites)
        self._same = {word: meant for meant, words in v.same.items() for word in words}
        self._same |= dict.fromkeys(v.possessives, min(v.possessives))
        classes: dict[Kind, Iterable[str]] = {
            "modifier": v.modifiers,
            "filler": v.fillers,
            "light": v.articles | v.possessives | v.pronouns | v.copulas | v.auxiliaries | v.places,
            "link": v.links,
            "negator": v.negators,
            "join": v.conjunctions | v.alternatives | {",", "/"},
            "mark": ".:-()=?",
        }
        self._kinds = {word: kind for kind, words in classes.items() for word in words}
        self._kinds[PLACEHOLDER] = "light"
        self._rewritten = frozenset((*self._rewrites.openers, *v.numbers))
        self._known: dict[str, tuple[str, Kind]] = {}
        self._speller: Speller | None = None

    def learn(self, phrase: str) -> tuple[list[str], list[tuple[str, Kind]]]:
        """The words of a phrase from the data, each with its term and kind."""
        is_plain = phrase.isascii() and phrase.replace(" ", "").isalpha()
        words = phrase.lower().split() if is_plain else _tokens(phrase)
        # Most of some 50,000 phrases need no rewriting, and start-up is spent here.
        if not (is_plain and self._rewritten.isdisjoint(words)):
            _, words = self._words(words)
        known = self._known
        return words, [known.get(word) or known.setdefault(word, self._analyse(word)) for word in words]

    def finish_learning(self, other_words: Iterable[str], real: frozenset[str]) -> None:
        """From here on, spelling is mended towards the words learnt."""
        for word in sorted({*other_words, *self._kinds, *self._same}):
            self._known.setdefault(word, self._analyse(word))
        self._speller = Speller(self._known, real, self._vocabulary)

    def knows(self, word: str) -> bool:
        return word in self._known or word in self._rewrites.words

    def sentences(self, text: str) -> Iterator[Sentence]:
        written, words = self._words(_tokens(text))
        words.append(".")
        start = 0
        for position, word in enumerate(words):
            too_long = position - start >= LONGEST_SENTENCE - (40 if word == "," else 0)
            if too_long or (word in _ENDS and self._ends_sentence(words, position)):
                if position > start:
                    yield self._sentence(written[start:position], words[start:position], word == "?")
                start = position + (word in _ENDS)

    def _ends_sentence(self, words: list[str], position: int) -> bool:
        if position in (0, len(words) - 1):
            return True
        mark, before = words[position], words[position - 1]
        if mark == "\n":  # a line that was only wrapped stops on a word that cannot end a sentence
            v = self._vocabulary
            return not (before in v.articles or before in v.places or before in v.alternatives)
        if mark == "?":  # "Fever? No."
            after = words[position + 1 : position + 3]
            return not (after[0] in self._vocabulary.negators and after[-1] in _ENDS)
        return mark != "." or before not in self._vocabulary.abbreviations

    def _sentence(self, written: list[str], words: list[str], is_question: bool) -> Sentence:
        sentence = Sentence([], [], [], [], is_question)
        known = self._known
        for typed, word in zip(written, words, strict=True):
            if word in (".", "\n"):
                continue
            for meant in (word,) if word in known else self._mended(word):
                term, kind = known.get(meant) or self._analyse(meant)
                sentence.written.append(typed)
                sentence.words.append(meant)
                sentence.terms.append(term)
                sentence.kinds.append(kind)
                typed = ""
        if self._speller:
            strange = sum(self._speller.is_strange(word) for word in sentence.words if word not in known)
            sentence.is_legible = 2 * strange <= len(sentence.words)
        sentence.written.append("")
        sentence.words.append(".")
        sentence.terms.append(".")
        sentence.kinds.append("mark")
        return sentence

    def _mended(self, word: str) -> tuple[str, ...]:
        return self._speller.mend(word) if self._speller else (word,)

    def _words(self, tokens: list[str]) -> tuple[list[str], list[str]]:
        """Lower case, with contractions written out and numbers in digits."""
        lowered = [token.lower() for token in tokens]
        accented = self._vocabulary.accented
        lowered = [word if word.isascii() else accented.get(word) or plain(word) or word for word in lowered]
        numbers, openers = self._vocabulary.numbers, self._rewrites.openers
        lowered = [w.replace("'", "") if "'" in w and w not in openers else w for w in lowered]
        written: list[str] = []
        words: list[str] = []
        resume = 0
        for position, word in enumerate(lowered):
            if position < resume:
                continue
            if word in openers and (rewrite := self._rewrites.longest(lowered, position)):
                meant, resume = rewrite[0].replace(_KEPT, word).split(), rewrite[1]
                words += meant
                written += [" ".join(tokens[position:resume])] + [""] * (len(meant) - 1)
                continue
            if word in numbers:
                back = 2 if position > 1 and lowered[position - 1] in self._vocabulary.number_links else 1
                earlier = position and numbers.get(lowered[position - back]) and len(words) >= back
                if earlier and words[-back].isdecimal() and (total := _sum(int(words[-back]), numbers[word])):
                    words[-back:] = [str(total)]
                    written[-back:] = [" ".join((*written[-back:], tokens[position]))]
                    continue
                word = str(numbers[word])
            elif word[0].isdecimal():
                word = word.replace(",", ".")
            elif word[0] == "[":
                word = PLACEHOLDER
            words.append(word)
            written.append(tokens[position])
        return written, words

    def _analyse(self, word: str) -> tuple[str, Kind]:
        kind = self._kinds.get(word, "content")
        if kind == "content" and (word[0].isdecimal() or word.endswith(self._vocabulary.adverb_ending)):
            kind = "modifier" if word[0].isdecimal() or len(word) > 6 else kind
        term = self._same.get(word, word)
        if term in self._vocabulary.unstemmed or kind in ("light", "link"):
            return term, kind
        for pattern, spelt in self._spellings:
            term = pattern.sub(spelt, term)
        return self._stemmer.stemWord(term), kind


def _sum(earlier: int, number: int) -> int | None:
    """The number that two number words make together, if they do."""
    if number == 100 and earlier < 10:
        return earlier * number
    is_round = earlier % 100 == 0 or (earlier >= 20 and earlier % 10 == 0 and number < 10)
    return earlier + number if is_round and number < 100 else None
