"""Who may call, the terms, what is stored, and the manual."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from anamna.access.tokens import GUIDED, Grant
from anamna.storage.retention import DAY, sweep
from guided_client import PREFIX, Guided, declined, text_of
from harness import anamna, ok

MANUAL = (Path(__file__).parents[2] / "docs" / "guided-api.md").read_text(encoding="utf-8")


def example(language):
    return re.search(rf"^```{language}\n(.*?)^```", MANUAL, re.M | re.S)[1]


def test_the_key_is_checked_first_then_the_token_then_the_terms(server):
    with Guided(server) as guided, Guided(server) as other:
        declined(guided.get("/chat", headers={"x-api-key": "wrong"}), 403, "invalid_api_key")
        declined(guided.post("/initial", content="{"), 401, "unauthorized")
        for partner, secret in ((guided.credentials.client_id, "wrong"), other.credentials[:2]):
            declined(
                guided.post("/login", json={"partner_id": partner, "secret": secret}), 401, "unauthorized"
            )
        guided.log_in()
        declined(guided.get("/symptom-search?text=ear"), 403, "terms_required")
        guided.enter()
        header = guided.headers["Authorization"]
        declined(other.get("/terms", headers={"Authorization": header}), 401, "unauthorized")
        declined(guided.get("/terms", headers={"x-api-key": ""}), 403, "invalid_api_key")
        ok(guided.get("/terms", headers={"Authorization": header.split()[1]}))
        server.run(server.services.clients.revoke(guided.credentials.client_id))
        declined(guided.get("/terms"), 403, "invalid_api_key")


def test_a_client_for_metrics_alone_cannot_log_in(server, guided):
    made = server.run(server.services.clients.add("scraper", "local", ["metrics"]))
    login = {"partner_id": made.client_id, "secret": made.client_secret}
    declined(guided.post("/login", json=login, headers={"x-api-key": made.api_key}), 401, "unauthorized")


def test_a_token_opens_only_its_own_api_and_only_until_it_expires(guided, server):
    assert server.api(guided.headers["Authorization"].split()[1]).get("/info").status_code == 401
    lapsed = Grant("local", frozenset({GUIDED}), guided.credentials.client_id, "someone")
    for token in (server.token(), server.services.tokens.issue(lapsed, -1)):
        declined(guided.get("/terms", headers={"Authorization": f"Bearer {token}"}), 401, "unauthorized")


def test_each_visit_has_its_own_interview_and_a_visitor_needs_no_key(guided, server):
    guided.begin()
    guided.enter()
    declined(guided.get("/chat"), 400, "no_conversation")
    del guided.headers["x-api-key"]
    guided.use({"access_token": server.token(scopes=frozenset({GUIDED}), visitor="ann")})
    assert guided.begin() == guided.read("/chat")
    guided.use({"access_token": server.token(scopes=frozenset({GUIDED}), visitor="bob")})
    declined(guided.get("/chat"), 400, "no_conversation")


def test_the_terms_must_be_accepted_as_they_stand(guided):
    questions = guided.enter()["onboarding_response"]["questions"]
    assert [(q["id"], q["type"]) for q in questions] == [
        ("age", "numeric"), ("gender", "choice"), ("initial_query", "text"),
    ]  # fmt: skip
    terms = guided.read("/terms", language="en-GB")
    assert "not a certified medical device" in text_of(terms["messages"])
    body = {"content_version": terms["content_version"], "all_policies_accepted": True}
    for value in (False, "false", 1, "yes"):
        declined(
            guided.post("/terms", json=body | {"all_policies_accepted": value}), 400, "terms_not_accepted"
        )
    declined(guided.post("/terms", json=body | {"content_version": "old"}), 400, "terms_outdated")
    again = ok(guided.post("/terms", json=body))["login_response"]
    assert f"Bearer {again['access_token']}" == guided.headers["Authorization"]


def test_the_operator_sets_the_terms_the_origins_and_the_rate(start_server, guided):
    instances = example("yaml") + "  requests_per_minute: 4\n"
    with Guided(start_server(instances=instances, allowed_origins="https://app.example/")) as own:
        own.enter()
        terms = own.read("/terms")
        assert terms["content_version"] != guided.read("/terms")["content_version"]
        assert "Riverside Practice" in text_of(terms["messages"]) and len(terms["footer_policies"]) == 1
        limited = own.get("/terms")
        assert declined(limited, 429, "rate_limited") and limited.headers["Retry-After"]
        asking = {
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "x-api-key,authorization",
        }
        assert own.options("/chat", headers={"Origin": "https://app.example", **asking}).is_success
        assert not own.options("/chat", headers={"Origin": "https://other.example", **asking}).is_success


def test_every_fault_has_this_apis_form(guided):
    declined(guided.get("/nowhere"), 404, "not_found")
    declined(guided.put("/report"), 405, "method_not_allowed")
    declined(guided.post("/initial", content="{"), 400, "invalid_request")
    declined(guided.post("/initial", content=" " * 70_000), 413, "too_large")
    declined(
        guided.post("/initial", json={"age": True, "gender": "male", "initial_query": "cough"}),
        400,
        "invalid_request",
    )
    declined(guided.post("/analytics/feedback", json={"stars": 6}), 400, "invalid_request")
    nested = '{"event": "a", "value": {"a": ' + "[" * 50 + "]" * 50 + "}}"
    declined(guided.post("/analytics", content=nested), 400, "invalid_request")
    ok(guided.post("/analytics", content=r'{"event": "a\u0000", "value": {"\ud800": ["\ud800", NaN]}}'))
    ok(
        guided.post(
            "/initial", json={"age": 30, "gender": "male", "initial_symptom": "cough", "age_unit": None}
        )
    )


def test_text_is_redacted_before_it_is_stored_and_can_be_read_and_erased(start_server):
    server, address = start_server(database_url=None), "jo.bloggs@example.com"

    def on_disk():
        return b"".join(path.read_bytes() for path in server.settings.home.glob("anamna.db*"))

    def events(*arguments):
        return anamna(server.settings.home, "events", *arguments).stdout

    with Guided(server) as guided:
        guided.enter()
        assert address not in json.dumps(guided.begin(f"I have a cough, write to {address}"))
        feedback = {"stars": 4, "labels": ["clear"], "message": f"Quick\x1b[2J\x9b to use. Mail {address}"}
        assert ok(guided.post("/analytics/feedback", json=feedback)) == {}
        ok(
            guided.post(
                "/analytics", json={"event": "opened", "value": {address: [{"by": address}], "page": 3}}
            )
        )
        assert address.encode() not in on_disk()
        printed = events()
        assert "Quick" in printed and '"stars": 4' in printed and printed.strip().isprintable()
        [event] = json.loads(events("analytics", "--json"))
        assert (event["content"]["event"], event["content"]["value"]["page"]) == ("opened", 3)

        assert guided.delete("/chat").status_code == 204
        declined(guided.get("/chat"), 400, "no_conversation")
        assert b"cough" not in on_disk() and b"Quick" not in on_disk()
        assert guided.read("/terms")["content_version"] in events("terms")

        guided.begin()
        assert server.run(sweep(server.services.database, server.settings, time.time() + 31 * DAY)) == 1
        declined(guided.get("/chat"), 400, "no_conversation")


def test_the_manuals_example_runs(guided, server):
    variables = {name.upper(): value for name, value in guided.credentials._asdict().items()}
    variables |= {"URL": server.url, "no_proxy": "127.0.0.1"}
    command = [sys.executable, "-c", example("python")]
    result = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    assert result.returncode == 0 and result.stdout.splitlines()[-1].startswith("Advice: "), result.stderr


@pytest.mark.parametrize("has_report", [False, True])
def test_schemathesis_finds_no_fault(guided, server, tmp_path, has_report):
    """Once with every route, and once with the reads of a finished interview."""
    turn = guided.begin()
    options = ["--include-method=GET"] if has_report and guided.finish(turn) else []
    options += [f"--header={name}: {guided.headers[name]}" for name in ("Authorization", "x-api-key")]
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    options += [f"--checks={checks}", "--phases=examples,fuzzing", "--max-examples=15", "--seed=1"]
    options += [f"--exclude-path-regex=^(?!{PREFIX}/)", "--suppress-health-check=all"]
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", *options]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0 and " passed" in result.stdout, result.stdout + result.stderr
