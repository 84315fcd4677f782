"""The guided API's error body. No submitted value ever appears in it."""

from typing import Any, NotRequired

from fastapi import Response
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from anamna import errors
from anamna.api.errors import error_of, refusal_for
from anamna.api.wire import respond
from anamna.guided.errors import Code, Declined

CODES: dict[int, tuple[Code, ...]] = {
    400: (
        "invalid_request", "type_mismatch", "empty_answer", "selection_mismatch", "invalid_autocomplete",
        "constraint_violation", "terms_not_accepted", "terms_outdated", "no_conversation",
        "conversation_ended", "step_back_not_possible", "report_not_ready",
    ),
    401: ("unauthorized",),
    403: ("invalid_api_key", "terms_required"),
    404: ("not_found",),
    405: ("method_not_allowed",),
    409: ("conflict",),
    413: ("too_large",),
    429: ("rate_limited",),
    500: ("internal_error",),
    503: ("service_unavailable",),
}  # fmt: skip
_STATUS = {code: status for status, codes in CODES.items() for code in codes}
_SHARED: dict[errors.Code, Code] = {
    "invalid_request": "invalid_request",
    "invalid_token": "unauthorized",
    "not_found": "not_found",
    "method_not_allowed": "method_not_allowed",
    "payload_too_large": "too_large",
    "rate_limit_exceeded": "rate_limited",
    "service_unavailable": "service_unavailable",
}


class GuidedError(TypedDict):
    status: int
    error: Code
    message: str
    safety_advice: NotRequired[str]


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's error responses. The range stops FastAPI from adding a 422, which is never sent."""
    described: dict[int | str, str] = {status: ", ".join(CODES[status]) for status in statuses}
    described["4XX"] = "Any other refusal"
    return {status: {"model": GuidedError, "description": text} for status, text in described.items()}


def error_response(error: Exception, safety_advice: str | None = None) -> Response:
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if not isinstance(error, Declined):
        refusal = refusal_for(error)
        if refusal.retry_after:
            headers["Retry-After"] = str(refusal.retry_after)
        error = Declined(_SHARED.get(refusal.code, "internal_error"), error_of(refusal)["message"])
    body = GuidedError(status=_STATUS[error.code], error=error.code, message=error.message)
    if safety_advice:
        body["safety_advice"] = safety_advice
    if error.code == "unauthorized":
        headers["WWW-Authenticate"] = "Bearer"
    return respond(body, body["status"], headers)
