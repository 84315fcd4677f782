"""Retries and overlapping turns, within one process and across two that share a database."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx
import pytest

from harness import COLD, HEART_ATTACK, Chat, denial, messages_in, ok, refused, text_of, until


@pytest.fixture
def background():
    with ThreadPoolExecutor() as pool:
        yield pool.submit


def said_by_user(chat):
    return [row["content"] for row in chat.get()["messages"] if row["role"] == "user"]


def test_a_repeated_id_gives_the_first_turn_on_every_transport(api):
    chat, message_id = api.create(), str(uuid4())
    events = chat.stream(COLD, id=message_id)
    chat.say(HEART_ATTACK)
    assert chat.stream("something else", id=message_id) == events
    assert chat.say(COLD, id=message_id)["assistant_messages"] == messages_in(events)
    with chat.socket() as socket:
        assert socket.say(COLD, id=message_id) == events
    assert said_by_user(chat) == [COLD, HEART_ATTACK]


def test_http_refuses_an_overlap_and_a_retry_waits(api, server, background):
    chat, message_id = api.create(), str(uuid4())
    with server.gate.holding(chat.id) as arrived:
        first = background(chat.say, COLD, id=message_id)
        arrived()
        retry = background(chat.say, COLD, id=message_id)
        refused(chat.send("and a cough", "/turns/stream"), 409, "turn_already_active")
        assert "ambulance" in refused(chat.send(HEART_ATTACK), 409, "turn_already_active")["safety_advice"]
        ok(api.patch(f"{chat.path}/settings", json={"channel": "voice"}))
        assert api.create().say(COLD)["status"] == "completed"
    assert first.result() == retry.result() and first.result()["status"] == "completed"
    assert said_by_user(chat) == [COLD] and chat.get()["settings"]["channel"] == "voice"


def test_a_disconnect_does_not_cancel_a_turn(api, server):
    over_http, over_socket = api.create(), api.create()
    with server.gate.holding(over_http.id) as arrived, server.gate.holding(over_socket.id) as arrived_too:
        with pytest.raises(httpx.ReadTimeout):
            api.post(f"{over_http.path}/turns", json={"user_message": {"content": COLD}}, timeout=0.2)
        with over_socket.socket() as socket:
            socket.speak(COLD)
            arrived()
            arrived_too()
    until(lambda: said_by_user(over_http) == said_by_user(over_socket) == [COLD])


def test_a_socket_message_displaces_a_turn_and_loses_none_of_its_findings(api, server):
    chat, said = api.create(), ["I have a cough", "and a sore throat", "and a runny nose"]
    with chat.socket() as socket:
        with server.gate.holding(chat.id):
            for content in said:
                socket.speak(content)
            displaced = [socket.turn(), socket.turn()]
        last = socket.turn()
    for events, content in zip((*displaced, last), said, strict=True):
        assert events[0]["user_message"]["content"] == content
    for events in displaced:
        assert events[-1]["type"] == "conversation.turn.interrupted"
        assert not any(message["can_interrupt"] for message in messages_in(events))
    assert last[-1]["type"] == "conversation.turn.completed"
    assert chat.present() >= {"cough", "sore_throat", "runny_nose"} and said_by_user(chat) == said


def test_a_socket_displaces_an_http_turn_and_its_emergency_advice_stands(api, server, background):
    chat = api.create()
    with chat.socket() as socket:
        with server.gate.holding(chat.id) as arrived:
            running = background(chat.say, HEART_ATTACK)
            arrived()
            socket.speak("and I have a cough")
            displaced = running.result()
        socket.turn()
    assert displaced["status"] == "interrupted" and "ambulance" in text_of(displaced["assistant_messages"])
    assert chat.get("/assessment")["recommendation"]["triage_level"] == "emergency_ambulance"
    assert "cough" in chat.present()


def test_a_question_that_was_never_shown_is_not_answered(api, server):
    calm, hasty = (api.create(ui_widgets_enabled=True) for _ in range(2))
    said = COLD
    for _ in range(3):
        calm.say(said)
        said = denial(hasty.say(said)["assistant_messages"])
    calm.say(said)
    with hasty.socket() as socket:
        with server.gate.holding(hasty.id):
            socket.speak(said)
            socket.speak("no")
            socket.turn()
        socket.turn()
    assert hasty.get("/assessment") == calm.get("/assessment")


def test_neither_an_invalid_frame_nor_a_repeat_displaces_a_turn(api, server):
    chat, message_id = api.create(), str(uuid4())
    with chat.socket() as socket:
        with server.gate.holding(chat.id):
            socket.speak(COLD, id=message_id)
            socket.speak(COLD, id=message_id)
            socket.speak("x " * 800)
            assert socket.receive()["error"]["code"] == "invalid_payload"
        first, again = socket.turn(), socket.turn()
    assert first == again and first[-1]["type"] == "conversation.turn.completed"


def test_a_burst_of_frames_is_taken_whole_and_in_order(api):
    chat, said = (
        api.create(handoff_policies=["stop_intent_handoff"]),
        [f"talk to a human {n}" for n in range(30)],
    )
    with chat.socket() as socket:
        for content in said:
            socket.speak(content)
        assert [socket.turn()[0]["user_message"]["content"] for _ in said] == said
    assert said_by_user(chat) == said


def test_a_conversation_erased_in_mid_turn_stays_erased(api, server, background):
    chat = api.create()
    with server.gate.holding(chat.id) as arrived:
        running = background(chat.send, COLD)
        arrived()
        assert api.delete(chat.path).status_code == 204
    refused(running.result(), 404, "conversation_not_found")


def test_across_processes_the_first_commit_wins(server, api, start_server, background):
    other = start_server(server.settings).api()
    lost, retried, rerun = api.create(), api.create(), api.create()
    message_id, hold = str(uuid4()), server.gate.holding
    with rerun.socket() as socket:
        with hold(lost.id) as first, hold(retried.id) as second, hold(rerun.id) as third:
            losing = background(lost.send, "I have a cough")
            retrying = background(retried.say, COLD, id=message_id)
            socket.speak("I have a cough")
            for arrived in (first, second, third):
                arrived()
            won = [Chat(other, chat.created).say(COLD, id=message_id) for chat in (lost, retried, rerun)]
        assert socket.turn()[-1]["type"] == "conversation.turn.completed"
    refused(losing.result(), 409, "turn_already_active")
    assert retrying.result() == won[1]
    assert said_by_user(lost) == said_by_user(retried) == [COLD]
    assert rerun.present() >= {"cough", "runny_nose"}
