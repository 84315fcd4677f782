"""`serve`, `token` and `clients`, run as an operator runs them."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.metadata import version

import httpx
import pytest

from harness import COLD, Api, Chat, anamna, ok, refused, serving


def test_a_conversation_survives_a_kill_and_a_revocation_reaches_the_server(tmp_path):
    home = tmp_path / "a folder with 100% odd ?name"
    made = json.loads(anamna(home, "clients", "add", "portal", "--json").stdout)
    assert made.keys() == {"client_id", "client_secret", "api_key", "instance_id"}
    with serving(home) as (process, url), Api(url, anamna(home, "token").stdout.strip()) as api:
        chat = api.create()
        chat.say(COLD)
        before = chat.get()
        process.kill()
    assert {path.stat().st_mode & 0o077 for path in (home, *home.iterdir())} == {0}

    with serving(home) as (process, url):
        form = made | {"grant_type": "client_credentials"}
        token = ok(httpx.post(f"{url}/api/auth/token", data=form, trust_env=False))["access_token"]
        with Api(url, token) as api:
            assert Chat(api, chat.created).get() == before
            assert anamna(home, "clients", "revoke", "portal").returncode == 0
            refused(api.get("/info"), 401, "invalid_token")
    assert process.returncode == 0
    listed = anamna(home, "clients", "list").stdout
    assert made["client_id"] in listed and "revoked" in listed and made["client_secret"] not in listed


def test_commands_that_start_together_share_one_schema(tmp_path):
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda name: anamna(tmp_path, "clients", "add", name), "abc"))
    assert [result.stderr for result in results] == [""] * 3
    assert len(json.loads(anamna(tmp_path, "clients", "list", "--json").stdout)) == 3


@pytest.mark.parametrize(
    ("arguments", "variables", "complaint"),
    [
        (["token", "--instance", "nowhere"], {}, "No enabled instance"),
        (["token"], {"ANAMNA_SIGNING_KEY": "hunter2"}, "ANAMNA_SIGNING_KEY"),
        (["clients", "list"], {"ANAMNA_DATABASE_URL": "mysql://me:hunter2@/x"}, "ANAMNA_DATABASE_URL"),
        (["clients", "revoke", "nobody"], {}, "no such client"),
        (["token"], {"ANAMNA_RETENTION_DAY": "3"}, "Did you mean ANAMNA_RETENTION_DAYS?"),
    ],
)
def test_a_mistake_is_named_with_no_traceback_or_secret(tmp_path, arguments, variables, complaint):
    result = anamna(tmp_path, *arguments, **variables)
    assert result.returncode and not result.stdout and complaint in result.stderr
    assert "Traceback" not in result.stderr and "hunter2" not in result.stderr


def test_a_variable_that_is_like_no_setting_is_left_alone(tmp_path):
    assert anamna(tmp_path, "token", ANAMNA_PORT="tcp://web:80", ANAMNA_SERVICE_HOST="web").returncode == 0


def test_the_version_is_printed(tmp_path):
    assert anamna(tmp_path, "--version").stdout == f"anamna {version('anamna')}\n"


def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "anamna.db")) as database:
        database.executescript("CREATE TABLE alembic_version AS SELECT 'future' AS version_num")
    assert "newer Anamna" in anamna(tmp_path, "clients", "list").stderr


def test_a_port_in_use_is_named(tmp_path, server):
    port = server.url.rpartition(":")[2]
    assert f"Cannot listen on 127.0.0.1, port {port}" in anamna(tmp_path, "serve", "--port", port).stderr
