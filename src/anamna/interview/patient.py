"""Who the patient is: learning it, asking for it, and the rules on age."""

from anamna.interview.inputs import Input
from anamna.interview.state import Patient, Policy, QuestionKind, Termination
from anamna.knowledge.scales import MONTH, YEAR


def learn(patient: Patient, said: Input) -> Patient:
    """Fills the gaps. What is already recorded changes only by ending the conversation."""
    return Patient(
        patient.age or said.age, patient.sex or said.sex, patient.relationship or said.relationship
    )


def is_contradicted(patient: Patient, said: Input) -> bool:
    if patient.sex and said.sex not in (None, patient.sex) and not said.sex_is_implied:
        return True
    if not (patient.age and said.age):
        return False
    # "14 months" and "1 year" agree.
    coarsest = YEAR if "year" in (patient.age.unit, said.age.unit) else MONTH
    return abs(patient.age.days - said.age.days) > coarsest * 0.99


def missing(patient: Patient) -> list[QuestionKind]:
    questions: list[QuestionKind] = [] if patient.relationship else ["who"]
    if patient.age is None:
        questions.append("age" if patient.sex else "age_and_sex")
    elif patient.sex is None:
        questions.append("sex")
    return questions


def is_minor_alone(patient: Patient, policy: Policy) -> bool:
    too_young = patient.age is not None and patient.age.days < policy.minimum_user_age * YEAR
    return too_young and patient.relationship == "self"


def termination(patient: Patient, policy: Policy) -> Termination | None:
    if is_minor_alone(patient, policy):
        return "minor_alone"
    if patient.age and patient.age.days < policy.minimum_patient_age * YEAR:
        return "patient_too_young"
    return None
