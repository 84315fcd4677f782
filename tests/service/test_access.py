"""Tokens, clients and instances: who gets in, and what each may see."""

import httpx
import jwt
import pytest

from anamna.access.instances import load_instances
from anamna.access.tokens import Grant, Tokens
from anamna.errors import ConfigurationError
from harness import COLD, HEART_ATTACK, Chat, ok, refused, text_of


@pytest.fixture
def credentials(server):
    made = server.run(server.services.clients.add("portal", "clinic"))
    return {
        "grant_type": "client_credentials",
        "client_id": made.client_id,
        "client_secret": made.client_secret,
    }


def ask_for_token(server, **request):
    return httpx.post(f"{server.url}/api/auth/token", trust_env=False, **request)


def test_a_missing_token_is_refused_before_the_body_is_read(api, server):
    response = httpx.post(f"{api.base_url}conversations", content=b"{", trust_env=False)
    refused(response, 401, "missing_token")
    assert response.headers["www-authenticate"] == "Bearer"
    with api.socket(headers={}) as socket:
        assert socket.closing() == ([], 1008)


def test_every_kind_of_bad_token_is_refused(server):
    claims = jwt.decode(server.token(), options={"verify_signature": False})
    for token in (
        "nonsense",
        Tokens("another key " * 4).issue(Grant("local")),
        jwt.encode(claims, None, "none"),
        server.services.tokens.issue(Grant("local"), lifetime_seconds=-1),
        server.token(scopes=frozenset({"other"})),
        server.token("nowhere"),
        server.token("closed"),
        server.token(client_id="nobody"),
    ):
        api = server.api(token)
        refused(api.get("/info"), 401, "invalid_token")
        with api.socket() as socket:
            assert socket.closing() == ([], 1008)


def test_credentials_are_taken_as_a_form_as_json_and_by_basic(server, credentials):
    basic = (credentials["client_id"], credentials["client_secret"])
    for request in (
        {"data": credentials, "headers": {"Instance-Id": "clinic"}},
        {"json": credentials | {"scope": "ct:conversations"}},
        {"data": {"grant_type": "client_credentials"}, "auth": basic},
    ):
        answer = ok(ask_for_token(server, **request))
        assert (
            server.api(answer.pop("access_token")).create().created["settings"]["max_message_length"] == 200
        )
        assert answer == {"token_type": "Bearer", "expires_in": 3600, "scope": "ct:conversations"}


@pytest.mark.parametrize(
    ("changes", "headers", "status", "error"),
    [
        ({"client_secret": "wrong"}, {}, 401, "invalid_client"),
        ({"client_id": "no\0body"}, {}, 401, "invalid_client"),
        ({}, {"Instance-Id": "local"}, 401, "invalid_client"),
        ({"grant_type": "password"}, {}, 400, "unsupported_grant_type"),
        ({"grant_type": ""}, {}, 400, "invalid_request"),
        ({}, {"Authorization": "Basic ?x"}, 400, "invalid_request"),
        ({"scope": "everything"}, {}, 400, "invalid_scope"),
    ],
)
def test_token_failures_follow_oauth(server, credentials, changes, headers, status, error):
    assert ok(ask_for_token(server, data=credentials | changes, headers=headers), status)["error"] == error


def test_revocation_takes_effect_at_once_even_on_an_open_socket(server, credentials):
    api = server.api(ok(ask_for_token(server, data=credentials))["access_token"])
    with api.create().socket() as socket:
        server.run(server.services.clients.revoke(credentials["client_id"]))
        socket.speak(COLD)
        assert socket.closing() == ([], 1008)
    refused(api.get("/info"), 401, "invalid_token")
    assert ask_for_token(server, data=credentials).status_code == 401


def test_no_other_instance_or_visitor_reaches_a_conversation(server, api):
    chat = server.api(server.token(visitor="one")).create()
    turn = chat.say(COLD)
    for token in (server.token("clinic"), server.token("clinic", visitor="one"), server.token(visitor="two")):
        other = server.api(token)
        routes = ("", "/assessment", f"/turns/{turn['id']}/reasoning", "/conditions/gout/explanation")
        for response in (
            *(other.get(chat.path + route) for route in routes),
            Chat(other, chat.created).send(COLD, id=turn["user_message"]["id"]),
            other.patch(chat.path, json={"settings": {}}),
            other.delete(chat.path),
        ):
            refused(response, 404, "conversation_not_found")
        with other.socket() as socket:
            socket.send("conversation.resume", conversation_id=chat.id)
            assert socket.closing() == (["conversation_not_found"], 1008)
    refused(chat.api.get(api.create().path), 404, "conversation_not_found")
    assert ok(api.get(chat.path)) == chat.get()


def test_an_instance_has_its_own_numbers_services_and_limits(server):
    clinic = server.api(server.token("clinic"))
    advice = text_of(clinic.create().say(HEART_ATTACK)["assistant_messages"])
    assert "Call 000 " in advice and "Harbour Ambulance (https://ambulance.example/call)" in advice
    assert "13 11 14" in text_of(clinic.create().say("I keep thinking about suicide")["assistant_messages"])
    baby = {"age": {"value": 14, "unit": "month"}, "sex": "male", "relationship": "child"}
    assert clinic.create(baby).say("he has a runny nose")["conversation_terminated"]
    refused(clinic.create().send("x" * 201), 422, "invalid_request")


def test_settings_resolve_from_request_then_instance_and_stay(start_server):
    server = start_server(instances="local: {defaults: {channel: voice, ui_widgets_enabled: yes}}")
    chat = server.api().create(ui_widgets_enabled=False)
    settings = chat.created["settings"]
    assert (settings["channel"], settings["ui_widgets_enabled"], settings["language"]) == (
        "voice",
        False,
        "en",
    )
    (server.settings.home / "instances.yaml").unlink()
    later = start_server(server.settings).api()
    assert ok(later.get(chat.path))["settings"] == settings
    assert later.create().created["settings"]["channel"] == "text"


def test_a_rate_limit_holds_for_each_caller(start_server):
    server = start_server(instances="local: {requests_per_minute: 2}")
    api = server.api()
    with api.create().socket() as socket:
        response = api.get("/info")
        refused(response, 429, "rate_limit_exceeded")
        assert 0 < int(response.headers["retry-after"]) <= 30
        socket.speak(HEART_ATTACK)
        error = socket.receive()["error"]
    assert error["code"] == "rate_limit_exceeded" and "ambulance" in error["safety_advice"]
    ok(server.api(server.token(visitor="another")).get("/info"))


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("a:\n  enabled: true\n  emergency: 112", r"instances.yaml:3: a.emergency: Extra"),
        ("a: {services: {urgent: {name: X}}}", "a.services.urgent"),
        ("a: {services: {emergency: {name: X, link: 'javascript:x'}}}", "a.services.emergency.link"),
        ("a: {}\na: {}", "given twice"),
        ("a: [", "invalid YAML"),
        ("a: 112", "must hold"),
        ("a: {defaults: {language: xx}}", "a.defaults.language"),
    ],
)
def test_a_fault_in_the_instances_file_stops_the_start(start_server, written, complaint):
    with pytest.raises(ConfigurationError, match=complaint):
        start_server(instances=written)


def test_an_instances_file_saved_on_windows_reads_the_same(make_settings):
    instances = load_instances(make_settings("\ufefflocal:\r\n  emergency_number: 000\r\nbare:\r\n"))
    assert (instances["local"].emergency_number, list(instances)) == ("000", ["local", "bare"])
