"""The A2A methods, over the stored conversations."""

import contextlib
from collections.abc import AsyncGenerator, AsyncIterator
from typing import Any, NoReturn
from uuid import NAMESPACE_OID, UUID, uuid5

from a2a.server.context import ServerCallContext
from a2a.server.request_handlers.request_handler import RequestHandler
from a2a.types import (
    CancelTaskRequest,
    GetTaskRequest,
    Message,
    SendMessageRequest,
    SubscribeToTaskRequest,
    Task,
    TaskState,
)
from a2a.utils import errors
from google.protobuf.json_format import MessageToDict

from anamna.access.guard import Caller
from anamna.api.agents.a2a import tasks
from anamna.api.agents.common import refusing
from anamna.api.conversation.inputs import ConversationInput, UserMessageInput
from anamna.api.errors import STATUS, error_of
from anamna.conversations.stored import Outcome, no_such_conversation
from anamna.errors import Fault, Refusal, invalid
from anamna.services import Services


class Handler(RequestHandler):
    """Serves one request."""

    def __init__(self, services: Services, caller: Caller) -> None:
        self._services, self._caller, self._conversations = services, caller, services.conversations
        self.has_refused = False
        """Whether the error, if there is one, is Anamna's own and so quotes nothing."""

    async def on_message_send(self, params: SendMessageRequest, context: ServerCallContext) -> Task:
        return tasks.task(*await self._send(params))

    async def on_message_send_stream(
        self, params: SendMessageRequest, context: ServerCallContext
    ) -> AsyncGenerator[tasks.Update]:
        for update in tasks.updates(*await self._send(params)):
            yield update

    async def on_get_task(self, params: GetTaskRequest, context: ServerCallContext) -> Task:
        async with self._refusing():
            stored = await self._conversations.load(self._caller, _task_id(params.id))
            if stored.state.termination == "cancelled":
                return tasks.bare_task(stored.row.id, TaskState.TASK_STATE_CANCELED)
            history = (await self._conversations.read(self._caller, stored.row.id))["messages"]
            if params.HasField("history_length"):
                history = history[-params.history_length :] if params.history_length > 0 else []
            return tasks.task(stored.row.id, await self._conversations.latest_turn(stored), history)

    async def on_subscribe_to_task(
        self, params: SubscribeToTaskRequest, context: ServerCallContext
    ) -> AsyncGenerator[tasks.Update]:
        """An open task is waiting for the user, so its stream ends with the snapshot."""
        task = await self.on_get_task(GetTaskRequest(id=params.id), context)
        if task.status.state != TaskState.TASK_STATE_INPUT_REQUIRED:
            raise errors.UnsupportedOperationError
        yield task

    async def on_cancel_task(self, params: CancelTaskRequest, context: ServerCallContext) -> Task:
        async with self._refusing():
            task_id = _task_id(params.id)
            is_cancelled = await self._conversations.cancel(self._caller, task_id)
        if not is_cancelled:
            raise errors.TaskNotCancelableError
        return tasks.bare_task(task_id, TaskState.TASK_STATE_CANCELED)

    async def _unsupported(self, params: Any, context: ServerCallContext) -> NoReturn:
        raise errors.UnsupportedOperationError

    async def _no_push(self, params: Any, context: ServerCallContext) -> NoReturn:
        raise errors.PushNotificationNotSupportedError

    on_list_tasks = on_get_extended_agent_card = _unsupported
    on_create_task_push_notification_config = on_get_task_push_notification_config = _no_push
    on_list_task_push_notification_configs = on_delete_task_push_notification_config = _no_push

    async def _send(self, params: SendMessageRequest) -> tuple[str, Outcome]:
        message = params.message
        text = "\n".join(part.text for part in message.parts if part.HasField("text"))
        async with self._refusing(text):
            _check(message)
            if given := message.task_id or message.context_id:
                task_id = _task_id(given)
            else:
                task_id, opening = await self._start(params, speaks_first=not text.strip())
                if opening:
                    return task_id, opening
            said = UserMessageInput(id=_message_id(message.message_id), content=text).utterance
            return task_id, await self._services.turns.take(self._caller, task_id, said)

    async def _start(self, params: SendMessageRequest, *, speaks_first: bool) -> tuple[str, Outcome | None]:
        given: dict[str, Any] = {"settings": {}, "assessment": {}}
        for metadata in (MessageToDict(params.metadata), MessageToDict(params.message.metadata)):
            given |= {name: metadata[name] for name in given if metadata.get(name) is not None}
        for part in params.message.parts:
            given |= MessageToDict(part.data.struct_value)
        start = ConversationInput.model_validate(given)
        start.settings.opening_message_enabled = speaks_first
        conversation, opening = await start.create(self._conversations, self._caller)
        return conversation["id"], opening

    @contextlib.asynccontextmanager
    async def _refusing(self, text: str = "") -> AsyncIterator[None]:
        try:
            async with refusing(self._services, self._caller, text):
                yield
        except Refusal as refusal:
            self.has_refused = True
            raise _a2a_error(refusal) from None


def _check(message: Message) -> None:
    is_first = not (message.task_id or message.context_id)
    faults = [
        Fault(("message", "parts", index), "Send text, or a JSON object in the first message", "value_error")
        for index, part in enumerate(message.parts)
        if not part.HasField("text") and not (is_first and part.data.HasField("struct_value"))
    ]
    if not message.message_id:
        faults.append(Fault(("message", "messageId"), "Field required", "missing"))
    if message.task_id and message.context_id not in ("", message.task_id):
        faults.append(Fault(("message", "contextId"), "The task has another context", "value_error"))
    if faults:
        raise invalid(*faults)


def _task_id(given: str) -> str:
    try:
        return str(UUID(given))
    except ValueError:
        raise no_such_conversation() from None


def _message_id(given: str) -> UUID:
    """A2A allows any text as an id, and none but a UUID may be stored."""
    try:
        return UUID(given)
    except ValueError:
        return uuid5(NAMESPACE_OID, given)


def _a2a_error(refusal: Refusal) -> errors.A2AError:
    error = error_of(refusal)
    kind: type[errors.A2AError] = (
        errors.InternalError if STATUS[refusal.code] >= 500 else errors.InvalidParamsError
    )
    if refusal.code == "conversation_not_found":
        kind = errors.TaskNotFoundError
    # The advice leads the message too, because the SDK's 0.3 client drops an error's data.
    return kind("\n\n".join(filter(None, (refusal.safety_advice, error["message"]))), dict(error))
