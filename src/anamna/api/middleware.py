"""Limits the size of request bodies, and keeps unexpected faults out of the server's own log."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from anamna.api.errors import error_response
from anamna.api.wire import MOST_BYTES


class Containment:
    """Starlette's own limit answers in plain text, and uvicorn logs messages that may quote a patient."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        received, has_answered = 0, False

        async def receive_within_limit() -> Message:
            nonlocal received
            if not received and int(Headers(scope=scope).get("content-length", 0)) > MOST_BYTES:
                raise HTTPException(413)
            message = await receive()
            received += len(message.get("body", b""))
            if received > MOST_BYTES:
                raise HTTPException(413)
            return message

        async def send_and_note(message: Message) -> None:
            nonlocal has_answered
            has_answered = True
            await send(message)

        try:
            await self._app(scope, receive_within_limit, send_and_note)
        except ClientDisconnect:
            pass
        except Exception as error:
            response = error_response(error)
            if not has_answered:
                await response(scope, receive, send)
