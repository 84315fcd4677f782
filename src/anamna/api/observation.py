"""Gives each HTTP request its metric, span and log line.

They name the route's pattern, never the path or the query, which may hold a patient's words.
"""

import logging
import time
from http import HTTPMethod

from opentelemetry.trace import SpanKind, StatusCode
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from anamna.telemetry import metrics
from anamna.telemetry.tracing import Tracing

log = logging.getLogger(__name__)

CLIENT_LEFT = 499
_METHODS = frozenset(HTTPMethod)


class Observation:
    def __init__(self, app: ASGIApp, tracing: Tracing) -> None:
        self._app, self._tracing = app, tracing

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.perf_counter(), CLIENT_LEFT
        method = scope["method"] if scope["method"] in _METHODS else "OTHER"

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        with self._tracing.span(method, Headers(scope=scope).get("traceparent"), SpanKind.SERVER) as span:
            await self._app(scope, receive, send_and_note)
            route, seconds = getattr(scope.get("route"), "path", "other"), time.perf_counter() - started
            metrics.REQUESTS.labels(method, route, status).observe(seconds)
            if span.is_recording():
                span.update_name(f"{method} {route}")
                span.set_attributes(
                    {"http.request.method": method, "http.route": route, "http.response.status_code": status}
                )
                span.set_status(StatusCode.ERROR if status >= 500 else StatusCode.UNSET)
            if log.isEnabledFor(logging.INFO):
                fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
                log.info("%(method)s %(route)s %(status)d %(ms)s ms", fields, extra={"fields": fields})
