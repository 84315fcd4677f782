"""What is already known when a message arrives."""

from dataclasses import dataclass, field
from datetime import date

from anamna.interview.state import Patient, Question


@dataclass(frozen=True, slots=True)
class Context:
    question: Question | None = None
    """The question that the message may answer."""
    patient: Patient = field(default_factory=Patient)
    recorded: tuple[str, ...] = ()
    """The present evidence ids, main complaint first."""
    today: date | None = None
    """Without it, a birth date gives no age and "since Tuesday" is taken as a few days."""
