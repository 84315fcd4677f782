"""What A2A and MCP do alike."""

import contextlib
import logging
from collections.abc import AsyncIterator
from typing import Literal

from pydantic import ValidationError

from anamna.access.guard import Caller
from anamna.api.errors import faults_of, refusal_for
from anamna.api.wire import storable
from anamna.conversations import shapes
from anamna.conversations.exchange import Utterance
from anamna.errors import invalid
from anamna.services import Services

log = logging.getLogger(__name__)

Ending = Literal["question", "handoff", "turn_failed", "recommendation", "terminated"]


def ending_of(turn: shapes.Exchange) -> Ending:
    if turn["conversation_terminated"]:
        return "terminated"
    if turn["conversation_status"] == "completed":
        return "recommendation"
    if turn["status"] == "failed":
        return "turn_failed"
    return "handoff" if turn["handoff"] else "question"


def text_of(*messages: shapes.AssistantMessage | shapes.AssistantConversationMessage) -> str:
    return "\n\n".join(
        "".join(part["text"] for part in message["content_parts"] if part["type"] == "text")
        for message in messages
    )


@contextlib.asynccontextmanager
async def refusing(services: Services, caller: Caller, text: str = "") -> AsyncIterator[None]:
    """Any fault comes out as a Refusal, which quotes nothing and has the advice that `text` needs."""
    try:
        yield
    except Exception as error:
        refusal = (
            invalid(*faults_of(error.errors())) if isinstance(error, ValidationError) else refusal_for(error)
        )
        if text.strip() and not refusal.safety_advice:
            await services.turns.advised(refusal, caller, Utterance(str(storable(text))))
        raise refusal from None


class _Unquoted(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        kind = record.exc_info[0].__name__ if record.exc_info and record.exc_info[0] else "an error"
        log.warning("%s, line %d, reported %s", record.name, record.lineno, kind)


def keep_text_out_of_logs(sdk: str) -> None:
    """Both SDKs log what they are sent. Keep only where an error arose, and its type."""
    logger = logging.getLogger(sdk)
    logger.handlers, logger.propagate = [_Unquoted(logging.ERROR)], False
