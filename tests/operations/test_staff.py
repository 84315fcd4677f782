"""The staff's list, exports, erasure, the audit trail and backups, by API and by command."""

import json
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from typer.testing import CliRunner

from anamna.access.tokens import STAFF
from anamna.cli import app
from anamna.errors import ConfigurationError
from anamna.storage.conversations import Owner
from anamna.storage.guided import GuidedStore
from harness import COLD, HEART_ATTACK, Chat, ok, refused, until

AS_STAFF = frozenset({STAFF})


def staff_of(server, instance="local", **grant):
    client = server.api(server.token(instance, scopes=AS_STAFF, **grant))
    client.base_url = f"{server.url}/api/staff"
    return client


def found(staff, **query):
    return [item["id"] for item in ok(staff.get("/conversations", params=query))["items"]]


def test_staff_find_conversations_by_level_handoff_and_date(start_server, dialogue):
    server = start_server()
    api, staff = server.api(), staff_of(server)
    urgent, handed, idle = (api.create(handoff_policies=["stop_intent_handoff"]) for _ in range(3))
    urgent.say(HEART_ATTACK)
    handed.say("let me talk to a human")
    handed.say(COLD)
    server.api(server.token("clinic")).create()
    server.run(GuidedStore(server.services.database).start(Owner("local", "v"), "{}"))

    assert found(staff) == [idle.id, handed.id, urgent.id]
    assert found(staff, handoff=True) == [handed.id]
    assert found(staff, handoff=False) == [idle.id, urgent.id]
    assert found(staff, level="self_care") == []
    [item] = ok(staff.get("/conversations?level=emergency_ambulance"))["items"]
    assert (item["id"], item["status"], item["turn_count"]) == (urgent.id, "completed", 1)
    assert item["knowledge_version"] == dialogue.knowledge.version
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).date().isoformat()
    assert (len(found(staff, until=tomorrow)), found(staff, since=tomorrow)) == (3, [])

    first = ok(staff.get("/conversations?limit=2"))
    api.create()  # A new conversation shifts no page.
    second = ok(staff.get("/conversations", params={"limit": 2, "cursor": first["next_cursor"]}))
    assert ([item["id"] for item in second["items"]], second["next_cursor"]) == ([urgent.id], None)


@pytest.mark.parametrize(
    "query", ["cursor=x", "cursor=é", "cursor=WzEsIlx1MDAwMCJd", "limit=201", "since=soon"]
)
def test_a_bad_page_is_refused(server, query):
    refused(staff_of(server).get(f"/conversations?{query}"), 422, "invalid_request")


def test_each_scope_instance_and_visitor_keeps_to_its_own(server, api):
    chat = api.create()
    for route in ("/conversations", "/audit", chat.path, f"{chat.path}/export"):
        refused(api.get(f"{server.url}/api/staff{route}"), 401, "invalid_token")
    refused(server.api(server.token(scopes=AS_STAFF)).get(chat.path), 401, "invalid_token")
    stranger, visitor = staff_of(server, "clinic"), server.api(server.token(visitor="v"))
    export = f"{chat.path}/export"
    for answer in (
        stranger.get(chat.path),
        stranger.get(export),
        stranger.delete(chat.path),
        visitor.get(export),
    ):
        refused(answer, 404, "conversation_not_found")


def test_every_read_export_and_erasure_is_audited(start_server):
    server = start_server()
    made = server.run(server.services.clients.add("ward", "local", [STAFF]))
    staff, chat = staff_of(server, client_id=made.client_id), server.api().create()
    turn = chat.say(COLD)
    found(staff)
    assert ok(staff.get(chat.path)) == chat.get()
    exported = ok(staff.get(f"{chat.path}/export"))
    assert [each["turn"] for each in exported["turns"]] == [turn] and exported == chat.get("/export")
    assert staff.delete(chat.path).status_code == 204
    refused(chat.api.get(chat.path), 404, "conversation_not_found")

    trail, who = ok(staff.get("/audit"))["items"], f"client:{made.client_id}"
    assert [(entry["actor"], entry["action"]) for entry in reversed(trail)] == [
        (who, "list"),
        (who, "read"),
        (who, "export"),
        ("token", "export"),
        (who, "erase"),
    ]
    assert all(entry["conversation_ids"] == [chat.id] for entry in trail)
    assert ok(staff_of(server, "clinic").get("/audit"))["items"] == []


def test_commands_export_back_up_erase_and_restore_beside_a_running_server(start_server, tmp_path):
    server = start_server(database_url=None)
    home, chat, copy = server.settings.home, server.api().create(), tmp_path / "a copy?.db"

    def run(*arguments):
        words, variables = list(map(str, arguments)), {"ANAMNA_HOME": str(home)}
        return CliRunner().invoke(app, words, env=variables, catch_exceptions=False).stdout

    def fails(complaint, *arguments):
        with pytest.raises(ConfigurationError, match=complaint):
            run(*arguments)

    chat.say(COLD)
    before = chat.get()
    assert json.loads(run("conversations", "export", chat.id)) == chat.get("/export")
    assert chat.id in run("conversations", "list", "--no-handoff")
    assert "Saved" in run("backup", copy) and copy.stat().st_mode & 0o077 == 0
    fails("File exists", "backup", copy)

    assert "Erased" in run("conversations", "erase", chat.id)
    # From another process: closing the file in this one would drop the server's locks.
    assert subprocess.run(["grep", "-rq", "runny", home]).returncode == 1
    fails("no such conversation", "conversations", "export", chat.id)
    assert "erase   command:" in run("conversations", "audit")

    server.api().create()
    fails("--replace", "restore", copy)
    fails("Cannot restore", "restore", "--replace", __file__)
    assert "Restored" in run("restore", "--replace", copy)
    assert Chat(server.api(), chat.created).get() == before


def test_erasure_waits_for_another_process_to_let_go_of_the_log(start_server):
    server = start_server(database_url=None)
    chat, file = server.api().create(), server.settings.home / "anamna.db"
    chat.say(COLD)
    with closing(sqlite3.connect(file)) as reader, ThreadPoolExecutor() as pool:
        reader.execute("BEGIN").execute("SELECT * FROM turns").fetchall()
        erased = pool.submit(chat.api.delete, chat.path)
        until(lambda: chat.api.get(chat.path).status_code == 404)
        reader.rollback()
        assert erased.result().status_code == 204
        assert file.with_name("anamna.db-wal").stat().st_size == 0
