"""What the interview does in one step, free of any language. Chat, voice and buttons render these."""

from dataclasses import dataclass
from typing import Literal

from anamna.interview.inputs import HandoffReason
from anamna.interview.state import Question, Recommendation, Termination
from anamna.knowledge.scales import CrisisKind, Level

Remark = Literal[
    "welcome",
    "greeting",
    "thanks",
    "worried",
    "progress",
    "dose",
    "off_topic",
    "not_understood",
    "unmatched",
    "corrected",
    "went_back",
    "cannot_go_back",
    "skipped",
    "need_more",
    "which",
]


@dataclass(frozen=True, slots=True)
class Emergency:
    level: Level
    red_flags: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Crisis:
    kind: CrisisKind
    to_a_minor: bool


@dataclass(frozen=True, slots=True)
class Say:
    remark: Remark


@dataclass(frozen=True, slots=True)
class Define:
    question: Question
    items: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SayWhy:
    question: Question


@dataclass(frozen=True, slots=True)
class ReadBack:
    items: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class HandOff:
    reason: HandoffReason


@dataclass(frozen=True, slots=True)
class Ask:
    question: Question
    again: bool = False


@dataclass(frozen=True, slots=True)
class Recommend:
    recommendation: Recommendation


@dataclass(frozen=True, slots=True)
class Terminate:
    reason: Termination


Move = Emergency | Crisis | Say | Define | SayWhy | ReadBack | HandOff | Ask | Recommend | Terminate
