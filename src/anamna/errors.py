"""Why a request or a configuration is turned down, and how an unexpected fault is logged."""

import logging
import traceback
from typing import Literal, NamedTuple

Code = Literal[
    "missing_token",
    "invalid_token",
    "invalid_request",
    "invalid_payload",
    "invalid_message_type",
    "conversation_not_found",
    "conversation_assistant_message_not_found",
    "entity_not_found",
    "not_ready_summary",
    "turn_already_active",
    "conversation_terminated",
    "conversation_completed",
    "turn_limit_reached",
    "not_found",
    "method_not_allowed",
    "rate_limit_exceeded",
    "payload_too_large",
    "service_unavailable",
    "internal_error",
]


class ConfigurationError(Exception):
    """Something that the operator must mend. The message says what, and is all that a command shows."""


class Fault(NamedTuple):
    """One field that fails validation."""

    path: tuple[str | int, ...]
    message: str
    type: str


class Refusal(Exception):
    """Nothing was stored. The message is for logs, and never holds what was submitted."""

    def __init__(
        self, code: Code, message: str = "", *, faults: tuple[Fault, ...] = (), retry_after: int | None = None
    ) -> None:
        super().__init__(message)
        self.code, self.message, self.faults, self.retry_after = code, message, faults, retry_after
        self.safety_advice: str | None = None
        """For the patient, if the refused message spoke of an emergency or a crisis."""


def invalid(*faults: Fault) -> Refusal:
    return Refusal("invalid_request", faults=faults)


def log_fault(log: logging.Logger, what: str, error: BaseException) -> None:
    """Log an exception's type and stack. Its message is left out, as it may quote a patient."""
    stack = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", what, type(error).__name__, stack.rstrip())
