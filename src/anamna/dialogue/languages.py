"""A language is a folder of data. This builds what reads and speaks it."""

import logging
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import get_args

from anamna.interview.inputs import Input, Mention
from anamna.interview.state import State
from anamna.knowledge.base import Knowledge
from anamna.knowledge.scales import Presence
from anamna.knowledge.sources import Problem
from anamna.language.folders import language_folders, worded
from anamna.language.handoff import HandoffDetector
from anamna.language.labels import item_label
from anamna.language.phrasing import Phraser
from anamna.language.redaction import Redactor
from anamna.language.redaction.tokens import tokenize
from anamna.language.understanding import Reader
from anamna.language.understanding.encoder import Encoder
from anamna.language.word_lists import ordinary_words

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Language:
    code: str
    folder: Path
    knowledge: Knowledge
    """The concepts, worded in this language."""
    reader: Reader
    redactor: Redactor
    handoff: HandoffDetector
    phraser: Phraser
    is_complete: bool

    def tapped(self, text: str, state: State) -> Input | None:
        """A reply that is, to the letter, what a widget offered, and so needs no redacting or reading."""
        question = state.question
        if question is None or question.kind not in ("summary", "yes_no", "pick_one", "form"):
            return None
        items = {item_label(self.knowledge, question, item): item for item in question.items}
        if question.kind == "pick_one":
            return Input((Mention(items[text]),)) if text in items else None
        if text in self._choices:
            return Input(answer=self._choices[text])
        lines = [line.rpartition(": ") for line in text.split("\n")]
        if all(label in items and choice in self._choices for label, _, choice in lines):
            return Input(tuple(Mention(items[label], self._choices[choice]) for label, _, choice in lines))
        return None

    @cached_property
    def _choices(self) -> dict[str, Presence]:
        voice = self.phraser.voice(State())
        return {voice.say(f"choices.{presence}"): presence for presence in get_args(Presence)}

    def foreign_words(self, text: str) -> list[str]:
        """The words that are neither in this language's dictionary nor among its medical terms."""
        ordinary = ordinary_words(self.folder)
        return [word for word in _telling_words(text) if word not in ordinary and not self.reader.knows(word)]

    def is_mostly_foreign(self, text: str) -> bool:
        return 2 * len(self.foreign_words(text)) >= len(_telling_words(text))


def _telling_words(text: str) -> list[str]:
    """Very short words belong to too many languages."""
    return [token.word for token in tokenize(text) if len(token.word) > 2 and token.word.isalpha()]


class Languages(Mapping[str, Language]):
    """The complete languages, by code. Each is built on first use, since that takes a second."""

    def __init__(self, knowledge: Knowledge, encoder: Encoder | None) -> None:
        self._knowledge, self._encoder = knowledge, encoder
        self._folders = language_folders()
        self._built: dict[str, Language] = {}
        self._building = threading.Lock()

    def __getitem__(self, code: str) -> Language:
        language = self._built.get(code) or self._build(code)
        if not language.is_complete:
            raise KeyError(code)
        return language

    def __iter__(self) -> Iterator[str]:
        return (code for code in self._folders if code in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def others_in(self, text: str, language: Language) -> Iterator[Language]:
        """The other languages that the text has words of. An incomplete one can still be read."""
        strange = set(language.foreign_words(text))
        for code, folder in self._folders.items() if strange else ():
            if code != language.code and not strange.isdisjoint(ordinary_words(folder)):
                yield self._built.get(code) or self._build(code)

    def _build(self, code: str) -> Language:
        folder = self._folders[code]
        with self._building:
            if code not in self._built:
                lacks: list[Problem] = []
                knowledge = worded(self._knowledge, folder, lacks)
                if lacks:
                    log.warning(
                        "The language %s is incomplete, so it is refused. Run `anamna knowledge check`.", code
                    )
                reader = Reader(knowledge, folder, self._encoder)
                parts = Redactor(knowledge, folder), HandoffDetector(folder), Phraser(knowledge, folder)
                self._built[code] = Language(code, folder, knowledge, reader, *parts, is_complete=not lacks)
        return self._built[code]
