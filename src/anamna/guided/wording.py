"""A language's words for the guided API, and how a typed name is compared with a known one."""

import re
from typing import Any

from anamna.dialogue import Language
from anamna.interview.state import State
from anamna.language.phrasing import Voice
from anamna.language.understanding.tokens import plain
from anamna.language.words import words_in

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


def guided_words(language: Language) -> dict[str, Any]:
    return words_in(language.folder / "guided.yaml")


def voice_of(language: Language, state: State | None = None) -> Voice:
    """The language's usual voice, with guided.yaml under `guided`."""
    state, phrases = state or State(), language.phraser.phrases | {"guided": guided_words(language)}
    return Voice(language.knowledge, phrases, state.patient, state.turn)


def folded(text: str) -> list[str]:
    """The words, without case, accents or apostrophes."""
    return WORD.findall(plain(text).replace("'", "").casefold())
