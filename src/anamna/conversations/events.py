"""A stored turn as the events that streaming transports send. A replay is therefore exact."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from anamna.conversations import shapes
from anamna.language.messages import MessageKind

# A delta is a sentence, which is what a speech synthesiser wants.
_SENTENCE_START = re.compile(r"(?<=[.?!]\s)(?=\S)")


class AssistantMessageDelta(TypedDict):
    id: shapes.Id
    turn_id: shapes.Id
    kind: MessageKind
    can_interrupt: bool
    delta: str


class AssistantMessageUiWidget(TypedDict):
    id: shapes.Id
    turn_id: shapes.Id
    widget: shapes.UIWidget


class UserMessageCreatedEvent(TypedDict):
    type: Literal["conversation.user_message.created"]
    user_message: shapes.UserMessage


class DeltaEvent(TypedDict):
    type: Literal["conversation.assistant_message.delta"]
    assistant_message: AssistantMessageDelta


class UiWidgetEvent(TypedDict):
    type: Literal["conversation.assistant_message.ui_widget"]
    assistant_message: AssistantMessageUiWidget


class MessageCompletedEvent(TypedDict):
    type: Literal["conversation.assistant_message.completed"]
    assistant_message: shapes.AssistantMessage


class AssessmentUpdatedEvent(TypedDict):
    type: Literal["conversation.assessment.updated"]
    assessment: shapes.Assessment


class HandoffRequestedEvent(TypedDict):
    type: Literal["conversation.handoff.requested"]
    handoff: shapes.Handoff


class ConversationEndedEvent(TypedDict):
    type: Literal["conversation.completed", "conversation.terminated"]


class TurnEndedEvent(TypedDict):
    type: Literal["conversation.turn.completed", "conversation.turn.interrupted", "conversation.turn.failed"]
    turn_id: shapes.Id


class ErrorEvent(TypedDict):
    type: Literal["error"]
    error: shapes.Error


Event = Annotated[
    UserMessageCreatedEvent
    | DeltaEvent
    | UiWidgetEvent
    | MessageCompletedEvent
    | AssessmentUpdatedEvent
    | HandoffRequestedEvent
    | ConversationEndedEvent
    | TurnEndedEvent
    | ErrorEvent,
    Field(discriminator="type"),
]


def events_of(turn: shapes.Exchange, assessment: shapes.Assessment) -> Iterator[Event]:
    if turn["user_message"]:
        yield {"type": "conversation.user_message.created", "user_message": turn["user_message"]}
    for message in turn["assistant_messages"]:
        yield from _message_events(message)
    yield {"type": "conversation.assessment.updated", "assessment": assessment}
    if turn["handoff"]:
        yield {"type": "conversation.handoff.requested", "handoff": turn["handoff"]}
    if turn["conversation_terminated"]:
        yield {"type": "conversation.terminated"}
    elif turn["conversation_status"] == "completed":
        yield {"type": "conversation.completed"}
    match turn["status"]:
        case "completed":
            yield {"type": "conversation.turn.completed", "turn_id": turn["id"]}
        case "interrupted":
            yield {"type": "conversation.turn.interrupted", "turn_id": turn["id"]}
        case "failed":
            reason = "The turn failed. The conversation is still open."
            yield {"type": "error", "error": {"code": "internal_error", "message": reason}}
            yield {"type": "conversation.turn.failed", "turn_id": turn["id"]}


def _message_events(message: shapes.AssistantMessage) -> Iterator[Event]:
    message_id, turn_id = message["id"], message["turn_id"]
    for part in message["content_parts"]:
        if part["type"] == "ui_widget":
            yield {
                "type": "conversation.assistant_message.ui_widget",
                "assistant_message": {"id": message_id, "turn_id": turn_id, "widget": part["widget"]},
            }
            continue
        for sentence in _SENTENCE_START.split(part["text"]):
            yield {
                "type": "conversation.assistant_message.delta",
                "assistant_message": {
                    "id": message_id,
                    "turn_id": turn_id,
                    "kind": message["kind"],
                    "can_interrupt": message["can_interrupt"],
                    "delta": sentence,
                },
            }
    yield {"type": "conversation.assistant_message.completed", "assistant_message": message}
