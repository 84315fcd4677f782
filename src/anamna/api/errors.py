"""The error envelope. No submitted value ever appears in it."""

import logging
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from anamna.api.wire import MOST_BYTES, respond
from anamna.conversations import shapes
from anamna.conversations.turns import unavailable
from anamna.errors import Code, Fault, Refusal, invalid, log_fault
from anamna.storage.database import StorageUnavailable

log = logging.getLogger(__name__)

Path = Sequence[str | int]

MOST_NAMED, MOST_DETAILED = 5, 100
CODES: dict[int, tuple[Code, ...]] = {
    401: ("missing_token", "invalid_token"),
    404: (
        "conversation_not_found",
        "conversation_assistant_message_not_found",
        "entity_not_found",
        "not_found",
    ),
    405: ("method_not_allowed",),
    409: (
        "turn_already_active",
        "conversation_terminated",
        "conversation_completed",
        "turn_limit_reached",
        "not_ready_summary",
    ),
    413: ("payload_too_large",),
    422: ("invalid_request",),
    429: ("rate_limit_exceeded",),
    500: ("internal_error",),
    503: ("service_unavailable",),
}
STATUS = {code: status for status, codes in CODES.items() for code in codes}
_FIELD_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,39}")


class ErrorResponse(TypedDict):
    error: shapes.Error


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's error responses, for the OpenAPI document."""
    return {status: {"model": ErrorResponse, "description": ", ".join(CODES[status])} for status in statuses}


def faults_of(errors: Iterable[Mapping[str, Any]]) -> tuple[Fault, ...]:
    """Pydantic's errors, without the parts that quote the input."""
    return tuple(map(_fault, islice(errors, MOST_DETAILED)))


def _fault(error: Mapping[str, Any]) -> Fault:
    # An unknown key is the client's text too, so it is shown only if it could be a field's name.
    path = tuple(key if isinstance(key, int) or _FIELD_NAME.fullmatch(key) else "?" for key in error["loc"])
    match error["type"]:
        case "json_invalid":
            return Fault(path[:1], f"Invalid JSON: {error['ctx']['error']} at {path[1]}", "json_invalid")
        case "uuid_parsing":
            return Fault(path, "Input should be a valid UUID", "uuid_parsing")
        case "literal_error":
            return Fault(path, error["msg"], "enum")
    return Fault(path, error["msg"], error["type"])


def bracketed(path: Path) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in path).lstrip(".")


def error_of(refusal: Refusal, locate: Callable[[Path], str] = bracketed) -> shapes.Error:
    """`locate` spells a fault's path in the transport's own way."""
    error: shapes.Error = {"code": refusal.code, "message": refusal.message}
    if refusal.faults:
        details = error["details"] = [
            {"location": locate(fault.path), "message": fault.message, "type": fault.type}
            for fault in refusal.faults
        ]
        count = len(details)
        named = [f"{detail['location']}: {detail['message']}" for detail in details[:MOST_NAMED]]
        named += [f"and {count - MOST_NAMED} more"] if count > MOST_NAMED else []
        errors = "1 error" if count == 1 else f"{count} errors"
        error["message"] = f"Request validation failed with {errors}: {'; '.join(named)}."
    if refusal.safety_advice:
        error["safety_advice"] = refusal.safety_advice
    return error


def refusal_for(error: Exception) -> Refusal:
    """What to tell the client about any exception. One that nobody expected is logged."""
    match error:
        case Refusal():
            return error
        case StorageUnavailable():
            return unavailable(error)
        case RequestValidationError():
            return invalid(*faults_of(error.errors()))
        case HTTPException(status_code=400):
            return invalid(Fault(("body",), "Invalid JSON: not UTF-8, or too deeply nested", "json_invalid"))
        case HTTPException(status_code=404):
            return Refusal("not_found", "There is no such route. GET /docs lists them.")
        case HTTPException(status_code=405):
            return Refusal("method_not_allowed", "This route does not take that method.")
        case HTTPException(status_code=413):
            return Refusal("payload_too_large", f"The body is over {MOST_BYTES} bytes.")
    log_fault(log, "Unexpected fault", error)
    return Refusal("internal_error", "An unexpected fault occurred.")


def error_response(error: Exception) -> Response:
    refusal = refusal_for(error)
    status = STATUS[refusal.code]
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if refusal.retry_after:
        headers["Retry-After"] = str(refusal.retry_after)
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return respond({"error": error_of(refusal, _in_request)}, status, headers)


def _in_request(path: Path) -> str:
    """The services know a field only by its place in the payload, which over HTTP is the body."""
    is_placed = path[0] in ("body", "query", "path", "header", "cookie")
    return bracketed(path if is_placed else ("body", *path))


def handle_errors(app: FastAPI, own_forms: Mapping[str, Callable[[Exception], Response]]) -> None:
    """`own_forms` answers for the path prefixes whose errors look different."""

    async def handle(request: Request, error: Exception) -> Response:
        path = f"{request.scope['path']}/"
        own = (form for prefix, form in own_forms.items() if path.startswith(f"{prefix}/"))
        return next(own, error_response)(error)

    for kind in (Refusal, StorageUnavailable, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, handle)
