"""Each stated limit refuses what is past it, and no message holds up another person's turn."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anamna.conversations import workload
from harness import COLD, HEART_ATTACK, WAIT, messages_in, refused, until


def test_the_limit_on_turns_still_advises_and_still_repeats(start_server):
    chat = start_server(max_turns=2).api().create()
    chat.say(COLD)
    last = chat.say("and a cough")
    assert "ambulance" in refused(chat.send(HEART_ATTACK), 409, "turn_limit_reached")["safety_advice"]
    assert chat.say("and a cough", id=last["user_message"]["id"]) == last


def test_a_socket_past_the_limit_is_told_to_try_again(start_server):
    server = start_server(max_sockets=1)
    chat = server.api().create()
    with chat.socket(), chat.api.socket() as extra:
        assert extra.closing() == ([], 1013)
    until(lambda: not server.services.sockets.locked())
    with chat.socket() as socket:
        assert messages_in(socket.say(COLD))


def test_only_failed_logins_count_and_only_against_that_client(start_server):
    server = start_server(failed_logins_per_minute=2)
    api, (one, other) = server.api(), (server.run(server.services.clients.add(n, "local")) for n in "ab")

    def log_in(client, secret=None):
        form = {"client_id": client.client_id, "client_secret": secret or client.client_secret}
        return api.post(f"{server.url}/api/auth/token", data=form | {"grant_type": "client_credentials"})

    assert [log_in(one).status_code for _ in range(3)] == [200] * 3
    assert [log_in(one, "wrong").status_code for _ in range(3)] == [401, 401, 429]
    assert int(log_in(one).headers["retry-after"]) > 0
    assert log_in(other).status_code == 200


def test_a_body_with_thousands_of_faults_gets_a_short_answer(api):
    response = api.post("/conversations", json={f"k{n}": 0 for n in range(5000)})
    assert len(refused(response, 422, "invalid_request")["details"]) == 12
    response = api.post("/conversations", json={"settings": {}, "assessment": {"evidence": [{}] * 200}})
    assert len(refused(response, 422, "invalid_request")["details"]) == 100


@pytest.mark.parametrize(("length", "status"), [(400, 201), (2000, 422), (30_000, 422)])
def test_others_are_served_while_a_long_message_is_read(api, dialogue, monkeypatch, length, status):
    begun, may_end, hear = threading.Event(), threading.Event(), dialogue.hear

    def hear_slowly(state, text, *arguments):
        if text.startswith("slow"):
            begun.set()
            assert may_end.wait(WAIT)
        return hear(state, text, *arguments)

    monkeypatch.setattr(dialogue, "hear", hear_slowly)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(api.create().send, "slow".ljust(length, "."))
        assert begun.wait(WAIT)
        api.create().say(COLD)
        assert not slow.done()
        may_end.set()
        assert slow.result().status_code == status


def test_an_emergency_at_the_end_of_an_oversized_message_is_advised(api):
    response = api.create().send("It was a fine day. " * 700 + HEART_ATTACK)
    assert "ambulance" in refused(response, 422, "invalid_request")["safety_advice"]


@given(st.integers(0, 20_000), st.integers(0, 20_000))
def test_no_sentence_falls_between_two_pieces(before, after):
    sentence = "x" * workload.PIECE_OVERLAP
    assert any(sentence in piece for piece in workload.pieces(" " * before + sentence + " " * after))
