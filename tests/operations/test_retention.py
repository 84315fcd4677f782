"""Conversations expire only as the operator says."""

import time

import pytest

from anamna.storage import retention
from harness import COLD, until


@pytest.mark.parametrize(
    ("periods", "days_later", "kept"),
    [
        ({}, 29, {"client", "visitor"}),
        ({}, 31, {"client"}),
        ({}, 36500, {"client"}),
        ({"visitor_retention_days": 0}, 36500, {"client", "visitor"}),
        ({"retention_days": 7}, 8, set()),
        ({"retention_days": 90}, 31, {"client"}),
    ],
)
def test_what_expires(start_server, periods, days_later, kept):
    server = start_server(**periods)
    chats = {"client": server.api().create(), "visitor": server.api(server.token(visitor="v")).create()}
    for chat in chats.values():
        chat.say(COLD)
    later = time.time() + days_later * retention.DAY
    erased = server.run(retention.sweep(server.services.database, server.settings, later))
    assert {who for who, chat in chats.items() if chat.api.get(chat.path).is_success} == kept
    assert erased == 2 - len(kept)


def test_the_period_runs_from_the_last_turn(start_server):
    server = start_server(retention_days=1)
    idle, active = server.api().create(), server.api().create()
    between = time.time()
    active.say(COLD)
    server.run(retention.sweep(server.services.database, server.settings, between + retention.DAY))
    assert [chat.api.get(chat.path).status_code for chat in (idle, active)] == [404, 200]


def test_a_server_sweeps_by_itself_and_leaves_no_words_on_disk(start_server):
    first = start_server(database_url=None)
    api = first.api(first.token(visitor="v"))
    for _ in range(retention.BATCH + 1):
        api.create().say(COLD)

    def has_words():
        return any(b"runny" in path.read_bytes() for path in first.settings.home.glob("anamna.db*"))

    assert has_words()
    start_server(first.settings.model_copy(update={"visitor_retention_days": 1e-9}))
    until(lambda: not has_words())
