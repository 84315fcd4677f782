"""Rewrites the identifiers in a text."""

from pathlib import Path

from anamna.knowledge.base import Knowledge
from anamna.language.redaction.addresses import AddressFinder
from anamna.language.redaction.lexicon import Lexicon
from anamna.language.redaction.names import NameFinder
from anamna.language.redaction.numbers import NumberFinder
from anamna.language.redaction.tokens import Span, tokenize


class Redactor:
    def __init__(self, knowledge: Knowledge, folder: Path) -> None:
        self._lexicon = Lexicon(knowledge, folder)
        self._numbers = NumberFinder(self._lexicon)

    def redact(self, text: str) -> str:
        """The text with each identifier replaced by a label. All else stays as it was, to the letter."""
        tokens = tokenize(text)
        spans = list(self._numbers.spans(text, {token.word for token in tokens}))
        if spans:
            tokens = tokenize(_blanked(text, [span for span in spans if span.label in ("email", "url")]))
        spans += AddressFinder(self._lexicon, tokens).spans()
        spans += NameFinder(self._lexicon, tokens).spans()
        parts: list[str] = []
        done = 0
        for span in sorted(spans, key=lambda span: (span.start, -span.end)):
            label = self._lexicon.labels[span.label]
            continues = parts[-1:] == [label] and not text[done : span.start].strip(" ,\r\n")
            if span.start >= done and not (continues and span.label == "address"):
                parts += (text[done : span.start], label)
            done = max(done, span.end)
        return "".join((*parts, text[done:]))

    def stated_names(self, text: str) -> set[str]:
        """The words, folded, that are surely a person's name here: "Addison has a cold"."""
        return NameFinder(self._lexicon, tokenize(text)).stated()


def _blanked(text: str, spans: list[Span]) -> str:
    """The text with these spans hidden, so that their parts are not read as words."""
    characters = list(text)
    for start, end, _ in spans:
        characters[start:end] = "|" * (end - start)
    return "".join(characters)
