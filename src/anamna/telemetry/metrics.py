"""Prometheus metrics. With several workers, any one of them reports the sum."""

import os

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

REQUESTS = Histogram(
    "anamna_request_seconds", "HTTP requests.", ["method", "route", "status"], buckets=_SECONDS
)
TURNS = Histogram(
    "anamna_turn_seconds", "Stored turns, over any transport.", ["instance_id", "status"], buckets=_SECONDS
)
UNREAD = Counter("anamna_unread_messages", "Turns whose message was not understood.", ["instance_id"])
RECOMMENDATIONS = Counter("anamna_recommendations", "Conversations by triage.", ["instance_id", "level"])
HANDOFFS = Counter("anamna_handoffs", "Turns that asked for a handoff.", ["instance_id", "reason"])
STORAGE_FAILURES = Counter("anamna_storage_failures", "Requests refused for want of the database.")
SOCKETS = Gauge("anamna_open_sockets", "Open WebSockets.", multiprocess_mode="livesum")


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
