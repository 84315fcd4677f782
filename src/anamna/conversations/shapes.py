"""The read models: plain data, the same in storage and on every transport."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field, WithJsonSchema
from typing_extensions import TypedDict

from anamna.access.instances import ConversationSettings
from anamna.interview.inputs import HandoffReason, Relationship
from anamna.interview.state import Origin, StopReason
from anamna.knowledge.scales import Level, Presence, Seriousness, Sex
from anamna.language.messages import Form, Hints, MessageKind, ReadBackWidget, Summary
from anamna.reasoning.case import Channel

Id = Annotated[str, WithJsonSchema({"type": "string", "format": "uuid"})]
ConversationStatus = Literal["in_progress", "completed"]
TurnStatus = Literal["completed", "interrupted", "failed"]


class Age(TypedDict):
    value: int
    unit: Literal["year", "month"]


class SnomedCt(TypedDict):
    code: str


class Named(TypedDict):
    id: str
    name: str


class NamedEvidence(Named):
    common_name: str | None


class Concept(NamedEvidence):
    snomed_ct: NotRequired[SnomedCt]
    seriousness: Seriousness
    parent_id: str | None


class Evidence(Concept):
    state: Presence
    origin: Origin


class Statement(TypedDict):
    name: str
    state: Presence


class ConditionDetails(TypedDict):
    icd10_code: str
    snomed_ct: NotRequired[SnomedCt]
    category: Named
    prevalence: Literal["very_rare", "rare", "moderate", "common"]
    severity: Literal["mild", "moderate", "severe"]
    acuteness: Literal["acute", "acute_potentially_chronic", "chronic_with_exacerbations", "chronic"]
    hint: str | None
    has_patient_education: bool
    triage_level: Level


class ReasoningCondition(Named):
    common_name: str
    probability: float


class Condition(ReasoningCondition):
    condition_details: ConditionDetails


class Recommendation(TypedDict):
    triage_level: Level
    conditions: list[Condition]
    has_emergency_evidence: bool
    serious_evidence: list[NamedEvidence]
    specialist: Named
    channel: Channel
    stop_reason: StopReason


class Assessment(TypedDict):
    age: Age | None
    sex: Sex | None
    relationship: Relationship | None
    evidence: list[Evidence]
    unmatched_evidence: list[Statement]
    conditions: list[Condition]
    recommendation: Recommendation | None


class RecommendationTriage(TypedDict):
    type: Literal["recommendation_triage"]
    triage_level: Level
    specialist: Named
    channel: Channel


class QuestionFinding(NamedEvidence):
    parent_ids: list[str]


class RecommendationConditions(TypedDict):
    type: Literal["recommendation_conditions"]
    conditions: list[Condition]
    has_emergency_findings: bool
    serious_findings: list[QuestionFinding]


UIWidget = Annotated[
    Hints | Form | Summary | ReadBackWidget | RecommendationTriage | RecommendationConditions,
    Field(discriminator="type"),
]


class TextContentPart(TypedDict):
    type: Literal["text"]
    text: str


class UiWidgetContentPart(TypedDict):
    type: Literal["ui_widget"]
    widget: UIWidget


ContentPart = Annotated[TextContentPart | UiWidgetContentPart, Field(discriminator="type")]


class UserMessage(TypedDict):
    id: Id
    content: str
    is_interrupted: bool
    played_content: str | None
    traceparent: str | None


class AssistantMessage(TypedDict):
    id: Id
    turn_id: Id
    kind: MessageKind
    can_interrupt: bool
    content_parts: list[ContentPart]


class Handoff(TypedDict):
    reason: HandoffReason
    user_request: str


class _Replies(TypedDict):
    id: Id
    status: TurnStatus
    conversation_status: ConversationStatus
    conversation_terminated: bool
    assistant_messages: list[AssistantMessage]
    handoff: Handoff | None


class Turn(_Replies):
    user_message: UserMessage


class Exchange(_Replies):
    """A `Turn`, or the opening, which has no user message."""

    user_message: UserMessage | None


class UserConversationMessage(TypedDict):
    role: Literal["user"]
    id: Id | None
    turn_id: Id | None
    content: str


class AssistantConversationMessage(TypedDict):
    role: Literal["assistant"]
    id: Id
    turn_id: Id | None
    kind: MessageKind
    content_parts: list[ContentPart]


ConversationMessage = Annotated[
    UserConversationMessage | AssistantConversationMessage, Field(discriminator="role")
]


class Conversation(TypedDict):
    id: Id
    status: ConversationStatus
    is_terminated: bool
    settings: ConversationSettings
    assessment: Assessment
    messages: list[ConversationMessage]


class Thoughts(TypedDict):
    """The part of `Reasoning` that the turn's assessment does not hold."""

    conditions: list[ReasoningCondition]
    summary: str | None


class Reasoning(Thoughts):
    turn_id: Id
    evidence: list[Statement]


class ConditionExplanation(TypedDict):
    condition_id: str
    supporting_evidence: list[NamedEvidence]
    conflicting_evidence: list[NamedEvidence]
    unconfirmed_evidence: list[NamedEvidence]


class ValidationErrorDetail(TypedDict):
    location: str
    message: str
    type: str


class Error(TypedDict):
    code: str
    message: str
    details: NotRequired[list[ValidationErrorDetail]]
    safety_advice: NotRequired[str]
