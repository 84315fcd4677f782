"""Reads a file of vignettes: one JSON object a line."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from anamna.interview.inputs import Age, Relationship
from anamna.interview.state import Patient
from anamna.knowledge.concepts import Condition
from anamna.knowledge.scales import YEAR, Level, Sex

AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


class VignetteError(ValueError):
    pass


class VignetteAge(BaseModel):
    value: int = Field(40, ge=0, le=1560)
    unit: Annotated[Literal["year", "month", "day"], AnyCase] = "year"


class Diagnosis(BaseModel):
    name: str = ""
    icd10: Annotated[list[Annotated[str, Field(min_length=1)]], OneOrMore] = []
    names: Annotated[list[str], OneOrMore] = []

    def is_met_by(self, condition: Condition) -> bool:
        accepted = {name.strip().lower() for name in (self.name, *self.names)}
        named = not accepted.isdisjoint((condition.name.lower(), condition.common.lower()))
        return named or condition.icd10.startswith(tuple(code.strip().upper() for code in self.icd10))


class Vignette(BaseModel):
    id: str | int = ""
    age: VignetteAge = VignetteAge()
    sex: Annotated[Sex, AnyCase] = "female"
    relationship: Annotated[Relationship, AnyCase] = "self"
    story: str = Field(pattern=r"\S")
    complaint: str | None = None
    diagnosis: Diagnosis | None = None
    triage: Annotated[list[Annotated[Level, AnyCase]], OneOrMore] = []

    @property
    def patient(self) -> Patient:
        age = Age(self.age.value, self.age.unit)
        return Patient(age, self.sex, "child" if age.days < 18 * YEAR else self.relationship)

    @property
    def sentences(self) -> list[str]:
        return re.split(r"(?<=[.!?])\s+", self.story.strip())


def read_vignettes(path: Path) -> list[Vignette]:
    """The vignettes, or a VignetteError that names the first bad line."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError as error:
        raise VignetteError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    vignettes = []
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            vignette = Vignette.model_validate_json(line)
        except ValidationError as error:
            faults = "; ".join(
                f"{'.'.join(map(str, e['loc'])) or 'one JSON object a line'}: {e['msg']}"
                for e in error.errors()
            )
            raise VignetteError(f"{path}:{number}: {faults}") from error
        vignettes.append(vignette.model_copy(update={"id": vignette.id or f"line {number}"}))
    if not any(vignette.diagnosis or vignette.triage for vignette in vignettes):
        raise VignetteError(f"{path} has no vignette with a `diagnosis` or a `triage` to score")
    return [vignette for vignette in vignettes if vignette.diagnosis or vignette.triage]
