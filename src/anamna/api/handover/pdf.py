"""The summary PDF. Words reach the layout, summary.typ, as JSON and so are never read as markup."""

import json
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from anamna.conversations.handover import Handover
from anamna.language.messages import SummaryItem
from anamna.language.phrasing.record import summary_widget
from anamna.language.phrasing.voice import Voice

if TYPE_CHECKING:
    import typst

LAYOUT = Path(__file__).with_name("summary.typ")
FAMILY = "DejaVu Sans"
MOST_CONDITIONS = 6
MOST_QUOTED = 160
_TOO_LONG_TO_WRAP = re.compile(r"\S{40}(?=\S)")
_ISOLATED = "\u2068{}\u2069"
"""Keeps right-to-left words from reordering what is around them."""


@dataclass(frozen=True, slots=True)
class _Typefaces:
    fonts: "typst.Fonts"
    families: list[str]
    characters: frozenset[str]


def render(handover: Handover, extra_fonts: Path) -> bytes:
    """Always one page. It blocks while it works, but without the interpreter's lock."""
    import typst

    faces = _typefaces(extra_fonts)
    printer = _Printer(faces.characters, handover.voice.say("report.unprintable"))
    page = printer.printable(_page(handover))
    page |= {"families": faces.families, "has_gaps": printer.has_gaps}
    return typst.compile(
        LAYOUT,
        font_paths=faces.fonts,
        sys_inputs={"page": json.dumps(page)},
        timestamp=handover.completed,
    )


@cache
def _typefaces(extra: Path) -> _Typefaces:
    """The DejaVu Sans that Matplotlib ships, then any fonts in the operator's folder."""
    import typst
    from fontTools.ttLib import TTFont

    # Found without importing Matplotlib, which is slow and writes a cache.
    matplotlib = find_spec("matplotlib")
    assert matplotlib and matplotlib.origin
    shipped = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
    fonts = typst.Fonts(False, False, [shipped, extra])
    faces = [
        (face, path)
        for face in fonts.fonts()
        if (path := Path(str(face.path))).is_relative_to(extra) or path.name == "DejaVuSans.ttf"
    ]
    characters: set[str] = set()
    for face, path in faces:
        with TTFont(path, fontNumber=face.index, lazy=True) as font:
            characters.update(map(chr, font.getBestCmap() or ()))
    families = list(dict.fromkeys([FAMILY, *(face.family for face, _ in faces)]))
    return _Typefaces(fonts, families, frozenset(characters))


@dataclass(slots=True)
class _Printer:
    """Puts one visible mark in place of each run of characters that no font has."""

    characters: frozenset[str]
    mark: str
    has_gaps: bool = field(default=False, init=False)

    def printable(self, value: Any) -> Any:
        match value:
            case dict():
                return {key: self.printable(each) for key, each in value.items()}
            case list():
                return [self.printable(each) for each in value]
            case str():
                return self._text(value)
        return value

    def _text(self, text: str) -> str:
        runs = groupby(text, lambda char: char in self.characters or char in _ISOLATED)
        shown = "".join("".join(run) if is_printable else "\0" for is_printable, run in runs)
        self.has_gaps |= "\0" in shown
        shown = re.sub(r"\0(\W*\0)?", lambda _: self.mark, re.sub(r"\0\s*(?=\0)", "", shown))
        return _TOO_LONG_TO_WRAP.sub("\\g<0>\u200b", shown)


def _page(handover: Handover) -> dict[str, Any]:
    voice, advised = handover.voice, handover.recommendation
    summary = summary_widget(voice, handover.state, whole=True)
    serious = {item["common_name"] or item["name"]: None for item in advised["serious_evidence"]}
    return {
        "language": handover.language,
        "words": voice.phrases["report"],
        "patient": summary["patient"] or voice.say("report.patient_unknown"),
        "completed": handover.completed.strftime(voice.say("report.time")),
        "reference": handover.id,
        "level": advised["triage_level"],
        "title": handover.advice.title,
        "instructions": [" ".join(text.split()) for text in handover.instructions],
        "serious": list(serious),
        "conditions": [
            {
                "name": condition["name"],
                "common": condition["common_name"],
                "icd10": condition["condition_details"]["icd10_code"],
                "probability": condition["probability"],
                "percent": _percent(voice, condition["probability"]),
            }
            for condition in advised["conditions"][:MOST_CONDITIONS]
        ],
        "findings": {
            group["state"]: [_with_details(voice, item) for item in group["items"]]
            for group in summary["groups"]
        },
        "unmatched": [
            {"text": _quoted(item["name"]), "state": item["state"]}
            for item in handover.assessment["unmatched_evidence"]
        ],
        "disclaimer": handover.advice.disclaimer,
    }


def _percent(voice: Voice, probability: float) -> str:
    number = round(probability * 100)
    phrase = {0: "under_one_percent", 100: "over_ninety_nine_percent"}.get(number, "percent")
    return voice.say(f"report.{phrase}", number=str(number))


def _with_details(voice: Voice, item: SummaryItem) -> str:
    details = voice.phrases["list"]["comma"].join(voice.in_sentence(c["name"]) for c in item["children"])
    return voice.say("report.with_details", name=item["name"], details=details) if details else item["name"]


def _quoted(words: str) -> str:
    """A user's words on one line, with no control characters."""
    line = unicodedata.normalize("NFC", " ".join(words.split()))
    line = "".join(char for char in line if char.isprintable() or char in "\u200c\u200d")
    return _ISOLATED.format(line if len(line) <= MOST_QUOTED else line[:MOST_QUOTED] + "…")
