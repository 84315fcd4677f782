"""Metrics, traces and logs tell the operator what happened, and never what a patient said."""

import json
import logging
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families

from anamna.access.tokens import METRICS
from anamna.telemetry.logs import formatter
from harness import COLD, HEART_ATTACK, refused

TRACE, OTHER_TRACE, PARENT = "ab" * 16, "cd" * 16, "ef" * 8


def say_things_everywhere(api):
    chat = api.create()
    api.headers["traceparent"] = f"00-{TRACE}-{PARENT}-01"
    chat.say(COLD)
    with chat.socket() as socket:
        socket.say("and a cough", traceparent=f"00-{OTHER_TRACE}-{PARENT}-01")
    for route in ("/concepts?text=runny", "/runny", "/conversations/runny"):
        api.get(route)
    return chat


@pytest.fixture
def collector():
    """The address of an OTLP receiver, and the bodies that it gets."""
    bodies = []

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        threading.Thread(target=receiver.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{receiver.server_port}", bodies
        receiver.shutdown()


def test_spans_and_log_lines_continue_the_callers_trace(start_server, collector, caplog, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(caplog.handler, "formatter", formatter("json"))
    caplog.set_level("INFO", "anamna")
    endpoint, bodies = collector
    server = start_server(otlp_endpoint=endpoint)
    chat = say_things_everywhere(server.api())
    server.stop()

    sent = (group for body in bodies for group in ExportTraceServiceRequest.FromString(body).resource_spans)
    spans = {(span.trace_id.hex(), span.name): span for g in sent for s in g.scope_spans for span in s.spans}
    request = spans[TRACE, "POST /api/ct/v2/conversations/{conversation_id}/turns"]
    assert request.parent_span_id.hex() == PARENT == spans[OTHER_TRACE, "turn"].parent_span_id.hex()
    assert spans[TRACE, "turn"].parent_span_id == request.span_id

    lines = [json.loads(line) for line in caplog.text.splitlines()]
    assert [line["trace_id"] for line in lines if line.get("conversation_id") == chat.id] == [
        TRACE,
        OTHER_TRACE,
    ]
    assert [line["status"] for line in lines if line.get("method") == "GET"] == [200, 404, 422]
    assert "runny" not in caplog.text and b"runny" not in b"".join(bodies)


@pytest.mark.parametrize("log_format", ["text", "json"])
def test_a_librarys_exception_is_logged_without_its_message(log_format):
    try:
        raise ValueError(COLD)
    except ValueError:
        record = logging.makeLogRecord({"msg": "It broke", "exc_info": sys.exc_info(), "levelname": "ERROR"})
    line = formatter(log_format).format(record)
    assert "ValueError" in line and "runny" not in line


def test_metrics_are_private_and_count_what_happens(start_server):
    server = start_server(instances="counted: {}")
    api, url = server.api(server.token("counted")), f"{server.url}/metrics"
    refused(api.get(url), 401, "invalid_token")
    refused(api.get(url, headers={"Authorization": ""}), 401, "missing_token")
    say_things_everywhere(api)
    api.create().say(HEART_ATTACK)
    api.create().say("qwzx vbnk")
    api.create(handoff_policies=["stop_intent_handoff"]).say("let me talk to a human")

    text = server.api(server.token(scopes=frozenset({METRICS}))).get(url).text
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    counts = {
        (s.name, *s.labels.values()): s.value for s in samples if s.labels.pop("instance_id", "") == "counted"
    }
    assert counts["anamna_turn_seconds_count", "completed"] == 5
    assert counts["anamna_recommendations_total", "emergency_ambulance"] == 1
    assert counts["anamna_handoffs_total", "stop_intent_detected"] == 1
    assert counts["anamna_unread_messages_total",] == 1
    assert 'route="/api/ct/v2/concepts"' in text and "runny" not in text
