"""A conversation as a task, and a turn as the task's updates. A task's id is its conversation's."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from a2a.types import (
    Artifact,
    Message,
    Part,
    Role,
    Task,
    TaskArtifactUpdateEvent,
    TaskState,
    TaskStatus,
    TaskStatusUpdateEvent,
)
from google.protobuf.json_format import ParseDict

from anamna.api.agents.common import ending_of, text_of
from anamna.conversations import shapes
from anamna.conversations.events import Event
from anamna.conversations.stored import Outcome

_STATES = {"recommendation": TaskState.TASK_STATE_COMPLETED, "terminated": TaskState.TASK_STATE_REJECTED}
Update = Task | TaskStatusUpdateEvent | TaskArtifactUpdateEvent


def task(task_id: str, latest: Outcome | None, history: Sequence[shapes.ConversationMessage] = ()) -> Task:
    """As its latest turn left it. The artifacts are that turn's."""
    if latest is None:
        return bare_task(task_id, TaskState.TASK_STATE_INPUT_REQUIRED)
    status, metadata = _status(task_id, latest.turn)
    return Task(
        id=task_id,
        context_id=task_id,
        status=status,
        metadata=metadata,
        artifacts=[artifact for event in latest.events() if (artifact := _whole_artifact(event))],
        history=[
            _message(task_id, str(row["id"]), row["content"], Role.ROLE_USER)
            if row["role"] == "user"
            else _message(task_id, row["id"], text_of(row))
            for row in history
        ],
    )


def bare_task(task_id: str, state: TaskState) -> Task:
    return Task(id=task_id, context_id=task_id, status=TaskStatus(state=state))


def updates(task_id: str, outcome: Outcome) -> Iterator[Update]:
    ids: dict[str, Any] = {"task_id": task_id, "context_id": task_id}
    yield bare_task(task_id, TaskState.TASK_STATE_SUBMITTED)
    yield TaskStatusUpdateEvent(**ids, status=TaskStatus(state=TaskState.TASK_STATE_WORKING))
    is_continued = False
    for event, following in pairwise(outcome.events()):  # The last only ends the turn.
        if event["type"] == "conversation.assistant_message.delta":
            delta, goes_on = event["assistant_message"], following["type"] == event["type"]
            chunk = _text_artifact(delta, delta["delta"])
            yield TaskArtifactUpdateEvent(**ids, artifact=chunk, append=is_continued, last_chunk=not goes_on)
            is_continued = goes_on
        elif artifact := _data_artifact(event):
            yield TaskArtifactUpdateEvent(**ids, artifact=artifact, last_chunk=True)
    status, metadata = _status(task_id, outcome.turn)
    yield TaskStatusUpdateEvent(**ids, status=status, metadata=metadata)


def _status(task_id: str, turn: shapes.Exchange) -> tuple[TaskStatus, dict[str, str]]:
    ending, text = ending_of(turn), text_of(*turn["assistant_messages"])
    message = _message(task_id, turn["id"], text) if text else None
    state = _STATES.get(ending, TaskState.TASK_STATE_INPUT_REQUIRED)
    return TaskStatus(state=state, message=message), {"outcome": ending, "turn_id": turn["id"]}


def _message(task_id: str, message_id: str, text: str, role: Role = Role.ROLE_AGENT) -> Message:
    return Message(
        message_id=message_id, task_id=task_id, context_id=task_id, role=role, parts=[Part(text=text)]
    )


def _whole_artifact(event: Event) -> Artifact | None:
    if event["type"] == "conversation.assistant_message.completed":
        return _text_artifact(event["assistant_message"], text_of(event["assistant_message"]))
    return _data_artifact(event)


def _text_artifact(message: Mapping[str, Any], text: str) -> Artifact:
    metadata = {"kind": message["kind"], "can_interrupt": message["can_interrupt"]}
    return Artifact(
        artifact_id=message["id"], name="assistant_message", parts=[Part(text=text)], metadata=metadata
    )


def _data_artifact(event: Event) -> Artifact | None:
    """The assessment and the handoff keep their ids, so that each replaces the one before."""
    if event["type"] == "conversation.assistant_message.ui_widget":
        shown = event["assistant_message"]
        return _data("ui_widget", shown["widget"], f"{shown['id']}-{shown['widget']['type']}")
    if event["type"] == "conversation.assessment.updated":
        return _data("assessment", event["assessment"])
    if event["type"] == "conversation.handoff.requested":
        return _data("handoff", event["handoff"])
    return None


def _data(name: str, value: Mapping[str, object], artifact_id: str | None = None) -> Artifact:
    part = ParseDict({"data": value, "mediaType": "application/json"}, Part())
    return Artifact(artifact_id=artifact_id or name, name=name, parts=[part])
