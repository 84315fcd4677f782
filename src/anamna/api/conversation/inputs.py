"""What clients send. An unknown field is refused, and a null counts as left out."""

import re
from itertools import islice
from typing import Annotated, Any, Literal, Self
from uuid import UUID, uuid4

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator
from pydantic_core import PydanticCustomError, PydanticKnownError

from anamna.access.guard import Caller
from anamna.access.instances import OLDEST_YEARS, HandoffPolicies, Medium
from anamna.api.wire import Text
from anamna.conversations import shapes
from anamna.conversations.conversations import Conversations
from anamna.conversations.exchange import Utterance
from anamna.conversations.stored import Outcome
from anamna.interview.inputs import Age, Relationship
from anamna.interview.state import Patient
from anamna.knowledge.scales import Presence, Sex

MOST_KEYS = 10
MOST_SEEDED = 200
MOST_PLAYED = 5000
_TRACEPARENT = re.compile(r"[0-9a-f]{2}-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}")


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _has_few_unknown_keys(cls, fields: Any) -> Any:
        """A few are enough to refuse it, and describing thousands would hold up other people's turns."""
        if not isinstance(fields, dict) or len(fields) <= MOST_KEYS:
            return fields
        known = {name: fields[name] for name in cls.model_fields if name in fields}
        return dict(islice(fields.items(), MOST_KEYS)) | known


class ConversationSettingsInput(Input):
    language: Text | None = Field(None, examples=["en"])
    channel: Medium | None = None
    ui_widgets_enabled: bool | None = None
    opening_message_enabled: bool | None = None
    risk_factors_enabled: bool | None = None
    geographic_risk_factors_enabled: bool | None = None
    handoff_policies: HandoffPolicies | None = None

    @property
    def changes(self) -> dict[str, Any]:
        return {name: value for name, value in self if value is not None}


class AgeInput(Input):
    value: int = Field(ge=0, examples=[34])
    unit: Literal["year", "month"] = "year"

    @field_validator("value", mode="before")
    @classmethod
    def _is_no_boolean(cls, value: object) -> object:
        if isinstance(value, bool):
            raise PydanticKnownError("int_type")
        return value

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.unit == "year" and self.value == 0:
            raise PydanticCustomError("value_error", "Give an age under one year in months")
        if self.value > OLDEST_YEARS * (12 if self.unit == "month" else 1):
            raise PydanticCustomError("value_error", "Age should be at most {n} years", {"n": OLDEST_YEARS})
        return self


class EvidenceInput(Input):
    id: Text = Field(examples=["headache"])
    state: Presence


class AssessmentInput(Input):
    age: AgeInput | None = None
    sex: Sex | None = None
    relationship: Relationship | None = None
    evidence: Annotated[list[EvidenceInput], Field(max_length=MOST_SEEDED)] | None = None

    @property
    def patient(self) -> Patient:
        return Patient(Age(self.age.value, self.age.unit) if self.age else None, self.sex, self.relationship)

    @property
    def seeded(self) -> dict[str, Presence]:
        """Where an id is given twice, a report outweighs the rest."""
        reports_last = sorted(self.evidence or (), key=lambda item: item.state == "present")
        states = {item.id: item.state for item in reports_last}
        return {item.id: states[item.id] for item in self.evidence or ()}


class ConversationInput(Input):
    settings: ConversationSettingsInput
    assessment: AssessmentInput

    async def create(
        self, conversations: Conversations, caller: Caller
    ) -> tuple[shapes.Conversation, Outcome | None]:
        seed = self.assessment
        return await conversations.create(caller, self.settings.changes, seed.patient, seed.seeded)


class ConversationUpdate(Input):
    settings: ConversationSettingsInput


class UserMessageInput(Input):
    id: UUID | None = Field(None, description="Send the same id again to retry safely.")
    content: Text = Field(json_schema_extra={"minLength": 1}, examples=["I've had a headache since Monday"])
    is_interrupted: bool | None = False
    played_content: Text | None = Field(None, json_schema_extra={"maxLength": MOST_PLAYED})
    traceparent: Text | None = None

    @field_validator("content")
    @classmethod
    def _is_not_blank(cls, content: str) -> str:
        if not content.strip():
            raise PydanticKnownError("string_too_short", {"min_length": 1})
        return content

    @field_validator("played_content")
    @classmethod
    def _is_not_too_long(cls, played: str | None) -> str | None:
        if played and len(played) > MOST_PLAYED:
            raise PydanticKnownError("string_too_long", {"max_length": MOST_PLAYED})
        return played

    @property
    def utterance(self) -> Utterance:
        # W3C Trace Context says to ignore a malformed value. Keeping one would store unredacted text.
        traceparent = self.traceparent if _TRACEPARENT.fullmatch(self.traceparent or "") else None
        message_id = str(self.id or uuid4())
        return Utterance(
            self.content, message_id, bool(self.is_interrupted), self.played_content, traceparent
        )


class TurnInput(Input):
    user_message: UserMessageInput
