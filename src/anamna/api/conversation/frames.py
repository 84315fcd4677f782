"""The frames that a WebSocket client sends."""

import json
from typing import ClassVar
from uuid import UUID

from pydantic import ValidationError

from anamna.api.conversation import inputs
from anamna.api.errors import faults_of
from anamna.errors import Refusal


class Frame(inputs.Input):
    TYPE: ClassVar[str]


class Create(Frame):
    TYPE = "conversation.create"
    conversation: inputs.ConversationInput


class Resume(Frame):
    TYPE = "conversation.resume"
    conversation_id: UUID


class Say(Frame, inputs.TurnInput):
    TYPE = "conversation.user_message.create"


class UpdateSettings(Frame, inputs.ConversationUpdate):
    TYPE = "conversation.settings.update"


class Pong(Frame):
    TYPE = "pong"


FIRST = (Create, Resume)
LATER = (Say, UpdateSettings, Pong)


def parse(text: str | None, allowed: tuple[type[Frame], ...]) -> Frame:
    """The frame, or a Refusal whose faults start with its type. A binary frame has no text."""
    try:
        fields = json.loads(text or "")
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or not isinstance(fields.get("type"), str):
        raise Refusal("invalid_payload", "Send each frame as text: one JSON object with a `type`.")
    name = fields.pop("type")
    kind = next((kind for kind in allowed if name == kind.TYPE), None)
    if kind is None:
        expected = ", ".join(kind.TYPE for kind in allowed)
        raise Refusal("invalid_message_type", f"At this point the type must be one of: {expected}.")
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        faults = tuple(fault._replace(path=(kind.TYPE, *fault.path)) for fault in faults_of(error.errors()))
        raise Refusal("invalid_payload", faults=faults) from None


def placed(refusal: Refusal, frame: Frame) -> Refusal:
    """A refusal from the services, with its faults placed within the frame."""
    if refusal.code == "invalid_request":
        place = (frame.TYPE, "conversation") if isinstance(frame, Create) else (frame.TYPE,)
        refusal.code = "invalid_payload"
        refusal.faults = tuple(fault._replace(path=(*place, *fault.path)) for fault in refusal.faults)
    return refusal
