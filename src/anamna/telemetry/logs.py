"""The server's log, on standard error, as text or as one JSON object a line."""

import json
import logging
import traceback
from datetime import UTC, datetime
from typing import Any

from opentelemetry import trace

from anamna.settings import Settings


def configure_logs(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(formatter(settings.log_format))
    # Libraries stay at warnings whatever the level: below that, they log what they are sent.
    logging.basicConfig(handlers=[handler], level=max(logging.WARNING, _level(settings)), force=True)
    logging.getLogger("anamna").setLevel(_level(settings))


def formatter(log_format: str) -> logging.Formatter:
    return _Json() if log_format == "json" else _Text("%(asctime)s %(levelname)s %(name)s: %(message)s")


def _level(settings: Settings) -> int:
    return logging.getLevelNamesMapping()[settings.log_level.upper()]


class _Text(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """The stack and the type. An exception's message may quote a patient."""
        kind, _, stack = ei
        return "".join(traceback.format_tb(stack)) + getattr(kind, "__name__", "")


class _Json(_Text):
    """A record's `extra={"fields": {...}}` become keys of their own."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if (span := trace.get_current_span().get_span_context()).is_valid:
            line |= {"trace_id": f"{span.trace_id:032x}", "span_id": f"{span.span_id:016x}"}
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)
