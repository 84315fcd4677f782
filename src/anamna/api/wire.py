"""What every API shares: JSON out, clean text in, the services and the caller."""

import re
from collections.abc import Callable, Coroutine, Mapping
from typing import Annotated, Any

from fastapi import Request, Response, Security
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic import BeforeValidator
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from anamna.access.guard import Caller
from anamna.access.tokens import CONVERSATIONS
from anamna.services import Services

Handler = Callable[[Request], Coroutine[Any, Any, Response]]

MOST_BYTES = 64 * 1024
"""In an HTTP body or a WebSocket frame."""

NO_STORE = {"Cache-Control": "no-store"}
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
# Legal inside a JSON string, but common clients split lines on them.
_LINE_BREAKS = {char.encode(): rb"\u%04x" % ord(char) for char in "\x85\u2028\u2029"}


def storable(value: object) -> object:
    """Text with a space for each NUL and half of an emoji, which no encoder or database takes."""
    return _UNSTORABLE.sub(" ", value) if isinstance(value, str) else value


Text = Annotated[str, BeforeValidator(storable)]


def json_line(value: object) -> bytes:
    line = to_json(value)
    if not line.isascii():
        for raw, escaped in _LINE_BREAKS.items():
            line = line.replace(raw, escaped)
    return line


def respond(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """JSON that is typed already, so FastAPI need not validate it again."""
    return Response(to_json(value), status, {**NO_STORE, **(headers or {})}, "application/json")


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.state.services
    return services


class GuardedRoute(APIRoute):
    """Checks the token before the body is read; FastAPI would parse the body first."""

    needs = CONVERSATIONS
    """The scope that the token must have."""

    def get_route_handler(self) -> Handler:
        handle = self.once_admitted(super().get_route_handler())

        async def guarded(request: Request) -> Response:
            guard = services_of(request).guard
            request.state.caller = await guard.admit(request.headers.get("authorization"), self.needs)
            return await handle(request)

        return guarded

    def once_admitted(self, handle: Handler) -> Handler:
        return handle


class _Admitted(HTTPBearer):
    async def __call__(self, request: Request) -> Any:  # type: ignore[override]
        return request.state.caller


_bearer = _Admitted(scheme_name="Bearer", description="From `anamna token` or POST /api/auth/token.")
Admitted = Annotated[Caller, Security(_bearer)]
"""The caller of a `GuardedRoute`. It also puts the bearer scheme in the OpenAPI document."""
