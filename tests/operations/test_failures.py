"""The short form of the failure drills in benchmarks/, against real processes."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from benchmarks import failures
from benchmarks.rig import servers
from benchmarks.rig.postgres import postgres
from harness import COLD, HEART_ATTACK, Api, Chat, anamna, ok, refused, until

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
with_postgres = pytest.mark.skipif("TEST_DATABASE_URL" not in os.environ, reason="needs PostgreSQL")


@on_linux
def test_workers_on_sqlite_survive_kills_and_a_full_disk(tmp_path):
    async def drill(server):
        async with failures.under_load(server, clients=6) as traffic:
            await failures.kill_workers(server, traffic, times=3)
            await failures.fill_disk(server, traffic)
        return traffic

    with servers.anamna(tmp_path, workers=2, quiet=True, ANAMNA_ENCODER="off") as server:
        traffic = asyncio.run(drill(server))
        assert traffic.setbacks["broken_connection"] and traffic.setbacks["service_unavailable"]

        # Whichever worker answers reports the turns of all, dead ones too, but for those in mid-count.
        with Api(f"http://127.0.0.1:{server.port}", servers.TOKEN) as api:
            lines = api.get(f"{api.url}/metrics").text.splitlines()
        counted = sum(
            float(line.split()[-1]) for line in lines if line.startswith("anamna_turn_seconds_count")
        )
        assert traffic.turns - 3 <= counted <= traffic.turns

        workers = server.workers
        server.process.kill()
        until(lambda: not any(map(servers.is_alive, workers)))


@with_postgres
def test_workers_on_postgres_survive_kills_and_its_crash(tmp_path):
    async def drill(server):
        async with failures.under_load(server, clients=6) as traffic:
            await failures.kill_workers(server, traffic, times=3)
            await failures.crash_database(cluster, traffic)
        return traffic

    with postgres() as cluster:
        variables = {"ANAMNA_DATABASE_URL": cluster.url, "ANAMNA_ENCODER": "off"}
        with ThreadPoolExecutor() as pool:
            migrations = pool.map(lambda _: anamna(tmp_path, "clients", "list", **variables), range(3))
            assert [result.stderr for result in migrations] == [""] * 3
        with servers.anamna(tmp_path, workers=2, quiet=True, **variables) as server:
            traffic, workers = asyncio.run(drill(server)), server.workers
    assert traffic.setbacks["broken_connection"] and traffic.setbacks["service_unavailable"]
    assert server.process.returncode == 0 and not any(map(psutil.Process.is_running, workers))


@with_postgres
def test_a_lost_postgres_is_a_clear_refusal_and_its_dump_restores(start_server):
    with postgres() as cluster:
        server = start_server(database_url=cluster.url)
        chat = server.api().create()
        cluster.crash()
        assert_is_refused_but_alive(server, chat)
        cluster.start()
        chat.say(COLD)
        cluster.crash()
        cluster.start()
        before = chat.get()  # The dead connection in the pool costs no request.

        copy = cluster.url.removesuffix("postgres") + "restored"
        cluster.run("pg_dump", "--format=custom", "--file=anamna.dump", cluster.url)
        cluster.run("createdb", f"--maintenance-db={cluster.url}", "restored")
        cluster.run("pg_restore", "--no-owner", f"--dbname={copy}", "anamna.dump")
        assert Chat(start_server(database_url=copy).api(), chat.created).get() == before


def test_nothing_is_written_to_a_sqlite_file_that_has_gone(start_server):
    server = start_server(database_url=None)
    chat, file = server.api().create(), server.settings.home / "anamna.db"
    moved = file.rename(file.with_name("elsewhere"))
    assert_is_refused_but_alive(server, chat)
    moved.rename(file)
    assert chat.say(COLD)["status"] == "completed"
    assert ok(chat.api.get(f"{server.url}/health/ready")) == {"status": "ok"}


def assert_is_refused_but_alive(server, chat):
    assert "ambulance" in refused(chat.send(HEART_ATTACK), 503, "service_unavailable")["safety_advice"]
    refused(httpx.get(f"{server.url}/health/ready", trust_env=False), 503, "service_unavailable")
    assert httpx.get(f"{server.url}/health/live", trust_env=False).status_code == 200


def test_a_shutdown_finishes_the_turns_that_are_running(start_server):
    server = start_server()
    over_http, over_socket = (Api(server.url, server.token()).create() for _ in range(2))
    with ThreadPoolExecutor() as pool, over_socket.socket() as socket:
        with server.gate.holding(over_http.id) as one, server.gate.holding(over_socket.id) as other:
            answer = pool.submit(over_http.say, COLD)
            socket.speak(COLD)
            one(), other()
            stopped = pool.submit(server.stop)
            assert socket.closing() == ([], 1012)
        assert answer.result()["status"] == "completed"
        stopped.result()
    later = start_server(server.settings).api()
    for chat in (over_http, over_socket):
        assert "runny_nose" in Chat(later, chat.created).present()
        chat.api.close()
