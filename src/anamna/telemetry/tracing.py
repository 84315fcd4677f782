"""OpenTelemetry spans.

The provider is not made the global one, since libraries would then trace query strings and payloads.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from opentelemetry.trace import INVALID_SPAN, Span, SpanKind, Tracer
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from anamna import __version__
from anamna.settings import Settings

_W3C = TraceContextTextMapPropagator()
_UNTRACED = nullcontext(INVALID_SPAN)


class Tracing:
    def __init__(self, tracer: Tracer | None = None) -> None:
        self._tracer = tracer

    def span(
        self, name: str, traceparent: str | None, kind: SpanKind = SpanKind.INTERNAL
    ) -> AbstractContextManager[Span]:
        """A child of `traceparent`, or else of the current span. It records no exception's message."""
        if self._tracer is None:
            return _UNTRACED
        parent = _W3C.extract({"traceparent": traceparent}) if traceparent else None
        return self._tracer.start_as_current_span(
            name, parent, kind, record_exception=False, set_status_on_exception=False
        )


@contextmanager
def open_tracing(settings: Settings) -> Iterator[Tracing]:
    """On the way out, the last spans are sent."""
    if settings.otlp_endpoint is None:
        yield Tracing()
        return
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    service = Resource.create({"service.name": "anamna", "service.version": __version__})
    provider = TracerProvider(resource=service, shutdown_on_exit=False)
    endpoint = str(settings.otlp_endpoint).rstrip("/").removesuffix("/v1/traces") + "/v1/traces"
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(endpoint)))
    try:
        yield Tracing(provider.get_tracer("anamna"))
    finally:
        provider.shutdown()
