"""What is stored, what never is, and what happens when the database or the knowledge changes."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from anamna.dialogue import Dialogue
from anamna.storage.database import MIGRATIONS
from anamna.storage.sqlite import Sqlite
from anamna.storage.tables import REVISION, facts, metadata
from harness import ADULT, COLD, HEART_ATTACK, Chat, refused


@pytest.fixture
def on_sqlite(start_server):
    return start_server(database_url=None)


def bytes_on_disk(server):
    return b"".join(path.read_bytes() for path in server.settings.home.glob("anamna.db*"))


def test_the_migrations_give_the_declared_tables(server):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert server.run(server.services.database.run(differences)) == []
    assert ScriptDirectory(str(MIGRATIONS)).get_heads() == [REVISION]


def test_identifiers_and_secrets_reach_no_reply_store_or_log(on_sqlite, caplog):
    caplog.set_level("DEBUG", "anamna")
    made = on_sqlite.run(on_sqlite.services.clients.add("portal", "local"))
    chat = on_sqlite.api().create(handoff_policies=["stop_intent_handoff"])
    private = "My name is Zebedee Quarrington, mail zq77@example.org."
    turn = chat.say(f"{private} Let me talk to a human", played_content=private, traceparent=private)
    events = chat.stream(f"{private} {COLD}", played_content=private, is_interrupted=True)
    assert "[NAME]" in turn["user_message"]["content"] and "[NAME]" in turn["handoff"]["user_request"]
    everything = f"{turn}{events}{chat.get()}{caplog.text}".encode() + bytes_on_disk(on_sqlite)
    assert b"runny nose" in bytes_on_disk(on_sqlite)
    for hidden in ("Quarrington", "zq77", made.client_secret, made.api_key):
        assert hidden.encode() not in everything


def test_erasure_leaves_nothing_on_disk(on_sqlite):
    chat = on_sqlite.api().create()
    chat.say(COLD)
    assert chat.api.delete(chat.path).status_code == 204
    refused(chat.api.get(chat.path), 404, "conversation_not_found")
    assert b"runny" not in bytes_on_disk(on_sqlite)


def test_a_turn_is_one_lookup_and_two_writes(on_sqlite):
    chat, statements = on_sqlite.api().create(), []
    chat.say(COLD)

    def listen(connection):
        connection.connection.set_trace_callback(lambda sql: statements.append(sql.split()[0]))

    on_sqlite.run(on_sqlite.services.database.run(listen))
    chat.say("and a cough")
    assert statements == ["SELECT", "BEGIN", "UPDATE", "INSERT", "COMMIT"]


def test_work_that_shares_a_commit_does_not_share_a_fault(on_sqlite):
    store = on_sqlite.services.database

    def add(name):
        return store.run_grouped(
            lambda connection: connection.execute(facts.insert().values(name=name, value=""))
        )

    async def add_together():
        return await asyncio.gather(add("one"), add("one"), add("two"), return_exceptions=True)

    assert [isinstance(result, Exception) for result in on_sqlite.run(add_together())] == [False, True, False]
    assert {row.name for row in on_sqlite.run(store.all(facts.select()))} >= {"one", "two"}


def test_a_locked_database_delays_one_turn_and_nothing_else(on_sqlite, monkeypatch):
    chat = on_sqlite.api().create()
    with (
        closing(sqlite3.connect(on_sqlite.settings.home / "anamna.db")) as other,
        ThreadPoolExecutor() as pool,
    ):
        other.execute("BEGIN IMMEDIATE")
        with monkeypatch.context() as patch:
            patch.setitem(Sqlite.run.__kwdefaults__, "patience", 0.05)
            response = chat.send(HEART_ATTACK)
        assert "ambulance" in refused(response, 503, "service_unavailable")["safety_advice"]
        assert response.headers["retry-after"] == "1"

        with on_sqlite.gate.holding(chat.id) as arrived:
            waiting = pool.submit(chat.say, COLD)
            arrived()
        assert all(chat.get()["messages"] == [] for _ in range(5)) and not waiting.done()
        other.rollback()
        assert waiting.result()["status"] == "completed"


def test_an_edit_of_the_knowledge_changes_no_stored_result(server, api, start_server, dialogue):
    knowledge = dialogue.knowledge
    done = api.create(ui_widgets_enabled=True)
    last = done.finish()[-1]
    leader = done.get("/assessment")["conditions"][0]["id"]
    # The edit removes the leading condition, renames a finding, and drops one that is in use.
    renamed = knowledge.findings["runny_nose"].model_copy(update={"name": "Renamed"})
    own = renamed.model_copy(update={"id": "own_finding", "synonyms": (), "composed_of": (), "implies": ()})
    extended = Dialogue(replace(knowledge, findings=knowledge.findings | {own.id: own}))
    seed = ADULT | {"evidence": [{"id": own.id, "state": "present"}]}
    ongoing = start_server(server.settings, extended).api().create(seed)
    conditions = {name: condition for name, condition in knowledge.conditions.items() if name != leader}
    edited = Dialogue(
        replace(knowledge, conditions=conditions, findings=knowledge.findings | {renamed.id: renamed})
    )
    later = start_server(server.settings, edited).api()

    for route in ("", "/assessment", f"/turns/{last['id']}/reasoning"):
        assert Chat(later, done.created).get(route) == done.get(route)
    assert Chat(later, done.created).get(f"/conditions/{leader}/explanation")["supporting_evidence"] == []
    assert Chat(later, ongoing.created).present() == set()
    assert Chat(later, ongoing.created).say(COLD)["status"] == "completed"


def test_a_host_with_another_signing_key_says_so(on_sqlite, start_server, caplog):
    start_server(on_sqlite.settings)
    assert "signing key" not in caplog.text
    start_server(database_url=f"sqlite:///{on_sqlite.settings.home}/anamna.db")
    assert "another signing key" in caplog.text
