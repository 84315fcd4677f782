"""Detects a wish to leave triage, and a request for something other than triage."""

import re
import unicodedata
from pathlib import Path

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from anamna.language.word_lists import ordinary_words

_WORD = re.compile(r"[^\W_]+|[.!?;\n]")
_SHORTEST_MENDED = 4


class HandoffDetector:
    """Patterns in `handoff.yaml` run over lower-case words without accents or apostrophes."""

    def __init__(self, folder: Path) -> None:
        rules = yaml.load((folder / "handoff.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)
        classes = {name: f"(?:{words})" for name, words in rules["words"].items()}

        def compiled(patterns: list[str]) -> re.Pattern[str]:
            either = "|".join(re.sub(r"<(\w+)>", lambda name: classes[name[1]], p) for p in patterns)
            return re.compile(rf"(?<!\w)(?:{either})(?!\w)")

        self._stop, self._not_stop = compiled(rules["stop"]), compiled(rules["not_stop"])
        self._something_else = compiled(rules["something_else"])
        self._often_mistyped: list[str] = rules["often_mistyped"]
        self._spelled_right = ordinary_words(folder)

    def wants_to_stop(self, text: str) -> bool:
        return any(self._stop.search(s) and not self._not_stop.search(s) for s in self._sentences(text))

    def wants_something_else(self, text: str) -> bool:
        return any(self._something_else.search(sentence) for sentence in self._sentences(text))

    def _sentences(self, text: str) -> list[str]:
        plain = re.sub(r"['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
        words = " ".join(map(self._mended, _WORD.findall(plain)))
        return [sentence.strip() for sentence in re.split(r"[.!?;\n]", words)]

    def _mended(self, word: str) -> str:
        if len(word) < _SHORTEST_MENDED or word in self._spelled_right:
            return word
        close = process.extractOne(word, self._often_mistyped, scorer=OSA.distance, score_cutoff=1)
        return close[0] if close else word
