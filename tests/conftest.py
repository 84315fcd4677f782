"""Fixtures that every test may use. `harness` has the server and its clients."""

import os
from contextlib import ExitStack
from uuid import uuid4

import psycopg
import pytest
from sqlalchemy import make_url

from anamna.settings import Settings
from anamna.wiring import build_dialogue
from harness import Server

INSTANCES = """
clinic:
  emergency_number: 000
  crisis_line: Lifeline on 13 11 14
  minimum_patient_age: 2
  defaults: {ui_widgets_enabled: true, max_message_length: 200}
  services:
    emergency_ambulance: {name: Harbour Ambulance, link: "https://ambulance.example/call"}
closed:
  enabled: false
"""

# A developer's own settings must not reach the tests.
for name in [name for name in os.environ if name.startswith("ANAMNA_")]:
    del os.environ[name]


@pytest.fixture(scope="session")
def dialogue():
    return build_dialogue(Settings(encoder="off"))


@pytest.fixture(scope="session")
def make_settings(tmp_path_factory):
    """Settings with a fresh data folder and database. TEST_DATABASE_URL names a throwaway PostgreSQL."""

    def make(instances=INSTANCES, **fields):
        home = tmp_path_factory.mktemp("home")
        (home / "instances.yaml").write_text(instances, encoding="utf-8")
        database_url = fields.pop("database_url") if "database_url" in fields else fresh_schema()
        return Settings(**{"home": home, "encoder": "off", "database_url": database_url, **fields})

    def fresh_schema():
        if not (url := os.environ.get("TEST_DATABASE_URL")):
            return None
        schema = f"test_{uuid4().hex}"
        with psycopg.connect(url) as connection:
            connection.execute(f"CREATE SCHEMA {schema}")
        return make_url(url).update_query_dict({"options": f"-csearch_path={schema}"}).render_as_string(False)

    return make


@pytest.fixture(scope="session")
def server(make_settings, dialogue):
    """One server for the tests that need nothing special."""
    running = Server(make_settings(), dialogue)
    yield running
    running.stop()


@pytest.fixture(scope="session")
def api(server):
    return server.api()


@pytest.fixture
def start_server(make_settings, dialogue):
    """Starts a server of the test's own. Two that get the same settings act as two processes."""
    with ExitStack() as stack:

        def start(settings=None, dialogue=dialogue, **fields):
            running = Server(settings or make_settings(**fields), dialogue)
            stack.callback(running.stop)
            return running

        yield start
