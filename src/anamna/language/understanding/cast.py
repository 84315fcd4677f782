"""The patient as one message shows them."""

from dataclasses import dataclass

from anamna.interview.inputs import Age, Relationship
from anamna.interview.state import Patient
from anamna.knowledge.scales import Sex
from anamna.language.understanding.sentence import Subject

SPEAKER = Subject("speaker")
FAMILY = Subject("relative")
CHILD = Subject("child", of_speaker=True)
OTHERS = ("child", "relative", "contact")
ASKS_WHO = ("who", "age_and_sex", "age", "sex")


@dataclass(slots=True)
class Cast:
    known: Patient
    patient: Subject | None = None
    relationship: Relationship | None = None
    age: Age | None = None
    sex: Sex | None = None
    sex_is_implied: bool = False

    def is_patient(self, subject: Subject | None) -> bool:
        if subject is None or subject.role in ("pronoun", "patient"):
            return True
        if subject.role == "speaker":
            return self.patient is None or self.patient.role not in OTHERS
        if subject.role == "child" and self.known.relationship == "child" and self.patient is None:
            return subject.sex in (None, self.known.sex)
        patient = self.patient
        if patient is None or patient.role != subject.role or not subject.of_speaker:
            return False
        return subject.word == patient.word or (
            subject.role == "child" and None in (subject.sex, patient.sex)
        )
