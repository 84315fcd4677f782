"""What the interview is told in one step, free of any language."""

from dataclasses import dataclass
from typing import Literal

from anamna.knowledge.scales import MONTH, YEAR, Measure, Presence, Sex

Relationship = Literal["self", "child", "other"]
HandoffReason = Literal["stop_intent_detected", "pre_triage_request_detected"]
Intent = Literal[
    "greeting",
    "thanks",
    "define",  # "what does that mean?"
    "why",  # "why do you ask?"
    "repeat",
    "go_back",
    "skip",
    "finish",  # "just tell me now"
    "progress",  # "how many more questions?"
    "dose",  # asks what or how much to take
    "off_topic",
    "worried",  # voices fear, which earns a kind word
]


@dataclass(frozen=True, slots=True)
class Age:
    value: int
    unit: Literal["year", "month", "day"] = "year"

    @property
    def days(self) -> float:
        """The middle of the stated year, month or day."""
        return (self.value + 0.5) * {"year": YEAR, "month": MONTH, "day": 1}[self.unit]


@dataclass(frozen=True, slots=True)
class Mention:
    id: str
    """An evidence id: a symptom, a risk, or `symptom.attribute`."""
    state: Presence = "present"
    guessed: bool = False
    """The reader is unsure, so this decides nothing until the patient confirms it."""
    cue: str = ""
    """The words that it was read from. Never stored."""


@dataclass(frozen=True, slots=True)
class Lasted:
    finding: str | None
    """None for the main complaint."""
    days: float


@dataclass(frozen=True, slots=True)
class Measurement:
    of: Measure
    value: float
    """In the units of docs/knowledge.md. The interview applies the thresholds, which depend on age."""


@dataclass(frozen=True, slots=True)
class Unmatched:
    """A complaint that no concept fits, in the patient's own redacted words."""

    name: str
    state: Presence = "present"
    turn: int = 0
    """Set by the interview."""


@dataclass(frozen=True, slots=True)
class Input:
    mentions: tuple[Mention, ...] = ()
    """In order of mention. Answers to the pending question's items are mentions too."""
    lasted: tuple[Lasted, ...] = ()
    measurements: tuple[Measurement, ...] = ()
    retracted: tuple[str, ...] = ()
    """Evidence to forget: "I never said fever"."""
    named_conditions: tuple[str, ...] = ()
    """Conditions that the patient says they have now, or think they have: "I've got the flu"."""
    unmatched: tuple[Unmatched, ...] = ()
    age: Age | None = None
    sex: Sex | None = None
    relationship: Relationship | None = None
    sex_is_implied: bool = False
    """It comes from a pronoun or a word like "husband": it fills a gap, and contradicts nothing."""
    answer: Presence | None = None
    """A bare yes, no or not sure to the pending question. The interview applies it to the items that
    `mentions` leaves open, so "only the second" is one mention and the answer `absent`."""
    intents: frozenset[Intent] = frozenset()
    about: tuple[str, ...] = ()
    """The findings that a `define` asks about, if it names any."""
    handoff: HandoffReason | None = None
    question_unheard: bool = False
    """A barge-in came before the pending question was played."""
