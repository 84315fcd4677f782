"""The WebSocket transport: one conversation a connection, where a new message displaces a running turn."""

import asyncio
import contextlib
from collections.abc import Awaitable, Iterable

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status

from anamna.access.guard import Caller
from anamna.api.conversation import PREFIX, frames
from anamna.api.errors import error_of, refusal_for
from anamna.api.wire import json_line, services_of
from anamna.conversations.stored import Outcome
from anamna.errors import Refusal
from anamna.telemetry import metrics

router = APIRouter(prefix=PREFIX)

PINGS_MISSED = 3
MOST_UNDELIVERED = 8
"""With this many turns unsent, reading stops until the client catches up."""

_CLOSE_CODES = {
    "internal_error": status.WS_1011_INTERNAL_ERROR,
    "service_unavailable": status.WS_1013_TRY_AGAIN_LATER,
    "rate_limit_exceeded": status.WS_1013_TRY_AGAIN_LATER,
}
_UNAUTHENTICATED = ("missing_token", "invalid_token")


@router.websocket("/realtime")
async def realtime(socket: WebSocket) -> None:
    # A refusal before the upgrade would reach the client as HTTP 403, with no close code.
    await socket.accept()
    room = services_of(socket).sockets
    with contextlib.suppress(WebSocketDisconnect):
        if room.locked():
            return await socket.close(status.WS_1013_TRY_AGAIN_LATER, "Too many sockets are open.")
        async with room:
            with metrics.SOCKETS.track_inprogress():
                await _Connection(socket).serve()


class _Connection:
    _caller: Caller
    _conversation_id: str

    def __init__(self, socket: WebSocket) -> None:
        self._socket, self._services = socket, services_of(socket)
        self._ping_seconds = self._services.settings.socket_ping_seconds
        self._sending = asyncio.Lock()
        self._room = asyncio.Semaphore(MOST_UNDELIVERED)
        self._tasks: set[asyncio.Future[None]] = set()

    async def serve(self) -> None:
        try:
            self._caller = await self._services.guard.admit(self._socket.headers.get("authorization"))
            code = await self._converse() if await self._open() else status.WS_1008_POLICY_VIOLATION
        except WebSocketDisconnect:
            return
        except Exception as error:
            refusal = refusal_for(error)
            if refusal.code not in _UNAUTHENTICATED:
                await self._report(refusal)
            code = _CLOSE_CODES.get(refusal.code, status.WS_1008_POLICY_VIOLATION)
        finally:
            for task in self._tasks:
                task.cancel()
        with contextlib.suppress(RuntimeError):  # The client has closed it first.
            await self._socket.close(code)

    async def _open(self) -> bool:
        """Create or resume the conversation. False if no first frame comes in time."""
        try:
            frame = await self._receive(frames.FIRST, self._ping_seconds)
        except TimeoutError:
            return False
        conversations = self._services.conversations
        if isinstance(frame, frames.Resume):
            conversation = await conversations.read(self._caller, str(frame.conversation_id))
            await self._send([{"type": "conversation.resumed", "conversation": conversation}])
        elif isinstance(frame, frames.Create):
            try:
                conversation, opening = await frame.conversation.create(conversations, self._caller)
            except Refusal as refusal:
                raise frames.placed(refusal, frame) from None
            # The opening is streamed, so the snapshot leaves it out.
            created = {"type": "conversation.created", "conversation": {**conversation, "messages": []}}
            await self._send([created, *(opening.events() if opening else ())])
        self._conversation_id = conversation["id"]
        return True

    async def _converse(self) -> int:
        self._start(self._ping())
        while True:
            try:
                await self._handle(await self._receive(frames.LATER, PINGS_MISSED * self._ping_seconds))
            except TimeoutError:
                return status.WS_1001_GOING_AWAY
            except WebSocketDisconnect:
                raise
            except Exception as error:
                refusal = refusal_for(error)
                if refusal.code in (*_UNAUTHENTICATED, "internal_error", "conversation_not_found"):
                    raise refusal from None
                await self._report(refusal)

    async def _handle(self, frame: frames.Frame) -> None:
        services, caller = self._services, self._caller
        try:
            if isinstance(frame, frames.Say):
                await self._say(frame)
            elif isinstance(frame, frames.UpdateSettings):
                await services.guard.readmit(caller)
                changes = frame.settings.changes
                settings = await services.conversations.update_settings(
                    caller, self._conversation_id, changes
                )
                await self._send([{"type": "conversation.settings.updated", "settings": settings}])
        except Refusal as refusal:
            raise frames.placed(refusal, frame) from None

    async def _say(self, frame: frames.Say) -> None:
        turns, said = self._services.turns, frame.user_message.utterance
        try:
            await self._services.guard.readmit(self._caller)
        except Exception as error:
            raise await turns.advised(refusal_for(error), self._caller, said) from None
        self._start(self._deliver(await turns.begin(self._caller, self._conversation_id, said, preempt=True)))
        await self._room.acquire()

    async def _deliver(self, turn: Awaitable[Outcome]) -> None:
        try:
            outcome = await turn
        except Exception as error:
            await self._report(refusal_for(error))
        else:
            await self._send(outcome.events())
        finally:
            self._room.release()

    async def _ping(self) -> None:
        while True:
            await asyncio.sleep(self._ping_seconds)
            await self._send([{"type": "ping"}])

    async def _receive(self, allowed: tuple[type[frames.Frame], ...], seconds: float) -> frames.Frame:
        await asyncio.sleep(0)  # Frames that are already queued would otherwise keep the loop to themselves.
        async with asyncio.timeout(seconds):
            message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect(message["code"])
        return frames.parse(message.get("text"), allowed)

    async def _report(self, refusal: Refusal) -> None:
        error = error_of(refusal, lambda path: ".".join(map(str, path)))
        await self._send([{"type": "error", "error": error}])

    async def _send(self, events: Iterable[object]) -> None:
        """Send these with nothing in between. That the client has gone is noticed by `_receive`."""
        async with self._sending:
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                for event in events:
                    await self._socket.send_text(json_line(event).decode())

    def _start(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
