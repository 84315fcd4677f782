"""F1 of the reader's denial on a NegEx-format file: report number, concept, sentence, Negated or Affirmed.

Usage: python benchmarks/negation.py FILE [--misses]

The concept's words are given, so this measures the scope of denial alone. `--misses` lists the odd
rows only, which keeps the even rows fit to judge a change to the cues.
"""

import csv
import sys
from pathlib import Path

import anamna.language
from anamna.knowledge import loader
from anamna.language.understanding import Reader
from anamna.language.understanding.sentence import Span


def is_denied(reader: Reader, concept: str, text: str) -> bool:
    """Whether the concept is denied anywhere in the text."""
    wanted = [word for sentence in reader.sentences(concept) for word in sentence.words[:-1]]
    for sentence in reader.sentences(text):
        for start in range(len(sentence.words)):
            at = tuple(range(start, start + len(wanted)))
            if (
                at
                and sentence.words[start : at[-1] + 1] == wanted
                and reader.scope.denial(sentence, Span(at, ""))
            ):
                return True
    return False


def f1(pairs: list[tuple[bool, bool]]) -> float:
    hits = sum(truth and found for truth, found in pairs)
    return 2 * hits / sum(truth + found for truth, found in pairs)


def main() -> None:
    reader = Reader(loader.load(), Path(anamna.language.__file__).parent / "data" / "en")
    with Path(sys.argv[1]).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t"))[1:]
    pairs = [
        (label.strip() == "Negated", is_denied(reader, concept, text)) for _, concept, text, label in rows
    ]
    if "--misses" in sys.argv:
        for (_, concept, text, label), (truth, found) in zip(rows[::2], pairs[::2], strict=True):
            if truth != found:
                print(f"{label}\t{concept}\t{text}")
    print(f"F1 {f1(pairs):.3f} on {len(pairs)} rows (odd {f1(pairs[::2]):.3f}, even {f1(pairs[1::2]):.3f})")


if __name__ == "__main__":
    main()
