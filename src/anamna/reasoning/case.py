"""What reasoning is given, and what it answers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from anamna.knowledge.scales import Level, Presence, Sex

Channel = Literal[
    "personal_visit", "video_teleconsultation", "audio_teleconsultation", "text_teleconsultation"
]
Ground = Literal["red_flag", "differential", "vulnerable", "unscreened", "not_understood", "named"]


@dataclass(frozen=True, slots=True)
class Case:
    age_days: float | None
    sex: Sex | None
    known: Mapping[str, Presence]
    """`Knowledge.closure` of the evidence."""
    complaints: tuple[str, ...] = ()
    """The symptoms that the patient came with, the first mentioned first."""
    prompted: frozenset[str] = frozenset()
    """The keys that were answers to a question."""
    named_conditions: tuple[str, ...] = ()
    ordered: bool = True
    """Whether the first complaint is the presenting one. If not, they share that weight."""
    reported: tuple[str, ...] = ()
    """The present symptoms and attributes that were stated, without those that only follow."""


@dataclass(frozen=True, slots=True)
class Candidate:
    id: str
    probability: float


@dataclass(frozen=True, slots=True)
class Triage:
    level: Level
    ground: Ground
    """What set the level."""
    red_flags: tuple[str, ...]
    """The rules that fired, the most urgent first."""
    driver: str | None = None
    """The likeliest condition among those that call for this level."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """Evidence ids, the weightiest first."""

    supporting: tuple[str, ...]
    conflicting: tuple[str, ...]
    unconfirmed: tuple[str, ...]
