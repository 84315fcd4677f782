"""NDJSON and WebSocket: the same events, in the same order, and the socket's own rules."""

import re
from uuid import uuid4

import pytest

from harness import COLD, HEART_ATTACK, denial, messages_in, ok, text_of

ORDER = re.compile(
    r"user_message.created "
    r"((assistant_message.delta )+(assistant_message.ui_widget )*assistant_message.completed )*"
    r"assessment.updated (handoff.requested )?(terminated |completed )?turn.(completed|interrupted)"
)


def names(events):
    return [event["type"].removeprefix("conversation.") for event in events]


def assert_well_formed(events):
    assert ORDER.fullmatch(" ".join(names(events))), names(events)
    for message in messages_in(events):
        own = [
            e["assistant_message"]
            for e in events
            if e.get("assistant_message", {}).get("id") == message["id"]
        ]
        assert "".join(piece.get("delta", "") for piece in own) == text_of([message])
        widgets = [part["widget"] for part in message["content_parts"] if "widget" in part]
        assert [piece["widget"] for piece in own if "widget" in piece] == widgets
        assert {piece["turn_id"] for piece in own} == {events[-1]["turn_id"]}


def interview(say):
    """The last assessment that the events held."""
    events = say(COLD)
    while "completed" not in names(events):
        assert_well_formed(events)
        events = say(denial(messages_in(events)))
    assert_well_formed(events)
    return next(event["assessment"] for event in events if "assessment" in event)


def test_one_interview_gives_the_same_assessment_on_every_transport(api):
    blocking, streamed, socketed = (api.create(ui_widgets_enabled=True) for _ in range(3))
    blocking.finish()
    with socketed.socket() as socket:
        assert interview(socket.say) == interview(streamed.stream) == blocking.get("/assessment")
    assert socketed.get("/assessment") == blocking.get("/assessment")


def test_a_conversation_moves_between_transports(api):
    with api.socket() as socket:
        created = socket.create()
        socket.say(COLD)
    assert (created["type"], created["conversation"]["messages"]) == ("conversation.created", [])
    path = f"/conversations/{created['conversation']['id']}"
    ok(api.post(f"{path}/turns", json={"user_message": {"content": "and a cough"}}), 201)
    with api.socket() as socket:
        socket.send("conversation.resume", conversation_id=created["conversation"]["id"].upper())
        assert socket.receive() == {"type": "conversation.resumed", "conversation": ok(api.get(path))}


@pytest.mark.parametrize(
    ("said", "event"),
    [
        ("I'm 12 and my ear hurts", "terminated"),
        ("Let me talk to a human", "handoff.requested"),
        (HEART_ATTACK, "completed"),
    ],
)
def test_each_outcome_has_its_event(api, said, event):
    events = api.create({}, handoff_policies=["stop_intent_handoff"]).stream(said)
    assert_well_formed(events)
    assert names(events)[-2] == event and "assistant_message.ui_widget" not in names(events)


def test_ndjson_has_one_event_a_line_whatever_was_typed(api):
    response = api.create().send("a cough\u2028and a fever\u2029too\x85", "/turns/stream")
    assert response.headers["content-type"] == "application/x-ndjson"
    assert response.headers["x-accel-buffering"] == "no"
    assert response.text.splitlines() == response.text.split("\n")[:-1]


def test_the_opening_streams_once_after_creation(api):
    with api.socket() as socket:
        conversation = socket.create(opening_message_enabled=True)["conversation"]
        events = socket.turn()
    assert conversation["messages"] == [] and names(events)[0] == "assistant_message.delta"
    with api.socket() as socket:
        socket.send("conversation.resume", conversation_id=conversation["id"])
        assert text_of(socket.receive()["conversation"]["messages"]) == text_of(messages_in(events))
        assert_well_formed(socket.say(COLD))


def test_settings_change_over_the_socket(api):
    chat = api.create()
    with chat.socket() as socket:
        socket.send("conversation.settings.update", settings={"ui_widgets_enabled": True})
        assert socket.receive() == {
            "type": "conversation.settings.updated",
            "settings": chat.get()["settings"],
        }
        assert "assistant_message.ui_widget" in names(socket.say(COLD))


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("{", "invalid_payload"),
        ("[]", "invalid_payload"),
        ("[" * 20_000, "invalid_payload"),
        (b'{"type": "pong"}', "invalid_payload"),
        ('{"type": "conversation.create"}', "invalid_payload"),
        ('{"type": "pong"}', "invalid_message_type"),
        (f'{{"type": "conversation.resume", "conversation_id": "{uuid4()}"}}', "conversation_not_found"),
    ],
    ids=["broken", "no object", "nested", "binary", "incomplete", "too early", "unknown id"],
)
def test_a_bad_first_frame_closes_the_socket(api, frame, code):
    with api.socket() as socket:
        socket.connection.send(frame)
        assert socket.closing() == ([code], 1008)


@pytest.mark.parametrize(
    ("fields", "location"),
    [
        ({"assessment": {"evidence": [{"id": "fever", "state": "?"}]}}, "assessment.evidence.0.state"),
        ({"language": "xx"}, "settings.language"),
    ],
)
def test_socket_locations_start_with_the_frame_and_use_dots(api, fields, location):
    with api.socket() as socket:
        [detail] = socket.create(**fields)["error"]["details"]
    assert detail["location"] == f"conversation.create.conversation.{location}"


def test_a_bad_later_frame_leaves_the_socket_open(api):
    with api.create().socket() as socket:
        socket.connection.send("not JSON")
        assert socket.receive()["error"].keys() == {"code", "message"}
        assert socket.create()["error"]["code"] == "invalid_message_type"
        socket.speak("x " * 800)
        error = socket.receive()["error"]
        assert error["code"] == "invalid_payload"
        assert error["details"][0]["location"] == "conversation.user_message.create.user_message.content"
        assert "completed" in names(socket.say(HEART_ATTACK))
        for _ in range(2):
            socket.speak(HEART_ATTACK)
            error = socket.receive()["error"]
            assert error["code"] == "conversation_completed" and "ambulance" in error["safety_advice"]


def test_an_oversized_frame_closes_the_socket(api):
    with api.create().socket() as socket:
        socket.speak("x" * 70_000)
        assert socket.closing() == ([], 1009)


def test_pongs_keep_a_socket_open_and_silence_closes_it(start_server):
    api = start_server(socket_ping_seconds=0.3).api()
    with api.socket() as mute, api.create().socket() as socket:
        for _ in range(4):
            assert socket.receive() == {"type": "ping"}
            socket.send("pong")
        assert socket.closing() == ([], 1001)
        assert mute.closing() == ([], 1008)
