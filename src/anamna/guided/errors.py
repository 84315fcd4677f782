"""Why the guided API turns a request down."""

from typing import Literal

Code = Literal[
    "invalid_request",
    "type_mismatch",
    "empty_answer",
    "selection_mismatch",
    "invalid_autocomplete",
    "constraint_violation",
    "terms_not_accepted",
    "terms_outdated",
    "no_conversation",
    "conversation_ended",
    "step_back_not_possible",
    "report_not_ready",
    "unauthorized",
    "invalid_api_key",
    "terms_required",
    "not_found",
    "method_not_allowed",
    "conflict",
    "too_large",
    "rate_limited",
    "internal_error",
    "service_unavailable",
]


class Declined(Exception):
    """Nothing was stored. The message never holds what was submitted."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code, self.message = code, message
