"""Everything that an interview remembers. It holds no unredacted text, and is stored as JSON."""

from dataclasses import dataclass, field
from typing import Literal

from anamna.interview.inputs import Age, Measurement, Relationship, Unmatched
from anamna.knowledge.scales import CrisisKind, Presence, Sex
from anamna.reasoning.case import Candidate, Channel, Triage

Origin = Literal["seeded", "initial", "asked", "spontaneous", "inferred"]
StopReason = Literal["sufficient_evidence", "emergency_evidence", "question_limit", "no_more_questions"]
Termination = Literal["minor_alone", "patient_too_young", "patient_changed", "cancelled"]
"""`cancelled` is the host's doing: no move announces it."""
QuestionKind = Literal[
    "who",  # me, my child or someone else
    "age_and_sex",
    "age",
    "sex",
    "complaint",
    "summary",  # is the record right?
    "correction",  # it was not: what should change?
    "details",  # an open question, after an opening of only a few words
    "history",  # an open question on illnesses and medicines
    "anything_else",  # an open question, while no cause stands out
    "patient_changed",  # yes or no: is the recorded age or sex wrong?
    "yes_no",  # one item
    "pick_one",  # the items are one symptom's attributes from a `one_of` group
    "form",  # two to five items, each yes, no or not sure
]
OPEN_KINDS = ("details", "history", "anything_else")
Topic = Literal[
    "guess", "danger", "duration", "risks", "double_check", "travel", "red_flags", "symptoms", "attributes"
]


@dataclass(frozen=True, slots=True)
class Policy:
    """What the operator and the channel allow the interview to do."""

    ask_risks: bool = True
    ask_travel: bool = False
    ask_openly: bool = False
    """Whether the channel takes free text in mid-interview."""
    items_per_question: int = 5
    minimum_user_age: int = 18
    minimum_patient_age: int = 0


@dataclass(frozen=True, slots=True)
class Patient:
    age: Age | None = None
    sex: Sex | None = None
    relationship: Relationship | None = None


@dataclass(frozen=True, slots=True)
class Evidence:
    state: Presence
    origin: Origin
    turn: int = 0
    guessed: bool = False


@dataclass(frozen=True, slots=True)
class Question:
    kind: QuestionKind
    items: tuple[str, ...] = ()
    """Evidence ids, in the order shown."""
    topic: Topic | None = None
    """Why the items are asked. `guess` and `danger` confirm an unsure reading, and `double_check` is for
    an illness or a medicine when the patient has said that there are none."""
    offers_none: bool = False
    """Whether a `pick_one` has "None of these", which comes after its items."""


@dataclass(frozen=True, slots=True)
class Recommendation:
    triage: Triage
    conditions: tuple[Candidate, ...]
    specialist: str
    channel: Channel
    stop_reason: StopReason
    serious_evidence: tuple[str, ...]
    has_emergency_evidence: bool
    warning_signs: tuple[str, ...]
    """Evidence ids whose appearance calls for help sooner."""
    knowledge_version: str
    left_open: tuple[str, ...] = ()
    """The warning signs and risks of the screen that were not asked, or answered "not sure"."""
    longstanding: bool = False
    """The complaint looks minor, but has already lasted over a month."""


@dataclass(frozen=True, slots=True)
class Step:
    """An answered question, with what the answer replaced, so that it can be undone."""

    question: Question
    replaced: dict[str, Evidence | None] = field(default_factory=dict)
    patient: Patient | None = None
    denied: bool = False
    """The answer was no, with nothing added."""


@dataclass(frozen=True, slots=True)
class State:
    patient: Patient = field(default_factory=Patient)
    evidence: dict[str, Evidence] = field(default_factory=dict)
    """By evidence id, in order of mention. `record.with_inferred` adds what follows from it."""
    measurements: tuple[Measurement, ...] = ()
    """Kept until the age is known."""
    named_conditions: tuple[str, ...] = ()
    unmatched: tuple[Unmatched, ...] = ()
    turn: int = 0
    question: Question | None = None
    misses: int = 0
    """How many replies have left the pending question unanswered."""
    steps: tuple[Step, ...] = ()
    confirmed: bool = False
    """The summary has been accepted."""
    crises: tuple[CrisisKind, ...] = ()
    differential: tuple[Candidate, ...] = ()
    """The leading conditions after the latest step."""
    recommendation: Recommendation | None = None
    termination: Termination | None = None

    @property
    def is_over(self) -> bool:
        return self.recommendation is not None or self.termination is not None
