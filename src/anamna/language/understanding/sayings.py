"""Finds findings that are said in a pattern of words, too open-ended to list as synonyms."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from anamna.knowledge.base import Knowledge
from anamna.language.understanding.sentence import Sentence, Span

_GAP = re.compile(r"~(\d)")


class Sayings:
    """A pattern is words parted by spaces: `a|b` is either, `a?` may be left out, `#` is a number, and
    `~3` is up to three other words. Its first slot is a plain choice of words."""

    def __init__(
        self, knowledge: Knowledge, sayings: Mapping[str, Sequence[str]], negators: Iterable[str]
    ) -> None:
        self._knowledge = knowledge
        self._by_opener: dict[str, list[tuple[str, re.Pattern[str]]]] = defaultdict(list)
        self.words: set[str] = set()
        for finding in sorted(sayings.keys() & knowledge.findings.keys()):
            for saying in sayings[finding]:
                slots = saying.split()
                self.words.update(re.findall(r"[^\W\d]+", saying))
                pattern = re.compile("".join(_expression(slot, negators) for slot in slots))
                for opener in slots[0].split("|"):
                    self._by_opener[opener].append((finding, pattern))

    def mark(self, sentence: Sentence) -> None:
        words = sentence.words
        for start, word in enumerate(words):
            candidates = self._by_opener.get("#" if word[0].isdecimal() else word, ())
            for finding, pattern in candidates:
                if match := pattern.match(" ".join(words[start : start + 24]) + " "):
                    self._add(sentence, finding, tuple(range(start, start + match[0].count(" "))))

    def _add(self, sentence: Sentence, finding: str, at: tuple[int, ...]) -> None:
        is_negative = any(sentence.kinds[i] == "negator" for i in at)
        symptom, risk = ("", finding) if self._knowledge.findings[finding].kind else (finding, "")
        if not any(
            (s.id, s.risk) == (symptom, risk) and not set(at).isdisjoint(s.at) for s in sentence.concepts
        ):
            sentence.concepts = [s for s in sentence.concepts if at[-1] not in s.at or s.at[0] < at[0]]
            sentence.concepts.append(Span(at, symptom, risk, negative=is_negative))
            sentence.concepts.sort(key=lambda span: span.at)
            sentence.named.update(i for i in at if sentence.kinds[i] == "negator" or i in (at[0], at[-1]))


def _expression(slot: str, negators: Iterable[str]) -> str:
    if gap := _GAP.fullmatch(slot):
        return rf"(?:(?!(?:{'|'.join(negators)}) )[^ ]+ ){{0,{gap[1]}}}?"
    choices = "|".join(
        r"[\d.]+" if word == "#" else re.escape(word) for word in slot.removesuffix("?").split("|")
    )
    return f"(?:(?:{choices}) ){'?' * slot.endswith('?')}"
