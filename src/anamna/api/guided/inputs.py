"""Request bodies. Unknown keys are ignored."""

from typing import Annotated, Any, Literal

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    Field,
    JsonValue,
    StringConstraints,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from anamna.api.conversation.inputs import AgeInput
from anamna.api.wire import Text, storable
from anamna.guided.answers import Answer
from anamna.guided.terms import MOST_QUERY_CHARACTERS
from anamna.interview.inputs import Age, Relationship
from anamna.interview.state import Patient
from anamna.knowledge.scales import Sex

QUERY_KEYS = ("initial_query", "initial_symptom")
MOST_DEPTH = 8
_CLEAN = BeforeValidator(storable)
Label = Annotated[str, StringConstraints(min_length=1, max_length=100), _CLEAN]


class Body(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, fields: Any) -> Any:
        return {k: v for k, v in fields.items() if v is not None} if isinstance(fields, dict) else fields


class LoginInput(Body):
    partner_id: Text
    secret: Text


class TermsInput(Body):
    content_version: Text
    all_policies_accepted: Any = Field(examples=["true"])

    @property
    def is_accepted(self) -> bool:
        return self.all_policies_accepted is True or self.all_policies_accepted == "true"


class InitialInput(Body, AgeInput):
    """An age under one year is given in months."""

    value: int = Field(ge=0, alias="age", examples=[34])
    unit: Literal["year", "month"] = Field("year", alias="age_unit")
    gender: Sex
    initial_query: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MOST_QUERY_CHARACTERS), _CLEAN
    ] = Field(validation_alias=AliasChoices(*QUERY_KEYS), examples=["sore throat and a fever"])
    relationship: Relationship | None = None
    language: Text | None = Field(None, examples=["en"])

    @property
    def patient(self) -> Patient:
        return Patient(Age(self.value, self.unit), self.gender, self.relationship)


class AnswerInput(Body):
    type: Text
    included: list[Text] = Field([], fail_fast=True)
    excluded: list[Text] = Field([], fail_fast=True)
    question_id: Text | None = None

    @property
    def answer(self) -> Answer:
        return Answer(self.type, self.included, self.excluded, self.question_id)


class AnalyticsInput(Body):
    event: Label
    value: dict[str, JsonValue] = Field({})

    @field_validator("value", mode="before")
    @classmethod
    def _is_storable(cls, value: object) -> object:
        return _cleaned(value, MOST_DEPTH)


class FeedbackInput(Body):
    stars: int = Field(ge=1, le=5, strict=True)
    labels: list[Label] = Field([], max_length=20)
    message: Annotated[str, StringConstraints(max_length=2000), _CLEAN] = ""


def _cleaned(value: object, depth: int) -> object:
    if isinstance(value, dict | list) and not depth:
        raise PydanticCustomError("value_error", "Nest at most {n} levels deep", {"n": MOST_DEPTH})
    if isinstance(value, dict):
        return {storable(key): _cleaned(item, depth - 1) for key, item in value.items()}
    return [_cleaned(item, depth - 1) for item in value] if isinstance(value, list) else storable(value)
