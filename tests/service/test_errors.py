"""Bad input gets the error envelope, names its cause, quotes nothing and stores nothing."""

import json
from uuid import uuid4

import pytest

from harness import COLD, HEART_ATTACK, ok, refused, text_of


def faults(response):
    return [(d["location"], d["type"]) for d in refused(response, 422, "invalid_request")["details"]]


@pytest.mark.parametrize(
    ("settings", "assessment", "location", "kind"),
    [
        ({"channel": "Zebedee"}, {}, "settings.channel", "enum"),
        ({"language": "Zebedee"}, {}, "settings.language", "value_error"),
        ({"language": 7}, {}, "settings.language", "string_type"),
        ({"handoff_policies": ["Zebedee"]}, {}, "settings.handoff_policies[0]", "enum"),
        ({"max_message_length": 9}, {}, "settings.max_message_length", "extra_forbidden"),
        ({"I am Zebedee": 9}, {}, "settings.?", "extra_forbidden"),
        ({}, {"conditions": []}, "assessment.conditions", "extra_forbidden"),
        ({}, {"age": {"value": 0}}, "assessment.age", "value_error"),
        ({}, {"age": {"value": 131}}, "assessment.age", "value_error"),
        ({}, {"age": {"value": 1561, "unit": "month"}}, "assessment.age", "value_error"),
        ({}, {"age": {"value": -1}}, "assessment.age.value", "greater_than_equal"),
        ({}, {"age": {"value": True}}, "assessment.age.value", "int_type"),
        ({}, {"evidence": [{"id": "fever", "state": "Zebedee"}]}, "assessment.evidence[0].state", "enum"),
    ],
)
def test_an_invalid_field_is_named_and_its_value_is_not(api, settings, assessment, location, kind):
    response = api.post("/conversations", json={"settings": settings, "assessment": assessment})
    assert faults(response) == [(f"body.{location}", kind)]
    assert response.json()["error"]["message"].startswith(
        f"Request validation failed with 1 error: body.{location}: "
    )
    assert "Zebedee" not in response.text


def test_both_parts_of_a_new_conversation_are_required(api):
    assert faults(api.post("/conversations", json={})) == [
        ("body.settings", "missing"),
        ("body.assessment", "missing"),
    ]


def test_the_message_names_five_faults_and_counts_the_rest(api):
    body = {"settings": {}, "assessment": {"evidence": [{"id": "fever"}] * 7}}
    error = refused(api.post("/conversations", json=body), 422, "invalid_request")
    assert len(error["details"]) == 7 and error["message"].count("Field required") == 5
    assert error["message"].startswith("Request validation failed with 7 errors: ")
    assert error["message"].endswith("; and 2 more.")


@pytest.mark.parametrize("body", [b'{"settings": Zebedee', b'"\xff"', b"[" * 20_000, b"9" * 5000])
def test_malformed_json_is_located_at_the_body(api, body):
    response = api.post("/conversations", content=body, headers={"Content-Type": "application/json"})
    assert faults(response) == [("body", "json_invalid")] and "Zebedee" not in response.text


def test_json_may_have_a_byte_order_mark_and_no_content_type(api):
    ok(api.post("/conversations", content=b'\xef\xbb\xbf{"settings": {}, "assessment": {}}'), 201)


def test_each_settings_route_locates_a_fault_in_its_own_body(api):
    path, bad = api.create().path, {"language": "xx"}
    assert faults(api.patch(f"{path}/settings", json=bad)) == [("body.language", "value_error")]
    assert faults(api.patch(path, json={"settings": bad})) == [("body.settings.language", "value_error")]


@pytest.mark.parametrize("route", ["/turns", "/turns/stream"])
def test_a_refused_message_makes_no_turn(api, route):
    chat, where = api.create(), "body.user_message.content"
    assert faults(chat.send("", route)) == faults(chat.send(" \n\0", route)) == [(where, "string_too_short")]
    too_long = chat.send("la " * 500 + ". " + HEART_ATTACK, route)
    assert faults(too_long) == [(where, "string_too_long")]
    assert "ambulance" in too_long.json()["error"]["safety_advice"]
    assert chat.get()["messages"] == []


def test_length_is_counted_in_code_points(api):
    assert api.create().say("\N{FACE WITH THERMOMETER}" * 1500)["status"] == "completed"


def test_text_that_breaks_encoders_is_taken(api):
    chat = api.create()
    body = json.dumps({"user_message": {"content": "sore throat\0and a cough \ud83d"}})
    assert ok(api.post(f"{chat.path}/turns", content=body), 201)["status"] == "completed"
    assert chat.present() >= {"sore_throat", "cough"}


def test_unknown_things_are_not_found(api):
    path = f"/conversations/{uuid4()}"
    for response in (
        api.get(path),
        api.get(f"{path}/assessment"),
        api.delete(path),
        api.patch(f"{path}/settings", json={}),
        api.post(f"{path}/turns", json={"user_message": {"content": "hello"}}),
        api.post(f"{path}/turns/stream", json={"user_message": {"content": "hello"}}),
    ):
        refused(response, 404, "conversation_not_found")
    seed = {"evidence": [{"id": "nothing", "state": "present"}]}
    refused(api.post("/conversations", json={"settings": {}, "assessment": seed}), 404, "entity_not_found")
    assert faults(api.get("/conversations/zzz")) == [("path.conversation_id", "uuid_parsing")]
    refused(api.get("/nothing"), 404, "not_found")
    refused(api.put("/conversations"), 405, "method_not_allowed")


def test_a_body_over_the_limit_is_refused_however_it_is_sent(api):
    chat = api.create()
    refused(chat.send("x" * 70_000), 413, "payload_too_large")
    refused(api.post(f"{chat.path}/turns", content=iter([b" " * 40_000] * 2)), 413, "payload_too_large")


def crash(*_arguments):
    raise ValueError("the patient said " + "Zebedee".upper())


def test_a_fault_in_a_turn_fails_it_and_leaves_the_conversation_open(api, dialogue, monkeypatch, caplog):
    chat = api.create()
    with monkeypatch.context() as patch:
        patch.setattr(dialogue, "reply", crash)
        turn, events = chat.say(HEART_ATTACK), chat.stream(COLD)
    assert (turn["status"], turn["conversation_status"]) == ("failed", "in_progress")
    assert "ambulance" in text_of(turn["assistant_messages"])
    assert [event["type"] for event in events[-2:]] == ["error", "conversation.turn.failed"]
    reasoning = api.get(f"{chat.path}/turns/{turn['id']}/reasoning")
    refused(reasoning, 404, "conversation_assistant_message_not_found")
    assert "ValueError" in caplog.text and "ZEBEDEE" not in caplog.text
    assert chat.say(COLD)["status"] == "completed"


def test_a_fault_outside_a_turn_is_an_internal_error(api, dialogue, monkeypatch, caplog):
    monkeypatch.setattr(dialogue.interview, "start", crash)
    refused(api.post("/conversations", json={"settings": {}, "assessment": {}}), 500, "internal_error")
    with api.socket() as socket:
        socket.send("conversation.create", conversation={"settings": {}, "assessment": {}})
        assert socket.closing() == (["internal_error"], 1011)
    assert "ValueError" in caplog.text and "ZEBEDEE" not in caplog.text
