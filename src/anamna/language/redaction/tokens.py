"""Words with their place in the text."""

import re
import unicodedata
from typing import NamedTuple

_TOKEN = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f]|['’](?=[^\W\d_]))*")
_MARKS = re.compile(r"['’\u0300-\u036f]")


class Span(NamedTuple):
    start: int
    end: int
    label: str


class Token(NamedTuple):
    text: str
    word: str
    """Folded, and without a possessive ending."""
    start: int
    end: int
    gap: str
    """What lies between the token before and this one."""
    possessive: bool

    @property
    def is_number(self) -> bool:
        return self.text[0].isdigit()

    @property
    def opens_sentence(self) -> bool:
        return self.start == len(self.gap) or any(mark in self.gap for mark in '.!?:\n"“*•')


def folded(text: str) -> str:
    """Lower case, with no accents or apostrophes."""
    if text.isascii():
        return text.lower().replace("'", "")
    return _MARKS.sub("", unicodedata.normalize("NFKD", text.casefold()))


def tokenize(text: str) -> list[Token]:
    tokens, previous_end = [], 0
    for match in _TOKEN.finditer(text):
        written, start = match[0], match.start()
        possessive = written.endswith(("'s", "’s", "'S", "’S"))
        if possessive:
            written = written[:-2]
        tokens.append(
            Token(written, folded(written), start, start + len(written), text[previous_end:start], possessive)
        )
        previous_end = match.end()
    return tokens
